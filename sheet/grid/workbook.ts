import { ObjectMatrix, Rectangle } from "@univerjs/core";
import { SetRangeValuesCommand } from "@univerjs/sheets";
import type { Block, SheetArea, SheetPlan, Workbook } from "../../taskpane/workbook/workbook";
import { cellDataOf, extentOf, ROOM, sheetDataOf } from "./cell-data";
import { Cells } from "./cells";
import type { Spreadsheet } from "./spreadsheet";

/** The pane's view of the embedded sheet. */
export class EmbeddedWorkbook implements Workbook {
  constructor(private readonly spreadsheet: Spreadsheet) {}

  async selection(): Promise<SheetArea> {
    const sheet = this.spreadsheet.book.getActiveSheet();
    const range = sheet.getActiveRange() ?? sheet.getRange(0, 0);
    const size = { rows: range.getHeight(), columns: range.getWidth() };
    return { sheetId: sheet.getSheetId(), row: range.getRow(), column: range.getColumn(), ...size };
  }

  async read(area: SheetArea): Promise<unknown[][]> {
    return new Cells(this.spreadsheet.sheet(area.sheetId)).values(area);
  }

  async isFree(area: SheetArea): Promise<boolean> {
    const sheet = this.spreadsheet.book.getSheetBySheetId(area.sheetId);
    const { row: startRow, column: startColumn } = area;
    const range = {
      startRow,
      startColumn,
      endRow: startRow + area.rows - 1,
      endColumn: startColumn + area.columns - 1,
    };
    if (!sheet || startRow < 0 || startColumn < 0) return false;
    if (range.endRow >= sheet.getMaxRows() || range.endColumn >= sheet.getMaxColumns()) return false;
    if (sheet.getMergedRanges().some((merged) => Rectangle.intersects(merged.getRange(), range))) return false;
    const cells = new Cells(sheet);
    return cells.map(area, (row, column) => cells.isUsed(row, column)).every((line) => !line.includes(true));
  }

  onChange(listener: () => void): () => void {
    // One call for a burst of changes, and only once Univer has applied them all.
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = this.spreadsheet.changed.listen(() => {
      clearTimeout(timer);
      timer = setTimeout(listener);
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }

  async write(sheetId: string, blocks: Block[]): Promise<void> {
    const { api, book } = this.spreadsheet;
    const sheet = this.spreadsheet.sheet(sheetId);
    const { rows, columns } = extentOf(blocks);
    if (rows > sheet.getMaxRows() || columns > sheet.getMaxColumns()) throw new Error("That is past the sheet's end.");
    const value = cellDataOf(blocks);
    if (Object.keys(value).length === 0) return;
    // One command, so that one Undo takes it all back.
    const target = { unitId: book.getId(), subUnitId: sheetId, range: new ObjectMatrix(value).getDataRange() };
    if (!(await api.executeCommand(SetRangeValuesCommand.id, { ...target, value }))) {
      throw new Error("The sheet refused the change.");
    }
  }

  async sheetNames(): Promise<string[]> {
    return this.spreadsheet.book.getSheets().map((sheet) => sheet.getSheetName());
  }

  async addSheet(plan: SheetPlan): Promise<void> {
    const { book } = this.spreadsheet;
    if (book.getWorkbook().checkSheetName(plan.name)) throw new Error(`A sheet is already named ${plan.name}.`);
    const sheet = sheetDataOf(plan);
    book.create(plan.name, sheet.rowCount ?? ROOM.rows, sheet.columnCount ?? ROOM.columns, { sheet });
  }

  loadState(): string | undefined {
    return this.spreadsheet.paneState;
  }

  async saveState(state: string): Promise<void> {
    this.spreadsheet.paneState = state;
  }
}
