import type { Area } from "../workbook/workbook";

/** `Excel.run`, waiting while the user is typing in a cell. By default it would fail. */
export function run<Result>(batch: (context: Excel.RequestContext) => Promise<Result>): Promise<Result> {
  return Excel.run({ delayForCellEdit: true }, batch);
}

export function rangeOf(sheet: Excel.Worksheet, { row, column, rows, columns }: Area): Excel.Range {
  return sheet.getRangeByIndexes(row, column, rows, columns);
}

/** Loads what `areaOf` reads. */
export function loadArea(ranges: Excel.Range | Excel.RangeCollection): void {
  ranges.load("rowIndex,columnIndex,rowCount,columnCount");
}

export function areaOf(range: Excel.Range): Area {
  return { row: range.rowIndex, column: range.columnIndex, rows: range.rowCount, columns: range.columnCount };
}

/** What to write so that Excel stores exactly this text. Unlike the Text format, it leaves later entries alone. */
export function asText(text: string): string {
  return text === "" ? "" : `'${text}`;
}
