import type { CensoredSample } from "../../math/censored-fit";
import { reaches } from "../../math/rounding";
import { damageAt, type Hit } from "./damage";
import { MAX_ROLL } from "./roll";

/** A hit counts as an end within this much damage or this share of it, or up to OVERSHOOT past it. */
const NEAR = { damage: 1, share: 0.001 };
const OVERSHOOT = 0.02;

/** The rolls behind a log of non-critical hits. */
export interface RollLog extends CensoredSample {
  /** The first hit that no roll explains. */
  stray: number | undefined;
  least: number;
  greatest: number;
}

export function rollLogOf(hit: Hit, damages: readonly number[]): RollLog {
  const least = damageAt(hit, hit.roll.floor, false);
  const greatest = damageAt(hit, MAX_ROLL, false);
  const low = { at: hit.roll.floor, count: 0 };
  const high = { at: MAX_ROLL, count: 0 };
  const inside: number[] = [];
  let stray: number | undefined;
  for (const damage of damages) {
    const isBetween = damage > least && damage < greatest;
    const isLow = isAtEnd(damage, least, damage < least);
    const isHigh = isAtEnd(damage, greatest, damage > greatest);
    if (isHigh && !(isLow && damage - least < greatest - damage)) high.count++;
    else if (isLow) low.count++;
    else if (isBetween) inside.push(low.at + ((high.at - low.at) * (damage - least)) / (greatest - least));
    else stray ??= damage;
  }
  return { inside, low, high, stray, least, greatest };
}

function isAtEnd(damage: number, end: number, isPast: boolean): boolean {
  return reaches(Math.max(NEAR.damage, end * (isPast ? OVERSHOOT : NEAR.share)), Math.abs(damage - end));
}
