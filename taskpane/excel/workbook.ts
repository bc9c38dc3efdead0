import type { Workbook } from "../contract";
import { addSheets } from "./add-sheet";
import { onChange } from "./events";
import { rangeOf, run, runAsOneStep, sheetAreaOf, synced } from "./ranges";
import { formats, isFree, read } from "./read";
import { openState } from "./state";
import { writeBlocks } from "./write";

/** A binding outlives its cells and its sheet, and any use of it then fails (office-js #804, #6122). */
function unlessGone(error: { code?: string }): undefined {
  if (error.code !== "InvalidBinding" && error.code !== "ItemNotFound") throw error;
}

/** The open workbook, once the pane's state has been read from it. */
export async function openWorkbook(): Promise<Workbook> {
  return {
    ...(await openState()),
    read,
    formats,
    isFree,
    onChange,
    addSheets,
    // It rejects when a chart or several separate ranges are selected.
    selection: () => run((workbook) => sheetAreaOf(workbook.getSelectedRange())),
    write: (sheetId, blocks) =>
      runAsOneStep((workbook) => writeBlocks(workbook, [{ sheet: workbook.worksheets.getItem(sheetId), blocks }])),
    sheetNames: () =>
      run(async ({ worksheets }) => (await synced(worksheets.load("items/name"))).items.map(({ name }) => name)),
    isCalculationManual: () =>
      run(async ({ application }) => (await synced(application.load("calculationMode"))).calculationMode === "Manual"),
    bind: (area) =>
      run(async ({ bindings, worksheets }) => {
        // Random, because co-authors add bindings too, and a copied workbook keeps its old ones.
        const id = `theorycraft.${crypto.randomUUID()}`;
        await synced(bindings.add(rangeOf(worksheets.getItem(area.sheetId), area), "Range", id));
        return id;
      }),
    boundArea: (id) =>
      run(async ({ bindings }) => {
        const range = bindings.getItem(id).getRange();
        const sheet = range.worksheet.load("name");
        return { ...(await sheetAreaOf(range)), sheetName: sheet.name };
      }).catch(unlessGone),
    unbind: (id) => run(async ({ bindings }) => bindings.getItem(id).delete()).catch(unlessGone),
  };
}
