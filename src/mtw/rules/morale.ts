import { ROUNDING } from "../../math/rounding";
import { isMounted, type Soldier } from "./soldier";

/** A unit breaks at this morale or less, in Viking Invasion. */
export const BREAKING_MORALE = -18;

const FATIGUE = { fresh: 0, "quite tired": 0, "very tired": -3, exhausted: -6, "totally exhausted": -8 };

/** A lead counts in full only once this many men of one side have fallen. */
const DECISIVE_DEATHS = 10;

/** The points that add up to a unit's morale. */
export type Morale = Record<"own" | "fatigue" | "losses" | "fight" | "outnumbered" | "flanked", number>;

/** At the end of a cycle, with so many men lost and killed so far. The first cycle is 1. */
export function moraleAt(his: Soldier, enemy: Soldier, lost: number, killed: number, cycle: number): Morale {
  const fearsRiders = !isMounted(his) && isMounted(enemy);
  const share = lost / his.men;
  const lead = (killed - lost) / Math.max(killed, lost, DECISIVE_DEATHS);
  const odds = (enemy.men - killed) / Math.max(1, his.men - lost);
  const shock = cycle > enemy.chargeCycles ? 0 : fearsRiders ? -6 : -4;
  return {
    own: his.morale + his.moraleBonus + 2 * his.valour + (his.uphill > 0 ? 2 : 0),
    fatigue: FATIGUE[his.fatigue],
    losses: -2 * along(share, 0, 0.1) - 6 * along(share, 0.1, 0.5) - 4 * along(share, 0.5, 0.8),
    fight: lead * (lead > 0 ? 6 : fearsRiders ? 14 : 8),
    outnumbered: -4 * along(odds, 1, 2) - 8 * along(odds, 2, 10),
    flanked: enemy.direction === "front" ? 0 : -2 + shock,
  };
}

export function breaks(his: Soldier, enemy: Soldier, lost: number, killed: number, cycle: number): boolean {
  if (lost >= his.men) return true;
  if (his.routAt > 0) return lost >= his.men * his.routAt * (1 - ROUNDING);
  const { own, fatigue, losses, fight, outnumbered, flanked } = moraleAt(his, enemy, lost, killed, cycle);
  return own + fatigue + losses + fight + outnumbered + flanked <= BREAKING_MORALE + ROUNDING;
}

/** How far a value has come from `start` to `end`, from 0 to 1. */
function along(value: number, start: number, end: number): number {
  return value <= start ? 0 : value >= end ? 1 : (value - start) / (end - start);
}
