import { type Field, isFraction, isNumberField, type Language, type Plain } from "../../src/cells";
import type { FilledForm, FormField, FormRecord, FormTable, Live, Section, SectionCell, SheetCell } from "../contract";
import { distinct, nameOf } from "../forms/names";
import { asCaption, cellOf, sheetText, typedOf, vocabularyOf } from "../forms/typed";
import { excelFormat, transposed } from "../number-formats";
import { textOf, textsOf } from "../state/inputs";
import { cellAt, fx } from "./references";

/** The empty lines that a table's formulas take in, so that it grows by typing next to it. */
export const SPARE = { columnsOfRecords: 4, rowsOfRecords: 20, labels: 3 };

function inputCell(field: Field, value: Plain, language: Language): SheetCell {
  const cell: SheetCell = { value: value === "" ? undefined : value, style: "input" };
  if (!isNumberField(field)) return { ...cell, choices: vocabularyOf(field)?.terms.map(({ name }) => name[language]) };
  return { ...cell, format: isFraction(field) ? "0.0#%" : excelFormat(field.unit?.sizes.dollars ? "money" : "auto") };
}

/** One label of a table, with its cell for each record. */
type Line = FormField & { cells: Plain[] };

interface TableOptions {
  /** How many records can be typed next to it. The first of them is drawn as an input. */
  spare?: number;
  /** Labels that no record has yet. */
  keys?: readonly string[];
  /** A drop-down's items by its field's key, where they are not the field's own. */
  choices?: Readonly<Record<string, readonly string[]>>;
}

/** The lines for the names, the required fields, `keys`, and every field that some record has. */
function linesOf(
  table: FormTable,
  records: readonly FormRecord[],
  language: Language,
  keys: readonly string[],
): Line[] {
  const { name, ...fields } = table.reader.kind.fields;
  const required = [...table.reader.kind.needs.flat(), ...keys];
  const lines = Object.entries(fields).flatMap(([key, field]) => {
    const count = Math.max(Number(required.includes(key)), ...records.map((record) => textsOf(record, key).length));
    return Array.from({ length: count }, (_, entry) => {
      const texts = records.map((record) => sheetText(field, textsOf(record, key)[entry] ?? ""));
      return { key, field, cells: texts.map((text) => cellOf(field, text, language)) };
    });
  });
  const names = records.map((record, index) => nameOf(table, record, index, language));
  return [{ key: "name", field: name, cells: names }, ...lines];
}

/** One of the form's tables, to be edited in the sheet. Its id is the table's key. */
export function tableSection(
  table: FormTable,
  records: readonly FormRecord[],
  language: Language,
  options: TableOptions = {},
): Section {
  const { key } = table;
  const isDown = table.labelsRun === "down";
  const roomLeft = Math.min(table.most - records.length, isDown ? SPARE.columnsOfRecords : SPARE.rowsOfRecords);
  const { spare = roomLeft, keys = [], choices = {} } = options;
  const lines = linesOf(table, records, language, keys);
  const cells = lines.map(({ key, field, cells }, line): SectionCell[] => {
    const input = (value: Plain): SectionCell => ({
      ...inputCell(field, value, language),
      ...(choices[key] && { choices: choices[key] }),
      ...(line === 0 && !isDown && { align: "left" }),
    });
    const isNames = isDown && line === 0;
    return [
      { value: asCaption(field.label[language]), key, style: isNames || !isDown ? "header" : "label" },
      ...cells.map((value): SectionCell => (isNames ? { value, style: "header" } : input(value))),
      ...Array.from({ length: spare }, (_, index): SectionCell => {
        if (index === 0) return isNames ? { style: "header" } : input("");
        return { ...input(""), choices: undefined, style: isNames ? "spareHeader" : "spareInput", isSpare: true };
      }),
    ];
  });
  for (let line = 0; line < (spare > 0 ? SPARE.labels : 0); line++) {
    const label: SectionCell = isDown ? { align: "left", isSpare: true } : { style: "spareHeader", isSpare: true };
    cells.push([label, ...cells[0]!.slice(1).map((): SectionCell => ({ style: "spareInput", isSpare: true }))]);
  }

  // A record that goes by its unit's name must not keep that name when the unit is changed.
  const kindLine = lines.findIndex((line) => line.key === table.namedBy);
  const kinds = (lines[kindLine]?.cells ?? []).map(String);
  for (const [index, numbered] of distinct(kinds).entries()) {
    const name = cells[0]![index + 1]!;
    if (name.value !== kinds[index]) continue;
    if (isDown) Object.assign(name, { value: numbered, formulaOf: numberedKind(key, kindLine, index + 1) });
    else name.repeats = cellAt(key, index + 1, kindLine);
  }
  return { id: key, follows: key, heading: table.title[language], cells: isDown ? cells : transposed(cells) };
}

/** The formula for "Spearmen", or "Spearmen (2)" where an earlier record is of that unit too. */
function numberedKind(section: string, row: number, column: number): Live {
  const own = cellAt(section, row, column);
  const count = fx`COUNTIF(${{ section, area: { row, rows: 1, columns: column + 1 } }},${own})`;
  return fx`${own}&IF(${count}>1," ("&${count}&")","")`;
}

/** The settings, one a row, with their values in the second column. A blank one is written as its default. */
export function settingsSection({ inputs, language, say }: FilledForm, settings: readonly FormField[]): Section {
  const cells = settings.map(({ key, field }): SectionCell[] => {
    const text = textOf(inputs.settings, key).trim() || typedOf(field, ("default" in field && field.default) || "");
    return [
      { value: asCaption(field.label[language]), key, style: "label" },
      { ...inputCell(field, cellOf(field, text, language), language), follows: key },
    ];
  });
  return { id: "settings", heading: say("Settings", "설정"), cells };
}

/** Stands for a section that needs a setting which the player has not given. */
export function leftOutSection({ language, say }: FilledForm, heading: string, needed: FormField): Section {
  const label = needed.field.label[language];
  return { heading, refusal: say(`It needs a valid "${label}".`, `"${label}" 값을 올바르게 입력해야 합니다.`) };
}

/**
 * The names of a table's records, lying as the records do. They spill from one formula, as the results beside them do,
 * so that an inserted record cannot put a figure under another's name.
 */
export function recordNames(
  section: string,
  count: number,
  labelsRun: FormTable["labelsRun"],
  spare = 0,
): SectionCell[] {
  const isRow = labelsRun === "down";
  const formulaOf: Live = (addressOf) => {
    const line = addressOf({ section, area: isRow ? { rows: 1 } : { columns: 1 } });
    return `INDEX(${line}&"",${isRow ? `1,SEQUENCE(1,COLUMNS(${line})-1,2)` : `SEQUENCE(ROWS(${line})-1,1,2),1`})`;
  };
  const [style, spareStyle] = isRow ? (["header", "spareHeader"] as const) : (["label", undefined] as const);
  return Array.from({ length: count + spare }, (_, index) => ({
    repeats: isRow ? cellAt(section, 0, index + 1) : cellAt(section, index + 1, 0),
    ...(index < count ? { style } : { style: spareStyle, isSpare: true }),
    ...(isRow && { align: "right" }),
    ...(index === 0 ? { formulaOf } : { isSpilledInto: true }),
  }));
}

/** A header row for results that lie as the records of a table with its labels down. */
export function namesRow(
  corner: string,
  section: string,
  count: number,
  spare = SPARE.columnsOfRecords,
): SectionCell[] {
  return [{ value: corner, style: "header" }, ...recordNames(section, count, "down", spare)];
}
