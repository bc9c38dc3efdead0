import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
} from "@fluentui/react-components";
import { type ReactElement, useCallback, useState } from "react";
import { useLanguage } from "../../taskpane/language";

/** Resolves to the key of the chosen button, or to undefined if the user cancels. */
export type Ask = <Key extends string>(
  title: string,
  body: string,
  choices: Record<Key, string>,
) => Promise<Key | undefined>;

interface Asked {
  title: string;
  body: string;
  choices: Record<string, string>;
  answer(choice?: string): void;
}

export function useQuestion(): [Asked | undefined, Ask] {
  const [asked, setAsked] = useState<Asked>();
  const ask: Ask = useCallback(
    (title, body, choices) =>
      new Promise((resolve) => {
        const answer = (choice?: keyof typeof choices): void => {
          setAsked(undefined);
          resolve(choice);
        };
        setAsked({ title, body, choices, answer });
      }),
    [],
  );
  return [asked, ask];
}

export function Question({ title, body, choices, answer }: Asked): ReactElement {
  const { say } = useLanguage();
  return (
    <Dialog open onOpenChange={() => answer()}>
      <DialogSurface>
        <DialogBody>
          <DialogTitle>{title}</DialogTitle>
          <DialogContent>{body}</DialogContent>
          <DialogActions fluid>
            {Object.entries(choices).map(([key, label], index) => (
              <Button key={key} appearance={index === 0 ? "primary" : "secondary"} onClick={() => answer(key)}>
                {label}
              </Button>
            ))}
            <Button onClick={() => answer()}>{say("Cancel", "취소")}</Button>
          </DialogActions>
        </DialogBody>
      </DialogSurface>
    </Dialog>
  );
}
