import { type ErrorCode, evaluate, type Formula, type Language, type Plain } from "../../src/cells";
import * as ELS from "../../src/elsword/formulas";
import * as MTW from "../../src/mtw/formulas";
import * as RCT from "../../src/rct/formulas";

export interface ShownError {
  error: ErrorCode;
  message: string;
}

/** One cell of an answer. */
export type Shown = Plain | ShownError;

export interface Question {
  /** As in a cell: "ELS.COMPARE". */
  formula: string;
  args: unknown[];
  language: Language;
}

const FORMULAS: Record<string, Record<string, Formula>> = { ELS, MTW, RCT };

/** Answers with the very formula that a cell would call, so the pane and the sheet cannot disagree. */
export function call({ formula, args, language }: Question): Shown[][] {
  const [prefix = "", name = ""] = formula.split(".");
  const found = FORMULAS[prefix]?.[name];
  if (!found) throw new Error(`There is no formula ${formula}.`);
  return evaluate(found, args, language, (error, message) => ({ error, message }));
}
