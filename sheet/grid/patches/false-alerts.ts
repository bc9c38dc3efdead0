import { type Injector, InterceptorEffectEnum } from "@univerjs/core";
import { CellAlertManagerService } from "@univerjs/preset-sheets-core";
import {
  INTERCEPTOR_POINT,
  InterceptCellContentPriority,
  type ISheetLocationBase,
  SheetInterceptorService,
} from "@univerjs/sheets";
import { SheetDataValidationModel } from "@univerjs/sheets-data-validation";

/**
 * Univer calls a value outside a drop-down list invalid, even where the list only suggests. It also gives each error a
 * vague cause, beside the real one that the page shows.
 */
export function removeFalseAlerts(injector: Injector): void {
  const rules = injector.get(SheetDataValidationModel);
  const onlySuggests = ({ unitId, subUnitId, row, col }: ISheetLocationBase): boolean =>
    rules.getRuleByLocation(unitId, subUnitId, row, col)?.showErrorMessage === false;

  injector.get(SheetInterceptorService).intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
    effect: InterceptorEffectEnum.Style,
    priority: InterceptCellContentPriority.DATA_VALIDATION - 1,
    handler: (cell, location, next) =>
      next(
        cell?.markers?.tr && onlySuggests(location) ? { ...cell, markers: { ...cell.markers, tr: undefined } } : cell,
      ),
  });

  const alerts = injector.get(CellAlertManagerService);
  alerts.currentAlert$.subscribe((shown) => {
    for (const [key, { alert }] of shown) {
      // The warning of a circular reference stays. It alone has an action.
      const isPlainError = key.startsWith("SHEET_FORMULA_ALERT") && !alert.action;
      if (isPlainError || onlySuggests(alert.location)) alerts.removeAlert(key);
    }
  });
}
