import * as fx from "@borgar/fx/xlsx";
import type { FunctionNames } from "./function-names";
import { JOINS_CELLS, nameOf } from "./references";

/** What a formula's words are stored as. */
export interface Naming {
  functions: FunctionNames;
  /** In capitals. */
  definedNames: string[];
  storedSheet(name: string): string;
}

interface StoredFormula {
  /** With no leading "=". */
  formula: string;
  /** Whether Excel would calculate it differently, or not spill it, unless it is stored as a dynamic array. */
  needsArray: boolean;
}

/** What Excel has in place of `A1#` and `@A1:A9`. */
const [SPILL, SINGLE] = ["_xlfn.ANCHORARRAY", "_xlfn.SINGLE"];

/** Excel's limits, in characters. */
const LONGEST = { formula: 8192, text: 255 };

/** Functions with arguments that must be cells, rather than values, and which those are, counted from 0. */
const NEED_CELLS: [name: RegExp, isCells: (place: number) => boolean][] = [
  [/^(COUNTIFS?|SUMIF|AVERAGEIF)$/, (place) => place % 2 === 0],
  [/^(SUM|AVERAGE|MAX|MIN)IFS$/, (place) => place === 0 || place % 2 === 1],
  [/^(COUNTBLANK|OFFSET|ROW|COLUMN|AREAS|ISFORMULA|FORMULATEXT)$/, (place) => place === 0],
  [/^(RANK(\.EQ|\.AVG)?|CELL)$/, (place) => place === 1],
  [/^SUBTOTAL$/, (place) => place > 0],
];
const GIVE_CELLS = /^(OFFSET|INDIRECT|INDEX|IF|IFS|CHOOSE|SWITCH|XLOOKUP|TAKE|DROP|TRIMRANGE)$/;

/** A typed formula as Excel stores it, or nothing for one so malformed that Excel would call the file damaged. */
export function storedFormula(typed: string, naming: Naming): StoredFormula | undefined {
  if (!isWellFormed(typed, naming.functions)) return undefined;
  const tokens = fx.tokenize(typed.replace(/^=/, ""));
  const parameters = parametersIn(tokens, naming);
  const words = tokens.map((token) => {
    if (parameters.includes(token.value.toUpperCase())) return `_xlpm.${token.value}`;
    if (fx.isReference(token)) return onStoredSheet(token.value, naming);
    return fx.isFunction(token) ? naming.functions.stored(token.value) : token.value;
  });
  for (const [index, { value }] of tokens.entries()) {
    if (value !== "#" && value !== "@") continue;
    const operand = value === "#" ? index - 1 : index + 1;
    if (!fx.isRange(tokens[operand])) return undefined;
    words[operand] = `${value === "#" ? SPILL : SINGLE}(${words[operand]})`;
    words[index] = "";
  }
  const needsArray = tokens.some((token, index) => mayBeArray(token) || words[index]!.startsWith("_xl"));
  return { formula: words.join(""), needsArray };
}

function onStoredSheet(text: string, { storedSheet }: Naming): string {
  const reference = fx.parseA1Ref(text);
  if (!reference?.sheetName || storedSheet(reference.sheetName) === reference.sheetName) return text;
  return fx.stringifyA1Ref({ ...reference, sheetName: storedSheet(reference.sheetName) });
}

/** The names that a LET or a LAMBDA gives, in capitals. */
function parametersIn(tokens: fx.Token[], { definedNames }: Naming): string[] {
  if (!tokens.some((token) => fx.isFunction(token) && /^(LET|LAMBDA)$/i.test(token.value))) return [];
  const names = tokens.filter(({ type }) => type === fx.tokenTypes.REF_NAMED).map(({ value }) => value.toUpperCase());
  return names.filter((name) => !definedNames.includes(name));
}

function mayBeArray({ type, value }: fx.Token): boolean {
  return type === fx.tokenTypes.REF_NAMED || (type !== fx.tokenTypes.STRING && /[:{]|^(INDIRECT|OFFSET)$/i.test(value));
}

function isWellFormed(formula: string, functions: FunctionNames): boolean {
  function isRight(part: unknown): boolean {
    if (typeof part !== "object" || part === null) return true;
    const node = part as fx.Node;
    if (fx.isLiteralNode(node)) return String(node.value).length <= LONGEST.text;
    if (fx.isArrayNode(node) && node.elements.some((row) => row.length !== node.elements[0]?.length)) return false;
    return (!fx.isCallNode(node) || hasRightArguments(node, functions)) && Object.values(node).every(isRight);
  }
  try {
    return formula.length <= LONGEST.formula && isRight(fx.parse(fx.tokenize(formula)));
  } catch {
    return false;
  }
}

function hasRightArguments(call: fx.CallExpression, functions: FunctionNames): boolean {
  const isCells = NEED_CELLS.find(([name]) => name.test(nameOf(call)))?.[1];
  return (
    functions.takes(nameOf(call), call.arguments.length) &&
    call.arguments.every((argument, place) => !argument || !isCells?.(place) || mayBeCells(argument, functions))
  );
}

function mayBeCells(node: fx.Node, functions: FunctionNames): boolean {
  if (fx.isCallNode(node)) return GIVE_CELLS.test(nameOf(node)) || !functions.has(nameOf(node));
  if (fx.isLiteralNode(node) || fx.isArrayNode(node)) return false;
  return !("operator" in node) || JOINS_CELLS.test(String(node.operator));
}
