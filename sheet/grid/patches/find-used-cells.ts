import { getIntersectRange, Worksheet } from "@univerjs/core";
import { Cells } from "../cells";
import { rangeOf } from "../ranges";
import type { Spreadsheet } from "../spreadsheet";
import { OpenFindDialogOperation, OpenReplaceDialogOperation } from "@univerjs/preset-sheets-find-replace";
import type { FWorksheet } from "@univerjs/sheets/facade";

/** Find would hold the page for seconds, to walk the two million empty cells that a sheet keeps as room for spills. */
export function findInUsedCells({ api }: Spreadsheet): void {
  api.addEvent(api.Event.BeforeCommandExecute, ({ id }) => {
    if (id !== OpenFindDialogOperation.id && id !== OpenReplaceDialogOperation.id) return;
    api.getActiveWorkbook()?.getSheets().forEach(skipUnusedCells);
  });
}

function skipUnusedCells(sheet: FWorksheet): void {
  const worksheet = sheet.getSheet();
  for (const walk of ["iterateByRow", "iterateByColumn"] as const) {
    const original: Worksheet["iterateByColumn"] = Worksheet.prototype[walk].bind(worksheet);
    worksheet[walk] = (range, ...options: [boolean?, boolean?]) => {
      // The filter needs the empty cells too. It passes options, and Find passes none.
      if (options.length > 0) return original(range, ...options);
      const { rows, columns } = new Cells(sheet).usedArea();
      const used = getIntersectRange(range, rangeOf({ row: 0, column: 0, rows: rows + 1, columns: columns + 1 }));
      return used ? original(used) : [];
    };
  }
}
