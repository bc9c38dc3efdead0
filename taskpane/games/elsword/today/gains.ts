import { POWER_STAT_NAMES as NAMES } from "../../../../src/elsword/fields";
import type { Character } from "../../../../src/elsword/formulas/today/characters";
import { rankedGains } from "../../../../src/elsword/formulas/today/power";
import type { Answer, FilledForm } from "../../../contract";
import { shown } from "../../../number-formats";
import { CHARACTERS, shownCharacter, TODAYS_SETTINGS } from "./fields";

export function bestStatOf({ say }: FilledForm, character: Character, amount: number): string {
  const [best] = rankedGains(character, amount);
  if (!best) {
    return say(
      "The debuff takes all of the damage. Check it and the adaptation.",
      "디버프 때문에 데미지가 남지 않습니다. 디버프와 적응력을 확인하세요.",
    );
  }
  const [more, gain, { en, ko }] = [shown(amount, "percent"), shown(best.gain, "gain"), NAMES[best.stat]];
  return say(
    `Another ${more} gains most in ${en}: ${gain}.`,
    `${more}를 더할 때 가장 이득인 스탯은 ${ko}입니다(${gain}).`,
  );
}

export function gains(form: FilledForm): Answer {
  const { say, language } = form;
  const [character, amount] = [shownCharacter(form), form.setting(TODAYS_SETTINGS.amount)];
  const [rows, more] = [rankedGains(character, amount), shown(amount, "percent")];
  const color = form.records(CHARACTERS).indexOf(character);
  const cost = say(
    "The same amount is not as easy to get in every stat; Best stones allows for that.",
    "같은 양이라도 스탯마다 얻는 비용이 다릅니다. 최적 마법석은 이를 반영합니다.",
  );
  const weapon = say(
    " Give the weapon attack to see what attack% is worth.",
    " 무기 공격력을 입력하면 공격력%의 효율도 나옵니다.",
  );
  return {
    subject: character.name,
    sentence: `${character.name}: ${bestStatOf(form, character, amount)}`,
    charts: [
      {
        kind: "bars",
        title: say("Gain by stat", "스탯별 효율"),
        categories: rows.map(({ stat }) => NAMES[stat][language]),
        axis: { title: say(`Gain from ${more} more`, `${more}를 더할 때의 이득`), format: "gain", min: 0 },
        series: [{ name: character.name, bars: rows.map(({ gain }) => ({ value: gain, color })) }],
      },
    ],
    footnote: character.weaponAttack === 0 ? cost + weapon : cost,
  };
}
