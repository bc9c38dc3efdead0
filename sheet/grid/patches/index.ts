// Each file of this folder prevents one fault of Univer's, and names it. They lean on how this version works inside,
// so check each again before Univer is upgraded.
import type { Injector } from "@univerjs/core";
import type { Spreadsheet } from "../spreadsheet";
import { copySpilledCells } from "./copy-spills";
import { closeListOnEscape } from "./escape-list";
import { removeFalseAlerts } from "./false-alerts";
import { fillSelectionAsExcel } from "./fill-selection";
import { keepNewRowsInView } from "./filter-new-rows";
import { filterSpilledCells } from "./filter-spills";
import { fitNumbersToColumns } from "./fit-numbers";
import { keepNumeralsAsText } from "./numerals";
import { pasteExactValues } from "./paste-values";
import { takeSuggestionsByTab } from "./suggestions";

/** The patches that only a grid on the screen needs. */
export function patchScreen(injector: Injector, spreadsheet: Spreadsheet): void {
  removeFalseAlerts(injector);
  closeListOnEscape(injector);
  fitNumbersToColumns(injector);
  keepNumeralsAsText(injector);
  copySpilledCells(injector, spreadsheet);
  pasteExactValues(injector, spreadsheet.api);
  filterSpilledCells(injector, spreadsheet);
  void keepNewRowsInView(injector);
  fillSelectionAsExcel(spreadsheet.api);
  takeSuggestionsByTab(injector, spreadsheet.api);
}
