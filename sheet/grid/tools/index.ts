import type { IRange } from "@univerjs/core";
import { ILayoutService } from "@univerjs/preset-sheets-core";
import {
  type IFindMatch,
  IFindReplaceService,
  ReplaceAllMatchesCommand,
  ReplaceCurrentMatchCommand,
  SheetReplaceCommand,
} from "@univerjs/preset-sheets-find-replace";
import { type ISortRangeCommandParams, SortRangeCommand, SortType } from "@univerjs/preset-sheets-sort";
import { ask, chartAsked, run, say, tell, update } from "../../page/state";
import { findInUsedCells } from "../patches/find-used-cells";
import type { Spreadsheet } from "../spreadsheet";
import { replacedCells, type Replacing } from "./replace";
import { checkMovable, type SortOrder, sortRange } from "./sort";
import { rowsToSort } from "./sort-rows";

type Match = IFindMatch<{ subUnitId: string; range: IRange }>;

/** Puts our own Sort and Replace behind Univer's buttons, and Chart the selection under Insert. */
export function addTools(spreadsheet: Spreadsheet): void {
  takeOverSort(spreadsheet);
  takeOverReplace(spreadsheet);
  const action = (): void => {
    update({ isPaneOpen: true });
    chartAsked.raise();
  };
  spreadsheet.api
    .createMenu({ id: "theorycraft.chart", title: "theorycraft.chart", action })
    .appendTo("ribbon.insert.media");
}

function insteadOf({ api }: Spreadsheet, id: string, work: (params: unknown) => Promise<void>): void {
  api.addEvent(api.Event.BeforeCommandExecute, (command) => {
    if (command.id !== id) return;
    command.cancel = true;
    run(work(command.params));
  });
}

function takeOverSort(spreadsheet: Spreadsheet): void {
  for (const button of ["asc", "desc", "asc-ctx", "desc-ctx"]) {
    insteadOf(spreadsheet, `sheet.command.sort-range-${button}`, () => {
      const sheet = spreadsheet.book.getActiveSheet();
      const order = { column: sheet.getActiveCell()!.getColumn(), isAscending: button.startsWith("asc") };
      return sortTable(spreadsheet, sheet.getActiveRange()!.getRange(), order);
    });
  }
  // From a filter's menu.
  insteadOf(spreadsheet, SortRangeCommand.id, (params) => {
    const { range, orderRules } = params as ISortRangeCommandParams;
    const { colIndex, type } = orderRules[0]!;
    return sortTable(spreadsheet, range, { column: colIndex, isAscending: type === SortType.ASC });
  });
}

async function sortTable(spreadsheet: Spreadsheet, selected: IRange, order: SortOrder): Promise<void> {
  tell();
  await spreadsheet.calculation.finished();
  const sheet = spreadsheet.book.getActiveSheet();
  const { range, mayStartWithHeader } = rowsToSort(sheet, selected, sheet.getFilter()?.getRange().getRange());
  if (range.endRow <= range.startRow) {
    const text = say(
      "There are no rows to sort here. Select a cell of a table, in the column to sort by.",
      "여기에는 정렬할 행이 없습니다. 표에서 정렬 기준으로 삼을 열의 셀을 선택하세요.",
    );
    return tell({ intent: "error", text });
  }
  if (mayStartWithHeader) {
    const row = range.startRow + 1;
    // No question is asked about rows that would then be refused.
    checkMovable(sheet, { ...range, startRow: row });
    const answer = await ask(
      say(`Is row ${row} a header?`, `${row}행이 머리글인가요?`),
      say("A header stays above the sorted rows.", "머리글은 정렬하지 않고 맨 위에 둡니다."),
      { header: say("Keep it on top", "맨 위에 두기"), data: say("Sort it too", "함께 정렬") },
    );
    if (!answer) return;
    if (answer === "header") range.startRow++;
  }
  sortRange(spreadsheet, range, order);
  // The selection shows which rows were sorted, and keeps its column for a sort the other way.
  sheet.getRange(range).activate();
  sheet.getRange(range.startRow, order.column).activateAsCurrentCell();
  spreadsheet.injector.get(ILayoutService).focus();
}

/** Univer's dialog still does the finding. */
function takeOverReplace(spreadsheet: Spreadsheet): void {
  const dialog = spreadsheet.injector.get(IFindReplaceService);
  const replacing: Replacing = { findString: "", replaceString: "", caseSensitive: false };
  let [all, current]: IFindMatch[][] = [[], []];
  dialog.stateUpdates$.subscribe((changes) => Object.assign(replacing, changes));
  dialog.replaceables$.subscribe((matches) => (all = matches));
  dialog.currentMatch$.subscribe((match) => (current = match?.replaceable ? [match] : []));
  findInUsedCells(spreadsheet, replacing);

  insteadOf(spreadsheet, ReplaceCurrentMatchCommand.id, async () => {
    if ((await replace(spreadsheet, current as Match[], replacing)) === 0) dialog.moveToNextMatch();
  });
  insteadOf(spreadsheet, ReplaceAllMatchesCommand.id, async () => {
    const count = await replace(spreadsheet, all as Match[], replacing);
    // A search that went on would end by warning that it finds nothing.
    dialog.changeFindString("");
    spreadsheet.api.showMessage({ content: say(`Cells changed: ${count}.`, `바뀐 셀: ${count}개.`) });
  });
}

/** Gives the number of cells that changed. It is one step of Undo. */
async function replace({ api, book }: Spreadsheet, matches: Match[], replacing: Replacing): Promise<number> {
  const replacements = book.getSheets().flatMap((sheet) => {
    const subUnitId = sheet.getSheetId();
    const places = matches.flatMap(({ range: place }) => (place.subUnitId === subUnitId ? place.range : []));
    const cells = replacedCells(sheet, places, replacing);
    return cells.hasValue() ? { subUnitId, value: cells.getMatrix(), count: cells.toNativeArray().length } : [];
  });
  await api.executeCommand(SheetReplaceCommand.id, { unitId: book.getId(), replacements });
  return replacements.reduce((sum, { count }) => sum + count, 0);
}
