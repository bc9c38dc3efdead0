import { OutOfTime } from "../math/deadline";
import type { Cell, Plain } from "./cell";
import { badInput, CellError, type ErrorCode } from "./errors";
import { type Formula, plainResult, type Result } from "./result";
import type { Language } from "./wording";

/** Finding near misses is slow, so only this many of a call's errors get them. */
const SUGGESTIONS_PER_CALL = 100;

const OUT_OF_REACH = badInput({
  en: "These inputs lead to a number too large or too small to calculate. Check them for an extreme value.",
  ko: "입력값으로 계산하면 너무 크거나 작은 수가 나옵니다. 극단적인 값이 없는지 확인하세요.",
});

const OUT_OF_TIME = badInput({
  en: "This call was stopped, because desktop Excel restarts an add-in that is busy for 5 seconds. Split the work over several formulas, or use Excel on the web or the embedded sheet.",
  ko: "데스크톱 Excel은 5초 동안 응답이 없는 추가 기능을 다시 시작하므로 계산을 멈췄습니다. 여러 수식으로 나누거나 웹용 Excel 또는 내장 시트를 쓰세요.",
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
  function show(error: CellError): E {
    const isEarly = shown.size < SUGGESTIONS_PER_CALL;
    if (!shown.has(error)) shown.set(error, showError(error.code, error.message(language, isEarly)));
    return shown.get(error)!;
  }
  function checked(cell: Cell): Plain | E {
    // Adding 0 turns -0 into 0.
    if (typeof cell === "number") return Number.isFinite(cell) ? cell + 0 : show(OUT_OF_REACH);
    if (typeof cell === "string" || typeof cell === "boolean") return cell;
    return show(cell instanceof CellError ? cell : ourFault(cell));
  }
  return resultOf(formula, args).cells.map((row) => row.map(checked));
}

/** A refusal of the whole call is a result of one cell. */
export function resultOf(formula: Formula, args: readonly unknown[]): Result {
  try {
    return formula(...args);
  } catch (thrown) {
    if (thrown instanceof OutOfTime) return plainResult([[OUT_OF_TIME]]);
    return plainResult([[thrown instanceof CellError ? thrown : ourFault(thrown)]]);
  }
}

function ourFault(cause: unknown): CellError {
  return badInput({
    en: `The add-in failed, through no fault of your input (${String(cause)}). Please report the formula.`,
    ko: `입력이 아닌 추가 기능의 문제로 계산하지 못했습니다(${String(cause)}). 이 수식을 제보해 주세요.`,
  });
}
