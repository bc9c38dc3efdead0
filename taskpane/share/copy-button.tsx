import { Button, useRestoreFocusTarget } from "@fluentui/react-components";
import { CheckmarkRegular } from "@fluentui/react-icons/svg/checkmark";
import { CopyRegular } from "@fluentui/react-icons/svg/copy";
import { type ReactElement, useEffect, useState } from "react";
import { useLanguage } from "../language";
import { type Copied, useCopy } from "./use-copy";

/** In milliseconds. */
const COPIED_FOR = 2_500;

/** It is disabled while there is no `content`. */
export function CopyButton({ label, content }: { label: string; content?: () => Copied }): ReactElement {
  const { say } = useLanguage();
  const { copy, dialog } = useCopy();
  const [isCopied, setIsCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsCopied(false), COPIED_FOR);
    return () => clearTimeout(timer);
  }, [isCopied]);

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
        onClick={async () => content && setIsCopied(await copy(content()))}
      >
        {isCopied ? say("Copied", "복사됨") : label}
      </Button>
      {dialog}
    </>
  );
}
