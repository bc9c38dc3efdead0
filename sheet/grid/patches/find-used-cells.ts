import { getIntersectRange, Worksheet } from "@univerjs/core";
import { OpenFindDialogOperation, OpenReplaceDialogOperation } from "@univerjs/preset-sheets-find-replace";
import type { FWorksheet } from "@univerjs/sheets/facade";
import { Cells, formatAt } from "../cells";
import { rangeOf } from "../ranges";
import type { Spreadsheet } from "../spreadsheet";
import type { Replacing } from "../tools/replace";
import { typedFormWith } from "../tools/typed-numbers";

/**
 * Find would hold the page for seconds, to walk the two million empty cells that a sheet keeps as room for spills. It
 * would also miss a number as it was typed, such as 80% in a cell that shows 80.00%.
 */
export function findInUsedCells({ api }: Spreadsheet, search: Replacing): void {
  api.addEvent(api.Event.BeforeCommandExecute, ({ id }) => {
    if (id !== OpenFindDialogOperation.id && id !== OpenReplaceDialogOperation.id) return;
    for (const sheet of api.getActiveWorkbook()?.getSheets() ?? []) walkUsedCells(sheet, search);
  });
}

function walkUsedCells(sheet: FWorksheet, search: Replacing): void {
  const worksheet = sheet.getSheet();
  for (const walk of ["iterateByRow", "iterateByColumn"] as const) {
    const original: Worksheet["iterateByColumn"] = Worksheet.prototype[walk].bind(worksheet);
    worksheet[walk] = (range, ...options: [boolean?, boolean?]) => {
      // The filter needs the empty cells too. It passes options, and Find passes none.
      if (options.length > 0) return original(range, ...options);
      const cells = new Cells(sheet);
      const { rows, columns } = cells.usedArea();
      const used = getIntersectRange(range, rangeOf({ row: 0, column: 0, rows: rows + 1, columns: columns + 1 }));
      return Array.from(used ? original(used) : [], (found) => {
        const { row, col } = found;
        if (!found.value) return found;
        const typed = typedFormWith(search.findString, cells.value(row, col), formatAt(worksheet, row, col));
        return typed ? { ...found, value: { v: typed } } : found;
      });
    };
  }
}
