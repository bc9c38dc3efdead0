import type { Wording } from "../../cells";
import { STONE_STATS, type StoneStat } from "../rules/today/power";
import type { ListField } from "./parts";

/** They never change, since they name the rows of ELS.GAINS and are stored in links. */
export const STAT_TITLES: Record<StoneStat, Wording> = {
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
  bothTiers: { en: "Both tiers", ko: "강렬·초월" },
};

export const USUAL_STONES = [
  { name: { en: "Critical", ko: "크리티컬" }, stat: "critical", value: 0.06 },
  { name: { en: "Maximize", ko: "극대화" }, stat: "maximize", value: 0.06 },
  { name: { en: "Boss", ko: "보스" }, stat: "bossDamage", value: 0.025 },
  { name: { en: "All skill", ko: "모든 스킬" }, stat: "allSkillDamage", value: 0.02 },
  { name: { en: "Strength", ko: "강렬" }, stat: "strengthSkillDamage", value: 0.025 },
  { name: { en: "Bravery", ko: "초월" }, stat: "braverySkillDamage", value: 0.025 },
  { name: STAT_TITLES.bothTiers, stat: "bothTiers", value: 0.02 },
] as const;

type Held = Record<`${StoneStat}Stones`, ListField>;

function heldField(stat: StoneStat): ListField {
  const full = STAT_TITLES[stat];
  const { en, ko } = USUAL_STONES.find((stone) => stone.stat === stat)?.name ?? full;
  return {
    kind: "count",
    label: { en: `${en.replace(/^./, (first) => first.toLowerCase())} stones`, ko: `${ko} 마법석` },
    aliases: [`${full.en} stones`, `${full.ko} 마법석`],
    hint: { en: "The slots that hold this stone", ko: "이 마법석이 박힌 칸 수" },
    min: 0,
    list: true,
    keepsBlanks: true,
  };
}

/** A character's own stones. Where several stones raise one stat, its label repeats, in the order of those stones. */
export const HELD_FIELDS = Object.fromEntries(STONE_STATS.map((stat) => [`${stat}Stones`, heldField(stat)])) as Held;
