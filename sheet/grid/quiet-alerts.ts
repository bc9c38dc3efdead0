import { type Injector, InterceptorEffectEnum } from "@univerjs/core";
import { CellAlertManagerService, IUIPartsService, SheetsUIPart } from "@univerjs/preset-sheets-core";
import {
  INTERCEPTOR_POINT,
  InterceptCellContentPriority,
  type ISheetLocationBase,
  SheetInterceptorService,
} from "@univerjs/sheets";
import { SheetDataValidationModel } from "@univerjs/sheets-data-validation";

/** Takes away those of Univer's notices that would mislead, or repeat the page's own. */
export function quietAlerts(injector: Injector): void {
  // Its progress bar.
  injector.get(IUIPartsService).setUIVisible(SheetsUIPart.FORMULA_AUX, false);

  const rules = injector.get(SheetDataValidationModel);
  // Univer calls any value outside a drop-down list invalid, even where the list only suggests.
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
      // "Error in value" would compete with the page's own message. The warning of a circular reference has an action.
      const isPlainError = key.startsWith("SHEET_FORMULA_ALERT") && !alert.action;
      if (isPlainError || onlySuggests(alert.location)) alerts.removeAlert(key);
    }
  });
}
