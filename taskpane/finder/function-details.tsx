import { Button, Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { Language } from "../../src/cells";
import { useLanguage } from "../language";
import { usePage } from "../page";
import { useTask } from "../use-task";
import { formulaText } from "../workbook/draw";
import type { Layout } from "../workbook/layout";
import { insertAtSelection, insertOnNewSheet } from "../workbook/place";
import { exampleCall } from "./examples";
import { type FinderEntry, signatureOf } from "./help";

/** Lays out the example of a function, away from the page's thread. */
export type LayOut = (
  game: string,
  name: string,
  language: Language,
  corner?: { row: number; column: number },
) => Promise<Layout>;

export function FunctionDetails({ help, layOut }: { help: FinderEntry; layOut: LayOut }): ReactElement {
  const { workbook, notify } = usePage();
  const { game } = help;
  const { language, say } = useLanguage();
  const { isBusy, run } = useTask(notify);
  const call = exampleCall(game, help.name, language);
  const layOutAt = (corner?: { row: number; column: number }): Promise<Layout> =>
    layOut(game.id, help.name, language, corner);
  const announce = (place: string): void =>
    notify({ intent: "success", text: { en: `The example is in ${place}.`, ko: `${place}에 예제를 넣었습니다.` } });
  const reference = `docs/functions${say("", ".ko")}.html#${help.name.replace(".", "").toLowerCase()}`;

  return (
    <div className="tc-inset">
      <code>{signatureOf(help)}</code>
      <dl className="tc-parameters">
        {help.parameters.map(({ name, description }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{description}</dd>
          </div>
        ))}
      </dl>
      <code>{formulaText(game, call, ({ section }) => section)}</code>
      <div className="tc-chips">
        <Button
          size="small"
          appearance="primary"
          disabledFocusable={isBusy}
          onClick={() => run(async () => announce(await insertAtSelection(workbook, layOutAt)))}
        >
          {say("Insert example", "예제 넣기")}
        </Button>
        <Button
          size="small"
          disabledFocusable={isBusy}
          onClick={() => run(async () => announce(`"${await insertOnNewSheet(workbook, await layOutAt())}"`))}
        >
          {say("On a new sheet", "새 시트에 넣기")}
        </Button>
        <Link href={reference} target="_blank" rel="noreferrer" inline>
          {say("Reference", "함수 설명서")}
        </Link>
      </div>
    </div>
  );
}
