import {
  Button,
  MessageBar,
  MessageBarActions,
  MessageBarBody,
  type MessageBarIntent,
  MessageBarTitle,
} from "@fluentui/react-components";
import { DismissRegular } from "@fluentui/react-icons/svg/dismiss";
import { type ReactElement } from "react";
import { useLanguage } from "../../taskpane/language";
import type { Autosave, SaveStatus } from "../files/autosave";
import type { Actions } from "./actions";
import { download } from "./download";
import { useWords } from "./words";

export interface Notice {
  intent: MessageBarIntent;
  title?: string;
  text: string;
}

interface BarProps extends Notice {
  buttons?: Record<string, () => unknown>;
  onDismiss?: () => void;
}

export function NoticeBar({ intent, title, text, buttons = {}, onDismiss }: BarProps): ReactElement {
  const words = useWords();
  const dismiss = onDismiss && (
    <Button appearance="transparent" icon={<DismissRegular />} aria-label={words.close} onClick={onDismiss} />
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
export function SaveWarning(props: { status: SaveStatus; autosave: Autosave; actions: Actions }): ReactElement | null {
  const { status, autosave, actions } = props;
  const [language, words] = [useLanguage().language, useWords()];
  switch (status.kind) {
    case "failed": {
      const buttons = { [words.download]: () => actions.downloadWorkbook() };
      return <NoticeBar intent="warning" title={words.cannotSave} text={words.cannotSaveWhy} buttons={buttons} />;
    }
    case "conflict": {
      const buttons = {
        [words.takeTheirs]: () => actions.takeOtherTab(),
        [words.keepMine]: () => autosave.overwrite(),
      };
      return <NoticeBar intent="warning" title={words.conflict} text={words.conflictWhy} buttons={buttons} />;
    }
    case "unreadable": {
      const buttons = {
        [words.downloadStored]: () => download("stored.theorycraft.json", status.stored, "application/json"),
        [words.discardStored]: () => actions.discardStored(),
      };
      const text = `${status.reason[language]} ${words.unreadableWhy}`;
      return <NoticeBar intent="warning" title={words.unreadable} text={text} buttons={buttons} />;
    }
    default:
      return null;
  }
}
