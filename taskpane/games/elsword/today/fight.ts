import type { Wording } from "../../../../src/cells";
import { POWER_STAT_NAMES as NAMES } from "../../../../src/elsword/fields";
import { comparePowers, DAMAGE_KEPT, POWER_COLUMNS } from "../../../../src/elsword/formulas/today/power";
import { excessesOf } from "../../../../src/elsword/rules/today/caps";
import { adaptationOf, polarizeOf, windowOf } from "../../../../src/elsword/rules/today/power";
import type { Answer } from "../../../contract/answer";
import type { FilledForm } from "../../../contract/form";
import { transposed } from "../../../forms/tables";
import { shown, shownReport } from "../../../number-formats";
import { CHARACTERS, shownCharacter } from "./fields";

type Line = [name: Wording, window: number | undefined, fight: number, excess?: number];

const WITH_SUPER = { en: "With super adaptation", ko: "초적응력 포함" };

export function inAFight(form: FilledForm): Answer {
  const { say, language } = form;
  const character = shownCharacter(form);
  const [{ name, stats }, fight, excess] = [character, comparePowers([character])[0]!, excessesOf(character)];
  const lines: Line[] = [
    [NAMES.critical, windowOf("critical", stats.critical), fight.critical, excess.critical],
    [NAMES.criticalDamage, stats.criticalDamage, fight.criticalDamage],
    [NAMES.maximize, windowOf("maximize", stats.maximize), fight.maximize, excess.maximize],
    [NAMES.polarize, stats.polarize, polarizeOf(character), excess.polarize],
    [NAMES.adaptation, stats.adaptation, adaptationOf(character), excess.adaptation],
    [
      WITH_SUPER,
      stats.adaptation + stats.superAdaptation,
      adaptationOf(character) + stats.superAdaptation,
      excess.overDebuff,
    ],
    [DAMAGE_KEPT, undefined, fight.kept],
  ];
  const percent = (figure: number | undefined): string => (figure === undefined ? "" : shown(figure, "percent"));
  const wasted = [
    ...(["critical", "maximize", "polarize", "adaptation"] as const).map(
      (stat) => [NAMES[stat], excess[stat]] as const,
    ),
    [{ en: "adaptation beyond the debuff", ko: "디버프를 넘는 적응력" }, excess.overDebuff] as const,
    ...(["critical", "maximize"] as const).map(
      (stat) =>
        [
          { en: `raw ${NAMES[stat].en} past the curve's end`, ko: `점감 곡선의 끝을 넘는 ${NAMES[stat].ko}` },
          excess.raw[stat],
        ] as const,
    ),
  ]
    .flatMap(([what, amount]) => (amount > 0 ? `${what[language]} ${percent(amount)}` : []))
    .join(", ");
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
    sentence: wasted
      ? say(`${name} wastes what lies past a cap: ${wasted}.`, `${name}에서 상한을 넘어 버려지는 값: ${wasted}.`)
      : say(`Nothing of ${name} is past a cap.`, `${name}에는 상한을 넘는 스탯이 없습니다.`),
    table: [
      [say("Stat", "스탯"), say("Window", "상태창"), say("In a fight", "실전"), say("Past cap", "상한 초과")],
      ...lines.map(([what, window, figure, past]) => [
        what[language],
        percent(window),
        percent(figure),
        past ? `▲ ${percent(past)}` : "",
      ]),
    ],
    footnote: excess.encouraged > 0 && excess.critical === 0 ? `${dungeon} ${encouraged}` : dungeon,
  };
}

export function powers(form: FilledForm): Answer {
  return { table: transposed(shownReport(form.language, POWER_COLUMNS, comparePowers(form.records(CHARACTERS)))) };
}
