import { Link } from "@fluentui/react-components";
import { type ReactElement, useMemo } from "react";
import { clip, showNumber } from "../../../src/cells";
import type { FormProps, Game } from "../../contract";
import { ModeButtons } from "../../forms/choosers";
import { OpenFile } from "../../forms/open-file";
import { useLanguage } from "../../language";
import { messageOf } from "../../messages";
import { recordsIn } from "../../state/inputs";
import { UNITS_TABLE } from "./fields";
import { ArmyForm, FightForm } from "./form";
import { MODEL } from "./model";
import { inMode, isArmy, MODES } from "./modes";
import { noticeOfUnits, readUnitFile } from "./unit-file";
import { switchedTo, unitListIn } from "./units";

/** Chooses between a fight and an army, and takes the player's unit file. */
function Top(form: FormProps): ReactElement {
  const { inputs, replace, notify } = form;
  const { say } = useLanguage();

  async function open(file: File): Promise<void> {
    const name = clip(file.name, 60);
    try {
      const units = await readUnitFile(file);
      replace((current) => switchedTo(current, units), noticeOfUnits(inputs, units, name));
    } catch (thrown) {
      const { en, ko } = messageOf(thrown);
      const text = {
        en: `${name} was not opened, and nothing has changed. ${en}`,
        ko: `${name} 파일을 열지 못했으며, 바뀐 것은 없습니다. ${ko}`,
      };
      notify({ intent: "error", text });
    }
  }

  return (
    <div className="tc-mtw-top">
      <ModeButtons {...form} modes={MODES} switched={inMode} />
      <OpenFile
        label={say("Open unit file", "유닛 파일 열기")}
        hint=""
        accept=".txt,.tsv,.csv"
        onFile={(file) => void open(file)}
      />
    </div>
  );
}

function UnitsInUse({ inputs, replace }: FormProps): ReactElement {
  const { say } = useLanguage();
  const count = recordsIn(inputs, UNITS_TABLE.key).length;
  const text = { en: "The lists offer the built-in units again.", ko: "목록에 다시 내장 유닛이 나옵니다." };
  const forget = (): void => replace((current) => switchedTo(current, []), { intent: "info", text });
  return count === 0 ? (
    <p className="tc-hint">
      {say(
        "These are the built-in units. For all of your game's or mod's, drop its UNIT_PROD file here.",
        "지금은 내장 유닛을 씁니다. 게임이나 모드의 유닛을 모두 쓰려면 UNIT_PROD 파일을 끌어 놓으세요.",
      )}
    </p>
  ) : (
    <p className="tc-hint">
      {say(`Your own units: ${showNumber(count)}.`, `내 유닛 ${showNumber(count)}개 사용 중.`)}{" "}
      <Link inline onClick={forget} style={{ fontSize: "inherit" }}>
        {say("Use the built-in units", "내장 유닛 쓰기")}
      </Link>
    </p>
  );
}

function Form(form: FormProps): ReactElement {
  const own = form.inputs.tables.units;
  const units = useMemo(() => unitListIn(own), [own]);
  return (
    <>
      {isArmy(form.inputs) ? <ArmyForm {...form} units={units} /> : <FightForm {...form} units={units} />}
      <UnitsInUse {...form} />
    </>
  );
}

export const MEDIEVAL: Game = { ...MODEL, Form, Top, ownFiles: /unit_?prod/i };
