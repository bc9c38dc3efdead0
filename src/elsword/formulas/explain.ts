import { type Formula, recordsOf, report } from "../../cells";
import { type Build, type Workings, workingsOf } from "../rules/build";
import { critFactor, meanDamage, meanFirstTerm, rollFactor } from "../rules/damage";
import { maxRollChance, meanRoll } from "../rules/roll";
import { type Stat, STATS } from "../rules/rulesets";
import { shownFor } from "../rules/stats";
import { buildsReader } from "./builds";
import { HEADERS } from "./headers";

type Step = readonly [en: string, ko: string, figure: (build: Build, workings: Workings) => number | string];

function statSteps(stat: Stat): Step[] {
  const { en, ko } = HEADERS[stat];
  return [
    [`${en} points`, `${ko} 수치`, (build) => build.points[stat]],
    [`${en} raw`, `${ko} 점감 전`, (build) => shownFor(build.points[stat], build.level)],
    [`${en} shown`, `${ko} 표시값`, (build) => build.shown[stat]],
    [`${en} buffs`, `${ko} 버프 합`, (build) => build.statBuffs[stat]],
    [`${en} in effect`, `${ko} 적용값`, (_, { stats }) => stats[stat]],
  ];
}

const STEPS: readonly Step[] = [
  ["Stat window attack", "상태창 공격력", (build) => build.attack],
  ["Included bonuses", "포함된 공증 합", (build) => build.includedBonus],
  ["Base attack", "기본 공격력", (_, workings) => workings.baseAttack],
  ["Added bonuses", "추가 공증 합", (build) => build.addedBonus],
  ["Attack with added bonuses", "추가 공증 적용 공격력", (_, workings) => workings.attackWithBonuses],
  ["Buff multiplier", "버프 배수", (build) => build.buffFactor],
  ["Attack in effect", "적용 공격력", (_, workings) => workings.attack],
  ["Tooltip skill", "툴팁 퍼뎀", (build) => build.skill],
  ["Skill bonus multiplier", "스킬 증가 배수", (build) => build.skillFactor],
  ["Skill in effect", "적용 퍼뎀", (_, workings) => workings.skill],
  ["Target defense", "대상 방어력", (build) => build.defense],
  ["Defense in effect", "적용 방어력", (_, workings) => workings.defense],
  ["Reduction in effect", "적용 데미지 감소", (_, workings) => workings.reduction],
  ["Modifier", "보정 배수", (build) => build.modifier],
  ["First term before roll and critical", "난수·크리티컬 전 기본 항", (_, { hit }) => hit.plain],
  ["Rules", "규칙", (build) => build.rules.name],
  ["Level", "레벨", (build) => build.level],
  ["PvP scale", "대전 보정", (build) => build.pvpScale],
  ...STATS.flatMap(statSteps),
  ["Critical damage", "크리티컬 데미지", (_, { hit }) => hit.critMultiplier],
  ["Mean critical multiplier", "평균 크리티컬 배수", (_, { hit }) => critFactor(hit.critChance, hit.critMultiplier)],
  ["Sigma", "시그마", (_, { hit }) => hit.roll.sigma],
  ["Roll floor", "난수 하한", (_, { hit }) => hit.roll.floor],
  ["Roll centre", "난수 중심", (_, { hit }) => hit.roll.centre],
  ["Max roll chance", "최댓값 확률", (_, { hit }) => maxRollChance(hit.roll)],
  ["Mean roll", "평균 난수", (_, { hit }) => meanRoll(hit.roll)],
  ["Weapon share", "무기 비중", (_, { hit }) => hit.weaponShare],
  ["Mean roll multiplier", "평균 난수 배수", (_, { hit }) => rollFactor(hit.weaponShare, meanRoll(hit.roll))],
  ["Mean first term", "평균 기본 항", (_, { hit }) => meanFirstTerm(hit)],
  ["Additional term", "추가 데미지 항", (_, { hit }) => hit.additional],
  ["Expected damage", "기대 데미지", (_, { hit }) => meanDamage(hit)],
];

export const EXPLAIN: Formula = (builds) => {
  const table = buildsReader.read(builds);
  const columns = recordsOf(table).map((build) => [build, workingsOf(build)] as const);
  const rows = STEPS.map(([en, ko, figure]) => [{ en, ko }, ...columns.map((column) => figure(...column))]);
  return report(table.language, [HEADERS.step, ...columns.map(([{ name }]) => name)], rows);
};
