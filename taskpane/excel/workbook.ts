import type { Block, SheetArea, Workbook } from "../contract/workbook";
import { addSheet } from "./add-sheet";
import { bind, boundArea, unbind } from "./bindings";
import { addDropDowns } from "./drop-downs";
import { onChange } from "./events";
import { run, sheetAreaOf } from "./ranges";
import { isFree, read } from "./read";
import { openState } from "./state";
import { writeBlock } from "./write";

/** Rejects when a chart or several separate ranges are selected. */
function selection(): Promise<SheetArea> {
  return run((context) => sheetAreaOf(context.workbook.getSelectedRange()));
}

function write(sheetId: string, blocks: Block[]): Promise<void> {
  return run(async (context) => {
    const sheet = context.workbook.worksheets.getItem(sheetId);
    for (const block of blocks) writeBlock(sheet, block);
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

/** The open workbook, once the pane's state has been read from it. */
export async function openWorkbook(): Promise<Workbook> {
  const state = await openState();
  return { selection, read, isFree, onChange, write, sheetNames, addSheet, bind, boundArea, unbind, ...state };
}
