import { type IRange, Rectangle } from "@univerjs/core";
import { ReorderRangeCommand } from "@univerjs/sheets";
import type { FWorksheet } from "@univerjs/sheets/facade";
import { Failure } from "../../../src/cells";
import { addressOf } from "../../../taskpane/workbook/areas";
import type { CellValue } from "../../plain-cells";
import { Cells } from "../cells";
import { setInLastStep } from "../patches/last-step";
import { rangeOf, span } from "../ranges";
import type { Spreadsheet } from "../spreadsheet";
import { type Destinations, formulasAfterSort } from "./sort-formulas";

export interface SortOrder {
  column: number;
  isAscending: boolean;
}

/** Sorts the rows of a range on the sheet in view, as one step of Undo. Hidden rows stay. Throws a Failure to refuse. */
export function sortRange({ api, book }: Spreadsheet, range: IRange, order: SortOrder): void {
  const sheet = book.getActiveSheet();
  checkMovable(sheet, range);
  const destinations = destinationsOf(sheet, range, order);
  const formulas = new Map(book.getSheets().map((each) => [each, formulasAfterSort(each, sheet, range, destinations)]));

  // Univer moves the cells with their formats and drop-downs, but shifts each formula as if it had been copied.
  const sources = Object.fromEntries([...destinations].map(([from, to]) => [to, from]));
  const target = { unitId: book.getId(), subUnitId: sheet.getSheetId() };
  api.syncExecuteCommand(ReorderRangeCommand.id, { ...target, range, order: sources });
  for (const [each, cells] of formulas) if (cells.hasValue()) setInLastStep(each, cells.getMatrix());
}

/** Throws a Failure if these rows hold a report or merged cells. */
export function checkMovable(sheet: FWorksheet, range: IRange): void {
  const spill = new Cells(sheet).spills().find((area) => Rectangle.intersects(rangeOf(area), range));
  if (spill) {
    const address = addressOf(spill);
    throw new Failure({
      en: `One formula fills ${address}, so its rows cannot be moved. Use the SORT function in an empty cell, or paste the values with Ctrl+Shift+V and sort those.`,
      ko: `${address} 범위는 수식 하나의 결과여서 행을 옮길 수 없습니다. 빈 셀에 SORT 함수를 쓰거나, Ctrl+Shift+V로 값만 붙여 넣은 뒤 정렬하세요.`,
    });
  }
  const merged = sheet.getMergedRanges().find((each) => Rectangle.intersects(each.getRange(), range));
  if (merged) {
    throw new Failure({
      en: `${merged.getA1Notation()} is merged. Unmerge it, and sort again.`,
      ko: `${merged.getA1Notation()} 셀이 병합되어 있습니다. 병합을 해제한 뒤 다시 정렬하세요.`,
    });
  }
}

function destinationsOf(sheet: FWorksheet, range: IRange, { column, isAscending }: SortOrder): Destinations {
  const cells = new Cells(sheet);
  const shown = span(range.startRow, range.endRow).filter((row) => sheet.getSheet().getRowVisible(row));
  const sorted = [...shown].sort((a, b) => compare(cells.value(a, column), cells.value(b, column), isAscending));
  return new Map(sorted.map((row, place) => [row, shown[place]!]));
}

const COLLATOR = new Intl.Collator("en", { numeric: true });
/** In either direction: numbers, text, truth values, errors, and then blanks. */
const KINDS = ["number", "string", "boolean", "object", "blank"];

function compare(a: CellValue, b: CellValue, isAscending: boolean): number {
  const rank = (value: CellValue): number => KINDS.indexOf(value === "" ? "blank" : typeof value);
  if (rank(a) !== rank(b) || typeof a === "object") return rank(a) - rank(b);
  const rising = typeof a === "string" ? COLLATOR.compare(a, String(b)) : Number(a) - Number(b);
  return isAscending ? rising : -rising;
}
