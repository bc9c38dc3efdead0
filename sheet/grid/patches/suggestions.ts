import { tokenize, tokenTypes } from "@borgar/fx";
import type { Injector } from "@univerjs/core";
import type { FUniver } from "@univerjs/core/facade";
import { DeviceInputEventType } from "@univerjs/engine-render";
import {
  IEditorBridgeService,
  IEditorService,
  KeyCode,
  SetCellEditVisibleOperation,
} from "@univerjs/preset-sheets-core";

/** The command that the list of suggested functions runs for a key. The editor's id follows. */
const LIST_KEY = "sheet.formula-embedding-editor.search_function.";

/**
 * The list of suggestions stays open for as long as typing goes on, and Enter or Tab would put its first function in
 * the place of one typed earlier: MAX became MARGINOFERROR. Only Tab takes a suggestion, and only at the end of a name.
 */
export function takeSuggestionsByTab(injector: Injector, api: FUniver): void {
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
