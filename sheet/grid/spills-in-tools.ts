import {
  getIntersectRange,
  ICommandService,
  type Injector,
  LifecycleService,
  LifecycleStages,
  Worksheet,
} from "@univerjs/core";
import { ReCalcSheetsFilterMutation, SetSheetsFilterCriteriaMutation } from "@univerjs/preset-sheets-filter";
import { type IFindMatch, IFindReplaceService } from "@univerjs/preset-sheets-find-replace";
import type { ISheetCommandSharedParams } from "@univerjs/sheets";
import type { FWorksheet } from "@univerjs/sheets/facade";
import { Cells } from "./cells";
import { rangeOf } from "./ranges";
import type { Spreadsheet } from "./spreadsheet";

// Univer's filter and its Replace take a cell that has a format for one that holds its own value. A report's cells
// have formats, and get their values from a spill.

/** A filter's conditions would find a report empty. While they are tested, its cells seem to hold their results. */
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

type SheetMatch = IFindMatch<{ subUnitId: string; range: { startRow: number; startColumn: number } }> & {
  isFormula?: boolean;
};

/** Replace would fail on a report that repeats the text. Results are found, and left to their formulas. */
export async function adaptFindAndReplace(injector: Injector, spreadsheet: Spreadsheet): Promise<void> {
  function spareResults(matches: IFindMatch[]): void {
    for (const match of matches as SheetMatch[]) {
      const { subUnitId, range } = match.range;
      const isResult = new Cells(spreadsheet.sheet(subUnitId)).isCalculated(range.startRow, range.startColumn);
      if (isResult && !match.isFormula) match.replaceable = false;
    }
  }

  await injector.get(LifecycleService).onStage(LifecycleStages.Steady);
  for (const provider of injector.get(IFindReplaceService).getProviders()) {
    const find = provider.find.bind(provider);
    provider.find = async (query) => {
      spreadsheet.book.getSheets().forEach(searchOnlyUsedCells);
      const searches = await find(query);
      for (const search of searches) {
        spareResults(search.getMatches());
        search.matchesUpdate$.subscribe(spareResults);
      }
      return searches;
    };
  }
}

/** Find would take seconds to walk the two million empty cells that a sheet keeps as room for spills. */
function searchOnlyUsedCells(sheet: FWorksheet): void {
  const worksheet = sheet.getSheet();
  for (const walk of ["iterateByRow", "iterateByColumn"] as const) {
    const original: Worksheet["iterateByColumn"] = Worksheet.prototype[walk].bind(worksheet);
    worksheet[walk] = (range, ...options: [boolean?, boolean?]) => {
      // The filter, which needs the empty cells, gives options.
      if (options.length > 0) return original(range, ...options);
      const { rows, columns } = new Cells(sheet).usedArea();
      const used = getIntersectRange(range, rangeOf({ row: 0, column: 0, rows: rows + 1, columns: columns + 1 }));
      return used ? original(used) : [];
    };
  }
}
