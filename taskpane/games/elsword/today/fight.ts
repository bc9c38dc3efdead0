import { capsOf } from "../../../../src/elsword/formulas/today/caps";
import { comparePowers, POWER_COLUMNS } from "../../../../src/elsword/formulas/today/power";
import type { Answer, FilledForm } from "../../../contract";
import { transposed } from "../../../forms/tables";
import { shown, shownReport } from "../../../number-formats";
import { CHARACTERS, shownCharacter } from "./fields";
import { verdictAsTheyAre } from "./headline";

export function inAFight(form: FilledForm): Answer {
  const { say, language } = form;
  const character = shownCharacter(form);
  const [{ name }, caps] = [character, capsOf(character)];
  const percent = (figure: number | undefined): string => (figure === undefined ? "" : shown(figure, "percent"));
  const wasted = caps.wasted.map(([what, amount]) => `${what[language]} ${percent(amount)}`).join(", ");
  const [debuff, resistance] = [percent(character.debuff), percent(character.criticalResistance)];
  const dungeon = say(
    `The dungeon has a debuff of ${debuff} and a critical resistance of ${resistance}.`,
    `던전의 마계 디버프는 ${debuff}, 크리티컬 저항은 ${resistance}입니다.`,
  );
  const encouraged = say(
    "Critical reaches 100% while Encouragement is on, so more of it helps only for the rest of the time.",
    "격려 중에는 크리티컬이 100%에 닿으므로, 더 올리면 격려가 꺼진 동안에만 도움이 됩니다.",
  );
  return {
    subject: name,
    sentence: wasted
      ? say(`${name} wastes what lies past a cap: ${wasted}.`, `${name}에서 상한을 넘어 버려지는 값: ${wasted}.`)
      : say(`Nothing of ${name} is past a cap.`, `${name}에는 상한을 넘는 스탯이 없습니다.`),
    table: [
      [say("Stat", "스탯"), say("Window", "상태창"), say("In a fight", "실전"), say("Past cap", "상한 초과")],
      ...caps.lines.map(([what, window, figure, past]) => [
        what[language],
        percent(window),
        percent(figure),
        past ? `▲ ${percent(past)}` : "",
      ]),
    ],
    footnote: caps.isCappedOnlyWhenEncouraged ? `${dungeon} ${encouraged}` : dungeon,
  };
}

export function powers(form: FilledForm): Answer {
  const rows = comparePowers(form.records(CHARACTERS));
  return {
    sentence: verdictAsTheyAre(form),
    table: transposed(shownReport(form.language, POWER_COLUMNS, rows)),
  };
}
