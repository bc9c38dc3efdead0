import { badInput } from "./errors";
import { showNumber, type Wording } from "./wording";

export const LIMITS = {
  argumentCells: 5_000_000,
  resultCells: 1_000_000,
  /** Reading text is far slower than taking a number. A call may have two tables, and a spread reads a repeat only once. */
  textCells: { spread: 1_100_000, table: 1_000_000 },
  labelledLines: 100_000,
  records: 10_000,
  months: 400,
  men: 1_000,
  pairs: 1_000_000,
  textLength: 1_000,
  numberSize: 1e15,
  /** Results in one call of a function that searches or convolves for each of them. */
  slowResults: 200,
} as const;

/** Refuses `count` of something past its limit. `what` is a plural, such as "builds in one call". */
export function checkLimit(count: number, limit: number, what: Wording): void {
  if (count <= limit) return;
  throw badInput({
    en: `Too many ${what.en}: ${showNumber(count)}, and the limit is ${showNumber(limit)}. Use fewer, or split the work over several formulas.`,
    ko: `${what.ko} 수가 너무 많습니다: ${showNumber(count)} (한도 ${showNumber(limit)}). 줄이거나 여러 수식으로 나누세요.`,
  });
}

/** Call it before the work starts. Headers count. */
export function checkResultSize(rows: number, columns: number): void {
  checkLimit(rows * columns, LIMITS.resultCells, { en: "cells in the result", ko: "결과 셀" });
}
