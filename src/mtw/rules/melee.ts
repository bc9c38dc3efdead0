import { checkDeadline } from "../../math/deadline";
import { phasesOf } from "./duel";
import { type Ending, endingsOf, type Ground, strikersOf } from "./endings";
import { breaks, type Morale, moraleAt } from "./morale";
import { priceOf } from "./prices";
import type { Soldier } from "./soldier";

export interface Melee {
  win: number;
  lose: number;
  bothBreak: number;
  /** Expected men. */
  losses: number;
  enemyLosses: number;
  meanCycles: number;
  /** The enemy's florins put out of the fight over his own. It needs both costs. */
  florins: number | "";
}

/** Smaller chances are dropped. In the largest melee they add up to less than 1e-7. */
const NEGLIGIBLE = 1e-14;

/** Standard deviations in his favour, on each side's deaths: about one fight in a thousand is luckier. */
const GREAT_LUCK = 2.2;

/** Unit against unit, until the cycle in which one breaks. Both need their `men`. */
export function meleeOf(his: Soldier, enemy: Soldier, ground: Ground, negligible: number = NEGLIGIBLE): Melee {
  const { endings, meanCycles } = endingsOf(his, enemy, ground, negligible);
  const [total, price, enemyPrice] = [chanceOf(endings), priceOf(his), priceOf(enemy)];
  const melee = { win: 0, lose: 0, bothBreak: 0, losses: 0, enemyLosses: 0, meanCycles };
  let [out, enemyOut] = [0, 0];
  for (const { lost, killed, heBreaks, enemyBreaks, chance: kept } of endings) {
    const chance = kept / total;
    melee[!heBreaks ? "win" : enemyBreaks ? "bothBreak" : "lose"] += chance;
    melee.losses += chance * lost;
    melee.enemyLosses += chance * killed;
    // A unit that breaks counts at its whole price, and one that holds at the share that it lost.
    out += chance * price * (heBreaks ? 1 : lost / his.men);
    enemyOut += chance * enemyPrice * (enemyBreaks ? 1 : killed / enemy.men);
  }
  return { ...melee, florins: out > 0 && enemyOut > 0 ? enemyOut / out : "" };
}

/** His chance to win, to within about 0.002, for a search that needs thousands. */
export function roughWin(his: Soldier, enemy: Soldier, ground: Ground): number {
  if (losesDespiteLuck(his, enemy, ground)) return 0;
  // Larger units spread their chances over more pairs of losses.
  return meleeOf(his, enemy, ground, 0.003 / Math.max(3_000, his.men * enemy.men)).win;
}

/** Follows the one course in which he always has great luck, which is far quicker than following them all. */
function losesDespiteLuck(his: Soldier, enemy: Soldier, { terrain, frontage }: Ground): boolean {
  checkDeadline();
  let [lost, killed, meanLost, meanKilled, cycle] = [0, 0, 0, 0, 0];
  for (const { chance, enemyChance, cycles } of phasesOf(his, enemy, terrain)) {
    for (let left = cycles; left > 0; left--) {
      meanKilled += chance * strikersOf(his.men - lost, enemy.men - killed, frontage);
      meanLost += enemyChance * strikersOf(enemy.men - killed, his.men - lost, frontage);
      killed = Math.ceil(meanKilled + GREAT_LUCK * Math.sqrt(meanKilled));
      lost = Math.max(0, Math.floor(meanLost - GREAT_LUCK * Math.sqrt(meanLost)));
      if (breaks(enemy, his, killed, lost, ++cycle)) return false;
      if (breaks(his, enemy, lost, killed, cycle)) return true;
    }
  }
  return false;
}

/** Of the fights in which his unit breaks, the median one by its losses. Undefined if it never does. */
export function typicalRout(his: Soldier, enemy: Soldier, ground: Ground): (Ending & { morale: Morale }) | undefined {
  const { endings } = endingsOf(his, enemy, ground, NEGLIGIBLE);
  const routs = endings.filter(({ heBreaks }) => heBreaks).sort((a, b) => a.lost - b.lost || a.killed - b.killed);
  let toMedian = chanceOf(routs) / 2;
  const median = routs.find(({ chance }) => (toMedian -= chance) <= 0);
  return median && { ...median, morale: moraleAt(his, enemy, median.lost, median.killed, median.cycle) };
}

function chanceOf(endings: readonly Ending[]): number {
  return endings.reduce((sum, { chance }) => sum + chance, 0);
}
