import { reaches } from "../../math/rounding";
import { additionalTerm, type Hit, meanDamage, plainTerm, weaponShareOf } from "./damage";
import { rollOf } from "./roll";
import { type PerStat, perStat, type Ruleset, type Stat } from "./rulesets";
import { capOf, inEffect, pointsFor, shownFor } from "./stats";

/** A character, a skill and a target. Each list of bonuses is already one figure. */
export interface Build {
  name: string;
  level: number;
  /** As the stat window shows it. */
  attack: number;
  includedBonus: number;
  addedBonus: number;
  /** 0 if it is not given. */
  weaponAttack: number;
  buffFactor: number;
  /** As the tooltip shows it. */
  skill: number;
  skillFactor: number;
  /** What the additional term gains if `skill` stands for several hits together. It is 1 for one hit. */
  manyHitsFactor: number;
  points: PerStat<number>;
  /** Those of the points that come with the gear. */
  locked: PerStat<number>;
  shown: PerStat<number>;
  statBuffs: PerStat<number>;
  pvpScale: number;
  critMultiplier: number;
  defense: number;
  /** The share of the target's defense that debuffs leave. */
  defenseLeft: number;
  reduction: number;
  ignoresReduction: boolean;
  modifier: number;
  sigma: number;
  rules: Ruleset;
}

/** The figures on the way from a build to its hit. */
export interface Workings {
  baseAttack: number;
  attackWithBonuses: number;
  attack: number;
  skill: number;
  stats: PerStat<number>;
  defense: number;
  reduction: number;
  hit: Hit;
}

export function workingsOf(build: Build): Workings {
  const baseAttack = build.attack / (1 + build.includedBonus);
  const attackWithBonuses = build.attack + baseAttack * build.addedBonus;
  const attack = attackWithBonuses * build.buffFactor;
  const skill = build.skill * build.skillFactor;
  const stats = perStat((stat) => inEffect(stat, build.shown[stat], build.pvpScale, build.statBuffs[stat]));
  const defense = build.defense * build.defenseLeft;
  const reduction = build.ignoresReduction ? 0 : build.reduction;
  const hit = {
    plain: plainTerm(attack, skill, defense, reduction, build.modifier),
    additional: additionalTerm(baseAttack, stats.additional, skill) * build.manyHitsFactor,
    critChance: stats.critical,
    critMultiplier: build.critMultiplier,
    weaponShare: weaponShareOf(build.weaponAttack, baseAttack),
    roll: rollOf(stats.maximize, build.sigma, build.rules),
  };
  return { baseAttack, attackWithBonuses, attack, skill, stats, defense, reduction, hit };
}

export function hitOf(build: Build): Hit {
  return workingsOf(build).hit;
}

/** The mean damage of a hit, if need be with another tooltip skill than the build's own. */
export function expectedOf(build: Build, skill = build.skill): number {
  return meanDamage(hitOf({ ...build, skill }));
}

export function shownAt({ level, rules }: Build, stat: Stat, points: number): number {
  return shownFor(points, level, rules.curves[stat]);
}

export function pointsAtCap({ level, rules }: Build, stat: Stat): number {
  return pointsFor(capOf(rules.curves[stat]), level, rules.curves[stat]);
}

/** Whether the build's percentage is more than any number of points shows. */
export function isPastCap({ shown, rules }: Build, stat: Stat): boolean {
  return !reaches(capOf(rules.curves[stat]), shown[stat]);
}

export function withMorePoints(build: Build, stat: Stat, more: number): Build {
  // As a rise, so that a percentage typed above the cap stays as it is.
  const rise = shownAt(build, stat, build.points[stat] + more) - shownAt(build, stat, build.points[stat]);
  return { ...build, shown: { ...build.shown, [stat]: build.shown[stat] + rise } };
}
