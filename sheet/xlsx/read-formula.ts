import * as fx from "@borgar/fx/xlsx";
import { cellsNamed, JOINS_CELLS, nameOf } from "./references";
import type { Targets } from "./targets";

/** Where a formula stands. A name's formula has no row, and may have no sheet. */
interface Place {
  sheet?: string;
  row?: number;
  /** Not given for an array formula, which takes every range whole. */
  column?: number;
}

/** Common functions that take one value for every argument, and those that do for their first. */
const TAKE_VALUES =
  /^(IF|IFERROR|NOT|ABS|INT|MOD|ROUND\w*|TRUNC|SQRT|POWER|EXP|LN|LOG\d*|LEN|LEFT|MID|RIGHT|TEXT|CONCATENATE)$/;
const LOOK_UP = /^([VH]LOOKUP|MATCH)$/;

/** A stored formula as it would be typed here. It does not work if it needs a function or a workbook that is not here. */
export function typedFormula(stored: string, place: Place, targets: Targets): { formula: string; works: boolean } {
  const tokens = fx.tokenize(withOwnCells(stored, place, targets));
  let [formula, works] = ["=", true];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index]!;
    const [next, third] = [tokens[index + 1], tokens[index + 2]];
    let typed: string | undefined;
    if (next?.value === "!" && fx.isFunction(third)) {
      // Excel sometimes puts the add-in's file before its function: [2]!NAME(…).
      typed = "";
      index += 1;
    } else if (/^(_xlfn\.)?ANCHORARRAY$/i.test(token.value) && third) {
      typed = targets.spill(third.value, place.sheet);
      if (typed) index += 3;
    } else {
      typed = typedToken(token, place, targets);
    }
    works &&= typed !== undefined;
    formula += typed ?? (fx.isFunction(token) ? targets.functions.typed(token.value) : token.value);
  }
  return { formula, works };
}

function typedToken(token: fx.Token, place: Place, targets: Targets): string | undefined {
  const { type, value } = token;
  if (/^_xlpm\./i.test(value)) return value.slice("_xlpm.".length);
  if (fx.isFunction(token)) {
    const name = targets.functions.typed(value);
    return targets.functions.has(name) ? name : targets.name(value, place.sheet)?.name;
  }
  if (!fx.isReference(token)) return value;
  const reference = type === fx.tokenTypes.REF_STRUCT ? fx.parseStructRef(value) : fx.parseA1Ref(value);
  if (!reference || reference.workbookName) return undefined;
  const { sheetName } = reference;
  if ("name" in reference) {
    const { name } = reference;
    return targets.name(name, sheetName || place.sheet)?.name ?? targets.table({ table: name }, place.row);
  }
  if (!("range" in reference)) return targets.table(reference, place.row);
  if (!sheetName) return value;
  const renamed = targets.sheet(sheetName);
  return renamed && fx.stringifyA1Ref({ sheetName: renamed, range: reference.range });
}

/**
 * Outside an array formula, Excel takes a range that stands for one value to mean its cell in the formula's own row or
 * column: A2:A4*2 in row 3 is A3*2. The sheet would spill it.
 */
function withOwnCells(formula: string, { sheet, row, column }: Place, targets: Targets): string {
  if (row === undefined || column === undefined) return formula;
  for (const { value, loc } of referencesToValues(parsed(formula)).reverse()) {
    const area = cellsNamed(targets.name(value, sheet)?.formula ?? value);
    if (!loc || !area || area.rows > 1 === area.columns > 1) continue;
    const range = { top: area.rows > 1 ? row : area.row, left: area.rows > 1 ? area.column : column };
    const along = range.top - area.row + range.left - area.column;
    if (along < 0 || along >= area.rows * area.columns) continue;
    formula =
      formula.slice(0, loc[0]) + fx.stringifyA1Ref({ sheetName: area.sheetName, range }) + formula.slice(loc[1]);
  }
  return formula;
}

function parsed(formula: string): fx.Node | null {
  try {
    return fx.parse(fx.tokenize(formula, { withLocation: true }));
  } catch {
    return null;
  }
}

/** The references that stand where one value is wanted, from left to right. */
function referencesToValues(node: fx.Node | null): { value: string; loc?: number[] }[] {
  if (!node) return [];
  if (fx.isReferenceNode(node)) return [node];
  if (fx.isCallNode(node)) {
    const count = TAKE_VALUES.test(nameOf(node)) ? Infinity : Number(LOOK_UP.test(nameOf(node)));
    return node.arguments.slice(0, count).flatMap(referencesToValues);
  }
  const { operator = ":", arguments: operands = [] } = node as { operator?: string; arguments?: fx.Node[] };
  return JOINS_CELLS.test(operator) ? [] : operands.flatMap(referencesToValues);
}
