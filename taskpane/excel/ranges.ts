import type { Area, SheetArea } from "../contract";

export const SHEET = { rows: 1_048_576, columns: 16_384 };

/** The properties of a range that `areaOf` reads. */
export const AREA = "rowIndex,columnIndex,rowCount,columnCount";

/** `Excel.run`, waiting while the user is typing in a cell. By default it would fail. */
export function run<Result>(batch: (workbook: Excel.Workbook) => Promise<Result>): Promise<Result> {
  return Excel.run({ delayForCellEdit: true }, ({ workbook }) => batch(workbook));
}

/** The same for a change that one Undo should take back, however many times it waits for Excel. */
export function runAsOneStep<Result>(batch: (workbook: Excel.Workbook) => Promise<Result>): Promise<Result> {
  if (Office.context.requirements.isSetSupported("ExcelApi", "1.20")) {
    return Excel.run({ delayForCellEdit: true, mergeUndoGroup: true }, ({ workbook }) => batch(workbook));
  }
  return run(batch);
}

/** Sends all that is queued, and gives the object once the properties that it was told to load can be read. */
export async function synced<T extends OfficeExtension.ClientObject>(object: T): Promise<T> {
  await object.context.sync();
  return object;
}

export function rangeOf(sheet: Excel.Worksheet, { row, column, rows, columns }: Area): Excel.Range {
  return sheet.getRangeByIndexes(row, column, rows, columns);
}

export function areaOf(range: Excel.Range): Area {
  return { row: range.rowIndex, column: range.columnIndex, rows: range.rowCount, columns: range.columnCount };
}

export async function sheetAreaOf(range: Excel.Range): Promise<SheetArea> {
  const { id } = await synced(range.load(AREA).worksheet.load("id"));
  return { sheetId: id, ...areaOf(range) };
}

/** What to write so that Excel stores exactly this text. Unlike the Text format, it leaves later entries alone. */
export function asText(text: string): string {
  return text === "" ? "" : `'${text}`;
}
