import { type ICellData, ObjectMatrix, Range } from "@univerjs/core";
import type { FUniver } from "@univerjs/core/facade";
import { LexerTreeBuilder } from "@univerjs/engine-formula";
import { type ISetRangeValuesCommandParams, SetRangeValuesCommand } from "@univerjs/sheets";

/** Ctrl+Enter would give every selected cell the very same formula, and write into rows that a filter hides. */
export function fillSelectionAsExcel(api: FUniver): void {
  api.addEvent(api.Event.BeforeCommandExecute, ({ id, params }) => {
    const entry = params as ISetRangeValuesCommandParams;
    // Only the cell editor names its step of Undo.
    if (id !== SetRangeValuesCommand.id || !entry.redoUndoId || !entry.range) return;
    const { startRow, startColumn, endRow, endColumn } = entry.range;
    if (startRow === endRow && startColumn === endColumn) return;
    const sheet = api.getActiveWorkbook()!.getActiveSheet();
    const [typed, typedIn, cells] = [entry.value as ICellData, sheet.getActiveCell()!, new ObjectMatrix<ICellData>()];
    const lexer = sheet.getInject().get(LexerTreeBuilder);
    Range.foreach(entry.range, (row, column) => {
      const f = typed.f && lexer.moveFormulaRefOffset(typed.f, column - typedIn.getColumn(), row - typedIn.getRow());
      if (!sheet.getSheet().getRowFiltered(row)) cells.setValue(row, column, { ...typed, f });
    });
    entry.value = cells.getMatrix();
  });
}
