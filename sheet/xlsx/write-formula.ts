import {
  type CallExpression,
  isCallNode,
  isRange,
  type Node,
  parse,
  type Token,
  tokenize,
  tokenTypes,
} from "@borgar/fx/xlsx";
import type { FunctionNames } from "./function-names";

export interface StoredFormula {
  /** With no leading "=". */
  formula: string;
  /** Whether Excel would calculate it differently, or not spill it, unless it is stored as a dynamic array. */
  needsArray: boolean;
}

const LONGEST = 8192;
/** What Excel has in place of `A1#` and `@A1:A9`. */
const [SPILL, SINGLE] = ["_xlfn.ANCHORARRAY", "_xlfn.SINGLE"];

/** A typed formula as Excel stores it, or nothing for one so malformed that Excel would call the file damaged. */
export function storedFormula(
  typed: string,
  functions: FunctionNames,
  isDefinedName: (name: string) => boolean,
): StoredFormula | undefined {
  const tokens = tokenize(typed.replace(/^=/, ""));
  if (typed.length > LONGEST || !isWellFormed(typed, functions)) return undefined;
  const parameters = parametersIn(tokens, isDefinedName);
  const words = tokens.map(({ type, value }) => {
    if (parameters.has(value.toUpperCase())) return `_xlpm.${value}`;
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

function isWellFormed(formula: string, functions: FunctionNames): boolean {
  const isRight = (node: unknown): boolean => {
    if (typeof node !== "object" || node === null) return true;
    const call = isCallNode(node as Node) ? (node as CallExpression) : undefined;
    if (call && "name" in call.callee && !functions.takes(call.callee.name, call.arguments.length)) return false;
    return Object.values(node).every(isRight);
  };
  try {
    return isRight(parse(tokenize(formula)));
  } catch {
    return false;
  }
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
