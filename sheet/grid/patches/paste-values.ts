import type { Injector } from "@univerjs/core";
import type { FUniver } from "@univerjs/core/facade";
import { COPY_TYPE, ISheetClipboardService, PREDEFINED_HOOK_NAME_PASTE } from "@univerjs/preset-sheets-core";

/**
 * For Ctrl+Shift+V the browser hands over plain text, which holds numbers as they were shown: -11.79%. If that text
 * is what was last copied here, paste the copied cells' values instead, with every digit.
 */
export function pasteExactValues(injector: Injector, api: FUniver): void {
  const clipboard = injector.get(ISheetClipboardService);
  // Windows changes the line ends of what is on the clipboard.
  const evened = (text = ""): string => text.replaceAll("\r\n", "\n");
  let copiedText: string | undefined;

  api.addEvent(api.Event.ClipboardChanged, ({ text }) => (copiedText = evened(text)));
  api.addEvent(api.Event.BeforeClipboardPaste, (paste) => {
    const copies = clipboard.copyContentCache();
    const copyId = copies.getLastCopyId();
    if (paste.html || evened(paste.text) !== copiedText) return;
    if (!copyId || copies.get(copyId)?.copyType !== COPY_TYPE.COPY) return;
    paste.cancel = true;
    void clipboard.pasteByCopyId(copyId, PREDEFINED_HOOK_NAME_PASTE.SPECIAL_PASTE_VALUE);
  });
}
