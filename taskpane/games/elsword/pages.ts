import { isTotalName } from "../../../src/cells";
import type { FilledForm, FormRecord, FormTable, Page, Section } from "../../contract";
import { textOf } from "../../state/inputs";
import { tableSection } from "../../workbook/sections";

export function pageOf(tab: string, title: string, ...sections: (Section | false)[]): Page {
  return { tab, title, stacks: [sections] };
}

/** A table of inputs, with lines for `keys` even if they are empty. */
export function inputsOf(form: FilledForm, table: FormTable, keys: string[], records = form.typed(table)): Section {
  // A formula refuses a last record that is named like a total, so such a name says what it is.
  const named = records.map((record): FormRecord => {
    const name = textOf(record, "name");
    return isTotalName(name) ? { ...record, name: `${name} (${table.noun[form.language]})` } : record;
  });
  return tableSection(table, named, form.language, { keys });
}
