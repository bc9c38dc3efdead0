import type { NumberField, Wording } from "../../cells";
import type { PerStat, Stat } from "../rules/rulesets";
import { percentageAsPoints } from "./slips";

export const STAT_NAMES = {
  critical: { en: "critical", ko: "크리티컬" },
  maximize: { en: "maximize", ko: "극대화" },
  additional: { en: "additional", ko: "추가 데미지" },
} as const satisfies PerStat<Wording>;

// prettier-ignore
export const STAT_ALIASES: PerStat<readonly string[]> = {
  critical: ["crit", "cri", "critical chance", "crit chance", "critical rate", "crit rate", "critical hit", "크리", "크확", "크리 확률", "크리티컬 확률", "치명타"],
  maximize: ["max", "maxi", "maximization", "극대", "극대화 확률"],
  additional: ["add", "additional damage", "additional dmg", "add damage", "add dmg", "peradd", "추뎀", "추댐", "추가 대미지", "추가 피해"],
};

export const POINTS_SYMBOL = { en: "pts", ko: "수치" };

export const BONUS = { kind: "bonus", list: true, above: -1, below: 1 } as const;

export function shownField(stat: Stat, en: string, ko: string): Omit<NumberField, "kind"> {
  return { label: STAT_NAMES[stat], aliases: STAT_ALIASES[stat], hint: { en, ko }, min: 0, max: 2 };
}

/** The names of a stat with a word after them: "critical points", "크리 수치". The first word makes the label. */
function statAnd(stat: Stat, words: readonly [Wording, ...Wording[]]): { label: Wording; aliases: readonly string[] } {
  const { en, ko } = STAT_NAMES[stat];
  const names = [en, ko, ...STAT_ALIASES[stat]];
  return {
    label: { en: `${en} ${words[0].en}`, ko: `${ko} ${words[0].ko}` },
    aliases: names.flatMap((name) => words.flatMap((word) => [`${name} ${word.en}`, `${name} ${word.ko}`])),
  };
}

export function lockedField(stat: Stat): NumberField {
  const { en, ko } = STAT_NAMES[stat];
  return {
    ...IN_POINTS,
    label: { en: `locked ${en}`, ko: `고정 ${ko}` },
    aliases: [en, ko, ...STAT_ALIASES[stat]].flatMap((name) => [
      `locked ${name}`,
      `locked ${name} points`,
      `고정 ${name}`,
      `고정 ${name} 수치`,
    ]),
    hint: {
      en: "Points from the gear, which the best split leaves in place",
      ko: "장비에 붙어 있어 최적 배분이 옮기지 않는 수치",
    },
    symbol: POINTS_SYMBOL,
  };
}

const POINTS = [
  { en: "points", ko: "수치" },
  { en: "point", ko: "포인트" },
  { en: "pts", ko: "스탯" },
] as const;
const BUFF = [
  { en: "buff", ko: "버프" },
  { en: "buffs", ko: "패시브" },
] as const;

export const IN_POINTS = { kind: "number", min: 0, check: percentageAsPoints } as const;

export function pointsField(stat: Stat): NumberField {
  return {
    ...IN_POINTS,
    ...statAnd(stat, POINTS),
    hint: { en: "Before diminishing returns", ko: "점감이 적용되기 전의 수치" },
  };
}

export function buffField(stat: Stat): NumberField & { list: true } {
  return { ...BONUS, ...statAnd(stat, BUFF), hint: { en: "Added after diminishing returns", ko: "점감 뒤에 더해짐" } };
}
