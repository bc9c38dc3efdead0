import { checkDeadline } from "../../math/deadline";
import { duelOf } from "./duel";
import { type Moment, Nerve } from "./morale";
import type { Soldier } from "./soldier";
import type { Fighter } from "./strike";

/** One way in which a melee can end. The cycles after the last charge all count as the first of them. */
export interface Ending extends Moment {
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
  fighter: Fighter,
  opponent: Fighter,
  frontage: number,
  negligible: number,
): { endings: Ending[]; meanCycles: number } {
  const losses = new Losses(fighter.soldier, opponent.soldier, frontage, negligible);
  for (const { chance, enemyChance, cycles } of duelOf(fighter, opponent).phases) {
    if (cycles > 0) losses.fight(chance, enemyChance, cycles);
  }
  return losses;
}

/** For each number of strikers, the chance of each number of kills in one cycle. */
type Kills = readonly (readonly number[])[];

/** Pascal's triangle, whole: a rare kill matters here, since a fight may last thousands of cycles. */
function killsOf(mostStrikers: number, chance: number): Kills {
  const rows = [[1]];
  for (let strikers = 1; strikers <= mostStrikers; strikers++) {
    const fewer = rows[strikers - 1]!;
    const row = [fewer[0]! * (1 - chance)];
    for (let kills = 1; kills < strikers; kills++) row.push(fewer[kills]! * (1 - chance) + fewer[kills - 1]! * chance);
    row.push(fewer[strikers - 1]! * chance);
    rows.push(row);
  }
  return rows;
}

/** The chance of each pair of losses, ours by row and the enemy's by column, as the fight goes on. */
class Losses {
  readonly endings: Ending[] = [];
  meanCycles = 0;
  private readonly chances: Float64Array;
  /** Rows and columns run past a unit's men, for the blows that fall on a man who is already dead. */
  private readonly height: number;
  private readonly width: number;
  /** For one row: the chances after our blows, which still await the enemy's. */
  private readonly struck: Float64Array;
  private readonly nerve: Nerve;
  private readonly enemyNerve: Nerve;
  private cycle = 0;

  constructor(
    private readonly his: Soldier,
    private readonly enemy: Soldier,
    private readonly frontage: number,
    private readonly negligible: number,
  ) {
    this.height = his.men + strikersOf(enemy.men, his.men, frontage);
    this.width = enemy.men + strikersOf(his.men, enemy.men, frontage);
    this.chances = new Float64Array(this.height * this.width);
    this.chances[0] = 1;
    this.struck = new Float64Array(this.width);
    this.nerve = new Nerve(his, enemy);
    this.enemyNerve = new Nerve(enemy, his);
  }

  fight(chance: number, enemyChance: number, cycles: number): void {
    const { height, frontage } = this;
    const kills = killsOf(strikersOf(this.his.men, this.enemy.men, frontage), chance);
    const enemyKills = killsOf(strikersOf(this.enemy.men, this.his.men, frontage), enemyChance);
    // One cycle of the endless phase is fought singly too, so that those after it are alike for morale.
    for (let left = cycles === Infinity ? 1 : cycles; left > 0; left--, this.cycle++) {
      // From the most losses down, so that no chance moves twice in one cycle.
      for (let lost = Math.min(height - 1, this.cycle * frontage); lost >= 0; lost--)
        this.passOn(lost, kills, enemyKills, false);
    }
    // Losses only grow, so from the fewest up each pair has had all its chance by the time that it is passed on.
    if (cycles === Infinity) for (let lost = 0; lost < height; lost++) this.passOn(lost, kills, enemyKills, true);
  }

  /** Whether a unit breaks at these losses. If so, that is an ending. */
  private ends(lost: number, killed: number, chance: number): boolean {
    const { cycle } = this;
    const heBreaks = this.nerve.breaks(lost, killed, cycle);
    const enemyBreaks = this.enemyNerve.breaks(killed, lost, cycle);
    if (heBreaks || enemyBreaks) this.endings.push({ lost, killed, cycle, chance, heBreaks, enemyBreaks });
    return heBreaks || enemyBreaks;
  }

  /**
   * Moves one row's chances to the losses that follow them, after one cycle or after the next death. Most of a row
   * faces the same number of strikers, so their blows are dealt to all of it at once.
   */
  private passOn(lost: number, kills: Kills, enemyKills: Kills, untilDeath: boolean): void {
    checkDeadline();
    const { chances, struck, width, his, enemy, frontage, negligible } = this;
    let taken = enemyKills[0]!;
    let [first, end] = [width, 0];
    for (let step = 0; step < width; step++) {
      const killed = untilDeath ? step : width - 1 - step;
      let weight = chances[lost * width + killed]! + struck[killed]! * taken[0]!;
      if (weight < negligible) continue;
      chances[lost * width + killed] = 0;
      if (this.cycle > 0 && this.ends(Math.min(lost, his.men), Math.min(killed, enemy.men), weight)) continue;
      const dealt = kills[strikersOf(his.men - lost, enemy.men - killed, frontage)]!;
      const faced = enemyKills[strikersOf(enemy.men - killed, his.men - lost, frontage)]!;
      if (faced !== taken) {
        this.takeBlows(lost, first, end, taken);
        [taken, first, end] = [faced, width, 0];
      }
      if (untilDeath) weight /= 1 - dealt[0]! * taken[0]!;
      this.meanCycles += weight;
      for (let count = 0; count < dealt.length; count++) struck[killed + count]! += weight * dealt[count]!;
      first = Math.min(first, killed);
      end = Math.max(end, killed + dealt.length);
    }
    this.takeBlows(lost, first, end, taken);
  }

  private takeBlows(lost: number, first: number, end: number, taken: readonly number[]): void {
    const { chances, struck, width, negligible } = this;
    for (let killed = first; killed < end; killed++) {
      const weight = struck[killed]!;
      struck[killed] = 0;
      for (let deaths = 0; deaths < taken.length && weight >= negligible; deaths++) {
        const part = weight * taken[deaths]!;
        // The chances rise to one peak and then fall.
        if (part < negligible && deaths > 0 && taken[deaths]! < taken[deaths - 1]!) break;
        chances[(lost + deaths) * width + killed]! += part;
      }
    }
  }
}
