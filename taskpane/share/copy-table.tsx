import { Button } from "@fluentui/react-components";
import { CheckmarkRegular } from "@fluentui/react-icons/svg/checkmark";
import { CopyRegular } from "@fluentui/react-icons/svg/copy";
import { type ReactElement, useContext, useEffect, useState } from "react";
import { useLanguage } from "../language";
import { SourceContext } from "./context";
import { CopyDialog } from "./copy-dialog";
import { htmlOf } from "./html";
import { plainTextOf } from "./post";

/** In milliseconds. */
const COPIED_FOR = 2_500;

/** Copies a table with its inputs and its link: as HTML for a forum, and as lined-up text for a chat. */
export function CopyTable({ title, rows }: { title: string; rows: string[][] }): ReactElement {
  const { say } = useLanguage();
  const source = useContext(SourceContext);
  const [isCopied, setIsCopied] = useState(false);
  const [byHand, setByHand] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setIsCopied(false), COPIED_FOR);
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy(): Promise<void> {
    if (!source) return;
    const post = { title, rows, ...source() };
    const forms = { "text/plain": plainTextOf(post), "text/html": htmlOf(post) };
    try {
      const blobs = Object.entries(forms).map(([type, text]) => [type, new Blob([text], { type })]);
      await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
      setIsCopied(true);
    } catch {
      setByHand(forms["text/plain"]);
    }
  }

  const selectIt = say("Select this and copy it", "아래 내용을 선택해 복사하세요");
  return (
    <>
      <Button
        className="tc-copy"
        size="small"
        appearance="subtle"
        icon={isCopied ? <CheckmarkRegular /> : <CopyRegular />}
        disabledFocusable={!source}
        aria-live="polite"
        onClick={() => void copy()}
      >
        {isCopied ? say("Copied, with the inputs", "입력값과 함께 복사했습니다") : say("Copy table", "표 복사")}
      </Button>
      {byHand !== undefined && (
        <CopyDialog title={selectIt} onClose={() => setByHand(undefined)}>
          <textarea
            aria-label={selectIt}
            readOnly
            rows={12}
            value={byHand}
            onFocus={(event) => event.target.select()}
          />
        </CopyDialog>
      )}
    </>
  );
}
