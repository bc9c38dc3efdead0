import { ICommandService, type Injector } from "@univerjs/core";
import { ILayoutService } from "@univerjs/preset-sheets-core";

/** Univer's open drop-down list ignores Escape. Close it, and give the keyboard back to the grid. */
export function closeListOnEscape(injector: Injector): void {
  const close = ({ key }: KeyboardEvent): void => {
    if (key !== "Escape" || !document.querySelector("[data-u-comp=sheets-dropdown-list]")) return;
    injector.get(ICommandService).syncExecuteCommand("sheet.operation.hide-data-validation-dropdown", {});
    injector.get(ILayoutService).focus();
  };
  addEventListener("keydown", close, true);
}
