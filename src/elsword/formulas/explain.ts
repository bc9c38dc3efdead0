import { type Column, type Formula, type NumberFormat, recordsOf, report, type Wording } from "../../cells";
import { type Build, type Workings, workingsOf } from "../rules/build";
import { critFactor, meanDamage, meanFirstTerm, rollFactor } from "../rules/damage";
import { maxRollChance, meanRoll } from "../rules/roll";
import { type Stat, STATS } from "../rules/rulesets";
import { shownFor } from "../rules/stats";
import { buildsReader } from "./builds";
import { namedColumns, STAT_HEADERS } from "./columns";

type Reading = (build: Build, workings: Workings) => number | string;
type Step = readonly [en: string, ko: string, figure: Reading, format?: NumberFormat];

function statSteps(stat: Stat): Step[] {
  const { en, ko } = STAT_HEADERS[stat];
  return [
    [`${en} points`, `${ko} 수치`, (build) => build.points[stat]],
    [`${en} raw`, `${ko} 점감 전`, (build) => shownFor(build.points[stat], build.level), "percent"],
    [`${en} shown`, `${ko} 표시값`, (build) => build.shown[stat], "percent"],
    [`${en} buffs`, `${ko} 버프 합`, (build) => build.statBuffs[stat], "percent"],
    [`${en} in effect`, `${ko} 적용값`, (_, { stats }) => stats[stat], "percent"],
  ];
}

const STEPS: readonly Step[] = [
  ["Stat window attack", "상태창 공격력", (build) => build.attack],
  ["Included bonuses", "포함된 공증 합", (build) => build.includedBonus, "percent"],
  ["Base attack", "기본 공격력", (_, workings) => workings.baseAttack],
  ["Added bonuses", "추가 공증 합", (build) => build.addedBonus, "percent"],
  ["Attack with added bonuses", "추가 공증 적용 공격력", (_, workings) => workings.attackWithBonuses],
  ["Buff multiplier", "버프 배수", (build) => build.buffFactor],
  ["Attack in effect", "적용 공격력", (_, workings) => workings.attack],
  ["Tooltip skill", "툴팁 퍼뎀", (build) => build.skill, "percent"],
  ["Skill bonus multiplier", "스킬 증가 배수", (build) => build.skillFactor],
  ["Skill in effect", "적용 퍼뎀", (_, workings) => workings.skill, "percent"],
  ["Target defense", "대상 방어력", (build) => build.defense, "percent"],
  ["Defense in effect", "적용 방어력", (_, workings) => workings.defense, "percent"],
  ["Reduction in effect", "적용 데미지 감소", (_, workings) => workings.reduction, "percent"],
  ["Modifier", "보정 배수", (build) => build.modifier],
  ["First term before roll and critical", "난수·크리티컬 전 기본 항", (_, { hit }) => hit.plain],
  ["Rules", "규칙", (build) => build.rules.name],
  ["Level", "레벨", (build) => build.level],
  ["PvP scale", "대전 보정", (build) => build.pvpScale, "percent"],
  ...STATS.flatMap(statSteps),
  ["Critical damage", "크리티컬 데미지", (_, { hit }) => hit.critMultiplier, "percent"],
  ["Mean critical multiplier", "평균 크리티컬 배수", (_, { hit }) => critFactor(hit.critChance, hit.critMultiplier)],
  ["Sigma", "시그마", (_, { hit }) => hit.roll.sigma],
  ["Roll floor", "난수 하한", (_, { hit }) => hit.roll.floor],
  ["Roll centre", "난수 중심", (_, { hit }) => hit.roll.centre],
  ["Max roll chance", "최댓값 확률", (_, { hit }) => maxRollChance(hit.roll), "percent"],
  ["Mean roll", "평균 난수", (_, { hit }) => meanRoll(hit.roll)],
  ["Weapon share", "무기 비중", (_, { hit }) => hit.weaponShare, "percent"],
  ["Mean roll multiplier", "평균 난수 배수", (_, { hit }) => rollFactor(hit.weaponShare, meanRoll(hit.roll))],
  ["Mean first term", "평균 기본 항", (_, { hit }) => meanFirstTerm(hit)],
  ["Additional term", "추가 데미지 항", (_, { hit }) => hit.additional],
  ["Expected damage", "기대 데미지", (_, { hit }) => meanDamage(hit)],
];

type StepRow = { step: Wording; format: NumberFormat; figures: (number | string)[] };

export function stepColumns(builds: readonly Build[]): Column<StepRow>[] {
  return [{ key: "step", header: { en: "Step", ko: "단계" } }, ...namedColumns<StepRow>(builds, (row) => row.format)];
}

export function explain(builds: readonly Build[]): StepRow[] {
  const worked = builds.map((build) => [build, workingsOf(build)] as const);
  return STEPS.map(([en, ko, figure, format = "auto"]) => ({
    step: { en, ko },
    format,
    figures: worked.map((each) => figure(...each)),
  }));
}

export const EXPLAIN: Formula = (builds) => {
  const table = buildsReader.read(builds);
  return report(table.language, stepColumns(recordsOf(table)), explain(recordsOf(table)));
};
