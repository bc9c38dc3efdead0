import { heldShare, reaches, ROUNDING } from "../../../math/rounding";
import { HALF_RANGE } from "../roll";
import { STRAIGHT_CURVES } from "../rulesets";
import { diminished, undiminished } from "../stats";

// The rules are those of the Korean community's "실질 전투력" spreadsheet, version 3.0.19.

/** What a player can have more of. */
// prettier-ignore
export const POWER_STATS = [
  "attack", "critical", "maximize", "criticalDamage", "bossDamage", "allSkillDamage", "strengthSkillDamage",
  "braverySkillDamage", "polarize", "continualDamage", "damageAboveHalfHp", "damageBelowHalfHp", "damageAtAnyHp",
  "adaptation", "superAdaptation",
] as const;
export type PowerStat = (typeof POWER_STATS)[number];
export type Stats = Record<PowerStat, number>;

export const STONE_STATS = [...POWER_STATS, "bothTiers"] as const;
export type StoneStat = (typeof STONE_STATS)[number];

export type CurvedStat = "critical" | "maximize";

/** What the stat window leaves out of a stat, in the order of its use. Each list is already one figure. */
export interface HiddenBuffs {
  raw: number;
  scale: number;
  final: number;
}

export interface Character {
  name: string;
  attack: number;
  maxAttack: number;
  /** 0 if it is not given. */
  weaponAttack: number;
  /** As they add up: Critical and Maximize before the curve, and attack as the percentage beyond the window's. */
  stats: Stats;
  buffs: Record<CurvedStat | "criticalDamage", HiddenBuffs>;
  criticalResistance: number;
  encouragement: number;
  debuff: number;
  strengthShare: number;
  /** The slots that hold each stone of a stat, in the order of those stones. Only stats with some stone are here. */
  stones: ReadonlyMap<StoneStat, readonly number[]>;
}

/** Polarize and adaptation each count up to this. */
const CAP = 0.6;
const BASE_CRITICAL_DAMAGE = 1.5;
/** What the pet's Encouragement multiplies Critical by. */
const ENCOURAGED = 1.652;

/** The community sheet's guess at Strength's share of the damage: a player builds up the kind of skill that he uses. */
export function usualStrengthShare(strength: number, bravery: number): number {
  return reaches(bravery, strength) ? 0.15 : 0.65;
}

export function rawOf(stat: CurvedStat, window: number): number {
  return undiminished(window * 100, STRAIGHT_CURVES[stat]) / 100;
}

export function windowOf(stat: CurvedStat, raw: number): number {
  return diminished(Math.max(0, raw) * 100, STRAIGHT_CURVES[stat]) / 100;
}

/** Critical or Maximize in a fight, before it is held within 0 and 100%. */
function unheld({ stats, buffs, criticalResistance }: Character, stat: CurvedStat, boost = 1): number {
  const { raw, scale, final } = buffs[stat];
  return windowOf(stat, stats[stat] + raw) * scale * boost + final - (stat === "critical" ? criticalResistance : 0);
}

function inFight(character: Character, stat: CurvedStat, boost = 1): number {
  return heldShare(unheld(character, stat, boost));
}

function criticalChance(character: Character): number {
  const plain = inFight(character, "critical");
  return plain + character.encouragement * (inFight(character, "critical", ENCOURAGED) - plain);
}

export function criticalMultiplier({ stats, buffs }: Character): number {
  const { raw, scale, final } = buffs.criticalDamage;
  return (stats.criticalDamage + raw + BASE_CRITICAL_DAMAGE * (scale - 1)) * (1 + final);
}

/** The dungeon's debuff less the adaptation that meets it. It is negative when there is adaptation to spare. */
function debuffLeft({ debuff, stats }: Character): number {
  return debuff - Math.min(stats.adaptation, CAP) - stats.superAdaptation;
}

function damageKept(character: Character): number {
  return heldShare(1 - debuffLeft(character));
}

/** The stats as they count in a fight, and the share of the damage that the debuff leaves. */
export type Fight = Record<CurvedStat | "criticalDamage" | "polarize" | "adaptation" | "kept", number>;

export function fightOf(character: Character): Fight {
  return {
    critical: criticalChance(character),
    criticalDamage: criticalMultiplier(character),
    maximize: inFight(character, "maximize"),
    polarize: Math.min(character.stats.polarize, CAP),
    adaptation: Math.min(character.stats.adaptation, CAP),
    kept: damageKept(character),
  };
}

/** How far each figure lies past the point where it stops counting. `overDebuff` is the adaptation to spare. */
export type Waste = Record<CurvedStat | `${CurvedStat}Raw` | "polarize" | "adaptation" | "overDebuff", number>;

export function wasteOf(character: Character): Waste {
  const { stats, buffs, encouragement } = character;
  const past = (figure: number, cap: number): number => (figure - cap > ROUNDING ? figure - cap : 0);
  return {
    critical: past(unheld(character, "critical", encouragement === 1 ? ENCOURAGED : 1), 1),
    maximize: past(unheld(character, "maximize"), 1),
    polarize: past(stats.polarize, CAP),
    adaptation: past(stats.adaptation, CAP),
    overDebuff: past(0, debuffLeft(character)),
    criticalRaw: past(stats.critical + buffs.critical.raw, rawOf("critical", 1)),
    maximizeRaw: past(stats.maximize + buffs.maximize.raw, rawOf("maximize", 1)),
  };
}

/** The share by which 100% more attack% raises both attacks. The range's width shows how much of it there already is. */
export function attackWorth({ attack, maxAttack, weaponAttack }: Character): number {
  return (HALF_RANGE * weaponAttack) / (maxAttack - attack);
}

/** One of the figures whose product is the power. No stat is in two of them. */
export interface Factor {
  stats: readonly PowerStat[];
  of(character: Character): number;
}

const plainFactor = (stat: PowerStat): Factor => ({ stats: [stat], of: ({ stats }) => 1 + stats[stat] });

export const FACTORS: readonly Factor[] = [
  { stats: ["attack"], of: (character) => 1 + character.stats.attack * attackWorth(character) },
  {
    stats: ["critical", "criticalDamage"],
    of: (character) => 1 + criticalChance(character) * (criticalMultiplier(character) - 1),
  },
  {
    stats: ["maximize"],
    of: (character) => character.attack + inFight(character, "maximize") * (character.maxAttack - character.attack),
  },
  plainFactor("bossDamage"),
  plainFactor("allSkillDamage"),
  {
    stats: ["strengthSkillDamage", "braverySkillDamage"],
    of: ({ stats, strengthShare }) =>
      1 + strengthShare * stats.strengthSkillDamage + (1 - strengthShare) * stats.braverySkillDamage,
  },
  { stats: ["polarize"], of: ({ stats }) => 1 + Math.min(stats.polarize, CAP) },
  plainFactor("continualDamage"),
  {
    stats: ["damageAboveHalfHp", "damageBelowHalfHp"],
    of: ({ stats }) => 1 + (stats.damageAboveHalfHp + stats.damageBelowHalfHp) / 2,
  },
  plainFactor("damageAtAnyHp"),
  { stats: ["adaptation", "superAdaptation"], of: damageKept },
];

export function powerOf(character: Character): number {
  return FACTORS.reduce((product, factor) => product * factor.of(character), 1);
}
