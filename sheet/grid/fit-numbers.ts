import { type Injector, InterceptorEffectEnum } from "@univerjs/core";
import { ISheetClipboardService } from "@univerjs/preset-sheets-core";
import {
  BEFORE_CELL_EDIT,
  INTERCEPTOR_POINT,
  InterceptCellContentPriority,
  SheetInterceptorService,
} from "@univerjs/sheets";

/** In pixels, for the grid's default font. Univer keeps one digit's width in reserve. */
const [DIGIT, POINT, PADDING] = [8.2, 4.1, 4];
const FEWEST_SIGNIFICANT_DIGITS = 3;

/** `value` with the decimals that a column `width` pixels wide can show, unless that would hide its size. */
function fitted(value: number, width: number): number {
  const digits = Math.floor((width - PADDING - POINT) / DIGIT) - 1;
  const whole = `${value < 0 ? "-" : ""}${Math.trunc(Math.abs(value))}`;
  const decimals = Math.max(0, Math.min(digits - whole.length, 15));
  const isLegible = Math.abs(value) * 10 ** decimals >= 10 ** (FEWEST_SIGNIFICANT_DIGITS - 1);
  return isLegible ? Number(value.toFixed(decimals)) : value;
}

/** Draws an unformatted number as Excel does: 0.0472781 where Univer would put 4.7278E-02. */
export function fitNumbersToColumns(injector: Injector): void {
  const interceptors = injector.get(SheetInterceptorService);
  let isCopying = false;

  interceptors.intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
    displayOnly: true,
    effect: InterceptorEffectEnum.Value,
    // After number formats, which leave text in place of the number.
    priority: InterceptCellContentPriority.NUMFMT - 1,
    handler(cell, { worksheet, col }, next) {
      if (isCopying || typeof cell?.v !== "number" || Number.isInteger(cell.v)) return next(cell);
      return next({ ...cell, v: fitted(cell.v, worksheet.getColumnWidth(col)) });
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
