import type { Block, SheetArea, Workbook } from "../contract";
import { addSheets } from "./add-sheet";
import { bind, boundArea, unbind } from "./bindings";
import { addDropDowns } from "./drop-downs";
import { onChange } from "./events";
import { run, runAsOneStep, sheetAreaOf } from "./ranges";
import { formats, isFree, read } from "./read";
import { openState } from "./state";
import { writeBlocks } from "./write";

/** Rejects when a chart or several separate ranges are selected. */
function selection(): Promise<SheetArea> {
  return run((context) => sheetAreaOf(context.workbook.getSelectedRange()));
}

function write(sheetId: string, blocks: Block[]): Promise<void> {
  return runAsOneStep(async (context) => {
    const sheet = context.workbook.worksheets.getItem(sheetId);
    await writeBlocks(context, [{ sheet, blocks }]);
    await addDropDowns(sheet, blocks);
    await context.sync();
  });
}

function sheetNames(): Promise<string[]> {
  return run(async (context) => {
    const sheets = context.workbook.worksheets;
    sheets.load("items/name");
    await context.sync();
    return sheets.items.map(({ name }) => name);
  });
}

function isCalculationManual(): Promise<boolean> {
  return run(async (context) => {
    const application = context.workbook.application.load("calculationMode");
    await context.sync();
    return application.calculationMode === "Manual";
  });
}

/** The open workbook, once the pane's state has been read from it. */
export async function openWorkbook(): Promise<Workbook> {
  const state = await openState();
  const cells = { selection, read, formats, isFree, onChange, write, isCalculationManual };
  return { ...cells, sheetNames, addSheets, bind, boundArea, unbind, ...state };
}
