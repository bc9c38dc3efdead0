import { addA1RangeBounds, type CallExpression, parseA1Ref, stringifyA1Ref } from "@borgar/fx/xlsx";
import type { Area } from "../../taskpane/contract";
import { unreadable } from "./stored-book";

type Bounds = Record<"top" | "left" | "bottom" | "right", number>;

/** The operators whose result is cells, rather than values. */
export const JOINS_CELLS = /[:, #@]/;

/** The cells of this workbook that a text such as "B2", "B:D" or "Builds!B2:D9" refers to, if it does. */
export function cellsNamed(text: string): (Area & { sheetName?: string }) | undefined {
  const reference = parseA1Ref(text);
  if (!reference || !("range" in reference) || reference.workbookName) return undefined;
  const { top, left, bottom, right } = addA1RangeBounds(reference.range) as Bounds;
  const area = { row: top, column: left, rows: bottom - top + 1, columns: right - left + 1 };
  return reference.sheetName ? { ...area, sheetName: reference.sheetName } : area;
}

export function areaAt(address: string): Area {
  const area = cellsNamed(address);
  if (!area) throw unreadable();
  return area;
}

/** Such as `'My builds'!$B$2:$D$9`. */
export function referenceTo(sheetName: string, { row, column, rows, columns }: Area, fixesRows = true): string {
  const edges = { top: row, left: column, bottom: row + rows - 1, right: column + columns - 1 };
  const range = { ...edges, $top: fixesRows, $bottom: fixesRows, $left: true, $right: true };
  return stringifyA1Ref({ sheetName, range });
}

export function nameOf({ callee }: CallExpression): string {
  return "name" in callee ? callee.name.toUpperCase() : "";
}
