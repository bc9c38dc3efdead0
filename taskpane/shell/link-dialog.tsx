import { Button, Field, Input } from "@fluentui/react-components";
import { type FormEvent, type ReactElement, useId, useState } from "react";
import { useLanguage } from "../language";
import { messageOf } from "../messages";
import { PaneDialog } from "../share/dialog";

/** Asks for a link. `onOpen` throws if it cannot be opened. */
export function LinkDialog({ onOpen, onClose }: { onOpen(link: string): void; onClose(): void }): ReactElement {
  const { language, say } = useLanguage();
  const id = useId();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();

  function submit(event: FormEvent): void {
    event.preventDefault();
    try {
      onOpen(text);
      onClose();
    } catch (thrown) {
      setProblem(messageOf(thrown)[language]);
    }
  }

  const open = (
    <Button appearance="primary" type="submit" form={id}>
      {say("Open", "열기")}
    </Button>
  );
  return (
    <PaneDialog title={say("Open a link", "링크 열기")} action={open} onClose={onClose}>
      <form id={id} onSubmit={submit}>
        <Field label={say("Paste a Theorycraft link", "Theorycraft 링크를 붙여 넣으세요")} validationMessage={problem}>
          <Input value={text} onChange={(_, { value }) => setText(value)} />
        </Field>
      </form>
    </PaneDialog>
  );
}
