import * as fx from "@borgar/fx/xlsx";
import type { FunctionNames } from "./function-names";

/** Excel's limits, in characters. */
const LONGEST = { formula: 8192, text: 255 };

/** Functions with arguments that must be cells, rather than values, and which those are, counted from 0. */
const NEED_CELLS: [name: RegExp, isCells: (place: number) => boolean][] = [
  [/^(COUNTIFS?|SUMIF|AVERAGEIF)$/i, (place) => place % 2 === 0],
  [/^(SUM|AVERAGE|MAX|MIN)IFS$/i, (place) => place === 0 || place % 2 === 1],
  [/^(COUNTBLANK|OFFSET|ROW|COLUMN|AREAS|ISFORMULA|FORMULATEXT)$/i, (place) => place === 0],
  [/^(RANK(\.EQ|\.AVG)?|CELL)$/i, (place) => place === 1],
  [/^SUBTOTAL$/i, (place) => place > 0],
];
const GIVE_CELLS = /^(OFFSET|INDIRECT|INDEX|IF|IFS|CHOOSE|SWITCH|XLOOKUP|TAKE|DROP|TRIMRANGE)$/i;

/** Whether Excel can parse a formula. It offers to repair a file that has one which it cannot. */
export function isWellFormed(formula: string, functions: FunctionNames): boolean {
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
  if (fx.isCallNode(node)) return GIVE_CELLS.test(nameOf(node)) || !functions.has(nameOf(node).toUpperCase());
  if (fx.isLiteralNode(node) || fx.isArrayNode(node)) return false;
  return !("operator" in node) || /[:, #@]/.test(String(node.operator));
}

function nameOf({ callee }: fx.CallExpression): string {
  return "name" in callee ? callee.name : "";
}
