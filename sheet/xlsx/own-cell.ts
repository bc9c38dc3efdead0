import { isCallNode, isReferenceNode, type Node, parse, parseA1Ref, stringifyA1Ref, tokenize } from "@borgar/fx/xlsx";
import { boundsOf } from "./references";

/** Common functions that take one value for every argument, and those that do for their first. */
const TAKE_VALUES =
  /^(IF|IFERROR|NOT|ABS|INT|MOD|ROUND\w*|TRUNC|SQRT|POWER|EXP|LN|LOG\d*|LEN|LEFT|MID|RIGHT|TEXT|CONCATENATE)$/i;
const LOOK_UP = /^([VH]LOOKUP|MATCH)$/i;

/**
 * Outside an array formula, Excel takes a range that stands for one value to mean its cell in the formula's own row or
 * column: A2:A4*2 in row 3 is A3*2. The sheet would spill it. `rangeNamed` gives what a defined name stands for.
 */
export function withOwnCells(
  formula: string,
  row: number,
  column: number,
  rangeNamed: (name: string) => string | undefined,
): string {
  let result = formula;
  for (const { value, loc } of referencesToValues(parsed(formula)).reverse()) {
    const reference = parseA1Ref(rangeNamed(value) ?? value);
    if (!loc || !reference || !("range" in reference)) continue;
    const { top, left, bottom, right } = boundsOf(reference.range);
    const isInRow = left === right && top < bottom && row >= top && row <= bottom;
    const isInColumn = top === bottom && left < right && column >= left && column <= right;
    if (!isInRow && !isInColumn) continue;
    const range = { top: isInRow ? row : top, left: isInRow ? left : column };
    result = result.slice(0, loc[0]) + stringifyA1Ref({ ...reference, range }) + result.slice(loc[1]);
  }
  return result;
}

function parsed(formula: string): Node | null {
  try {
    return parse(tokenize(formula, { withLocation: true }));
  } catch {
    return null;
  }
}

/** From left to right. */
function referencesToValues(node: Node | null): { value: string; loc?: number[] }[] {
  if (!node) return [];
  if (isReferenceNode(node)) return [node];
  if (isCallNode(node)) {
    const name = "name" in node.callee ? node.callee.name : "";
    const count = TAKE_VALUES.test(name) ? Infinity : Number(LOOK_UP.test(name));
    return node.arguments.slice(0, count).flatMap(referencesToValues);
  }
  const { operator = ":", arguments: operands = [] } = node as { operator?: string; arguments?: Node[] };
  return /[:, #@]/.test(operator) ? [] : operands.flatMap(referencesToValues);
}
