import { isFunction, isRange, isWhitespace, parseA1Ref, tokenize } from "@borgar/fx/xlsx";
import { CellValueType, type ICellData, isTextFormat, numfmt } from "@univerjs/core";
import { ISheetClipboardService } from "@univerjs/preset-sheets-core";
import { AFTER_CELL_EDIT, SetRangeValuesMutation, SheetInterceptorService } from "@univerjs/sheets";
import { formatAt } from "../cells";
import type { Spreadsheet } from "../spreadsheet";
import { readPastedCommas } from "./pasted-html";
import { isMisgrouped, respelt, tidied, typedNumber } from "./typed-numbers";

/** Reads what is typed, or pasted from another program, as Excel would. */
export function readEntriesAsExcel(spreadsheet: Spreadsheet): void {
  const { injector, api } = spreadsheet;
  const editor = injector.get(SheetInterceptorService).writeCellInterceptor;
  let isPercentage = false;
  editor.intercept(AFTER_CELL_EDIT, {
    // Before Univer makes a number of the text.
    priority: 1,
    handler(cell, { worksheet, row, col }, next) {
      const format = formatAt(worksheet, row, col);
      const pattern = cell?.f && !format ? dateFormatOf(cell.f, spreadsheet) : undefined;
      const style = worksheet.getCellStyle(row, col);
      const typed = cell && { ...cell, ...(pattern ? { s: { ...style, n: { pattern } } } : entered(cell, format)) };
      isPercentage = String(typed?.v).endsWith("%");
      return next(typed);
    },
  });
  editor.intercept(AFTER_CELL_EDIT, {
    // After that, and before the last of Univer's, at -1.
    priority: -0.5,
    handler: (cell, _place, next) =>
      next(isPercentage && typeof cell?.v === "number" ? { ...cell, v: tidied(cell.v) } : cell),
  });

  readPastedCommas(api);
  const clipboard = injector.get(ISheetClipboardService);
  clipboard.addClipboardHook({
    id: "pasted-table",
    // Before Univer's own hook, which writes the cells.
    priority: -1,
    onPasteCells(copiedHere, _to, cells) {
      cells.forValue((_row, _column, cell) => {
        if (copiedHere || !cell) return;
        Object.assign(cell, entered(cell));
        // Univer reads a number out of any pasted text that has no format.
        if (cell.t === CellValueType.FORCE_STRING) cell.s = { n: { pattern: "General" } };
      });
      return { redos: [], undos: [] };
    },
  });
  clipboard.addClipboardHook({
    id: "pasted-text",
    // After Univer's own hook, whose Undo restores the whole cell.
    priority: 1,
    onPastePlainText({ unitId, subUnitId, range }, text) {
      const [row = 0, column = 0] = [range.rows[0], range.cols[0]];
      const format = formatAt(spreadsheet.sheet(subUnitId).getSheet(), row, column);
      const cell = entered({ v: text }, format);
      if (cell.v === text && !cell.t) return { redos: [], undos: [] };
      // The cell's own format comes back, in place of the one that Univer took from its misreading.
      const value = { s: { n: format ? { pattern: format } : null }, ...(typedNumber(text, format) ?? cell) };
      const params = { unitId, subUnitId, cellValue: { [row]: { [column]: value } } };
      return { redos: [{ id: SetRangeValuesMutation.id, params }], undos: [] };
    },
  });
}

function entered({ v, t }: ICellData, format?: string): ICellData {
  if (typeof v !== "string" || t === CellValueType.FORCE_STRING || isTextFormat(format)) return { v, t };
  const text = respelt(v, format);
  return { v: text, t: isMisgrouped(text) ? CellValueType.FORCE_STRING : t };
}

/** The format of the one date that a formula such as =A1+7 adds days to. The days between two dates are no date. */
function dateFormatOf(formula: string, { book }: Spreadsheet): string | undefined {
  if (/^=(TODAY|DATE)\([^()]*\)\s*[+-]\s*\d+$/i.test(formula)) return "yyyy-mm-dd";
  const tokens = tokenize(formula).filter((token) => !isWhitespace(token));
  if (tokens.some(isFunction)) return undefined;
  const dates = tokens.flatMap((token, at) => {
    const reference = isRange(token) ? parseA1Ref(token.value) : undefined;
    if (!reference || !("range" in reference)) return [];
    const sheet = reference.sheetName ? book.getSheetByName(reference.sheetName) : book.getActiveSheet();
    const format = sheet && formatAt(sheet.getSheet(), reference.range.top ?? 0, reference.range.left ?? 0);
    if (!format || !numfmt.isDateFormat(format)) return [];
    return { format, isAdded: /^[=+][+-]?$/.test(`${tokens[at - 1]?.value}${tokens[at + 1]?.value ?? ""}`) };
  });
  return dates.length === 1 && dates[0]!.isAdded ? dates[0]!.format : undefined;
}
