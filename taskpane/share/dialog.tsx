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
  /** A button before Close. */
  action?: ReactElement;
  onClose(): void;
  children: ReactNode;
}

export function PaneDialog({ title, action, onClose, children }: PaneDialogProps): ReactElement {
  const { language, say } = useLanguage();
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogSurface lang={language}>
        <DialogBody>
          <DialogTitle>{title}</DialogTitle>
          <DialogContent className="tc-dialog">{children}</DialogContent>
          <DialogActions>
            {action}
            <Button onClick={onClose}>{say("Close", "닫기")}</Button>
          </DialogActions>
        </DialogBody>
      </DialogSurface>
    </Dialog>
  );
}
