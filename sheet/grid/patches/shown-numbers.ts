import { CellValueType, InterceptorEffectEnum, isRealNum, isTextFormat } from "@univerjs/core";
import { FontCache, getFontStyleString } from "@univerjs/engine-render";
import { ISheetClipboardService } from "@univerjs/preset-sheets-core";
import {
  BEFORE_CELL_EDIT,
  INTERCEPTOR_POINT,
  InterceptCellContentPriority,
  SheetInterceptorService,
} from "@univerjs/sheets";
import type { Spreadsheet } from "../spreadsheet";

/** In pixels. */
const PADDING = 4;
const MOST_DECIMALS = 15;
const FEWEST_SIGNIFICANT_DIGITS = 3;

/** `value` with the decimals that a column `width` pixels wide can show in `font`, unless that would hide its size. */
function fitted(value: number, width: number, font: string): number {
  // Univer keeps the width of one more digit in reserve.
  const fits = (decimals: number): boolean =>
    FontCache.getMeasureText(`${value.toFixed(decimals)}0`, font).width <= width - PADDING;
  let decimals = 0;
  while (decimals < MOST_DECIMALS && fits(decimals + 1)) decimals++;
  const isLegible = Math.abs(value) * 10 ** decimals >= 10 ** (FEWEST_SIGNIFICANT_DIGITS - 1);
  return isLegible ? Number(value.toFixed(decimals)) : value;
}

/** Univer shows a chance of 0.0472781 as 4.7278E-02, which players read as 4.7. This rounds it to fit, as Excel does. */
export function fitNumbersToColumns({ injector }: Spreadsheet): void {
  const interceptors = injector.get(SheetInterceptorService);
  let isCopying = false;

  interceptors.intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
    displayOnly: true,
    effect: InterceptorEffectEnum.Value,
    // After number formats, which leave text in place of the number.
    priority: InterceptCellContentPriority.NUMFMT - 1,
    handler(cell, { worksheet, row, col, rawData }, next) {
      if (isCopying || typeof cell?.v !== "number" || Number.isInteger(cell.v)) return next(cell);
      const font = getFontStyleString(worksheet.getComposedCellStyleByCellData(row, col, rawData)).fontCache;
      return next({ ...cell, v: fitted(cell.v, worksheet.getColumnWidth(col), font) });
    },
  });

  // The editor and the clipboard start from what is drawn, and must get every digit.
  interceptors.writeCellInterceptor.intercept(BEFORE_CELL_EDIT, {
    priority: Number.MAX_SAFE_INTEGER,
    handler(cell, { worksheet, row, col }, next) {
      const exact = worksheet.getCellRaw(row, col)?.v;
      return next(typeof cell?.v === "number" && typeof exact === "number" ? { ...cell, v: exact } : cell);
    },
  });
  injector.get(ISheetClipboardService).addClipboardHook({
    id: "exact-numbers",
    onBeforeCopy: () => (isCopying = true),
    onAfterCopy: () => (isCopying = false),
  });
}

/** Univer applies a number format to text that looks like a number, so that a build named 007 would show as 7. */
export function keepNumeralsAsText({ injector }: Spreadsheet): void {
  injector.get(SheetInterceptorService).intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
    displayOnly: true,
    effect: InterceptorEffectEnum.Value,
    priority: InterceptCellContentPriority.NUMFMT + 1,
    handler(cell, { workbook }, next) {
      if (cell?.t !== CellValueType.STRING || !isRealNum(cell.v ?? "")) return next(cell);
      const isShownAsText = isTextFormat(workbook.getStyles().getStyleByCell(cell)?.n?.pattern);
      return next(isShownAsText ? cell : { ...cell, t: CellValueType.FORCE_STRING });
    },
  });
}
