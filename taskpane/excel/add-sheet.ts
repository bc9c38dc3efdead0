import type { SheetPlan } from "../contract";
import { extentOf } from "../workbook/blocks";
import { HEIGHT, sum, widestUpright } from "../workbook/sizes";
import { addChart } from "./charts";
import { addDropDowns } from "./drop-downs";
import { rangeOf, runAsOneStep } from "./ranges";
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

/** Each is added in a batch of its own, so that after a failure we know which sheets are ours to remove. */
async function addEmpty(context: Excel.RequestContext, name: string): Promise<Excel.Worksheet> {
  // Named as it is added: renaming a sheet clears Undo on the desktop.
  const sheet = context.workbook.worksheets.add(name);
  sheet.load("id");
  await context.sync();
  return sheet;
}

/** Excel keeps whatever came before a failed operation, so sheets that cannot be finished are removed. */
export function addSheets(plans: SheetPlan[]): Promise<string[]> {
  return runAsOneStep(async (context) => {
    const sheets: Excel.Worksheet[] = [];
    try {
      for (const { name } of plans) sheets.push(await addEmpty(context, name));
      const parts = plans.map((plan, index) => ({ ...plan, sheet: sheets[index]! }));
      for (const part of parts) setUp(part.sheet, part);
      for (const { sheet, charts } of parts) for (const chart of charts) await addChart(sheet, chart);
      await writeBlocks(context, parts);
      for (const { sheet, blocks } of parts) await addDropDowns(sheet, blocks);
      // Last, so that the user has typed nothing into a sheet that may yet be removed.
      sheets[0]!.activate();
      await context.sync();
      return sheets.map(({ id }) => id);
    } catch (error) {
      for (const { id } of sheets) context.workbook.worksheets.getItem(id).delete();
      await context.sync().catch(console.error);
      throw error;
    }
  });
}
