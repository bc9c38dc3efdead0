import type { SheetPlan } from "../workbook/workbook";
import { addChart } from "./charts";
import { addDropDowns } from "./drop-downs";
import { rangeOf, run } from "./ranges";
import { writeBlock } from "./write";

const POINTS_PER_PIXEL = 0.75;

async function fill(sheet: Excel.Worksheet, plan: SheetPlan): Promise<void> {
  const { name, blocks, columnWidths, tallRows = [], charts } = plan;
  sheet.name = name;
  columnWidths.forEach((pixels, column) => {
    rangeOf(sheet, { row: 0, column, rows: 1, columns: 1 }).format.columnWidth = pixels * POINTS_PER_PIXEL;
  });
  for (const { row, height } of tallRows) {
    const { format } = rangeOf(sheet, { row, column: 0, rows: 1, columns: columnWidths.length });
    format.wrapText = true;
    format.verticalAlignment = "Center";
    format.rowHeight = height * POINTS_PER_PIXEL;
  }
  for (const block of blocks) writeBlock(sheet, block);
  await sheet.context.sync();
  for (const chart of charts) await addChart(sheet, chart);
  await addDropDowns(sheet, blocks);
  // Last, so that the user has typed nothing into a sheet that may yet be removed.
  sheet.activate();
  await sheet.context.sync();
}

/** Excel keeps whatever came before a failed operation, so a sheet that cannot be finished is removed by its id. */
export async function addSheet(plan: SheetPlan): Promise<void> {
  const id = await run(async (context) => {
    const sheet = context.workbook.worksheets.add();
    sheet.load("id");
    await context.sync();
    return sheet.id;
  });
  try {
    await run((context) => fill(context.workbook.worksheets.getItem(id), plan));
  } catch (error) {
    await run(async (context) => context.workbook.worksheets.getItem(id).delete()).catch(console.error);
    throw error;
  }
}
