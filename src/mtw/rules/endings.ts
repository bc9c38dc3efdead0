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
    this.nerve = new Nerve(his, enemy);
    this.enemyNerve = new Nerve(enemy, his);
  }

  fight(chance: number, enemyChance: number, cycles: number): void {
    const { chances, height, width, frontage, negligible } = this;
    const kills = killsOf(strikersOf(this.his.men, this.enemy.men, frontage), chance);
    const enemyKills = killsOf(strikersOf(this.enemy.men, this.his.men, frontage), enemyChance);
    // One cycle of the endless phase is fought singly too, so that those after it are alike for morale.
    for (let left = cycles === Infinity ? 1 : cycles; left > 0; left--, this.cycle++) {
      // From the most losses down, so that no chance moves twice in one cycle.
      for (let lost = Math.min(height - 1, this.cycle * frontage); lost >= 0; lost--) {
        checkDeadline();
        for (let killed = Math.min(width - 1, this.cycle * frontage); killed >= 0; killed--) {
          if (chances[lost * width + killed]! >= negligible) this.passOn(lost, killed, kills, enemyKills, false);
        }
      }
    }
    if (cycles < Infinity) return;
    // Losses only grow, so from the fewest up each pair has had all its chance by the time that it is passed on.
    for (let lost = 0; lost < height; lost++) {
      checkDeadline();
      for (let killed = 0; killed < width; killed++) {
        if (chances[lost * width + killed]! >= negligible) this.passOn(lost, killed, kills, enemyKills, true);
      }
    }
  }

  /** Whether a unit breaks at these losses. If so, that is an ending. */
  private ends(lost: number, killed: number, chance: number): boolean {
    const { cycle } = this;
    const heBreaks = this.nerve.breaks(lost, killed, cycle);
    const enemyBreaks = this.enemyNerve.breaks(killed, lost, cycle);
    if (heBreaks || enemyBreaks) this.endings.push({ lost, killed, cycle, chance, heBreaks, enemyBreaks });
    return heBreaks || enemyBreaks;
  }

  /** Moves the chance of one pair of losses to those that follow it, after one cycle or after the next death. */
  private passOn(lost: number, killed: number, kills: Kills, enemyKills: Kills, untilDeath: boolean): void {
    const { chances, width, his, enemy, frontage, negligible } = this;
    const here = lost * width + killed;
    let weight = chances[here]!;
    chances[here] = 0;
    if (this.cycle > 0 && this.ends(Math.min(lost, his.men), Math.min(killed, enemy.men), weight)) return;
    const dealt = kills[strikersOf(his.men - lost, enemy.men - killed, frontage)]!;
    const taken = enemyKills[strikersOf(enemy.men - killed, his.men - lost, frontage)]!;
    if (untilDeath) weight /= 1 - dealt[0]! * taken[0]!;
    this.meanCycles += weight;

    // Both rows rise to one peak and then fall, so what is worth passing on is one unbroken run of each.
    let fewest = 0;
    while (fewest < dealt.length && weight * dealt[fewest]! < negligible) fewest++;
    for (let deaths = 0; deaths < taken.length; deaths++) {
      const share = weight * taken[deaths]!;
      if (share < negligible) {
        if (deaths > 0 && taken[deaths]! < taken[deaths - 1]!) break;
        continue;
      }
      const start = here + deaths * width;
      for (let count = fewest; count < dealt.length; count++) {
        const part = share * dealt[count]!;
        if (part < negligible && count > 0 && dealt[count]! < dealt[count - 1]!) break;
        chances[start + count]! += part;
      }
    }
  }
}
