import { type Field, type TableKind, Vocabulary, type Wording } from "../../cells";
import { POWER_STATS, type PowerStat } from "../rules/today/power";
import type { StoneStat } from "../rules/today/sockets";
import { BUILD_FIELDS } from "./builds";
import { CHARACTER_FIELDS } from "./characters";

/** The rows of ELS.GAINS. They never change. */
export const POWER_STAT_NAMES: Record<PowerStat, Wording> = {
  attack: { en: "Attack", ko: "공격력" },
  critical: { en: "Critical", ko: "크리티컬" },
  maximize: { en: "Maximize", ko: "극대화" },
  criticalDamage: { en: "Critical damage", ko: "크리티컬 데미지" },
  bossDamage: { en: "Boss damage", ko: "보스 피해" },
  allSkillDamage: { en: "All skill damage", ko: "모든 스킬 데미지" },
  strengthSkillDamage: { en: "Strength skill damage", ko: "강렬한 스킬 데미지" },
  braverySkillDamage: { en: "Bravery skill damage", ko: "초월한 스킬 데미지" },
  polarize: { en: "Polarize", ko: "양극화" },
  continualDamage: { en: "Continual damage", ko: "지속 피해" },
  damageAboveHalfHp: { en: "Damage above half HP", ko: "체력 50% 초과" },
  damageBelowHalfHp: { en: "Damage below half HP", ko: "체력 50% 이하" },
  damageAtAnyHp: { en: "Damage at any HP", ko: "체력 100% 이하" },
  adaptation: { en: "Adaptation", ko: "적응력" },
  superAdaptation: { en: "Super adaptation", ko: "초적응력" },
};

const STONE_STATS = new Vocabulary<StoneStat>([
  ...POWER_STATS.map((stat) => {
    const { label, aliases = [] } = CHARACTER_FIELDS[stat];
    return { value: stat, name: POWER_STAT_NAMES[stat], aliases: [label.ko, ...aliases] };
  }),
  {
    value: "bothTiers",
    name: { en: "Both tiers", ko: "강렬·초월" },
    aliases: ["strength and bravery", "강초", "강렬한 초월한 스킬 데미지"],
  },
]);

export const STONE_FIELDS = {
  name: { ...BUILD_FIELDS.name, aliases: ["names", "stone", "stones", "마법석"] },
  stat: {
    kind: "choice",
    label: { en: "stat", ko: "스탯" },
    aliases: ["effect", "능력치", "옵션"],
    hint: { en: "Both tiers is Strength and Bravery skill damage", ko: "강렬·초월은 두 스킬 데미지를 함께 올림" },
    choices: STONE_STATS,
    blank: "refused",
  },
  value: {
    kind: "percent",
    label: { en: "value", ko: "수치" },
    aliases: ["amount", "값"],
    hint: { en: "In one armour slot; a weapon slot counts as two", ko: "방어구 한 칸의 값, 무기 한 칸은 두 칸으로 셈" },
    above: 0,
    max: 1,
    blank: "refused",
  },
  now: {
    kind: "count",
    label: { en: "now", ko: "현재" },
    aliases: ["current", "socketed", "현재 칸"],
    hint: { en: "The slots that hold it now", ko: "지금 이 마법석이 박힌 칸 수" },
    min: 0,
  },
  most: {
    kind: "count",
    label: { en: "most", ko: "최대" },
    aliases: ["limit", "at most", "max slots", "최대 칸", "한도"],
    hint: { en: "The most slots that it can have", ko: "이 마법석을 박을 수 있는 최대 칸 수" },
    blankMeans: { en: "any", ko: "무제한" },
    min: 1,
    blank: "default",
  },
} as const satisfies Record<string, Field>;

export const STONES: TableKind<typeof STONE_FIELDS> = {
  argument: "stones",
  noun: "Stone",
  fields: STONE_FIELDS,
  needs: [["stat", "value"]],
};
