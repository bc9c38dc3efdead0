import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { clip, inEachLanguage, showNumber } from "../../../src/cells";
import { OpenFile } from "../../forms/open-file";
import { useLanguage } from "../../language";
import { messageOf } from "../../messages";
import { recordsIn } from "../../state/inputs";
import type { FormProps } from "../../contract/game";
import { withOwnUnits } from "./example";
import { UNITS_TABLE } from "./fields";
import { noticeOfUnits, readUnitFile } from "./unit-file";
import { switchedTo } from "./units";

/** Takes the player's unit file, and says whose units are in use. */
export function OpenUnits({ inputs, replace, notify }: FormProps): ReactElement {
  const { say } = useLanguage();
  const count = recordsIn(inputs, UNITS_TABLE.key).length;

  async function open(file: File): Promise<void> {
    const name = clip(file.name, 60);
    try {
      const units = await readUnitFile(file);
      replace((current) => withOwnUnits(current, units), noticeOfUnits(inputs, units, name));
    } catch (thrown) {
      const unread = {
        en: `${name} was not opened, and nothing has changed.`,
        ko: `${name} 파일을 열지 못했으며, 바뀐 것은 없습니다.`,
      };
      notify({
        intent: "error",
        text: inEachLanguage((language) => `${unread[language]} ${messageOf(thrown)[language]}`),
      });
    }
  }

  function forget(): void {
    const text = { en: "The lists offer the built-in units again.", ko: "목록에 다시 내장 유닛이 나옵니다." };
    replace((current) => switchedTo(current, []), { intent: "info", text });
  }

  const hint =
    count === 0 ? (
      say("Or drop your game's or mod's UNIT_PROD file here.", "게임이나 모드의 UNIT_PROD 파일을 끌어 놓아도 됩니다.")
    ) : (
      <>
        {say(`Your own units: ${showNumber(count)}.`, `내 유닛 ${showNumber(count)}개 사용 중.`)}{" "}
        <Link inline onClick={forget} style={{ fontSize: "inherit" }}>
          {say("Use the built-in units", "내장 유닛 쓰기")}
        </Link>
      </>
    );
  return (
    <OpenFile
      label={say("Open unit file", "유닛 파일 열기")}
      hint={hint}
      accept=".txt,.tsv,.csv"
      onFile={(file) => void open(file)}
    />
  );
}
