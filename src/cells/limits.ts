import { badInput, CellError, ERROR_CODES } from "./errors";
import { showNumber, type Wording } from "./wording";

export const LIMITS = {
  argumentCells: 5_000_000,
  resultCells: 1_000_000,
  records: 10_000,
  months: 400,
  men: 400,
  pairs: 20_000,
  hits: 1_000_000,
  textLength: 1_000,
  numberSize: 1e15,
  /** Errors in one call that each have a message of their own. */
  messages: 10_000,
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

const ONE_OF_MANY: Wording = {
  en: `This is one of over ${showNumber(LIMITS.messages)} errors in the call. Mend those before it, and it will give its cause.`,
  ko: `이 호출에서 난 ${showNumber(LIMITS.messages)}개가 넘는 오류 중 하나입니다. 앞쪽의 오류부터 고치면 이 셀의 원인도 표시됩니다.`,
};

/** Passes one call's values through. Errors past the limit share a message, since a million would fill the memory. */
export function errorLimiter(): <T>(value: T) => T | CellError {
  let errors = 0;
  const shared = new Map(ERROR_CODES.map((code) => [code, new CellError(code, ONE_OF_MANY)]));
  return (value) => (value instanceof CellError && ++errors > LIMITS.messages ? shared.get(value.code)! : value);
}
