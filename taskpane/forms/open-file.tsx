import { Button } from "@fluentui/react-components";
import { FolderOpenRegular } from "@fluentui/react-icons/svg/folder-open";
import { createContext, type ReactElement, type ReactNode, useContext, useEffect, useEffectEvent, useRef } from "react";

/** The way of a file to the tab that opens it. */
export interface Files {
  /** For the tab in view to take. */
  waiting?: File;
  /** A file is being dragged over the pane. */
  isOver: boolean;
  offer(file: File): void;
  onTaken(): void;
}

export const FilesContext = createContext<Files | undefined>(undefined);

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
  const { waiting, isOver, offer, onTaken } = useContext(FilesContext)!;
  const picker = useRef<HTMLInputElement>(null);
  const take = useEffectEvent((file: File): void => {
    onTaken();
    onFile(file);
  });
  useEffect(() => void (waiting && take(waiting)), [waiting]);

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
          if (target.files?.[0]) offer(target.files[0]);
          // So that choosing the same file again is a change.
          target.value = "";
        }}
      />
    </div>
  );
}
