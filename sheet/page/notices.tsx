import { Button, MessageBar, MessageBarActions, MessageBarBody, MessageBarTitle } from "@fluentui/react-components";
import { DismissRegular } from "@fluentui/react-icons/svg/dismiss";
import { type ReactElement } from "react";
import { useLanguage } from "../../taskpane/language";
import type { SaveStatus } from "../files/autosave";
import type { Commands } from "./commands";
import { downloadPacked } from "./keeping";
import type { PageNotice } from "./notice";

interface BarProps extends PageNotice {
  buttons?: Record<string, () => unknown>;
  onDismiss?: () => void;
}

export function NoticeBar({ intent, title, text, buttons = {}, onDismiss }: BarProps): ReactElement {
  const { say } = useLanguage();
  const dismiss = onDismiss && (
    <Button appearance="transparent" icon={<DismissRegular />} aria-label={say("Close", "닫기")} onClick={onDismiss} />
  );
  return (
    <MessageBar intent={intent} shape="square" role={intent === "error" || intent === "warning" ? "alert" : "status"}>
      <MessageBarBody>
        {title && <MessageBarTitle>{title}</MessageBarTitle>} {text}
      </MessageBarBody>
      <MessageBarActions containerAction={dismiss} style={{ flexWrap: "wrap", rowGap: 4 }}>
        {Object.entries(buttons).map(([label, onClick]) => (
          <Button key={label} onClick={onClick}>
            {label}
          </Button>
        ))}
      </MessageBarActions>
    </MessageBar>
  );
}

/** Stays in view for as long as work is not being saved. */
export function SaveWarning({ status, commands }: { status: SaveStatus; commands: Commands }): ReactElement | null {
  const { language, say } = useLanguage();
  switch (status.kind) {
    case "failed": {
      const buttons = {
        [say("Download workbook", "통합 문서 내려받기")]: () =>
          commands.onWorkbook((keeping) => keeping.downloadWorkbook()),
      };
      return (
        <NoticeBar
          intent="warning"
          title={say("This browser is not saving your work.", "이 브라우저에 작업이 저장되지 않고 있습니다.")}
          text={say(
            "Its storage is full or turned off. Download the workbook to keep it.",
            "저장 공간이 가득 찼거나 꺼져 있습니다. 작업을 보관하려면 통합 문서를 내려받으세요.",
          )}
          buttons={buttons}
        />
      );
    }
    case "conflict": {
      const buttons = {
        [say("Use the other tab's", "다른 탭 내용 사용")]: () =>
          commands.onWorkbook((keeping) => keeping.takeOtherTab()),
        [say("Keep this tab's", "이 탭 내용 유지")]: () => commands.onWorkbook((keeping) => keeping.keepThisTab()),
      };
      return (
        <NoticeBar
          intent="warning"
          title={say("Another tab has changed this workbook.", "다른 탭에서 이 통합 문서를 바꿨습니다.")}
          text={say(
            "This tab is not saving until you choose which version to keep.",
            "어느 쪽을 남길지 고를 때까지 이 탭은 저장하지 않습니다.",
          )}
          buttons={buttons}
        />
      );
    }
    case "unreadable": {
      const buttons = {
        [say("Download the saved one", "저장본 내려받기")]: () => downloadPacked("stored", status.fault.stored),
        [say("Discard it", "저장본 버리기")]: () => commands.onWorkbook((keeping) => keeping.discardUnreadable()),
      };
      const text = `${status.fault.text[language]} ${say("It has been kept as it is, so new work is not being saved.", "저장본을 그대로 보관하고 있어 새 작업은 저장되지 않습니다.")}`;
      return (
        <NoticeBar
          intent="warning"
          title={say(
            "The workbook saved in this browser cannot be opened.",
            "이 브라우저에 저장된 통합 문서를 열 수 없습니다.",
          )}
          text={text}
          buttons={buttons}
        />
      );
    }
    default:
      return null;
  }
}
