import { Button, MessageBar, MessageBarActions, MessageBarBody } from "@fluentui/react-components";
import { DismissRegular } from "@fluentui/react-icons/svg/dismiss";
import type { ReactElement } from "react";
import type { Notice } from "../contract/notice";
import { useLanguage } from "../language";

interface MessageProps {
  notice: Notice;
  action?: { label: string; run(): void };
  onDismiss?: () => void;
}

export function Message({ notice: { intent, text, details = [] }, action, onDismiss }: MessageProps): ReactElement {
  const { language, say } = useLanguage();
  const dismiss = onDismiss && (
    <Button
      size="small"
      appearance="transparent"
      icon={<DismissRegular />}
      aria-label={say("Dismiss", "닫기")}
      onClick={onDismiss}
    />
  );
  return (
    <MessageBar
      className="tc-message"
      intent={intent}
      layout="multiline"
      shape="square"
      role={intent === "error" ? "alert" : "status"}
    >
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
