import { Button, MessageBar, MessageBarActions, MessageBarBody } from "@fluentui/react-components";
import { DismissRegular } from "@fluentui/react-icons/svg/dismiss";
import type { ReactElement } from "react";
import type { Notice } from "../contract";
import { IconButton } from "../icon-button";
import { useLanguage } from "../language";
import { messageOf } from "../messages";
import type { PaneStore } from "../state/store";

interface MessageProps {
  notice: Notice;
  action?: { label: string; run(): void };
  onDismiss?: () => void;
}

export function Message({ notice: { intent, text, details = [] }, action, onDismiss }: MessageProps): ReactElement {
  const { language, say } = useLanguage();
  const role = intent === "error" ? "alert" : "status";
  const dismiss = onDismiss && (
    <IconButton icon={<DismissRegular />} label={say("Dismiss", "닫기")} onClick={onDismiss} />
  );
  return (
    <MessageBar className="tc-message" intent={intent} layout="multiline" shape="square" role={role}>
      <MessageBarBody>
        {text[language]}{" "}
        {action && (
          <Button size="small" onClick={action.run}>
            {action.label}
          </Button>
        )}
        {details.length > 0 && (
          <ul tabIndex={0}>
            {details.map((detail, index) => (
              <li key={index}>{detail[language]}</li>
            ))}
          </ul>
        )}
      </MessageBarBody>
      <MessageBarActions containerAction={dismiss} />
    </MessageBar>
  );
}

/** Why the pane's inputs are not being saved, if they are not. */
export function SavingMessages({ store }: { store: PaneStore }): ReactElement | undefined {
  const { say } = useLanguage();
  const { unreadable, saveFailure } = store.snapshot;
  if (unreadable) {
    const label = say("Discard them and save from now on", "버리고 지금부터 저장");
    const action = { label, run: () => store.discardUnreadable() };
    return <Message notice={{ intent: "warning", text: unreadable.text }} action={action} />;
  }
  if (saveFailure === undefined) return undefined;
  const { en, ko } = messageOf(saveFailure);
  const text = {
    en: `The pane's inputs could not be saved with the workbook. ${en} Until then, copy a link to keep them.`,
    ko: `작업창 입력을 통합 문서에 저장하지 못했습니다. ${ko} 그때까지는 링크를 복사해 보관하세요.`,
  };
  return <Message notice={{ intent: "warning", text }} />;
}
