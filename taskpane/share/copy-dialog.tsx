import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
} from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { useLanguage } from "../language";

interface CopyDialogProps {
  /** What to do by hand. */
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** Shows something for the player to copy himself, where the host keeps the clipboard or downloads from us. */
export function CopyDialog({ title, onClose, children }: CopyDialogProps): ReactElement {
  const { language, say } = useLanguage();
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogSurface lang={language}>
        <DialogBody>
          <DialogTitle>{title}</DialogTitle>
          <DialogContent className="tc-by-hand">{children}</DialogContent>
          <DialogActions>
            <Button onClick={onClose}>{say("Close", "닫기")}</Button>
          </DialogActions>
        </DialogBody>
      </DialogSurface>
    </Dialog>
  );
}
