import type { Cell, Grid } from "./cell";
import { CellError, noAnswer } from "./errors";
import { checkResultSize } from "./limits";
import type { Language, Wording } from "./wording";

/** A cell of a report. A Wording is written in the report's language. */
export type ReportCell = Cell | Wording;

/** A header row, then `rows`. Where the rows take work, call checkResultSize before it. */
export function report(
  language: Language,
  headers: readonly ReportCell[],
  rows: readonly (readonly ReportCell[])[],
): Grid {
  checkResultSize(rows.length + 1, headers.length);
  const written = (cell: ReportCell): Cell =>
    typeof cell === "object" && !(cell instanceof CellError) ? cell[language] : cell;
  return [headers, ...rows].map((row) => row.map(written));
}

/** A quotient, or #N/A where the divisor is 0. `divisorName` says what was 0. */
export function ratio(dividend: number, divisor: number, divisorName: Wording): number | CellError {
  if (divisor !== 0) return dividend / divisor;
  return noAnswer(
    `There is no ratio here, because ${divisorName.en} is 0.`,
    `${divisorName.ko} 값이 0이어서 비율을 구할 수 없습니다.`,
  );
}

/** Sorted by a figure, least first. Errors come last, and ties (to rounding) keep their order. */
export function sortedBy<T>(items: readonly T[], figureOf: (item: T) => number | CellError): T[] {
  const rank = (item: T): number => {
    const figure = figureOf(item);
    return figure instanceof CellError ? Number.MAX_VALUE : Number(figure.toPrecision(12));
  };
  return [...items].sort((a, b) => rank(a) - rank(b));
}
