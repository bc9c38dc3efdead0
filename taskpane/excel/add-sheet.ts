import type { SheetPlan } from "../contract";
import { extentOf } from "../workbook/areas";
import { HEIGHT, sum, widestUpright } from "../workbook/sizes";
import { addChart } from "./charts";
import { rangeOf, runAsOneStep, synced } from "./ranges";
import { writeBlocks } from "./write";

const POINTS_PER_PIXEL = 0.75;

function setUp(sheet: Excel.Worksheet, plan: SheetPlan): void {
  const { blocks, columnWidths, tallRows = [], frozenRows, hidesGridlines } = plan;
  columnWidths.forEach((pixels, column) => {
    rangeOf(sheet, { row: 0, column, rows: 1, columns: 1 }).format.columnWidth = pixels * POINTS_PER_PIXEL;
  });
  const rows = Math.max(1, extentOf(blocks).rows);
  rangeOf(sheet, { row: 0, column: 0, rows, columns: 1 }).format.rowHeight = HEIGHT.row * POINTS_PER_PIXEL;
  for (const { row, height } of tallRows) {
    const { format } = rangeOf(sheet, { row, column: 0, rows: 1, columns: columnWidths.length });
    format.wrapText = true;
    format.verticalAlignment = "Center";
    format.rowHeight = height * POINTS_PER_PIXEL;
  }
  if (hidesGridlines) sheet.showGridlines = false;
  if (frozenRows) sheet.freezePanes.freezeRows(frozenRows);
  sheet.pageLayout.orientation = sum(columnWidths) > widestUpright(plan.charts) ? "Landscape" : "Portrait";
  sheet.pageLayout.zoom = { horizontalFitToPages: 1, verticalFitToPages: 0 };
}

/** Excel keeps whatever came before a failed operation, so sheets that cannot be finished are removed. */
export function addSheets(plans: SheetPlan[]): Promise<string[]> {
  return runAsOneStep(async (workbook) => {
    const parts: (SheetPlan & { sheet: Excel.Worksheet })[] = [];
    try {
      // One a batch, so that after a failure we know which are ours. Each is named at once: renaming clears Undo.
      for (const plan of plans)
        parts.push({ ...plan, sheet: await synced(workbook.worksheets.add(plan.name).load("id")) });
      for (const part of parts) setUp(part.sheet, part);
      for (const { sheet, charts } of parts) for (const chart of charts) await addChart(sheet, chart);
      await writeBlocks(workbook, parts);
      // Last, so that the user has typed nothing into a sheet that may yet be removed.
      parts[0]!.sheet.activate();
      await synced(workbook);
      return parts.map(({ sheet }) => sheet.id);
    } catch (error) {
      for (const { sheet } of parts) workbook.worksheets.getItem(sheet.id).delete();
      await synced(workbook).catch(console.error);
      throw error;
    }
  });
}
