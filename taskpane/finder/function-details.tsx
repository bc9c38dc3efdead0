import { Button, Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { useLanguage } from "../language";
import { usePage } from "../page";
import { useTask } from "../use-task";
import { formulaText } from "../workbook/draw";
import type { Layout } from "../workbook/layout";
import { insertAtSelection, insertOnNewSheet } from "../workbook/place";
import { type Corner, exampleCall, exampleLayout } from "./examples";
import type { FinderEntry } from "./search";

export function FunctionDetails({ game, name, ...help }: FinderEntry): ReactElement {
  const { workbook, notify } = usePage();
  const { language, say } = useLanguage();
  const { isBusy, run } = useTask(notify);
  const layOutAt = async (corner?: Corner): Promise<Layout> => exampleLayout(game, name, language, corner);
  async function insert(isOnNewSheet: boolean): Promise<void> {
    const place = isOnNewSheet
      ? `"${await insertOnNewSheet(workbook, await layOutAt())}"`
      : await insertAtSelection(workbook, layOutAt);
    notify({ intent: "success", text: { en: `The example is in ${place}.`, ko: `${place}에 예제를 넣었습니다.` } });
  }
  const reference = `docs/functions${say("", ".ko")}.html#${name.replace(".", "").toLowerCase()}`;

  return (
    <div className="tc-inset">
      <code>{formulaText(game, exampleCall(game, name, language), ({ section }) => section)}</code>
      <dl className="tc-parameters">
        {help[language].parameters.map((parameter) => (
          <div key={parameter.name}>
            <dt>{parameter.optional ? `[${parameter.name}]` : parameter.name}</dt>
            <dd>{parameter.description}</dd>
          </div>
        ))}
      </dl>
      <div className="tc-chips">
        <Button size="small" appearance="primary" disabledFocusable={isBusy} onClick={() => run(() => insert(false))}>
          {say("Insert example", "예제 넣기")}
        </Button>
        <Button size="small" disabledFocusable={isBusy} onClick={() => run(() => insert(true))}>
          {say("On a new sheet", "새 시트에 넣기")}
        </Button>
        <Link href={reference} target="_blank" rel="noreferrer" inline>
          {say("Reference", "함수 설명서")}
        </Link>
      </div>
    </div>
  );
}
