import { type ErrorCode, evaluate, type Formula, type Language, languageOf } from "../src/cells";

/** Calls a formula for a cell of Excel, or of the embedded sheet, which stands in for it. */
export function answer(formula: Formula, ...args: unknown[]): unknown[][] {
  const grid = evaluate(formula, args, displayLanguage(), excelError);
  const only = grid.length === 1 && grid[0]?.length === 1 ? grid[0][0] : undefined;
  // Excel shows a lone error's message when it is thrown.
  if (typeof only === "object") throw only;
  return grid;
}

function displayLanguage(): Language {
  const office = typeof Office === "undefined" ? undefined : Office.context?.displayLanguage;
  return languageOf(office ?? (typeof document === "undefined" ? undefined : document.documentElement?.lang));
}

function excelError(code: ErrorCode, message: string): CustomFunctions.Error {
  const takesMessage = code === "#VALUE!" || code === "#N/A";
  return new CustomFunctions.Error(code as CustomFunctions.ErrorCode, takesMessage ? message : undefined);
}
