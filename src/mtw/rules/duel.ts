import { type Odds, oddsOf, type Phase } from "./odds";
import type { Soldier, Terrain } from "./soldier";
import { chanceToKill, exponentOf, firstExponent } from "./strike";

/** How one soldier strikes throughout a duel. */
export interface Strikes {
  /** In the first cycle, and for as long as he charges. */
  firstChance: number;
  /** Once his charge is over. */
  lateChance: number;
  lateExponent: number;
}

export interface Duel {
  his: Strikes;
  enemy: Strikes;
  odds: Odds;
}

export function firstChanceOf(striker: Soldier, target: Soldier, terrain: Terrain): number {
  return chanceToKill(firstExponent(striker, target, terrain), striker.paired);
}

export function duelOf(soldier: Soldier, opponent: Soldier, terrain: Terrain): Duel {
  const his = strikesOf(soldier, opponent, terrain);
  const enemy = strikesOf(opponent, soldier, terrain);
  const between = (start: number, end: number): Phase => ({
    chance: start < soldier.chargeCycles ? his.firstChance : his.lateChance,
    enemyChance: start < opponent.chargeCycles ? enemy.firstChance : enemy.lateChance,
    cycles: end - start,
  });
  const shorter = Math.min(soldier.chargeCycles, opponent.chargeCycles);
  const longer = Math.max(soldier.chargeCycles, opponent.chargeCycles);
  return { his, enemy, odds: oddsOf([between(0, shorter), between(shorter, longer), between(longer, Infinity)]) };
}

/** A point of valour raises his exponent and lowers his enemy's, so it closes the gap by two. */
export function valourToEven({ his, enemy }: Duel): number {
  return (enemy.lateExponent - his.lateExponent) / 2;
}

/** The cost per man that he is expected to destroy, over that which he is expected to lose. */
export function exchangeValue(soldier: Soldier, opponent: Soldier, terrain: Terrain): number {
  const { win, lose, bothDie } = duelOf(soldier, opponent, terrain).odds;
  return ((win + bothDie) / (lose + bothDie)) * (opponent.cost / soldier.cost) * (soldier.men / opponent.men);
}

function strikesOf(striker: Soldier, target: Soldier, terrain: Terrain): Strikes {
  const lateExponent = exponentOf(striker, target, terrain, false);
  const lateChance = chanceToKill(lateExponent, striker.paired);
  const firstChance = striker.chargeCycles > 0 ? firstChanceOf(striker, target, terrain) : lateChance;
  return { firstChance, lateChance, lateExponent };
}
