import { type ReactNode, useState } from "react";
import { useLanguage } from "../language";
import { PaneDialog } from "./dialog";

/** What goes on the clipboard, by type. */
export interface Copied {
  "text/plain": string;
  "text/html"?: string;
}

/** `copy` says whether it could. Where the host keeps the clipboard from us, `dialog` shows the text to copy by hand. */
export function useCopy(): { copy(copied: Copied): Promise<boolean>; dialog: ReactNode } {
  const { say } = useLanguage();
  const [byHand, setByHand] = useState<string>();

  async function copy(copied: Copied): Promise<boolean> {
    try {
      const blobs = Object.entries(copied).map(([type, text]) => [type, new Blob([text], { type })]);
      await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
      return true;
    } catch {
      setByHand(copied["text/plain"]);
      return false;
    }
  }

  const title = say("Select this and copy it", "아래 내용을 선택해 복사하세요");
  const dialog = byHand !== undefined && (
    <PaneDialog title={title} onClose={() => setByHand(undefined)}>
      <textarea aria-label={title} readOnly rows={8} value={byHand} onFocus={(event) => event.target.select()} />
    </PaneDialog>
  );
  return { copy, dialog };
}
