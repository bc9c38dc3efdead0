import { IUndoRedoService, ObjectMatrix, Rectangle } from "@univerjs/core";
import { SetRangeValuesCommand } from "@univerjs/sheets";
import type { FWorksheet } from "@univerjs/sheets/facade";
import type { Block, BoundArea, SheetArea, SheetPlan, Workbook } from "../../taskpane/contract";
import { extentOf } from "../../taskpane/workbook/areas";
import { cellDataOf, sheetDataOf } from "./cell-data";
import { Cells, formatAt } from "./cells";
import { addDropDowns, listsIn } from "./drop-downs";
import { areaOf, rangeOf } from "./ranges";
import type { Spreadsheet } from "./spreadsheet";

/** The pane's view of the embedded sheet. */
export class EmbeddedWorkbook implements Omit<Workbook, "loadState" | "saveState"> {
  constructor(private readonly spreadsheet: Spreadsheet) {}

  async selection(): Promise<SheetArea> {
    const sheet = this.spreadsheet.book.getActiveSheet();
    const range = sheet.getActiveRange() ?? sheet.getRange(0, 0);
    return { sheetId: sheet.getSheetId(), ...areaOf(range.getRange()) };
  }

  async read(area: SheetArea): Promise<unknown[][]> {
    await this.spreadsheet.calculation.finished();
    return new Cells(this.spreadsheet.sheet(area.sheetId)).values(area);
  }

  async formats(area: SheetArea): Promise<string[][]> {
    const sheet = this.spreadsheet.sheet(area.sheetId).getSheet();
    const formatOf = (down: number, across: number): string =>
      formatAt(sheet, area.row + down, area.column + across) || "General";
    return (await this.read(area)).map((line, down) => line.map((_, across) => formatOf(down, across)));
  }

  async isFree(area: SheetArea): Promise<boolean> {
    await this.spreadsheet.calculation.finished();
    const sheet = this.spreadsheet.book.getSheetBySheetId(area.sheetId);
    const range = rangeOf(area);
    if (!sheet || area.row < 0 || area.column < 0) return false;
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
    this.equip(sheet, blocks);
  }

  async sheetNames(): Promise<string[]> {
    return this.spreadsheet.book.getSheets().map((sheet) => sheet.getSheetName());
  }

  async addSheets(plans: SheetPlan[]): Promise<string[]> {
    const { book, marks, injector } = this.spreadsheet;
    const taken = plans.find(({ name }) => book.getWorkbook().checkSheetName(name));
    if (taken) throw new Error(`A sheet is already named ${taken.name}.`);
    const oneStep = injector.get(IUndoRedoService).__tempBatchingUndoRedo(book.getId());
    try {
      const sheets = plans.map((plan) => {
        const sheet = sheetDataOf(plan);
        const added = book.create(plan.name, sheet.rowCount!, sheet.columnCount!, { sheet });
        this.equip(added, plan.blocks);
        return added;
      });
      const ids = sheets.map((sheet) => sheet.getSheetId());
      plans.forEach(({ charts }, index) => charts.forEach((chart) => marks.addChart(ids[index]!, chart)));
      if (sheets.length > 1) book.setActiveSheet(sheets[0]!);
      return ids;
    } finally {
      oneStep.dispose();
    }
  }

  async bind(area: SheetArea): Promise<string> {
    return this.spreadsheet.marks.add(area);
  }

  async boundArea(id: string): Promise<BoundArea | undefined> {
    return this.spreadsheet.marks.named(id);
  }

  async unbind(id: string): Promise<void> {
    this.spreadsheet.marks.remove(id);
  }

  /** Adds what blocks have besides their cells. */
  private equip(sheet: FWorksheet, blocks: Block[]): void {
    addDropDowns(sheet, listsIn(blocks));
    for (const { row, column, cells } of blocks.filter(({ isSpill }) => isSpill)) {
      this.spreadsheet.marks.addSpill(sheet.getSheetId(), { row, column, ...extentOf([{ row: 0, column: 0, cells }]) });
    }
  }
}
