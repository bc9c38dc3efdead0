import { ICommandService, type Injector, LifecycleService, LifecycleStages } from "@univerjs/core";
import { type FilterModel, SheetsFilterService } from "@univerjs/preset-sheets-filter";
import { type ISheetCommandSharedParams, SetRangeValuesMutation } from "@univerjs/sheets";

/**
 * A row that is added at the foot of a filtered table makes Univer apply the filter again, which hides that row before
 * it is filled in. As in Excel, an edit hides nothing.
 */
export async function keepNewRowsInView(injector: Injector): Promise<void> {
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
