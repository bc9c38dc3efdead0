import { LocaleType, Univer } from "@univerjs/core";
import { FUniver } from "@univerjs/core/facade";
import { UniverDataValidationPlugin } from "@univerjs/data-validation";
import { UniverFormulaEnginePlugin } from "@univerjs/engine-formula";
import "@univerjs/engine-formula/facade";
import { UniverSheetsPlugin } from "@univerjs/sheets";
import { UniverSheetsDataValidationPlugin } from "@univerjs/sheets-data-validation";
import { UniverSheetsFormulaPlugin } from "@univerjs/sheets-formula";
import "@univerjs/sheets-formula/facade";
import "@univerjs/sheets/facade";
import { registerFunctions } from "../../sheet/add-in/bridge";
import { Spreadsheet } from "../../sheet/grid/spreadsheet";

export { FunctionError, installRuntime } from "../../sheet/add-in/runtime";
export { Cells } from "../../sheet/grid/cells";
export { errorNote } from "../../sheet/grid/error-note";
export { replacedCells } from "../../sheet/grid/tools/replace";
export { sortRange } from "../../sheet/grid/tools/sort";
export { rowsToSort } from "../../sheet/grid/tools/sort-rows";
export { typedNumber } from "../../sheet/grid/tools/typed-numbers";
export { EmbeddedWorkbook } from "../../sheet/grid/workbook";
export { welcomeWorkbook, withWelcomeIn } from "../../sheet/welcome";
export { openXlsx } from "../../sheet/xlsx/open";
export { writeXlsx } from "../../sheet/xlsx/write";

/**
 * The embedded sheet's engine with no screen, for tests and the benchmark. `call` stands for functions.js. What it takes
 * and gives is copied, as on the way to a worker and back.
 */
export function headlessSheet({ call, declarations }, saved) {
  const callInWorker = async (id, args) => structuredClone(await call(id, structuredClone(args)));
  const addIn = { declarations, callHere: call, callInWorker };
  const univer = new Univer({ locale: LocaleType.EN_US, locales: { [LocaleType.EN_US]: {} } });
  univer.registerPlugin(UniverFormulaEnginePlugin);
  univer.registerPlugin(UniverSheetsPlugin);
  univer.registerPlugin(UniverSheetsFormulaPlugin);
  univer.registerPlugin(UniverDataValidationPlugin);
  univer.registerPlugin(UniverSheetsDataValidationPlugin);
  const api = FUniver.newAPI(univer);
  const spreadsheet = new Spreadsheet(univer, api);
  spreadsheet.open(saved);
  registerFunctions(univer.__getInjector(), addIn, "en");

  /** Makes a change and waits for the calculation that follows. */
  const calculate = async (change = () => undefined) => {
    await change();
    await spreadsheet.calculation.finished();
  };
  return { spreadsheet, calculate, close: () => univer.dispose() };
}
