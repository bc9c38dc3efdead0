import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
  Field,
  Input,
} from "@fluentui/react-components";
import { type FormEvent, type ReactElement, useState } from "react";
import { useLanguage } from "../language";
import { messageOf } from "../messages";

interface LinkDialogProps {
  /** A link to copy by hand, where the host keeps the clipboard from us. Without one, it asks for a link to open. */
  link?: string;
  /** Throws if the link cannot be opened. */
  onOpen(link: string): void;
  onClose(): void;
}

export function LinkDialog({ link, onOpen, onClose }: LinkDialogProps): ReactElement {
  const { language, say } = useLanguage();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();

  function submit(event: FormEvent): void {
    event.preventDefault();
    try {
      if (link === undefined) onOpen(text);
      onClose();
    } catch (thrown) {
      setProblem(messageOf(thrown)[language]);
    }
  }

  return (
    <Dialog open onOpenChange={onClose}>
      <DialogSurface lang={language}>
        <form onSubmit={submit}>
          <DialogBody>
            <DialogTitle>{link ? say("Copy link", "링크 복사") : say("Open a link", "링크 열기")}</DialogTitle>
            <DialogContent>
              <Field
                label={
                  link
                    ? say("Select this and copy it", "아래 링크를 선택해 복사하세요")
                    : say("Paste a Theorycraft link", "Theorycraft 링크를 붙여 넣으세요")
                }
                validationMessage={problem}
              >
                <Input
                  value={link ?? text}
                  readOnly={link !== undefined}
                  onFocus={(event) => event.target.select()}
                  onChange={(_, { value }) => setText(value)}
                />
              </Field>
            </DialogContent>
            <DialogActions>
              {!link && (
                <Button appearance="primary" type="submit">
                  {say("Open", "열기")}
                </Button>
              )}
              <Button onClick={onClose}>{say("Close", "닫기")}</Button>
            </DialogActions>
          </DialogBody>
        </form>
      </DialogSurface>
    </Dialog>
  );
}
