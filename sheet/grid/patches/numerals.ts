import { CellValueType, type Injector, InterceptorEffectEnum, isRealNum, isTextFormat } from "@univerjs/core";
import { INTERCEPTOR_POINT, InterceptCellContentPriority, SheetInterceptorService } from "@univerjs/sheets";

/** Univer applies a number format to text that looks like a number, so that a build named 007 would show as 7. */
export function keepNumeralsAsText(injector: Injector): void {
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
