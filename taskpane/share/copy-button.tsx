import { Button, useRestoreFocusTarget } from "@fluentui/react-components";
import { CheckmarkRegular } from "@fluentui/react-icons/svg/checkmark";
import { CopyRegular } from "@fluentui/react-icons/svg/copy";
import { type ReactElement, type ReactNode, useState } from "react";
import { useLanguage } from "../language";
import { PaneDialog } from "./dialog";
import type { Copied } from "./post";

/** In milliseconds. */
const COPIED_FOR = 2_500;

/** It is disabled while there is no `content`. */
export function CopyButton({ label, content }: { label: string; content?: () => Copied }): ReactElement {
  const { say } = useLanguage();
  const { copy, dialog } = useCopy();
  const [isCopied, setIsCopied] = useState(false);
  async function press(): Promise<void> {
    if (content) setIsCopied(await copy(content()));
    setTimeout(() => setIsCopied(false), COPIED_FOR);
  }

  return (
    <>
      <Button
        className="tc-copy"
        size="small"
        appearance="subtle"
        icon={isCopied ? <CheckmarkRegular /> : <CopyRegular />}
        disabledFocusable={!content}
        aria-live="polite"
        {...useRestoreFocusTarget()}
        onClick={press}
      >
        {isCopied ? say("Copied", "복사됨") : label}
      </Button>
      {dialog}
    </>
  );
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
