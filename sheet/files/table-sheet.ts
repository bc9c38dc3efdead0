import { clip } from "../../src/cells";
import { unusedSheetName } from "../../taskpane/workbook/sheet-names";
import { widthFor } from "../../taskpane/workbook/sizes";
import type { SheetPlan } from "../../taskpane/workbook/workbook";
import type { NewCell } from "../plain-cells";

const NAME_LENGTH = 26;

/** A new sheet for a file's rows, named as near to `wanted` as a sheet may be. */
export function tableSheet(wanted: string, rows: NewCell[][], takenNames: string[]): SheetPlan {
  const base = clip(wanted.replace(/[\\/?*[\]:'!]/g, " ").trim(), NAME_LENGTH) || "Table";
  const name = unusedSheetName(base, takenNames);

  const columnWidths: number[] = [];
  for (const row of rows.slice(0, 200)) {
    row.forEach(({ value }, column) => {
      columnWidths[column] = Math.max(columnWidths[column] ?? 0, widthFor(typeof value === "string" ? value : ""));
    });
  }
  return { name, blocks: [{ row: 0, column: 0, cells: rows }], columnWidths, charts: [] };
}
