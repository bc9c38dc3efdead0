import { Button, Link } from "@fluentui/react-components";
import { type ReactElement, useMemo } from "react";
import { ask } from "../answers/ask";
import { Asking } from "../answers/asking";
import type { Game } from "../games/game";
import { useLanguage } from "../language";
import type { Notice } from "../shell/notice";
import { useTask } from "../shell/use-task";
import { formulaText } from "../workbook/layout";
import { createSheet, insertAtSelection } from "../workbook/place";
import type { Workbook } from "../workbook/workbook";
import { exampleSections } from "./examples";
import { type FunctionHelp, signatureOf } from "./help";

interface DetailsProps {
  help: FunctionHelp;
  game: Game;
  workbook: Workbook;
  notify(notice: Notice): void;
}

export function FunctionDetails({ help, game, workbook, notify }: DetailsProps): ReactElement {
  const { language, say } = useLanguage();
  const { isBusy, run } = useTask(notify);
  const asking = useMemo(() => new Asking(game, game.example(language), language, ask), [game, language]);
  const sections = useMemo(() => exampleSections(help.name, asking), [help.name, asking]);
  const [call] = sections[0]?.calls ?? [];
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
      {call && <code>{formulaText(call, ({ section }) => section)}</code>}
      <div className="tc-chips">
        <Button
          size="small"
          appearance="primary"
          disabledFocusable={isBusy}
          onClick={() => run(async () => announce(await insertAtSelection(workbook, sections, asking)))}
        >
          {say("Insert example", "예제 넣기")}
        </Button>
        <Button
          size="small"
          disabledFocusable={isBusy}
          onClick={() =>
            run(async () => announce(`"${(await createSheet(workbook, help.name, sections, asking)).name}"`))
          }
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
