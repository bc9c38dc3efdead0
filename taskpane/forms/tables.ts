import {
  clip,
  type Field,
  isBlank,
  isKorean,
  type Language,
  type Plain,
  recordsOf,
  TableReader,
} from "../../src/cells";
import type { Game, GameTable } from "../games/game";
import { type FormRecord, textOf, textsOf } from "../state/inputs";
import { cellOf, typedOf } from "./typed";

/** One label of a table, with its cell for each record. */
export interface TableLine {
  field: Field;
  cells: Plain[];
}

export function nameOf(table: GameTable, record: FormRecord | undefined, index: number, language: Language): string {
  const name = textOf(record, "name").trim();
  if (!isBlank(name)) return name;
  const { namedBy = "" } = table;
  const field = table.kind.fields[namedBy];
  const kind = field ? String(cellOf(field, textOf(record, namedBy), language)) : "";
  return isBlank(kind) ? `${table.noun[language]} ${index + 1}` : kind;
}

/** In characters: what a legend has room for in the narrowest pane. A Korean letter is wider. */
const LONGEST_NAME = { latin: 32, hangul: 20 };

/** The names that the pane shows records by: short, and no two alike. A sheet keeps them as typed. */
export function shortNames(table: GameTable, records: readonly FormRecord[], language: Language): string[] {
  const names = records.map((record, index) => {
    const name = nameOf(table, record, index, language);
    return clip(name, LONGEST_NAME[isKorean(name) ? "hangul" : "latin"]);
  });
  const taken = new Set(names);
  return names.map((name, index) => {
    if (names.indexOf(name) === index) return name;
    let number = 2;
    while (taken.has(`${name} (${number})`)) number++;
    taken.add(`${name} (${number})`);
    return `${name} (${number})`;
  });
}

/** The lines for the names, the required fields, and every field that some record has. */
export function linesOf(table: GameTable, records: readonly FormRecord[], language: Language): TableLine[] {
  const { name, ...fields } = table.kind.fields;
  const required = table.kind.needs.flat();
  const lines = Object.entries(fields).flatMap(([key, field]) => {
    const count = Math.max(Number(required.includes(key)), ...records.map((record) => textsOf(record, key).length));
    return Array.from({ length: count }, (_, entry) => ({
      field,
      cells: records.map((record) => cellOf(field, textsOf(record, key)[entry] ?? "", language)),
    }));
  });
  return [{ field: name, cells: records.map((record, index) => nameOf(table, record, index, language)) }, ...lines];
}

/** Lines that each start with their label, laid the way that the table lies. */
export function laid<T>(table: GameTable, lines: T[][]): T[][] {
  return table.labelsRun === "down" ? lines : transposed(lines);
}

export function transposed<T>(rows: readonly (readonly T[])[]): T[][] {
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] as T));
}

/** The form's records as a labelled table, as a formula takes it. */
export function tableOf(table: GameTable, records: readonly FormRecord[], language: Language): Plain[][] {
  const lines = linesOf(table, records, language).map(({ field, cells }) => [field.label[language], ...cells]);
  return laid(table, lines);
}

/** Which of a game's tables the cells are, with its key: the one whose labels they have most of. */
export function tableOfCells(game: Game, cells: unknown): [string, GameTable] | undefined {
  const counted = Object.entries(game.tables).map((entry) => ({
    entry,
    count: new TableReader(entry[1].kind, String).likeness(cells),
  }));
  return counted.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count)[0]?.entry;
}

/** A labelled table as the form's records. Throws a CellError as a formula would. */
export function recordsFrom({ kind }: GameTable, cells: unknown): FormRecord[] {
  const reader = new TableReader(kind, ({ values, given, labelled }): FormRecord => {
    const fields = Object.entries(kind.fields).filter(([key]) => labelled.has(key));
    const entries = fields.map(([key, field]) => {
      const value: unknown = values[key];
      if (Array.isArray(value)) return [key, value.map((entry) => typedOf(field, entry))];
      return [key, given.has(key) ? typedOf(field, value) : ""];
    });
    return Object.fromEntries(entries);
  });
  return recordsOf(reader.read(cells));
}
