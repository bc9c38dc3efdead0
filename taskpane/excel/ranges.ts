import type { Area, SheetArea } from "../contract";

export const SHEET = { rows: 1_048_576, columns: 16_384 };

/** `Excel.run`, waiting while the user is typing in a cell. By default it would fail. */
export function run<Result>(batch: (context: Excel.RequestContext) => Promise<Result>): Promise<Result> {
  return Excel.run({ delayForCellEdit: true }, batch);
}

/** The same for a change that one Undo should take back, however many times it waits for Excel. */
export function runAsOneStep<Result>(batch: (context: Excel.RequestContext) => Promise<Result>): Promise<Result> {
  if (Office.context.requirements.isSetSupported("ExcelApi", "1.20")) {
    return Excel.run({ delayForCellEdit: true, mergeUndoGroup: true }, batch);
  }
  return run(batch);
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

export async function sheetAreaOf(range: Excel.Range): Promise<SheetArea> {
  const { worksheet } = range;
  loadArea(range);
  worksheet.load("id");
  await range.context.sync();
  return { sheetId: worksheet.id, ...areaOf(range) };
}

/** What to write so that Excel stores exactly this text. Unlike the Text format, it leaves later entries alone. */
export function asText(text: string): string {
  return text === "" ? "" : `'${text}`;
}
