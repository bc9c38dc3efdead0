import { clip } from "../../src/cells";
import { unusedSheetName } from "../../taskpane/workbook/sheet-names";
import { widthFor } from "../../taskpane/workbook/sizes";
import type { SheetPlan } from "../../taskpane/contract";
import type { NewCell } from "../plain-cells";

const NAME_LENGTH = { most: 31, beforeNumber: 26 };

/** As near to `wanted` as a new sheet's name may be. Excel allows a ! in one, but Univer cannot refer to it. */
export function sheetNameFor(wanted: string, takenNames: string[]): string {
  const legal = wanted.replace(/[\\/?*[\]:!]/g, " ").replace(/^[\s']+|[\s']+$/g, "") || "Table";
  const name = unusedSheetName(legal, takenNames);
  return name.length <= NAME_LENGTH.most ? name : unusedSheetName(clip(legal, NAME_LENGTH.beforeNumber), takenNames);
}

/** A new sheet for a file's rows. */
export function tableSheet(wanted: string, rows: NewCell[][], takenNames: string[]): SheetPlan {
  const name = sheetNameFor(wanted, takenNames);
  return { name, blocks: [{ row: 0, column: 0, cells: rows }], columnWidths: widthsFor(rows), charts: [] };
}

/** Columns that fit the texts of the first rows, which may have gaps. */
export function widthsFor(rows: NewCell[][]): number[] {
  const columnWidths: number[] = [];
  rows.slice(0, 200).forEach((row) => {
    row.forEach(({ value }, column) => {
      columnWidths[column] = Math.max(columnWidths[column] ?? 0, widthFor(typeof value === "string" ? value : ""));
    });
  });
  return columnWidths;
}
