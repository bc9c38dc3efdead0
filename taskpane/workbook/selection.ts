import { badInput, type CellError, checkLimit } from "../../src/cells";
import type { FormTable } from "../forms/form-field";
import { likeliestTable, recordsFrom } from "../forms/tables";
import { type FormRecord, type Inputs, LONGEST_LIST, recordsIn, withRecords } from "../state/inputs";

/** The records of one of a game's tables. */
export interface Selected {
  table: FormTable;
  records: FormRecord[];
}

/** Reads cells as whichever of the game's tables they are. Throws a CellError that says why they are none. */
export function readSelected(tables: readonly FormTable[], cells: unknown[][]): Selected {
  if (cells.length < 2 && (cells[0]?.length ?? 0) < 2) throw notATable();
  const table = likeliestTable(tables, cells) ?? tables[0];
  if (!table) throw notATable();
  return { table, records: recordsWithinLimits(table, cells) };
}

export function recordsWithinLimits(table: FormTable, cells: unknown[][]): FormRecord[] {
  const records = recordsFrom(table, cells);
  const { en, ko } = table.title;
  checkLimit(records.length, table.most, { en: `${en.toLowerCase()} for the pane`, ko: `작업창에 넣을 ${ko}` });
  const longest = Math.max(
    ...records.flatMap((record) =>
      Object.values(record).map((typed) => (typeof typed === "string" ? 0 : typed.length)),
    ),
  );
  checkLimit(longest, LONGEST_LIST, { en: "lines of one list for the pane", ko: "작업창에 넣을 같은 항목의 줄" });
  return records;
}

/** A table with too few records, such as one soldier, leaves the form's further ones in place. */
export function withSelected(inputs: Inputs, { table: { key, least }, records }: Selected): Inputs {
  const kept = recordsIn(inputs, key).slice(records.length, least);
  return withRecords(inputs, key, [...records, ...kept]);
}

function notATable(): CellError {
  return badInput(
    "Select a whole table first: its labels and its values.",
    "먼저 표 전체(항목 이름과 값)를 선택하세요.",
  );
}
