import { tokenize, tokenTypes } from "@borgar/fx";
import { type ICellData, ObjectMatrix, Range } from "@univerjs/core";
import { LexerTreeBuilder } from "@univerjs/engine-formula";
import { DeviceInputEventType } from "@univerjs/engine-render";
import {
  IEditorBridgeService,
  IEditorService,
  ILayoutService,
  KeyCode,
  SetCellEditVisibleOperation,
} from "@univerjs/preset-sheets-core";
import { type ISetRangeValuesCommandParams, SetRangeValuesCommand } from "@univerjs/sheets";
import type { Spreadsheet } from "../spreadsheet";

/** The command that the list of suggested functions runs for a key. The editor's id follows. */
const LIST_KEY = "sheet.formula-embedding-editor.search_function.";

/**
 * The list of suggestions stays open for as long as typing goes on, and Enter or Tab would put its first function in
 * the place of one typed earlier: MAX became MARGINOFERROR. Only Tab takes a suggestion, and only at the end of a name.
 */
export function takeSuggestionsByTab({ injector, api }: Spreadsheet): void {
  api.addEvent(api.Event.BeforeCommandExecute, (command) => {
    if (!command.id.startsWith(LIST_KEY)) return;
    const { keyCode: keycode } = command.params as { keyCode: KeyCode };
    const editor = injector.get(IEditorService).getEditor(command.id.slice(LIST_KEY.length));
    const typed = editor?.getDocumentData().body?.dataStream.slice(0, editor.getSelectionRanges()[0]?.startOffset);
    const { type } = tokenize(typed ?? "").at(-1) ?? {};
    const isAtName = type === tokenTypes.REF_NAMED || type === tokenTypes.UNKNOWN;
    if (keycode !== KeyCode.ENTER && (keycode !== KeyCode.TAB || isAtName)) return;
    command.cancel = true;
    injector.get(IEditorBridgeService).disableForceKeepVisible();
    const leaving = { visible: false, eventType: DeviceInputEventType.Keyboard, keycode };
    api.syncExecuteCommand(SetCellEditVisibleOperation.id, { ...leaving, unitId: api.getActiveWorkbook()?.getId() });
  });
}

/** Ctrl+Enter would give every selected cell the very same formula, and write into rows that a filter hides. */
export function fillSelectionAsExcel({ injector, api }: Spreadsheet): void {
  api.addEvent(api.Event.BeforeCommandExecute, ({ id, params }) => {
    const entry = params as ISetRangeValuesCommandParams;
    // Only the cell editor names its step of Undo.
    if (id !== SetRangeValuesCommand.id || !entry.redoUndoId || !entry.range) return;
    const { startRow, startColumn, endRow, endColumn } = entry.range;
    if (startRow === endRow && startColumn === endColumn) return;
    const sheet = api.getActiveWorkbook()!.getActiveSheet();
    const [typed, typedIn, cells] = [entry.value as ICellData, sheet.getActiveCell()!, new ObjectMatrix<ICellData>()];
    const lexer = injector.get(LexerTreeBuilder);
    Range.foreach(entry.range, (row, column) => {
      const f = typed.f && lexer.moveFormulaRefOffset(typed.f, column - typedIn.getColumn(), row - typedIn.getRow());
      if (!sheet.getSheet().getRowFiltered(row)) cells.setValue(row, column, { ...typed, f });
    });
    entry.value = cells.getMatrix();
  });
}

/** Univer's open drop-down list ignores Escape. Close it, and give the keyboard back to the grid. */
export function closeListOnEscape({ injector, api }: Spreadsheet): void {
  const close = ({ key }: KeyboardEvent): void => {
    if (key !== "Escape" || !document.querySelector("[data-u-comp=sheets-dropdown-list]")) return;
    api.syncExecuteCommand("sheet.operation.hide-data-validation-dropdown", {});
    injector.get(ILayoutService).focus();
  };
  addEventListener("keydown", close, true);
}
