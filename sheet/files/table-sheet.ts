import { clip, widthInLetters } from "../../src/cells";
import { unusedSheetName } from "../../taskpane/workbook/sheet-names";
import type { SheetPlan } from "../../taskpane/workbook/workbook";
import type { NewCell } from "../plain-cells";

const NAME_LENGTH = 26;
const WIDTH = { least: 88, most: 320, character: 8, padding: 12 };

/** A new sheet for a file's rows, named as near to `wanted` as a sheet may be. */
export function tableSheet(wanted: string, rows: NewCell[][], takenNames: string[]): SheetPlan {
  const base = clip(wanted.replace(/[\\/?*[\]:'!]/g, " ").trim(), NAME_LENGTH) || "Table";
  const name = unusedSheetName(base, takenNames);

  const columnWidths: number[] = [];
  for (const row of rows.slice(0, 200)) {
    row.forEach(({ value }, column) => {
      const length = typeof value === "string" ? widthInLetters(value) : 0;
      const width = Math.min(WIDTH.most, length * WIDTH.character + WIDTH.padding);
      columnWidths[column] = Math.max(columnWidths[column] ?? WIDTH.least, width);
    });
  }
  return { name, blocks: [{ row: 0, column: 0, cells: rows }], columnWidths, charts: [] };
}
