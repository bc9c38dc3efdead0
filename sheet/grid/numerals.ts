import { CellValueType, type Injector, InterceptorEffectEnum, isRealNum } from "@univerjs/core";
import { INTERCEPTOR_POINT, InterceptCellContentPriority, SheetInterceptorService } from "@univerjs/sheets";

/** Univer applies a number format to text that looks like a number, so that a build named 007 would show as 7. */
export function keepNumeralsAsText(injector: Injector): void {
  injector.get(SheetInterceptorService).intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
    displayOnly: true,
    effect: InterceptorEffectEnum.Value,
    priority: InterceptCellContentPriority.NUMFMT + 1,
    handler(cell, _location, next) {
      const isResult = cell?.isInArrayFormulaRange || cell?.f || cell?.si;
      const isNumeral = isResult && cell.t === CellValueType.STRING && isRealNum(cell.v ?? "");
      return next(isNumeral ? { ...cell, t: CellValueType.FORCE_STRING } : cell);
    },
  });
}
