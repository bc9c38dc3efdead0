import { Button } from "@fluentui/react-components";
import { FolderOpenRegular } from "@fluentui/react-icons/svg/folder-open";
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { usePage } from "../page";

interface OpenFileProps {
  label: string;
  hint: ReactNode;
  /** The endings that the picker offers: ".park,.sv6". */
  accept: string;
  onFile(file: File): void;
  /** What the button does in place of opening the picker, such as cancelling. */
  onClick?(): void;
  children?: ReactNode;
}

/** Takes a file from a picker, or from a drop anywhere on the pane. */
export function OpenFile({ label, hint, accept, onFile, onClick, children }: OpenFileProps): ReactElement {
  const { waitingFile, offerFile } = usePage();
  const picker = useRef<HTMLInputElement>(null);
  const take = useEffectEvent((file: File): void => {
    offerFile(undefined);
    onFile(file);
  });
  useEffect(() => void (waitingFile && take(waitingFile)), [waitingFile]);

  return (
    <div className="tc-drop">
      <Button size="small" icon={<FolderOpenRegular />} onClick={onClick ?? (() => picker.current?.click())}>
        {label}
      </Button>
      <span className="tc-hint">{hint}</span>
      {children}
      <input
        ref={picker}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          offerFile(target.files?.[0]);
          // So that choosing the same file again is a change.
          target.value = "";
        }}
      />
    </div>
  );
}
