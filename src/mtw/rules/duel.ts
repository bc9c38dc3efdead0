import { ROUNDING } from "../../math/rounding";
import type { Soldier, Terrain } from "./soldier";
import { chanceToKill, exponentOf } from "./strike";

/** The guide's rule of thumb: the fewest cycles whose chances add up to 100%. */
export function cyclesToKill(chance: number): number {
  const cycles = 1 / chance;
  const nearest = Math.round(cycles);
  return Math.abs(cycles - nearest) <= ROUNDING * nearest ? nearest : Math.ceil(cycles);
}

/** The guide's rule of thumb: what the enemy's chances add up to in that time. */
export function damageTaken(chance: number, enemyChance: number): number {
  return enemyChance === 0 ? 0 : Math.min(1, cyclesToKill(chance) * enemyChance);
}

/** The chance that something with `chance` in each cycle happens within `cycles`. */
export function chanceWithin(chance: number, cycles: number): number {
  // In logarithms, since 1 - chance would round a tiny chance away.
  return cycles === 0 ? 0 : -Math.expm1(cycles * Math.log1p(-chance));
}

/** Some cycles in which both soldiers' chances stay the same. */
interface Phase {
  chance: number;
  enemyChance: number;
  cycles: number;
}

export interface Odds {
  win: number;
  lose: number;
  bothDie: number;
  meanCycles: number;
}

/** While both charge, while one does, and ever after. None is empty. */
export function phasesOf(his: Soldier, enemy: Soldier, terrain: Terrain): Phase[] {
  const ends = [
    Math.min(his.chargeCycles, enemy.chargeCycles),
    Math.max(his.chargeCycles, enemy.chargeCycles),
    Infinity,
  ];
  const phases: Phase[] = [];
  let start = 0;
  for (const end of ends) {
    if (end === start) continue;
    const chance = chanceToKill(exponentOf(his, enemy, terrain, start), his.paired);
    const enemyChance = chanceToKill(exponentOf(enemy, his, terrain, start), enemy.paired);
    phases.push({ chance, enemyChance, cycles: end - start });
    start = end;
  }
  return phases;
}

/** Once the charges are over. A point of valour raises his exponent and lowers his enemy's, closing the gap by two. */
export function valourToEven(his: Soldier, enemy: Soldier, terrain: Terrain): number {
  return (exponentOf(enemy, his, terrain, Infinity) - exponentOf(his, enemy, terrain, Infinity)) / 2;
}

/** Both strike at once in each cycle, until the first death. The last phase is endless, and in each someone can die. */
export function oddsOf(phases: readonly Phase[]): Odds {
  const odds = { win: 0, lose: 0, bothDie: 0, meanCycles: 0 };
  let bothAlive = 1;
  for (const { chance, enemyChance, cycles } of phases) {
    const anyDeath = chance + enemyChance * (1 - chance);
    const endsHere = cycles === Infinity ? bothAlive : bothAlive * chanceWithin(anyDeath, cycles);
    odds.win += endsHere * ((chance * (1 - enemyChance)) / anyDeath);
    odds.lose += endsHere * ((enemyChance * (1 - chance)) / anyDeath);
    odds.bothDie += endsHere * ((chance * enemyChance) / anyDeath);
    odds.meanCycles += endsHere / anyDeath;
    if (cycles < Infinity) bothAlive *= (1 - anyDeath) ** cycles;
  }
  return odds;
}
