import { isReference, isRange, parseA1Ref, stringifyA1Ref, type Token, tokenize, tokenTypes } from "@borgar/fx/xlsx";
import type { FunctionNames } from "./function-names";
import { isWellFormed } from "./well-formed";

export interface StoredFormula {
  /** With no leading "=". */
  formula: string;
  /** Whether Excel would calculate it differently, or not spill it, unless it is stored as a dynamic array. */
  needsArray: boolean;
}

/** What Excel has in place of `A1#` and `@A1:A9`. */
const [SPILL, SINGLE] = ["_xlfn.ANCHORARRAY", "_xlfn.SINGLE"];

/** A typed formula as Excel stores it, or nothing for one so malformed that Excel would call the file damaged. */
export function storedFormula(
  typed: string,
  functions: FunctionNames,
  isDefinedName: (name: string) => boolean,
  storedSheet: (name: string) => string,
): StoredFormula | undefined {
  const tokens = tokenize(typed.replace(/^=/, ""));
  if (!isWellFormed(typed, functions)) return undefined;
  const parameters = parametersIn(tokens, isDefinedName);
  const words = tokens.map((token) => {
    const { type, value } = token;
    if (parameters.has(value.toUpperCase())) return `_xlpm.${value}`;
    if (isReference(token)) return onStoredSheet(value, storedSheet);
    return type === tokenTypes.FUNCTION ? functions.stored(value) : value;
  });
  for (const [index, { value }] of tokens.entries()) {
    if (value !== "#" && value !== "@") continue;
    const operand = value === "#" ? index - 1 : index + 1;
    if (!isRange(tokens[operand])) return undefined;
    words[operand] = `${value === "#" ? SPILL : SINGLE}(${words[operand]})`;
    words[index] = "";
  }
  const needsArray = tokens.some((token, index) => mayBeArray(token) || words[index]!.startsWith("_xl"));
  return { formula: words.join(""), needsArray };
}

function onStoredSheet(text: string, storedSheet: (name: string) => string): string {
  const reference = parseA1Ref(text);
  if (!reference?.sheetName || storedSheet(reference.sheetName) === reference.sheetName) return text;
  return stringifyA1Ref({ ...reference, sheetName: storedSheet(reference.sheetName) });
}

/** The names that a LET or a LAMBDA gives, in capitals. */
function parametersIn(tokens: Token[], isDefinedName: (name: string) => boolean): Set<string> {
  if (!tokens.some(({ type, value }) => type === tokenTypes.FUNCTION && /^(LET|LAMBDA)$/i.test(value)))
    return new Set();
  const names = tokens.filter(({ type, value }) => type === tokenTypes.REF_NAMED && !isDefinedName(value));
  return new Set(names.map(({ value }) => value.toUpperCase()));
}

function mayBeArray({ type, value }: Token): boolean {
  if (type === tokenTypes.STRING) return false;
  return type === tokenTypes.REF_NAMED || /[:{]|^(INDIRECT|OFFSET)$/i.test(value);
}
