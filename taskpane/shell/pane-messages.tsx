import type { ReactElement } from "react";
import type { Notice } from "../contract/notice";
import { useLanguage } from "../language";
import { messageOf } from "../messages";
import type { PaneStore } from "../state/store";
import { Message } from "./message";

interface PaneMessagesProps {
  store: PaneStore;
  notice: Notice | undefined;
  /** Takes back what the notice announces. */
  undo?: () => void;
  onDismiss(): void;
}

/** What is wrong with saving, and what was just done. */
export function PaneMessages({ store, notice, undo, onDismiss }: PaneMessagesProps): ReactElement {
  const { say } = useLanguage();
  const { unreadable, saveFailure } = store.snapshot;
  const discard = say("Discard them and save from now on", "버리고 지금부터 저장");
  return (
    <>
      {unreadable && (
        <Message
          notice={{ intent: "warning", text: unreadable.text }}
          action={{ label: discard, run: () => store.discardUnreadable() }}
        />
      )}
      {saveFailure !== undefined && <Message notice={notSaved(saveFailure)} />}
      {notice && (
        <Message
          notice={notice}
          onDismiss={onDismiss}
          action={undo && { label: say("Undo", "실행 취소"), run: undo }}
        />
      )}
    </>
  );
}

function notSaved(failure: unknown): Notice {
  const { en, ko } = messageOf(failure);
  return {
    intent: "warning",
    text: {
      en: `The pane's inputs could not be saved with the workbook. ${en} Until then, copy a link to keep them.`,
      ko: `작업창 입력을 통합 문서에 저장하지 못했습니다. ${ko} 그때까지는 링크를 복사해 보관하세요.`,
    },
  };
}
