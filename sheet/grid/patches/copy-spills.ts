import { getDisplayValueFromCell, type ICellData, type Injector, Rectangle, type Worksheet } from "@univerjs/core";
import { COPY_TYPE, ISheetClipboardService } from "@univerjs/preset-sheets-core";
import { Cells } from "../cells";
import { rangeOf } from "../ranges";
import type { Spreadsheet } from "../spreadsheet";

/**
 * Univer copies a spilled cell as a blank. That suits a whole spill, or its corner alone, whose formula needs the room
 * to spill again. Any other part of a spill is copied as its values.
 */
export function copySpilledCells(injector: Injector, spreadsheet: Spreadsheet): void {
  let source: { sheet: Worksheet; cells: Cells; keepsFormula(row: number, column: number): boolean } | undefined;
  injector.get(ISheetClipboardService).addClipboardHook({
    id: "spilled-cells",
    onBeforeCopy(_unitId, sheetId, copied, copyType) {
      const sheet = spreadsheet.sheet(sheetId);
      const cells = new Cells(sheet);
      const asFormulas = cells
        .spills()
        .map(rangeOf)
        .filter((spill) => {
          const hasOnlyCorner = copied.endRow === spill.startRow && copied.endColumn === spill.startColumn;
          return copyType === COPY_TYPE.CUT || hasOnlyCorner || Rectangle.contains(copied, spill);
        });
      const keepsFormula = (row: number, column: number): boolean =>
        asFormulas.some((spill) => Rectangle.contains(spill, rangeOf({ row, column, rows: 1, columns: 1 })));
      source = { sheet: sheet.getSheet(), cells, keepsFormula };
    },
    getCellValueBySpecialMatrix(row, column) {
      const spilled = source?.cells.spilledInto(row, column);
      if (!source || !spilled) return undefined;
      const { sheet, keepsFormula } = source;
      const value: ICellData = keepsFormula(row, column) ? {} : { v: spilled.v, t: spilled.t, f: null, si: null };
      const displayV = getDisplayValueFromCell(sheet.getCell(row, column));
      return { ...sheet.getCellRaw(row, column), ...value, displayV };
    },
  });
}
