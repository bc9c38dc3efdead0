import { checkDeadline } from "../../math/deadline";
import { duelOf } from "./duel";
import { type Ending, endingsOf, strikersOf } from "./endings";
import { breaks, type Moment, type Morale, moraleAt, nerveOf } from "./morale";
import type { Fighter } from "./strike";

export interface Melee {
  win: number;
  lose: number;
  bothBreak: number;
  /** Expected men. */
  losses: number;
  enemyLosses: number;
  meanCycles: number;
  /** The expected share of the unit that is put out of the fight: all of it if it breaks, and otherwise its dead. */
  shareOut: number;
  enemyShareOut: number;
}

/** Smaller chances are dropped. In the largest melee they add up to less than 1e-7. */
const NEGLIGIBLE = 1e-14;

/** Standard deviations in his favour, on each side's deaths: about one fight in a thousand is luckier. */
const GREAT_LUCK = 2.2;

/** Unit against unit, until the cycle in which one breaks. Both need their `men`. */
export function meleeOf(fighter: Fighter, opponent: Fighter, frontage: number, negligible: number = NEGLIGIBLE): Melee {
  const { endings, meanCycles } = endingsOf(fighter, opponent, frontage, negligible);
  const total = chanceOf(endings);
  const melee = { win: 0, lose: 0, bothBreak: 0, losses: 0, enemyLosses: 0, meanCycles, shareOut: 0, enemyShareOut: 0 };
  for (const { lost, killed, heBreaks, enemyBreaks, chance: kept } of endings) {
    const chance = kept / total;
    if (!heBreaks) melee.win += chance;
    else if (!enemyBreaks) melee.lose += chance;
    else melee.bothBreak += chance;
    melee.losses += chance * lost;
    melee.enemyLosses += chance * killed;
    melee.shareOut += chance * (heBreaks ? 1 : lost / fighter.soldier.men);
    melee.enemyShareOut += chance * (enemyBreaks ? 1 : killed / opponent.soldier.men);
  }
  return melee;
}

/** His chance to win, to within about 0.002, for a search that needs thousands. */
export function roughWin(fighter: Fighter, opponent: Fighter, frontage: number): number {
  checkDeadline();
  if (losesDespiteLuck(fighter, opponent, frontage)) return 0;
  // Larger units spread their chances over more pairs of losses.
  return meleeOf(fighter, opponent, frontage, 0.003 / Math.max(3_000, fighter.soldier.men * opponent.soldier.men)).win;
}

/** Follows the one course in which he always has great luck, which is far quicker than following them all. */
function losesDespiteLuck(fighter: Fighter, opponent: Fighter, frontage: number): boolean {
  const [his, enemy] = [fighter.soldier, opponent.soldier];
  const [nerve, enemyNerve] = [nerveOf(his, enemy), nerveOf(enemy, his)];
  let [lost, killed, meanLost, meanKilled, cycle] = [0, 0, 0, 0, 0];
  for (const { chance, enemyChance, cycles } of duelOf(fighter, opponent).phases) {
    for (let left = cycles; left > 0; left--) {
      meanKilled += chance * strikersOf(his.men - lost, enemy.men - killed, frontage);
      meanLost += enemyChance * strikersOf(enemy.men - killed, his.men - lost, frontage);
      killed = Math.ceil(meanKilled + GREAT_LUCK * Math.sqrt(meanKilled));
      lost = Math.max(0, Math.floor(meanLost - GREAT_LUCK * Math.sqrt(meanLost)));
      if (breaks(enemyNerve, killed, lost, ++cycle)) return false;
      if (breaks(nerve, lost, killed, cycle)) return true;
    }
  }
  return false;
}

export interface Rout extends Moment {
  morale: Morale;
}

/** Of the fights in which his unit breaks, the median one by its losses. Undefined if it never does. */
export function typicalRout(fighter: Fighter, opponent: Fighter, frontage: number): Rout | undefined {
  const { endings } = endingsOf(fighter, opponent, frontage, NEGLIGIBLE);
  const routs = endings.filter(({ heBreaks }) => heBreaks).sort((a, b) => a.lost - b.lost || a.killed - b.killed);
  let toMedian = chanceOf(routs) / 2;
  const median = routs.find(({ chance }) => (toMedian -= chance) <= 0);
  return (
    median && {
      ...median,
      morale: moraleAt(nerveOf(fighter.soldier, opponent.soldier), median.lost, median.killed, median.cycle),
    }
  );
}

function chanceOf(endings: readonly Ending[]): number {
  return endings.reduce((sum, { chance }) => sum + chance, 0);
}
