import { Button, Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { useLanguage } from "../language";
import { usePage, useTask } from "../page";
import { formulaText } from "../workbook/draw";
import { exampleCall, exampleLayout, insertAtSelection, insertOnNewSheet } from "./examples";
import type { FinderEntry } from "./search";

export function FunctionDetails({ game, name, ...help }: FinderEntry): ReactElement {
  const { workbook, notify } = usePage();
  const { language, say } = useLanguage();
  const { isBusy, run } = useTask(notify);
  async function insert(put: typeof insertAtSelection): Promise<void> {
    const place = await put(workbook, exampleLayout(game, name, language));
    notify({ intent: "success", text: { en: `The example is in ${place}.`, ko: `${place}에 예제를 넣었습니다.` } });
  }
  const [here, onNewSheet] = [() => insert(insertAtSelection), () => insert(insertOnNewSheet)];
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
        <Button size="small" appearance="primary" disabledFocusable={isBusy} onClick={() => run(here)}>
          {say("Insert example", "예제 넣기")}
        </Button>
        <Button size="small" disabledFocusable={isBusy} onClick={() => run(onNewSheet)}>
          {say("On a new sheet", "새 시트에 넣기")}
        </Button>
        <Link href={reference} target="_blank" rel="noreferrer" inline>
          {say("Reference", "함수 설명서")}
        </Link>
      </div>
    </div>
  );
}
