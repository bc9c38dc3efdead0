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

interface PaneDialogProps {
  title: string;
  /** Buttons before Close. */
  action?: ReactNode;
  closeLabel?: string;
  onClose(): void;
  children: ReactNode;
}

export function PaneDialog({ title, action, closeLabel, onClose, children }: PaneDialogProps): ReactElement {
  const { language, say } = useLanguage();
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogSurface lang={language}>
        <DialogBody>
          <DialogTitle>{title}</DialogTitle>
          <DialogContent className="tc-dialog">{children}</DialogContent>
          <DialogActions fluid>
            {action}
            <Button onClick={onClose}>{closeLabel ?? say("Close", "닫기")}</Button>
          </DialogActions>
        </DialogBody>
      </DialogSurface>
    </Dialog>
  );
}
