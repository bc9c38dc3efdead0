import { type AstExpression, type CallExpression, parse, parseA1Ref, stringifyA1Ref, tokenize } from "@borgar/fx";
import { checkLimit, LIMITS } from "../../src/cells";
import type { SheetArea } from "../contract";
import { run, SHEET, sheetAreaOf } from "./ranges";
import { read } from "./read";

/** Every call in a formula, inner ones first. `isWhole` marks one whose result is the formula's. */
export function callsIn(formula: string): { call: CallExpression; isWhole: boolean }[] {
  const root = parse(tokenize(formula));
  const within = (node: unknown): CallExpression[] => {
    if (typeof node !== "object" || node === null) return [];
    const inner = Object.values(node).flatMap(within);
    return (node as AstExpression).type === "CallExpression" ? [...inner, node as CallExpression] : inner;
  };
  return within(root).map((call) => ({ call, isWhole: call === root }));
}

function referredArea(reference: string, sheetId: string, isSpill: boolean): Promise<SheetArea> {
  const { context: [sheet = sheetId] = [], ...local } = parseA1Ref(reference) ?? unreadable();
  return run(({ worksheets }) => {
    const range = worksheets.getItem(sheet).getRange(stringifyA1Ref(local));
    if (!isSpill) return sheetAreaOf(range);
    if (Office.context.requirements.isSetSupported("ExcelApi", "1.12")) return sheetAreaOf(range.getSpillingToRange());
    return unreadable();
  });
}

/** `read` leaves out the blanks past the sheet's last used cell, which a function gets unless they are endless. */
async function cellsIn(area: SheetArea): Promise<unknown[][]> {
  const cells = await read(area);
  const rows = area.rows === SHEET.rows ? cells.length : area.rows;
  const columns = area.columns === SHEET.columns ? (cells[0]?.length ?? 1) : area.columns;
  checkLimit(rows * columns, LIMITS.argumentCells, { en: "cells", ko: "셀" });
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cells[row]?.[column] ?? ""),
  );
}

function constantOf(node: AstExpression): unknown {
  if (node.type === "Literal") return node.value;
  if (node.type === "ErrorLiteral") return { type: "Error", basicValue: node.value };
  if (node.type === "ArrayExpression") return node.elements.map((row) => row.map(constantOf));
  if (node.type !== "UnaryExpression") return unreadable();
  const operand = constantOf(node.arguments[0]!);
  if (typeof operand !== "number") return unreadable();
  return node.operator === "%" ? operand / 100 : node.operator === "-" ? -operand : operand;
}

/** The two ranges in IF({1,0},A1:A9,C1:C9), with which a created sheet puts the labels beside one record. */
function joinedColumnsOf(node: AstExpression): AstExpression[] | undefined {
  if (node.type !== "CallExpression" || node.callee.name.toUpperCase() !== "IF") return undefined;
  const [choice, ...ranges] = node.arguments;
  const isJoin = choice?.type === "ArrayExpression" && JSON.stringify(constantOf(choice)) === "[[1,0]]";
  const references = ranges.filter((range) => range?.type === "ReferenceIdentifier");
  return isJoin && references.length === 2 ? references : undefined;
}

/** What Excel passes for an argument on this sheet. Rejects for one that only Excel can calculate, such as A1*2. */
export async function argumentOf(node: AstExpression | null, sheetId: string): Promise<unknown> {
  if (node === null) return null;
  const joined = joinedColumnsOf(node);
  if (joined) {
    const [labels, values] = (await Promise.all(joined.map((each) => argumentOf(each, sheetId)))) as unknown[][][];
    return labels!.map(([label], row) => [label, values![row]?.[0] ?? ""]);
  }
  const isSpill = node.type === "UnaryExpression" && node.operator === "#";
  const reference = isSpill ? node.arguments[0]! : node;
  if (reference.type !== "ReferenceIdentifier") return constantOf(node);
  return cellsIn(await referredArea(reference.value, sheetId, isSpill));
}

function unreadable(): never {
  throw new Error("Only constants and references can be read.");
}
