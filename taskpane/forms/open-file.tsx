import { Button } from "@fluentui/react-components";
import { FolderOpenRegular } from "@fluentui/react-icons/svg/folder-open";
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";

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
  const [isOver, setIsOver] = useState(false);
  const picker = useRef<HTMLInputElement>(null);

  function take(files: FileList | null): void {
    if (files?.[0]) onFile(files[0]);
  }

  const onDrag = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files);
  });
  useEffect(() => {
    const pane = picker.current?.closest<HTMLElement>(".tc-pane");
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      pane?.addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    <div className="tc-drop" data-over={isOver || undefined}>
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
          take(target.files);
          // So that choosing the same file again is a change.
          target.value = "";
        }}
      />
    </div>
  );
}
