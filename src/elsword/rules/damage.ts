import { reaches } from "../../math/rounding";
import { MAX_ROLL, meanRoll, type Roll } from "./roll";

/** One hit: `plain × critical factor × roll factor + additional`. */
export interface Hit {
  /** The first term, at a roll of 1 and not critical. */
  plain: number;
  /** The additional term, which is never rolled, critical, defended or modified. */
  additional: number;
  critChance: number;
  critMultiplier: number;
  /** The share of the attack that rolls. */
  weaponShare: number;
  roll: Roll;
}

const ADDITIONAL_RATE = 0.5625;
export const ADDITIONAL_POWER = 0.65;

export function plainTerm(attack: number, skill: number, defense: number, reduction: number, modifier: number): number {
  return attack * skill * (1 - defense) * (1 - reduction) * modifier;
}

export function additionalTerm(baseAttack: number, additional: number, skill: number): number {
  return additional === 0 ? 0 : ADDITIONAL_RATE * baseAttack * additional * skill ** ADDITIONAL_POWER;
}

/** A weapon attack of 0 is one that was not given, and then all of the attack rolls. */
export function weaponShareOf(weaponAttack: number, baseAttack: number): number {
  return weaponAttack === 0 ? 1 : Math.min(1, weaponAttack / baseAttack);
}

/** What critical hits multiply the first term by, on average. */
export function critFactor(critChance: number, critMultiplier: number): number {
  return 1 + critChance * (critMultiplier - 1);
}

/** What a roll of `rolled` multiplies the first term by. */
export function rollFactor(weaponShare: number, rolled: number): number {
  return 1 + weaponShare * (rolled - 1);
}

export function meanFirstTerm(hit: Hit): number {
  return hit.plain * critFactor(hit.critChance, hit.critMultiplier) * rollFactor(hit.weaponShare, meanRoll(hit.roll));
}

export function meanDamage(hit: Hit): number {
  return meanFirstTerm(hit) + hit.additional;
}

export function damageAt(hit: Hit, rolled: number, isCritical: boolean): number {
  return hit.plain * (isCritical ? hit.critMultiplier : 1) * rollFactor(hit.weaponShare, rolled) + hit.additional;
}

export function leastDamage(hit: Hit): number {
  return damageAt(hit, hit.roll.floor, hit.critChance === 1);
}

export function greatestDamage(hit: Hit): number {
  return damageAt(hit, MAX_ROLL, hit.critChance > 0);
}

/**
 * For two hits at a skill of 100%: the skill at which they tie, or the one that is stronger at every skill, or undefined
 * if they are equal.
 */
export function crossover(hit: Hit, rival: Hit): number | Hit | undefined {
  const lead = (a: number, b: number): number => (reaches(a, b) && reaches(b, a) ? 0 : a - b);
  const firstLead = lead(meanFirstTerm(hit), meanFirstTerm(rival));
  const additionalLead = lead(hit.additional, rival.additional);
  const verdict = Math.sign(firstLead) + Math.sign(additionalLead);
  if (verdict !== 0) return verdict > 0 ? hit : rival;
  return firstLead === 0 ? undefined : (-additionalLead / firstLead) ** (1 / (1 - ADDITIONAL_POWER));
}
