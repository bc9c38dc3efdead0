import { clip, isBlank, isKorean, type Language } from "../../src/cells";
import type { FormRecord, FormTable } from "../contract";
import { textOf } from "../state/inputs";
import { cellOf } from "./typed";

export function nameOf(table: FormTable, record: FormRecord | undefined, index: number, language: Language): string {
  const name = textOf(record, "name").trim();
  if (!isBlank(name)) return name;
  const { namedBy = "" } = table;
  const field = table.reader.kind.fields[namedBy];
  const kind = field ? String(cellOf(field, textOf(record, namedBy), language)) : "";
  return isBlank(kind) ? `${table.noun[language]} ${index + 1}` : kind;
}

/** In characters: what a legend has room for in the narrowest pane. A Korean letter is wider. */
const LONGEST_NAME = { latin: 32, hangul: 20 };

/** The names that the pane shows records by: short, and no two alike. A sheet keeps them as typed. */
export function shortNames(table: FormTable, records: readonly FormRecord[], language: Language): string[] {
  const names = records.map((record, index) => nameOf(table, record, index, language));
  return distinct(names.map((name) => clip(name, LONGEST_NAME[isKorean(name) ? "hangul" : "latin"])));
}

/** A repeated name is numbered from its second use: "Spearmen", "Spearmen (2)". */
export function distinct(names: readonly string[]): string[] {
  const taken = new Set(names);
  return names.map((name, index) => {
    if (names.indexOf(name) === index) return name;
    let number = 2;
    while (taken.has(`${name} (${number})`)) number++;
    taken.add(`${name} (${number})`);
    return `${name} (${number})`;
  });
}
