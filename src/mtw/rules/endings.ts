import { checkDeadline } from "../../math/deadline";
import { phasesOf } from "./duel";
import { breaks } from "./morale";
import type { Soldier, Terrain } from "./soldier";

export interface Ground {
  terrain: Terrain;
  frontage: number;
}

/** One way in which a melee can end. The cycles after the last charge all count as the first of them. */
export interface Ending {
  lost: number;
  killed: number;
  cycle: number;
  chance: number;
  heBreaks: boolean;
  enemyBreaks: boolean;
}

/** At most two strike one man. */
export function strikersOf(living: number, enemies: number, frontage: number): number {
  return Math.min(living, frontage, 2 * enemies);
}

/**
 * Follows every course of a melee to the cycle in which a unit breaks. Both need their `men`. A course is dropped once
 * its chance is below `negligible`.
 */
export function endingsOf(
  his: Soldier,
  enemy: Soldier,
  { terrain, frontage }: Ground,
  negligible: number,
): { endings: Ending[]; meanCycles: number } {
  const [ours, theirs] = [strikersOf(his.men, enemy.men, frontage), strikersOf(enemy.men, his.men, frontage)];
  // Rows and columns run past a unit's men, for the blows that fall on a man who is already dead.
  const [height, width] = [his.men + theirs, enemy.men + ours];
  /** The chance of each pair of losses, ours by row and the enemy's by column, as the fight goes on. */
  const chances = new Float64Array(height * width).fill(1, 0, 1);
  /** For one row: the chances after our blows, which still await the enemy's. */
  const struck = new Float64Array(width);
  const outcome = { endings: [] as Ending[], meanCycles: 0 };
  let cycle = 0;

  /** Whether a unit breaks at these losses. If so, that is an ending. */
  function ends(lost: number, killed: number, chance: number): boolean {
    const heBreaks = breaks(his, enemy, lost, killed, cycle);
    const enemyBreaks = breaks(enemy, his, killed, lost, cycle);
    if (heBreaks || enemyBreaks) outcome.endings.push({ lost, killed, cycle, chance, heBreaks, enemyBreaks });
    return heBreaks || enemyBreaks;
  }

  /**
   * Moves one row's chances to the losses that follow them, after one cycle or after the next death. Most of a row
   * faces the same number of strikers, so their blows are dealt to all of it at once.
   */
  function passOn(lost: number, kills: Kills, enemyKills: Kills, untilDeath: boolean): void {
    checkDeadline();
    let taken = enemyKills[0]!;
    let [first, end] = [width, 0];
    for (let step = 0; step < width; step++) {
      const killed = untilDeath ? step : width - 1 - step;
      let weight = chances[lost * width + killed]! + struck[killed]! * taken[0]!;
      if (weight < negligible) continue;
      chances[lost * width + killed] = 0;
      if (cycle > 0 && ends(Math.min(lost, his.men), Math.min(killed, enemy.men), weight)) continue;
      const dealt = kills[strikersOf(his.men - lost, enemy.men - killed, frontage)]!;
      const faced = enemyKills[strikersOf(enemy.men - killed, his.men - lost, frontage)]!;
      if (faced !== taken) {
        takeBlows(lost, first, end, taken);
        [taken, first, end] = [faced, width, 0];
      }
      if (untilDeath) weight /= 1 - dealt[0]! * taken[0]!;
      outcome.meanCycles += weight;
      scatter(weight, dealt, struck, killed, 1, negligible);
      first = Math.min(first, killed);
      end = Math.max(end, killed + dealt.length);
    }
    takeBlows(lost, first, end, taken);
  }

  function takeBlows(lost: number, first: number, end: number, taken: readonly number[]): void {
    for (let killed = first; killed < end; killed++) {
      const weight = struck[killed]!;
      if (weight >= negligible) scatter(weight, taken, chances, lost * width + killed, width, negligible);
      struck[killed] = 0;
    }
  }

  for (const { chance, enemyChance, cycles } of phasesOf(his, enemy, terrain)) {
    const [kills, enemyKills] = [killsOf(ours, chance), killsOf(theirs, enemyChance)];
    // One cycle of the endless phase is fought singly too, so that those after it are alike for morale.
    for (let left = cycles === Infinity ? 1 : cycles; left > 0; left--, cycle++) {
      // From the most losses down, so that no chance moves twice in one cycle.
      for (let lost = Math.min(height - 1, cycle * frontage); lost >= 0; lost--) passOn(lost, kills, enemyKills, false);
    }
    // Losses only grow, so from the fewest up each pair has had all its chance by the time that it is passed on.
    if (cycles === Infinity) for (let lost = 0; lost < height; lost++) passOn(lost, kills, enemyKills, true);
  }
  return outcome;
}

/** For each number of strikers, the chance of each number of kills in one cycle. */
type Kills = readonly (readonly number[])[];

/** Pascal's triangle, whole: a rare kill matters here, since a fight may last thousands of cycles. */
function killsOf(mostStrikers: number, chance: number): Kills {
  const rows = [[1]];
  for (let strikers = 1; strikers <= mostStrikers; strikers++) {
    const fewer = rows[strikers - 1]!;
    rows.push(
      [...fewer, 0].map((missed, kills) => missed * (1 - chance) + (kills > 0 ? fewer[kills - 1]! * chance : 0)),
    );
  }
  return rows;
}

/** Shares a chance out by the number of kills, each of which moves it `stride` places on from `start`. */
function scatter(
  weight: number,
  kills: readonly number[],
  into: Float64Array,
  start: number,
  stride: number,
  negligible: number,
): void {
  for (let count = 0; count < kills.length; count++) {
    const part = weight * kills[count]!;
    // The chances rise to one peak and then fall.
    if (part < negligible && count > 0 && kills[count]! < kills[count - 1]!) return;
    into[start + count * stride]! += part;
  }
}
