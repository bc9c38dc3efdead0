import { checkDeadline } from "../../math/deadline";
import { ROUNDING } from "../../math/rounding";
import { duelOf } from "./duel";
import type { Phase } from "./odds";
import type { Soldier } from "./soldier";
import type { Fighter } from "./strike";

export interface Melee {
  win: number;
  lose: number;
  bothBreak: number;
  /** Expected men. */
  losses: number;
  enemyLosses: number;
  meanCycles: number;
}

/** Smaller chances are dropped. In the largest melee they add up to less than 1e-8. */
const NEGLIGIBLE = 1e-16;
const STRIKERS_ON_ONE_MAN = 2;

/** Unit against unit, until the cycle in which one breaks. Both need their `men`. */
export function meleeOf(fighter: Fighter, opponent: Fighter, frontage: number): Melee {
  const losses = new Losses(fighter.soldier, opponent.soldier, frontage);
  for (const phase of duelOf(fighter, opponent).phases) if (phase.cycles > 0) losses.fight(phase);
  return losses.outcome();
}

/** The losses at which a unit breaks. */
function breakingPoint({ men, routAt }: Soldier): number {
  return Math.ceil(men * routAt * (1 - ROUNDING));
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
  private readonly chances: Float64Array;
  /** Rows and columns run past a unit's men, for the blows that fall on a man who is already dead. */
  private readonly width: number;
  private readonly breaksAt: number;
  private readonly enemyBreaksAt: number;
  private meanCycles = 0;

  constructor(
    private readonly his: Soldier,
    private readonly enemy: Soldier,
    private readonly frontage: number,
  ) {
    this.breaksAt = breakingPoint(his);
    this.enemyBreaksAt = breakingPoint(enemy);
    this.width = this.enemyBreaksAt + this.strikers(his.men, enemy.men);
    this.chances = new Float64Array((this.breaksAt + this.strikers(enemy.men, his.men)) * this.width);
    this.chances[0] = 1;
  }

  fight({ chance, enemyChance, cycles }: Phase): void {
    const kills = killsOf(this.strikers(this.his.men, this.enemy.men), chance);
    const enemyKills = killsOf(this.strikers(this.enemy.men, this.his.men), enemyChance);
    if (cycles === Infinity) {
      // Losses only grow, so from the fewest up each pair has had all its chance by the time that it is passed on.
      for (let lost = 0; lost < this.breaksAt; lost++) {
        checkDeadline();
        for (let killed = 0; killed < this.enemyBreaksAt; killed++) this.passOn(lost, killed, kills, enemyKills, true);
      }
      return;
    }
    // From the most down, so that no chance moves twice in one cycle.
    for (let cycle = 0; cycle < cycles; cycle++) {
      for (let lost = this.breaksAt - 1; lost >= 0; lost--) {
        checkDeadline();
        for (let killed = this.enemyBreaksAt - 1; killed >= 0; killed--) {
          this.passOn(lost, killed, kills, enemyKills, false);
        }
      }
    }
  }

  outcome(): Melee {
    const melee = { win: 0, lose: 0, bothBreak: 0, losses: 0, enemyLosses: 0, meanCycles: this.meanCycles };
    const total = this.chances.reduce((sum, chance) => sum + chance);
    this.chances.forEach((kept, at) => {
      if (kept === 0) return;
      const chance = kept / total;
      const [lost, killed] = [Math.floor(at / this.width), at % this.width];
      if (lost < this.breaksAt) melee.win += chance;
      else if (killed < this.enemyBreaksAt) melee.lose += chance;
      else melee.bothBreak += chance;
      melee.losses += chance * Math.min(lost, this.his.men);
      melee.enemyLosses += chance * Math.min(killed, this.enemy.men);
    });
    return melee;
  }

  private strikers(living: number, enemies: number): number {
    return Math.min(living, this.frontage, STRIKERS_ON_ONE_MAN * enemies);
  }

  /** Moves the chance of one pair of losses to those that follow it, after one cycle or after the next death. */
  private passOn(lost: number, killed: number, kills: Kills, enemyKills: Kills, untilDeath: boolean): void {
    const { chances, width } = this;
    const here = lost * width + killed;
    let weight = chances[here]!;
    chances[here] = 0;
    if (weight < NEGLIGIBLE) return;
    const living = this.his.men - lost;
    const enemies = this.enemy.men - killed;
    const dealt = kills[this.strikers(living, enemies)]!;
    const taken = enemyKills[this.strikers(enemies, living)]!;
    if (untilDeath) weight /= 1 - dealt[0]! * taken[0]!;
    this.meanCycles += weight;

    // Both rows rise to one peak and then fall, so what is worth passing on is one unbroken run of each.
    let fewest = 0;
    while (fewest < dealt.length && weight * dealt[fewest]! < NEGLIGIBLE) fewest++;
    for (let deaths = 0; deaths < taken.length; deaths++) {
      const share = weight * taken[deaths]!;
      if (share < NEGLIGIBLE) {
        if (deaths > 0 && taken[deaths]! < taken[deaths - 1]!) break;
        continue;
      }
      const start = here + deaths * width;
      for (let count = fewest; count < dealt.length; count++) {
        const part = share * dealt[count]!;
        if (part < NEGLIGIBLE && count > 0 && dealt[count]! < dealt[count - 1]!) break;
        chances[start + count]! += part;
      }
    }
    if (untilDeath) chances[here] = 0;
  }
}
