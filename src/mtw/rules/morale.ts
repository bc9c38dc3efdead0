import { ROUNDING } from "../../math/rounding";
import { isMounted } from "./modifiers";
import type { Soldier } from "./soldier";

/** A unit breaks at this morale or less, in Viking Invasion. */
export const BREAKING_MORALE = -18;

const FATIGUE = { fresh: 0, "quite tired": 0, "very tired": -3, exhausted: -6, "totally exhausted": -8 };

/** A lead counts in full only once this many men of one side have fallen. */
const DECISIVE_DEATHS = 10;

/** How a melee stands for one side at the end of a cycle. The first cycle is 1. */
export interface Moment {
  lost: number;
  killed: number;
  cycle: number;
}

/** The points that add up to a unit's morale. */
export interface Morale {
  own: number;
  fatigue: number;
  losses: number;
  fight: number;
  outnumbered: number;
  flanked: number;
}

/** One unit's will to go on fighting one enemy. */
export interface Nerve {
  his: Soldier;
  enemy: Soldier;
  own: number;
  fatigue: number;
  fearsRiders: boolean;
}

export function nerveOf(his: Soldier, enemy: Soldier): Nerve {
  const own = his.morale + his.moraleBonus + 2 * his.valour + (his.uphill > 0 ? 2 : 0);
  return { his, enemy, own, fatigue: FATIGUE[his.fatigue], fearsRiders: !isMounted(his) && isMounted(enemy) };
}

export function moraleAt(
  { his, enemy, own, fatigue, fearsRiders }: Nerve,
  lost: number,
  killed: number,
  cycle: number,
): Morale {
  const share = lost / his.men;
  const lead = (killed - lost) / Math.max(killed, lost, DECISIVE_DEATHS);
  const odds = (enemy.men - killed) / Math.max(1, his.men - lost);
  const shock = cycle > enemy.chargeCycles ? 0 : fearsRiders ? -6 : -4;
  return {
    own,
    fatigue,
    losses: -2 * along(share, 0, 0.1) - 6 * along(share, 0.1, 0.5) - 4 * along(share, 0.5, 0.8),
    fight: lead * (lead > 0 ? 6 : fearsRiders ? 14 : 8),
    outnumbered: -4 * along(odds, 1, 2) - 8 * along(odds, 2, 10),
    flanked: enemy.direction === "front" ? 0 : -2 + shock,
  };
}

export function breaks(nerve: Nerve, lost: number, killed: number, cycle: number): boolean {
  const { men, routAt } = nerve.his;
  if (lost >= men) return true;
  if (routAt > 0) return lost >= men * routAt * (1 - ROUNDING);
  const { own, fatigue, losses, fight, outnumbered, flanked } = moraleAt(nerve, lost, killed, cycle);
  return own + fatigue + losses + fight + outnumbered + flanked <= BREAKING_MORALE + ROUNDING;
}

/** How far a value has come from `start` to `end`, from 0 to 1. */
function along(value: number, start: number, end: number): number {
  return value <= start ? 0 : value >= end ? 1 : (value - start) / (end - start);
}
