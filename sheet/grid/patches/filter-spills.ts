import { ICommandService, type Injector, type Worksheet } from "@univerjs/core";
import { ReCalcSheetsFilterMutation, SetSheetsFilterCriteriaMutation } from "@univerjs/preset-sheets-filter";
import type { ISheetCommandSharedParams } from "@univerjs/sheets";
import { Cells } from "../cells";
import type { Spreadsheet } from "../spreadsheet";

/**
 * A filter's conditions would find a report empty, because they read what was entered in each cell and a report is
 * spilled. While they are tested, its cells seem to hold their results.
 */
export function filterSpilledCells(injector: Injector, spreadsheet: Spreadsheet): void {
  const commands = injector.get(ICommandService);
  const isFiltering = (id: string): boolean =>
    id === SetSheetsFilterCriteriaMutation.id || id === ReCalcSheetsFilterMutation.id;
  let filtered: Partial<Worksheet> | undefined;

  commands.beforeCommandExecuted(({ id, params }) => {
    if (!isFiltering(id)) return;
    const sheet = spreadsheet.sheet((params as ISheetCommandSharedParams).subUnitId);
    const [cells, entered] = [new Cells(sheet), sheet.getSheet().getCellMatrix()];
    filtered = sheet.getSheet();
    filtered.getCellRaw = (row, column) => {
      const [cell, spilled] = [entered.getValue(row, column), cells.spilledInto(row, column)];
      return spilled ? { ...cell, v: spilled.v, t: spilled.t } : cell;
    };
  });
  commands.onCommandExecuted(({ id }) => {
    if (isFiltering(id)) delete filtered?.getCellRaw;
  });
}
