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
export class Nerve {
  private readonly own: number;
  private readonly fatigue: number;
  private readonly fearsRiders: boolean;

  constructor(
    private readonly his: Soldier,
    private readonly enemy: Soldier,
  ) {
    this.own = his.morale + his.moraleBonus + 2 * his.valour + (his.uphill > 0 ? 2 : 0);
    this.fatigue = FATIGUE[his.fatigue];
    this.fearsRiders = !isMounted(his) && isMounted(enemy);
  }

  moraleAt({ lost, killed, cycle }: Moment): Morale {
    return {
      own: this.own,
      fatigue: this.fatigue,
      losses: this.losses(lost),
      fight: this.fight(lost, killed),
      outnumbered: this.outnumbered(lost, killed),
      flanked: this.flanked(cycle),
    };
  }

  breaks(lost: number, killed: number, cycle: number): boolean {
    const { men, routAt } = this.his;
    if (lost >= men) return true;
    if (routAt > 0) return lost >= men * routAt * (1 - ROUNDING);
    const ofFight = this.losses(lost) + this.fight(lost, killed) + this.outnumbered(lost, killed) + this.flanked(cycle);
    return this.own + this.fatigue + ofFight <= BREAKING_MORALE + ROUNDING;
  }

  private losses(lost: number): number {
    const share = lost / this.his.men;
    return -2 * along(share, 0, 0.1) - 6 * along(share, 0.1, 0.5) - 4 * along(share, 0.5, 0.8);
  }

  private fight(lost: number, killed: number): number {
    const lead = (killed - lost) / Math.max(killed, lost, DECISIVE_DEATHS);
    return lead * (lead > 0 ? 6 : this.fearsRiders ? 14 : 8);
  }

  private outnumbered(lost: number, killed: number): number {
    const odds = (this.enemy.men - killed) / Math.max(1, this.his.men - lost);
    return -4 * along(odds, 1, 2) - 8 * along(odds, 2, 10);
  }

  private flanked(cycle: number): number {
    if (this.enemy.direction === "front") return 0;
    return -2 + (cycle > this.enemy.chargeCycles ? 0 : this.fearsRiders ? -6 : -4);
  }
}

/** How far a value has come from `start` to `end`, from 0 to 1. */
function along(value: number, start: number, end: number): number {
  return value <= start ? 0 : value >= end ? 1 : (value - start) / (end - start);
}
