import { type Field, type Language, type Plain, recordsOf, TableReader } from "../../src/cells";
import type { FormRecord, FormTable } from "../contract";
import { textsOf } from "../state/inputs";
import { nameOf } from "./names";
import { cellOf, isZeroWhenBlank, sheetText, typedOf } from "./typed";

/** One label of a table, with its cell for each record. */
interface TableLine {
  field: Field;
  cells: Plain[];
}

/** The lines for the names, the required fields, `keys`, and every field that some record has. */
export function linesOf(
  table: FormTable,
  records: readonly FormRecord[],
  language: Language,
  keys: readonly string[] = [],
): TableLine[] {
  const { name, ...fields } = table.reader.kind.fields;
  const required = [...table.reader.kind.needs.flat(), ...keys];
  const lines = Object.entries(fields).flatMap(([key, field]) => {
    const count = Math.max(Number(required.includes(key)), ...records.map((record) => textsOf(record, key).length));
    return Array.from({ length: count }, (_, entry) => ({
      field,
      cells: records.map((record) => cellOf(field, sheetText(field, textsOf(record, key)[entry] ?? ""), language)),
    }));
  });
  return [{ field: name, cells: records.map((record, index) => nameOf(table, record, index, language)) }, ...lines];
}

export function transposed<T>(rows: readonly (readonly T[])[]): T[][] {
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] as T));
}

/** Which of the tables the cells are: the one whose labels they have most of. */
export function likeliestTable(tables: readonly FormTable[], cells: unknown): FormTable | undefined {
  const counted = tables.map((table) => ({ table, count: table.reader.likeness(cells) }));
  return counted.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count)[0]?.table;
}

/** A labelled table as the form's records. Throws a CellError as a formula would. */
export function recordsFrom({ reader: { kind } }: FormTable, cells: unknown): FormRecord[] {
  const reader = new TableReader(kind, ({ values, given, labelled }): FormRecord => {
    const fields = Object.entries(kind.fields).filter(([key]) => labelled.has(key));
    const entries = fields.map(([key, field]) => {
      const value: unknown = values[key];
      if (Array.isArray(value)) return [key, value.map((entry) => (entry === 0 ? "" : typedOf(field, entry)))];
      return [key, given.has(key) || isZeroWhenBlank(field) ? typedOf(field, value) : ""];
    });
    return Object.fromEntries(entries);
  });
  return recordsOf(reader.read(cells));
}
