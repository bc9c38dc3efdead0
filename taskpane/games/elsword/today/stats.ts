import type { Wording } from "../../../../src/cells";
import { STAT_TITLES } from "../../../../src/elsword/fields";
import type { Character } from "../../../../src/elsword/formulas/today/characters";
import { DAMAGE_KEPT, fightOf, rankedGains, wasteOf, windowOf } from "../../../../src/elsword/formulas/today/power";
import type { Answer, FilledForm } from "../../../contract";
import { shown } from "../../../number-formats";
import { shownCharacter, shownIndex, TODAYS_SETTINGS } from "./fields";

const WASTES = {
  ...STAT_TITLES,
  overDebuff: { en: "adaptation beyond the debuff", ko: "디버프를 넘는 적응력" },
  criticalRaw: { en: "raw Critical past the curve's end", ko: "점감 곡선의 끝을 넘는 크리티컬" },
  maximizeRaw: { en: "raw Maximize past the curve's end", ko: "점감 곡선의 끝을 넘는 극대화" },
};
const WITH_SUPER = { en: "With super adaptation", ko: "초적응력 포함" };

const percent = (figure: number): string => shown(figure, "percent");

export function inAFight(form: FilledForm): Answer {
  const { say, language } = form;
  const character = shownCharacter(form);
  const [{ name, stats }, fight, waste] = [character, fightOf(character), wasteOf(character)];
  const wasted = Object.entries(waste)
    .flatMap(([key, amount]) => (amount > 0 ? `${WASTES[key as keyof typeof waste][language]} ${percent(amount)}` : []))
    .join(", ");
  const line = (title: Wording, window: number, inFight: number, past = 0): string[] => [
    title[language],
    percent(window),
    percent(inFight),
    past > 0 ? `▲ ${percent(past)}` : "",
  ];
  const [debuff, resistance] = [percent(character.debuff), percent(character.criticalResistance)];
  const { superAdaptation } = stats;
  return {
    subject: name,
    sentence: wasted
      ? say(`${name} wastes what lies past a cap: ${wasted}.`, `${name}에서 상한을 넘어 버려지는 값: ${wasted}.`)
      : say(`Nothing of ${name} is past a cap.`, `${name}에는 상한을 넘는 스탯이 없습니다.`),
    table: [
      [say("Stat", "스탯"), say("Window", "상태창"), say("In a fight", "실전"), say("Past cap", "상한 초과")],
      line(STAT_TITLES.critical, windowOf("critical", stats.critical), fight.critical, waste.critical),
      line(STAT_TITLES.criticalDamage, stats.criticalDamage, fight.criticalDamage),
      line(STAT_TITLES.maximize, windowOf("maximize", stats.maximize), fight.maximize, waste.maximize),
      line(STAT_TITLES.polarize, stats.polarize, fight.polarize, waste.polarize),
      line(STAT_TITLES.adaptation, stats.adaptation, fight.adaptation, waste.adaptation),
      line(WITH_SUPER, stats.adaptation + superAdaptation, fight.adaptation + superAdaptation, waste.overDebuff),
      [DAMAGE_KEPT[language], "", percent(fight.kept), ""],
    ],
    footnote: say(
      `The dungeon has a debuff of ${debuff} and a critical resistance of ${resistance}.`,
      `던전의 마계 디버프는 ${debuff}, 크리티컬 저항은 ${resistance}입니다.`,
    ),
  };
}

export function bestStatOf({ say }: FilledForm, character: Character, amount: number): string {
  const [best] = rankedGains(character, amount);
  if (!best) {
    return say(
      "The debuff takes all of the damage. Check it and the adaptation.",
      "디버프 때문에 데미지가 남지 않습니다. 디버프와 적응력을 확인하세요.",
    );
  }
  const [more, gain, { en, ko }] = [percent(amount), shown(best.gain, "gain"), STAT_TITLES[best.stat]];
  return say(
    `Another ${more} gains most in ${en}: ${gain}.`,
    `${more}를 더할 때 가장 이득인 스탯은 ${ko}입니다(${gain}).`,
  );
}

export function gains(form: FilledForm): Answer {
  const { say, language } = form;
  const [character, amount] = [shownCharacter(form), form.setting(TODAYS_SETTINGS.amount)];
  const [rows, more] = [rankedGains(character, amount), percent(amount)];
  const color = shownIndex(form.inputs);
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
        categories: rows.map(({ stat }) => STAT_TITLES[stat][language]),
        axis: { title: say(`Gain from ${more} more`, `${more}를 더할 때의 이득`), format: "gain", min: 0 },
        series: [{ name: character.name, bars: rows.map(({ gain }) => ({ value: gain, color })) }],
      },
    ],
    footnote: character.weaponAttack === 0 ? cost + weapon : cost,
  };
}
