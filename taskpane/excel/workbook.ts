import type { Block, SheetArea, Workbook } from "../workbook/workbook";
import { addSheet } from "./add-sheet";
import { onChange } from "./changes";
import { addDropDowns } from "./drop-downs";
import { areaOf, loadArea, run } from "./ranges";
import { isFree, read } from "./read";
import { writeBlock } from "./write";

/** Saved workbooks hold the pane's state under this name. */
const STATE_SETTING = "theorycraft.pane";

/** Rejects when a chart or several separate ranges are selected. */
function selection(): Promise<SheetArea> {
  return run(async (context) => {
    const range = context.workbook.getSelectedRange();
    const sheet = context.workbook.worksheets.getActiveWorksheet();
    loadArea(range);
    sheet.load("id");
    await context.sync();
    return { sheetId: sheet.id, ...areaOf(range) };
  });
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

function loadState(): string | undefined {
  const state: unknown = Office.context.document.settings.get(STATE_SETTING);
  return typeof state === "string" ? state : undefined;
}

function saveState(state: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const { settings } = Office.context.document;
    settings.set(STATE_SETTING, state);
    settings.saveAsync(({ status, error }) =>
      status === Office.AsyncResultStatus.Succeeded ? resolve() : reject(new Error(error.message)),
    );
  });
}

export const excelWorkbook: Workbook = {
  selection,
  read,
  isFree,
  onChange,
  write,
  sheetNames,
  addSheet,
  loadState,
  saveState,
};
