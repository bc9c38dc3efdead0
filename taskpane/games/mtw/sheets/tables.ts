// What the sheets of a fight and of an army share: their tables of soldiers, and the pages of units.
import { UNITS } from "../../../../src/mtw/formulas";
import type { Argument, FilledForm, FormTable, Page, Section } from "../../../contract";
import { textOf } from "../../../state/inputs";
import { pageOf } from "../../../workbook/references";
import { tableSection } from "../../../workbook/sections";
import { UNITS_TABLE } from "../fields";
import { unitsOf } from "../sides";
import { shownName } from "../units";

export const DASH = "–";

/** An optional table as an argument. */
export function ifAny(form: FilledForm, table: FormTable): Argument {
  return form.typed(table).length > 0 ? { section: table.key } : null;
}

/** A table of soldiers with these labels at least, and with the player's own units in its drop-down lists. */
export function soldiersSection(form: FilledForm, table: FormTable, keys: readonly string[] = []): Section {
  const { language } = form;
  // A table takes a name without any figure for a heading.
  const records = form
    .typed(table)
    .map((record) => (textOf(record, "unit") || textOf(record, "attack").trim() ? record : { ...record, attack: "0" }));
  const names = unitsOf(form).all.map((unit) => shownName(unit)[language]);
  const choices = table === UNITS_TABLE ? undefined : { unit: names, facedBy: names };
  return tableSection(table, records, language, { keys, choices });
}

/** A table that may be long, on a page of its own if it has any records. */
export function tablePage(form: FilledForm, table: FormTable, tab: string): Page | false {
  const section = (): Section => ({ ...soldiersSection(form, table), heading: undefined });
  return form.typed(table).length > 0 && pageOf(tab, table.title[form.language], section());
}

/** The own figures of the units in a table, and then the player's unit file. */
export function unitPages(form: FilledForm, table: FormTable): (Page | false)[] {
  const { say, language } = form;
  const args = [language, { section: table.key }, ifAny(form, UNITS_TABLE)];
  const figures = { id: "figures", calls: [{ formula: UNITS, args }] };
  return [
    pageOf(say("Figures", "수치"), say("Each unit's own figures", "각 유닛의 원래 수치"), figures),
    tablePage(form, UNITS_TABLE, say("Units", "내 유닛")),
  ];
}
