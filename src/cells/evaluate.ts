import type { Plain } from "./cell";
import { badInput, CellError, type ErrorCode } from "./errors";
import { type Formula, plainResult, type Result } from "./result";
import type { Language, Wording } from "./wording";

/** Finding near misses is slow, so only this many unknown names of one call get them. */
const SUGGESTIONS_PER_CALL = 100;

/** One error may fill many cells. Remembering more than this would only hold on to those that fill one. */
const REMEMBERED_ERRORS = 1_000;

/** Wording a million different messages would take longer than Excel waits. */
const MESSAGES_PER_CALL = 100_000;

const ONE_OF_MANY: Wording = {
  en: "This is one of over 100,000 errors in the call. Mend those in the cells above it, and it will give its cause.",
  ko: "이 호출에서 난 10만 개가 넘는 오류 중 하나입니다. 위쪽 셀의 오류부터 고치면 이 셀의 원인도 표시됩니다.",
};

const OUT_OF_REACH = badInput({
  en: "These inputs lead to a number too large or too small to calculate. Check them for an extreme value.",
  ko: "입력값으로 계산하면 너무 크거나 작은 수가 나옵니다. 극단적인 값이 없는지 확인하세요.",
});

/**
 * Calls a formula for display. It never throws, and no cell of the result is NaN or Infinity, which Excel would show as
 * a believable 0. `showError` makes the host's own kind of error.
 */
export function evaluate<E>(
  formula: Formula,
  args: readonly unknown[],
  language: Language,
  showError: (code: ErrorCode, message: string) => E,
): (Plain | E)[][] {
  const shown = new Map<CellError, E>();
  const unworded: Partial<Record<ErrorCode, E>> = {};
  let [suggestions, messages] = [0, 0];
  function show(error: CellError): E {
    const known = shown.get(error);
    if (known !== undefined) return known;
    if (++messages > MESSAGES_PER_CALL) return (unworded[error.code] ??= showError(error.code, ONE_OF_MANY[language]));
    const withSuggestion = error.suggest !== undefined && ++suggestions <= SUGGESTIONS_PER_CALL;
    const made = showError(error.code, error.message(language, withSuggestion));
    if (shown.size < REMEMBERED_ERRORS || withSuggestion) shown.set(error, made);
    return made;
  }

  // In place: every formula returns a grid of its own, which may have a million cells.
  const grid: unknown[][] = resultOf(formula, args).cells;
  for (const row of grid) {
    for (let column = 0; column < row.length; column++) {
      const cell = row[column];
      if (typeof cell === "number") {
        if (cell === 0) row[column] = 0;
        else if (!Number.isFinite(cell)) row[column] = show(OUT_OF_REACH);
      } else if (typeof cell !== "string" && typeof cell !== "boolean") {
        row[column] = show(cell instanceof CellError ? cell : ourFault(cell));
      }
    }
  }
  return grid as (Plain | E)[][];
}

/** A refusal of the whole call is a result of one cell. */
export function resultOf(formula: Formula, args: readonly unknown[]): Result {
  try {
    return formula(...args);
  } catch (thrown) {
    return plainResult([[thrown instanceof CellError ? thrown : ourFault(thrown)]]);
  }
}

function ourFault(cause: unknown): CellError {
  return badInput({
    en: `The add-in failed, through no fault of your input (${String(cause)}). Please report the formula.`,
    ko: `입력이 아닌 추가 기능의 문제로 계산하지 못했습니다(${String(cause)}). 이 수식을 제보해 주세요.`,
  });
}
