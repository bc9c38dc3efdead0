import { getDisplayValueFromCell, type Injector, type Worksheet } from "@univerjs/core";
import { ISheetClipboardService } from "@univerjs/preset-sheets-core";
import { Cells } from "./cells";
import type { Spreadsheet } from "./spreadsheet";

/** Univer copies a spilled cell as a blank. Copy its value, unless a copied formula may need the room to spill again. */
export function copySpilledCells(injector: Injector, spreadsheet: Spreadsheet): void {
  let source: { sheet: Worksheet; cells: Cells; hasFormula: boolean } | undefined;
  injector.get(ISheetClipboardService).addClipboardHook({
    id: "spilled-cells",
    onBeforeCopy(_unitId, sheetId, range) {
      const sheet = spreadsheet.sheet(sheetId);
      const hasFormula = sheet.getRange(range).getFormulas().flat().some(Boolean);
      source = { sheet: sheet.getSheet(), cells: new Cells(sheet), hasFormula };
    },
    getCellValueBySpecialMatrix(row, column) {
      const spilled = source?.cells.spilledInto(row, column);
      if (!source || !spilled) return undefined;
      const { sheet, hasFormula } = source;
      const displayV = getDisplayValueFromCell(sheet.getCell(row, column));
      return { ...sheet.getCellRaw(row, column), ...(!hasFormula && { v: spilled.v, t: spilled.t }), displayV };
    },
  });
}
