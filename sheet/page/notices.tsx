import { Button, MessageBar, MessageBarActions, MessageBarBody, MessageBarTitle } from "@fluentui/react-components";
import { DismissRegular } from "@fluentui/react-icons/svg/dismiss";
import type { ReactElement } from "react";
import { tabWorkbook } from "../tab-workbook";
import { discardUnreadable, downloadPacked, downloadWorkbook, keepThisTab, takeOtherTab } from "./keeping";
import { page, type PageNotice, run, say, tell } from "./state";

interface Bar extends PageNotice {
  buttons?: Record<string, () => Promise<void>>;
  onDismiss?(): void;
}

/** Under the top bar: a warning for as long as work is not being saved, and the last command's notice. */
export function Notices(): ReactElement {
  const [warning, { notice }] = [saveWarning(), page];
  return (
    <>
      {warning && <NoticeBar intent="warning" {...warning} />}
      {notice && <NoticeBar key={notice.text} {...notice} onDismiss={() => tell()} />}
    </>
  );
}

function NoticeBar({ intent, title, text, buttons = {}, onDismiss }: Bar): ReactElement {
  const dismiss = onDismiss && (
    <Button appearance="transparent" icon={<DismissRegular />} aria-label={say("Close", "닫기")} onClick={onDismiss} />
  );
  return (
    <MessageBar intent={intent} shape="square" role={intent === "error" || intent === "warning" ? "alert" : "status"}>
      <MessageBarBody>
        {title && <MessageBarTitle>{title}</MessageBarTitle>} {text}
      </MessageBarBody>
      <MessageBarActions containerAction={dismiss} style={{ flexWrap: "wrap", rowGap: 4 }}>
        {Object.entries(buttons).map(([label, command]) => (
          <Button key={label} onClick={() => run(command())}>
            {label}
          </Button>
        ))}
      </MessageBarActions>
    </MessageBar>
  );
}

function saveWarning(): Omit<Bar, "intent"> | undefined {
  const { status } = tabWorkbook.autosave;
  switch (status.kind) {
    case "failed":
      return {
        title: say("This browser is not saving your work.", "이 브라우저에 작업이 저장되지 않고 있습니다."),
        text: say(
          "Its storage is full or turned off. Download the workbook to keep it.",
          "저장 공간이 가득 찼거나 꺼져 있습니다. 작업을 보관하려면 통합 문서를 내려받으세요.",
        ),
        buttons: { [say("Download workbook", "통합 문서 내려받기")]: downloadWorkbook },
      };
    case "conflict":
      return {
        title: say("Another tab has changed this workbook.", "다른 탭에서 이 통합 문서를 바꿨습니다."),
        text: say(
          "This tab is not saving until you choose which version to keep.",
          "어느 쪽을 남길지 고를 때까지 이 탭은 저장하지 않습니다.",
        ),
        buttons: {
          [say("Use the other tab's", "다른 탭 내용 사용")]: takeOtherTab,
          [say("Keep this tab's", "이 탭 내용 유지")]: keepThisTab,
        },
      };
    case "unreadable":
      return {
        title: say(
          "The workbook saved in this browser cannot be opened.",
          "이 브라우저에 저장된 통합 문서를 열 수 없습니다.",
        ),
        text: say(
          `${status.fault.text.en} It has been kept as it is, so new work is not being saved.`,
          `${status.fault.text.ko} 저장본을 그대로 보관하고 있어 새 작업은 저장되지 않습니다.`,
        ),
        buttons: {
          [say("Download the saved one", "저장본 내려받기")]: async () => downloadPacked("stored", status.fault.stored),
          [say("Discard it", "저장본 버리기")]: discardUnreadable,
        },
      };
    default:
      return undefined;
  }
}
