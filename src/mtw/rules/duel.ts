import { type Odds, oddsOf, type Phase } from "./odds";
import { chanceToKill, exponentsOf, type Fighter } from "./strike";

/** How one soldier strikes throughout a duel. */
interface Strikes {
  /** In the first cycle, and for as long as he charges. */
  firstChance: number;
  /** Once his charge is over. */
  lateChance: number;
  lateExponent: number;
}

interface Duel {
  his: Strikes;
  enemy: Strikes;
  /** While both charge, while one does, and ever after. */
  phases: readonly Phase[];
  odds: Odds;
}

export function strikesOf(striker: Fighter, target: Fighter): Strikes {
  const { first, late } = exponentsOf(striker, target);
  const { paired } = striker.soldier;
  const lateChance = chanceToKill(late, paired);
  return { firstChance: first === late ? lateChance : chanceToKill(first, paired), lateChance, lateExponent: late };
}

export function duelOf(fighter: Fighter, opponent: Fighter): Duel {
  const his = strikesOf(fighter, opponent);
  const enemy = strikesOf(opponent, fighter);
  const hisCharge = fighter.soldier.chargeCycles;
  const enemyCharge = opponent.soldier.chargeCycles;
  const between = (start: number, end: number): Phase => ({
    chance: start < hisCharge ? his.firstChance : his.lateChance,
    enemyChance: start < enemyCharge ? enemy.firstChance : enemy.lateChance,
    cycles: end - start,
  });
  const shorter = Math.min(hisCharge, enemyCharge);
  const longer = Math.max(hisCharge, enemyCharge);
  const phases = [between(0, shorter), between(shorter, longer), between(longer, Infinity)];
  return { his, enemy, phases, odds: oddsOf(phases) };
}

/** A point of valour raises his exponent and lowers his enemy's, so it closes the gap by two. */
export function valourToEven({ his, enemy }: Duel): number {
  return (enemy.lateExponent - his.lateExponent) / 2;
}
