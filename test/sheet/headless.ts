import { LocaleType, Univer } from "@univerjs/core";
import { FUniver } from "@univerjs/core/facade";
import { UniverFormulaEnginePlugin } from "@univerjs/engine-formula";
import "@univerjs/engine-formula/facade";
import { UniverSheetsPlugin } from "@univerjs/sheets";
import { UniverSheetsFormulaPlugin } from "@univerjs/sheets-formula";
import "@univerjs/sheets-formula/facade";
import "@univerjs/sheets/facade";
import { registerFunctions } from "../../sheet/add-in/bridge";
import { Spreadsheet } from "../../sheet/grid/spreadsheet";

export { FunctionError, installRuntime } from "../../sheet/add-in/runtime";
export { Cells } from "../../sheet/grid/cells";
export { errorNote } from "../../sheet/grid/error-note";
export { EmbeddedWorkbook } from "../../sheet/grid/workbook";
export { welcomeWorkbook, withWelcomeIn } from "../../sheet/welcome";

/** The embedded sheet's engine with no screen, for tests and the benchmark. */
export function headlessSheet(addIn, saved) {
  const univer = new Univer({ locale: LocaleType.EN_US, locales: { [LocaleType.EN_US]: {} } });
  univer.registerPlugin(UniverFormulaEnginePlugin);
  univer.registerPlugin(UniverSheetsPlugin);
  univer.registerPlugin(UniverSheetsFormulaPlugin);
  const api = FUniver.newAPI(univer);
  const spreadsheet = new Spreadsheet(api);
  spreadsheet.open(saved);
  registerFunctions(univer.__getInjector(), addIn, "en");

  /** Makes a change and waits for the calculation that follows. */
  const calculate = async (change = () => undefined) => {
    const ended = new Promise((resolve) => {
      const listening = api.getFormula().calculationEnd(() => resolve(listening.dispose()));
    });
    await change();
    await ended;
  };
  return { spreadsheet, calculate, close: () => univer.dispose() };
}
