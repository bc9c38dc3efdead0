import type { Cell } from "./cell";
import { CellError, noAnswer } from "./errors";
import { checkResultSize } from "./limits";
import type { Language, Wording } from "./wording";

/**
 * How a figure is shown, in the pane and in a sheet alike. "auto" goes by its size. A chance never rounds to a
 * certainty, and a rough chance is one that the model knows only to a whole percent.
 */
export type NumberFormat =
  "auto" | "whole" | "tenths" | "precise" | "points" | "percent" | "chance" | "roughChance" | "gain" | "money";

/** What a formula gives. Excel takes only the cells; a created sheet also takes their look. */
export interface Result {
  cells: Cell[][];
  hasHeader: boolean;
  /** Also answers for rows past the last, into which the result may grow. */
  formatAt(row: number, column: number): NumberFormat;
}

/** Cells in, cells out. Each argument is a matrix, a bare value, or null if omitted. May throw a CellError. */
export type Formula = (...args: unknown[]) => Result;

/** A result without headers, whose cells are all of one kind. */
export function plainResult(cells: Cell[][], format: NumberFormat = "auto"): Result {
  return { cells, hasHeader: false, formatAt: () => format };
}

/** A cell of a report. A Wording is written in the report's language. */
export type ReportCell = Cell | Wording;

/** A report's number, or why it has none. */
export type Figure = number | CellError;

type CellKey<Row> = { [K in keyof Row]-?: Row[K] extends ReportCell ? K : never }[keyof Row];

/** One column of a report. It shows the row's `key`, or what `of` makes of it. A header that is a name is a string. */
export type Column<Row> = { header: Wording | string; format?: NumberFormat | ((row: Row) => NumberFormat) } & (
  { key: CellKey<Row>; of?: undefined } | { key: keyof Row; of(row: Row): ReportCell }
);

/** The columns with these keys, in the report's order. A `false` is skipped, for a column that is not always shown. */
export function pickColumns<Row>(
  columns: readonly Column<Row>[],
  keys: readonly (NoInfer<keyof Row> | false)[],
): Column<Row>[] {
  return columns.filter(({ key }) => keys.includes(key));
}

/** A header row, then `rows`. Where the rows take work, call checkResultSize before it. */
export function report<Row>(language: Language, columns: readonly Column<Row>[], rows: readonly Row[]): Result {
  checkResultSize(rows.length + 1, columns.length);
  const written = (cell: ReportCell): Cell =>
    typeof cell === "object" && !(cell instanceof CellError) ? cell[language] : cell;
  const cells = [columns.map(({ header }) => written(header))];
  for (const row of rows) cells.push(columns.map(({ key, of }) => written(of ? of(row) : (row[key] as ReportCell))));
  return {
    cells,
    hasHeader: true,
    formatAt(line, column) {
      const [format = "auto", row] = [columns[column]?.format, rows[Math.min(line, rows.length) - 1]];
      return typeof format === "string" ? format : row === undefined ? "auto" : format(row);
    },
  };
}

/** A quotient, or #N/A where the divisor is 0. `divisorName` says what was 0. */
export function ratio(dividend: number, divisor: number, divisorName: Wording): Figure {
  if (divisor !== 0) return dividend / divisor;
  return noAnswer({
    en: `There is no ratio here, because ${divisorName.en} is 0.`,
    ko: `${divisorName.ko} 값이 0이어서 비율을 구할 수 없습니다.`,
  });
}

/** Sorted by a figure, least first. Errors come last, and ties (to rounding) keep their order. */
export function sortedBy<T>(items: readonly T[], figureOf: (item: T) => Figure): T[] {
  const rank = (item: T): number => {
    const figure = figureOf(item);
    return figure instanceof CellError ? Number.MAX_VALUE : Number(figure.toPrecision(12));
  };
  return [...items].sort((a, b) => rank(a) - rank(b));
}
