import {
  badInput,
  checkLimit,
  isBlank,
  type Language,
  orThrow,
  readValue,
  recordsOf,
  TableReader,
} from "../../src/cells";
import type { FormField, FormRecord, FormTable, Inputs } from "../contract";
import { distinct, nameOf } from "../forms/names";
import { isZeroWhenBlank, typedOf } from "../forms/typed";
import { transposed } from "../number-formats";
import { changed, LONGEST_LIST, recordsIn, withRecords } from "../state/inputs";

/** The records of one of a game's tables. */
interface Selected {
  table: FormTable;
  records: FormRecord[];
}

const NOT_A_TABLE = {
  en: "Select a whole table first: its labels and its values.",
  ko: "먼저 표 전체(항목 이름과 값)를 선택하세요.",
};

/** Reads cells as whichever of the game's tables they are. Throws a CellError that says why they are none. */
export function readSelected(tables: readonly FormTable[], cells: unknown[][]): Selected {
  const table = likeliestTable(tables, cells) ?? tables[0];
  if (!table || (cells.length < 2 && (cells[0]?.length ?? 0) < 2)) throw badInput(NOT_A_TABLE);
  // A whole list of units is no duel's soldiers, though it has the same labels.
  const alike = tables.filter(({ reader }) => reader.kind.fields === table.reader.kind.fields);
  const count = alike.length > 1 ? recordsFrom(table, cells).length : 0;
  const roomy = alike.find(({ most }) => most >= count) ?? table;
  return { table: roomy, records: recordsWithinLimits(roomy, cells) };
}

function recordsWithinLimits(table: FormTable, cells: unknown[][]): FormRecord[] {
  const records = recordsFrom(table, cells);
  const { en, ko } = table.title;
  checkLimit(records.length, table.most, { en: `${en.toLowerCase()} for the pane`, ko: `작업창에 넣을 ${ko}` });
  const lists = records.flatMap((record) => Object.values(record)).filter((typed) => typeof typed !== "string");
  const longest = Math.max(...lists.map(({ length }) => length));
  checkLimit(longest, LONGEST_LIST, { en: "lines of one list for the pane", ko: "작업창에 넣을 같은 항목의 줄" });
  return records;
}

/** A followed table's records, as the form would hold them had they been typed into it. */
export function followedRecords(table: FormTable, cells: unknown[][]): FormRecord[] {
  const values = (table.labelsRun === "down" ? transposed(cells) : cells).slice(1);
  if (table.least === 0 && values.flat().every(isBlank)) return [];
  const records = recordsWithinLimits(table, cells);
  // A created sheet writes out the names that the pane makes up, which must stay made up.
  const nameless = records.map((record) => changed(record, { name: undefined }));
  const madeUp = (["en", "ko"] satisfies Language[]).flatMap((language) => {
    const names = nameless.map((record, index) => nameOf(table, record, index, language));
    return [names, distinct(names)];
  });
  return records.map((record, index) =>
    madeUp.some((names) => names[index] === record.name) ? nameless[index]! : record,
  );
}

/** A followed cell as a setting's text. Throws a CellError as a formula would. */
export function followedText({ field }: FormField, cell: unknown): string {
  return isBlank(cell) && !isZeroWhenBlank(field) ? "" : typedOf(field, orThrow(readValue(field, cell)));
}

/** A table with too few records, such as one soldier, leaves the form's further ones in place. */
export function withSelected(inputs: Inputs, { table, records }: Selected): Inputs {
  const kept = recordsIn(inputs, table.key).slice(records.length, table.least);
  return withRecords(inputs, table.key, [...records, ...kept]);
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
