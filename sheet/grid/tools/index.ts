import type { IRange } from "@univerjs/core";
import { ILayoutService } from "@univerjs/preset-sheets-core";
import { ReplaceAllMatchesCommand, ReplaceCurrentMatchCommand } from "@univerjs/preset-sheets-find-replace";
import { type ISortRangeCommandParams, SortRangeCommand, SortType } from "@univerjs/preset-sheets-sort";
import type { Say } from "../../../src/cells";
import type { PageNotice } from "../../page/notice";
import type { Ask } from "../../page/question";
import { findInUsedCells } from "../patches/find-used-cells";
import type { Spreadsheet } from "../spreadsheet";
import { Replacer } from "./replace-matches";
import { checkMovable, type SortOrder, sortRange } from "./sort";
import { rowsToSort } from "./sort-rows";

/** What the grid's tools need of the page around it. */
export interface ToolsPage {
  say: Say;
  ask: Ask;
  tell(notice?: PageNotice): void;
  report(thrown: unknown): void;
  chartSelection(): void;
}

const SORT_BUTTON = /^sheet\.command\.sort-range-(asc|desc)(-ctx)?$/;

/** Puts our own Sort and Replace behind Univer's buttons, and Chart the selection under Insert. */
export function addTools(spreadsheet: Spreadsheet, page: ToolsPage): void {
  const { api } = spreadsheet;
  const replacer = new Replacer(spreadsheet);
  findInUsedCells(spreadsheet, replacer.replacing);
  const tellCount = (count: number): unknown =>
    api.showMessage({ content: page.say(`Cells changed: ${count}.`, `바뀐 셀: ${count}개.`) });

  function insteadOf(id: string, params: unknown): Promise<unknown> | undefined {
    if (id === ReplaceAllMatchesCommand.id) return replacer.replace("all").then(tellCount);
    if (id === ReplaceCurrentMatchCommand.id) return replacer.replace("current");
    if (id === SortRangeCommand.id) {
      // From a filter's menu.
      const { range, orderRules } = params as ISortRangeCommandParams;
      const { colIndex, type } = orderRules[0]!;
      return sortTable(spreadsheet, range, { column: colIndex, isAscending: type === SortType.ASC }, page);
    }
    if (!SORT_BUTTON.test(id)) return undefined;
    const sheet = spreadsheet.book.getActiveSheet();
    const order = { column: sheet.getActiveCell()!.getColumn(), isAscending: id.includes("-asc") };
    return sortTable(spreadsheet, sheet.getActiveRange()!.getRange(), order, page);
  }

  api.addEvent(api.Event.BeforeCommandExecute, (command) => {
    const work = insteadOf(command.id, command.params);
    if (!work) return;
    command.cancel = true;
    work.catch(page.report);
  });
  const chart = { id: "theorycraft.chart", title: "theorycraft.chart", action: () => page.chartSelection() };
  api.createMenu(chart).appendTo("ribbon.insert.media");
}

async function sortTable(spreadsheet: Spreadsheet, selected: IRange, order: SortOrder, page: ToolsPage): Promise<void> {
  const { say, ask, tell } = page;
  tell();
  await spreadsheet.calculation.finished();
  const sheet = spreadsheet.book.getActiveSheet();
  const { range, mayStartWithHeader } = rowsToSort(sheet, selected, sheet.getFilter()?.getRange().getRange());
  if (mayStartWithHeader && range.endRow > range.startRow) {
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
  sheet.getInject().get(ILayoutService).focus();
}
