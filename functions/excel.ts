import { type ErrorCode, evaluate, type Formula, type Language, languageOf, type Wording } from "../src/cells";
import { withinTime } from "../src/math/deadline";
import { inTurn } from "./turns";

/** Past 5 MB a result stays #BUSY! in Excel on the web (office-js #2786). */
const MOST_BYTES_ON_THE_WEB = 5_000_000;
const TOO_LARGE: Wording = {
  en: "The result is over 5 MB, the limit of Excel on the web. Use smaller ranges, or split the work over several formulas.",
  ko: "결과가 웹용 Excel의 한도인 5MB를 넘습니다. 범위를 줄이거나 여러 수식으로 나누세요.",
};

/** Desktop Excel restarts an add-in that has not responded for 5 s. */
const MOST_MILLISECONDS_ON_THE_DESKTOP = 4_000;

/** Calls a formula for a cell of Excel, or of the embedded sheet, which stands in for it. */
export function answer(formula: Formula, ...args: unknown[]): unknown[][] {
  const calculate = (): unknown[][] => cellsOf(formula, args.map(givenOrOmitted));
  if (!["PC", "Mac"].includes(String(officeContext()?.platform))) return calculate();
  // Excel takes a promise from any function, whatever result it declares.
  return inTurn(() => withinTime(MOST_MILLISECONDS_ON_THE_DESKTOP, calculate)) as unknown[][];
}

/**
 * Excel appends an invocation object to the arguments that it knows of. While it has an older functions.json in its
 * cache, that object lands in an argument that was added since, and those after it are missing (office-js #2777).
 */
function givenOrOmitted(argument: unknown): unknown {
  const isInvocation = typeof argument === "object" && argument !== null && "functionName" in argument;
  return isInvocation ? null : (argument ?? null);
}

function cellsOf(formula: Formula, args: unknown[]): unknown[][] {
  const grid = evaluate(formula, args, displayLanguage(), excelError);
  const only = grid.length === 1 && grid[0]?.length === 1 ? grid[0][0] : undefined;
  // Excel shows a lone error's message when it is thrown.
  if (typeof only === "object") throw only;
  const isOnTheWeb = String(officeContext()?.platform) === "OfficeOnline";
  if (isOnTheWeb && isTooLargeForTheWeb(grid)) throw excelError("#VALUE!", TOO_LARGE[displayLanguage()]);
  return grid;
}

function isTooLargeForTheWeb(grid: unknown[][]): boolean {
  const encoder = new TextEncoder();
  let bytes = 0;
  // By row, so that a huge result is never copied whole.
  return grid.some((row) => (bytes += encoder.encode(JSON.stringify(row)).length + 1) > MOST_BYTES_ON_THE_WEB);
}

function officeContext(): Office.Context | undefined {
  return typeof Office === "undefined" ? undefined : Office.context;
}

function displayLanguage(): Language {
  const page = typeof document === "undefined" ? undefined : document.documentElement?.lang;
  return languageOf(officeContext()?.displayLanguage ?? page);
}

function excelError(code: ErrorCode, message: string): CustomFunctions.Error {
  const takesMessage = code === "#VALUE!" || code === "#N/A";
  return new CustomFunctions.Error(code as CustomFunctions.ErrorCode, takesMessage ? message : undefined);
}
