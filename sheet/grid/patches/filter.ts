import { ICommandService, LifecycleService, LifecycleStages, type Worksheet } from "@univerjs/core";
import {
  type FilterModel,
  ReCalcSheetsFilterMutation,
  SetSheetsFilterCriteriaMutation,
  SheetsFilterService,
} from "@univerjs/preset-sheets-filter";
import { type ISheetCommandSharedParams, SetRangeValuesMutation } from "@univerjs/sheets";
import { Cells } from "../cells";
import type { Spreadsheet } from "../spreadsheet";

/**
 * A row that is added at the foot of a filtered table makes Univer apply the filter again, which hides that row before
 * it is filled in. As in Excel, an edit hides nothing.
 */
export async function keepNewRowsInView({ injector }: Spreadsheet): Promise<void> {
  // By then the filter listens to edits, so it hears of each before this does.
  await injector.get(LifecycleService).onStage(LifecycleStages.Rendered);
  const commands = injector.get(ICommandService);
  let before: { filter: FilterModel; hidden: Set<number> } | undefined;

  commands.beforeCommandExecuted(({ id, params }) => {
    if (id !== SetRangeValuesMutation.id) return;
    const { unitId, subUnitId } = params as ISheetCommandSharedParams;
    const filter = injector.get(SheetsFilterService).getFilterModel(unitId, subUnitId);
    before = filter ? { filter, hidden: filter.filteredOutRows } : undefined;
  });
  commands.onCommandExecuted(({ id }) => {
    if (id !== SetRangeValuesMutation.id || !before || before.filter.filteredOutRows === before.hidden) return;
    before.filter.filteredOutRows = before.hidden;
  });
}

/**
 * A filter's conditions would find a report empty, because they read what was entered in each cell and a report is
 * spilled. While they are tested, its cells seem to hold their results.
 */
export function filterSpilledCells(spreadsheet: Spreadsheet): void {
  const commands = spreadsheet.injector.get(ICommandService);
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
