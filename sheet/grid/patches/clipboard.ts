import { getDisplayValueFromCell, type ICellData, Rectangle, type Worksheet } from "@univerjs/core";
import { COPY_TYPE, ISheetClipboardService, PREDEFINED_HOOK_NAME_PASTE } from "@univerjs/preset-sheets-core";
import { Cells } from "../cells";
import { rangeOf } from "../ranges";
import type { Spreadsheet } from "../spreadsheet";

/**
 * Univer copies a spilled cell as a blank. That suits a whole spill, or its corner alone, whose formula needs the room
 * to spill again. Any other part of a spill is copied as its values.
 */
export function copySpilledCells(spreadsheet: Spreadsheet): void {
  let source: { sheet: Worksheet; cells: Cells; keepsFormula(row: number, column: number): boolean } | undefined;
  spreadsheet.injector.get(ISheetClipboardService).addClipboardHook({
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

/**
 * For Ctrl+Shift+V the browser hands over plain text, which holds numbers as they were shown: -11.79%. If that text
 * is what was last copied here, paste the copied cells' values instead, with every digit.
 */
export function pasteExactValues({ injector, api }: Spreadsheet): void {
  const clipboard = injector.get(ISheetClipboardService);
  // Windows changes the line ends of what is on the clipboard.
  const evened = (text = ""): string => text.replaceAll("\r\n", "\n");
  let copiedText: string | undefined;

  api.addEvent(api.Event.ClipboardChanged, ({ text }) => (copiedText = evened(text)));
  api.addEvent(api.Event.BeforeClipboardPaste, (paste) => {
    const copies = clipboard.copyContentCache();
    const copyId = copies.getLastCopyId();
    if (paste.html || evened(paste.text) !== copiedText) return;
    if (!copyId || copies.get(copyId)?.copyType !== COPY_TYPE.COPY) return;
    paste.cancel = true;
    void clipboard.pasteByCopyId(copyId, PREDEFINED_HOOK_NAME_PASTE.SPECIAL_PASTE_VALUE);
  });
}
