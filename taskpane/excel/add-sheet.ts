import type { SheetPlan } from "../contract/workbook";
import { addChart } from "./charts";
import { addDropDowns } from "./drop-downs";
import { rangeOf, run } from "./ranges";
import { writeBlock } from "./write";

const POINTS_PER_PIXEL = 0.75;

async function fill(sheet: Excel.Worksheet, plan: SheetPlan): Promise<void> {
  const { blocks, columnWidths, tallRows = [], charts } = plan;
  columnWidths.forEach((pixels, column) => {
    rangeOf(sheet, { row: 0, column, rows: 1, columns: 1 }).format.columnWidth = pixels * POINTS_PER_PIXEL;
  });
  for (const { row, height } of tallRows) {
    const { format } = rangeOf(sheet, { row, column: 0, rows: 1, columns: columnWidths.length });
    format.wrapText = true;
    format.verticalAlignment = "Center";
    format.rowHeight = height * POINTS_PER_PIXEL;
  }
  for (const chart of charts) await addChart(sheet, chart);
  for (const block of blocks) writeBlock(sheet, block);
  await sheet.context.sync();
  await addDropDowns(sheet, blocks);
  // Last, so that the user has typed nothing into a sheet that may yet be removed.
  sheet.activate();
  await sheet.context.sync();
}

/** Excel keeps whatever came before a failed operation, so a sheet that cannot be finished is removed by its id. */
export async function addSheet(plan: SheetPlan): Promise<string> {
  const id = await run(async (context) => {
    // Named as it is added: renaming a sheet clears Undo on the desktop.
    const sheet = context.workbook.worksheets.add(plan.name);
    sheet.load("id");
    await context.sync();
    return sheet.id;
  });
  try {
    await run((context) => fill(context.workbook.worksheets.getItem(id), plan));
    return id;
  } catch (error) {
    await run(async (context) => context.workbook.worksheets.getItem(id).delete()).catch(console.error);
    throw error;
  }
}
