import { addA1RangeBounds, parseA1Range, type RangeA1, stringifyA1Ref } from "@borgar/fx/xlsx";
import type { Area } from "../../taskpane/contract";
import { unreadable } from "./stored-book";

type Bounds = Record<"top" | "left" | "bottom" | "right", number>;

/** All four edges, also of a whole column or row. */
export const boundsOf = (range: RangeA1): Bounds => addA1RangeBounds(range) as Bounds;

/** The area of an address such as "B2:D9", "B2" or "B:D". */
export function areaAt(address: string): Area {
  const range = parseA1Range(address);
  if (!range) throw unreadable();
  const { top, left, bottom, right } = boundsOf(range);
  return { row: top, column: left, rows: bottom - top + 1, columns: right - left + 1 };
}

/** Such as `'My builds'!$B$2:$D$9`. */
export function referenceTo(sheetName: string, { row, column, rows, columns }: Area, fixesRows = true): string {
  const edges = { top: row, left: column, bottom: row + rows - 1, right: column + columns - 1 };
  const range = { ...edges, $top: fixesRows, $bottom: fixesRows, $left: true, $right: true };
  return stringifyA1Ref({ sheetName, range });
}
