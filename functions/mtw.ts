import * as MTW from "../src/mtw/formulas";
import { answer } from "./excel";

/**
 * The chance that a soldier kills his opponent in one combat cycle (about a second): 1.9% × 1.2 ^ (attack − defense +
 * modifier), with the exponent held within ±20.
 * @customfunction MTW.CTK MTW.CTK
 * @param attack The striker's attack, in points.
 * @param defense The opponent's defense, in points, with his shield if he has one.
 * @param [modifier] Points to add, or the striker's words, such as "flank, wedge": wedge, hold, quite tired, very tired, exhausted, totally exhausted, flank, rear, pushing. Default: 0.
 * @param [attackers] 1, or 2 for two on one, which doubles the chance. Default (also for 0 or blank): 1.
 */
export function mtwCtk(
  attack: unknown[][],
  defense: unknown[][],
  modifier?: unknown[][],
  attackers?: unknown[][],
): unknown[][] {
  return answer(MTW.CTK, attack, defense, modifier, attackers);
}

/**
 * The net modifier, in points, from two soldiers' states: what the striker's add to his attack, less what the target's
 * add to his defense. A unit's own charge bonus is not included.
 * @customfunction MTW.MODIFIER MTW.MODIFIER
 * @param striker His words, separated by commas: wedge, hold, quite tired, very tired, exhausted, totally exhausted, flank, rear, charging, pushing, squeezed, routing. Blank is none.
 * @param [target] The target's words, from the same list. Default: none.
 */
export function mtwModifier(striker: unknown[][], target?: unknown[][]): unknown[][] {
  return answer(MTW.MODIFIER, striker, target);
}

/**
 * The rule of thumb for how long a kill takes: the fewest combat cycles whose chances add up to 100%.
 * @customfunction MTW.CYCLES MTW.CYCLES
 * @param ctk His chance to kill in one cycle, 0% to 100% (6% is 0.06).
 */
export function mtwCycles(ctk: unknown[][]): unknown[][] {
  return answer(MTW.CYCLES, ctk);
}

/**
 * The rule of thumb for the damage that a soldier takes before he kills: MTW.CYCLES(ctk) × enemyCtk, at most 100%.
 * @customfunction MTW.DAMAGETAKEN MTW.DAMAGETAKEN
 * @param ctk His chance to kill in one cycle, 0% to 100% (6% is 0.06).
 * @param enemyCtk His enemy's chance to kill in one cycle, 0% to 100%.
 */
export function mtwDamageTaken(ctk: unknown[][], enemyCtk: unknown[][]): unknown[][] {
  return answer(MTW.DAMAGETAKEN, ctk, enemyCtk);
}

/**
 * The exact chance of a kill within a number of combat cycles.
 * @customfunction MTW.KILLPROB MTW.KILLPROB
 * @param ctk His chance to kill in one cycle, 0% to 100% (6% is 0.06).
 * @param cycles How many cycles (each about a second): a whole number, 0 or more.
 */
export function mtwKillProb(ctk: unknown[][], cycles: unknown[][]): unknown[][] {
  return answer(MTW.KILLPROB, ctk, cycles);
}

/**
 * The exact chance that a soldier kills his enemy and survives, when both strike at once in each cycle.
 * @customfunction MTW.WINPROB MTW.WINPROB
 * @param ctk His chance to kill in one cycle, 0% to 100% (6% is 0.06).
 * @param enemyCtk His enemy's chance to kill in one cycle, 0% to 100%.
 */
export function mtwWinProb(ctk: unknown[][], enemyCtk: unknown[][]): unknown[][] {
  return answer(MTW.WINPROB, ctk, enemyCtk);
}

/**
 * Each soldier against each enemy, one on one: both chances to kill, the exact odds to win, lose or both die, the mean
 * length, the rule of thumb, and the valour that would even the fight.
 * @customfunction MTW.DUEL MTW.DUEL
 * @param soldiers A labelled table of soldiers (unit, or attack and defense, and more), or cells that each describe a unit: "Feudal Knights, charging, valour 2".
 * @param enemies Their enemies, in either form: "Spearmen, hold, supporting ranks 2".
 * @param [terrain] open, forest or desert. Default: open.
 * @param [units] Your own units, as a table of soldiers such as MTW.UNITFILE gives. Their names are looked up before the built-in ones.
 */
export function mtwDuel(
  soldiers: unknown[][],
  enemies: unknown[][],
  terrain?: unknown[][],
  units?: unknown[][],
): unknown[][] {
  return answer(MTW.DUEL, soldiers, enemies, terrain, units);
}

/**
 * A grid of fights, man against man, with soldiers down and enemies across. For whole units, use MTW.MELEE.
 * @customfunction MTW.MATCHUP MTW.MATCHUP
 * @param [soldiers] A labelled table of soldiers, or cells that each describe a unit. Default: all of units, or else every built-in unit.
 * @param [enemies] Their enemies, in either form. Default: the soldiers.
 * @param [measure] win (the chance to kill and survive), ctk (the chance to kill in the first cycle), florins (the florins destroyed for each one lost, with upgrades at their price; above 1 is a good trade) or value (the same with free upgrades). Default: win.
 * @param [terrain] open, forest or desert. Default: open.
 * @param [units] Your own units, as a table of soldiers such as MTW.UNITFILE gives. Their names are looked up before the built-in ones.
 */
export function mtwMatchup(
  soldiers?: unknown[][],
  enemies?: unknown[][],
  measure?: unknown[][],
  terrain?: unknown[][],
  units?: unknown[][],
): unknown[][] {
  return answer(MTW.MATCHUP, soldiers, enemies, measure, terrain, units);
}

/**
 * One soldier's first strike on one enemy, term by term, with the chance to kill so far. A term that rests on an
 * unconfirmed figure of a built-in unit is marked "(assumed)".
 * @customfunction MTW.EXPLAIN MTW.EXPLAIN
 * @param soldier One soldier: a labelled table, or a unit such as "Feudal Knights, charging".
 * @param enemy One enemy, in either form.
 * @param [terrain] open, forest or desert. Default: open.
 * @param [units] Your own units, as a table of soldiers such as MTW.UNITFILE gives. Their names are looked up before the built-in ones.
 */
export function mtwExplain(
  soldier: unknown[][],
  enemy: unknown[][],
  terrain?: unknown[][],
  units?: unknown[][],
): unknown[][] {
  return answer(MTW.EXPLAIN, soldier, enemy, terrain, units);
}

/**
 * The built-in units as a table of soldiers, which the other functions accept as it is. Paste it as values to add
 * units of your own.
 * @customfunction MTW.UNITS MTW.UNITS
 * @param [language] The language of the labels and names: en or ko. Default: en.
 * @param [soldiers] Lists only these soldiers, each with his unit's own figures, whatever is typed over them. Default: all of units, or else every built-in unit.
 * @param [units] Your own units, as a table of soldiers such as MTW.UNITFILE gives. Their names are looked up before the built-in ones.
 */
export function mtwUnits(language?: unknown[][], soldiers?: unknown[][], units?: unknown[][]): unknown[][] {
  return answer(MTW.UNITS, language, soldiers, units);
}

/**
 * The price of each soldier's unit in a custom or multiplayer battle: cost × 1.7 ^ valour × 1.33 ^ weapon upgrades ×
 * 1.35 ^ armour upgrades, unrounded.
 * @customfunction MTW.COST MTW.COST
 * @param soldiers A labelled table of soldiers, or cells that each describe a unit: "Highland Clansmen, valour 2, armour +1" or "Spearmen, v4 w1 a2".
 * @param [units] Your own units, as a table of soldiers such as MTW.UNITFILE gives. Their names are looked up before the built-in ones.
 */
export function mtwCost(soldiers: unknown[][], units?: unknown[][]): unknown[][] {
  return answer(MTW.COST, soldiers, units);
}

/**
 * Each unit against each enemy unit, with all their men: the chance that each holds until the other's morale breaks,
 * the men that each can expect to lose, and the enemy's florins put out of the fight for each of one's own.
 * @customfunction MTW.MELEE MTW.MELEE
 * @param soldiers A labelled table of soldiers, or cells that each describe a unit: "Spearmen, hold, supporting ranks 2". Each needs its men.
 * @param enemies Their enemies, in either form.
 * @param [terrain] open, forest or desert. Default: open.
 * @param [frontage] The most men of a unit who fight at once. Default (also for 0 or blank): 20.
 * @param [units] Your own units, as a table of soldiers such as MTW.UNITFILE gives. Their names are looked up before the built-in ones.
 */
export function mtwMelee(
  soldiers: unknown[][],
  enemies: unknown[][],
  terrain?: unknown[][],
  frontage?: unknown[][],
  units?: unknown[][],
): unknown[][] {
  return answer(MTW.MELEE, soldiers, enemies, terrain, frontage, units);
}

/**
 * Which upgrades to buy: every mix of valour (0 to 4), weapon and armour (0 to 3) that wins more duels than all cheaper
 * ones, with its price, its chance to win, and the florins destroyed for each one lost.
 * @customfunction MTW.UPGRADES MTW.UPGRADES
 * @param soldier One soldier, with a cost: a labelled table, or a unit such as "Highland Clansmen". His own valour and upgrades are replaced.
 * @param enemies His enemies, in either form. The results are means over them.
 * @param [terrain] open, forest or desert. Default: open.
 * @param [units] Your own units, as a table of soldiers such as MTW.UNITFILE gives. Their names are looked up before the built-in ones.
 */
export function mtwUpgrades(
  soldier: unknown[][],
  enemies: unknown[][],
  terrain?: unknown[][],
  units?: unknown[][],
): unknown[][] {
  return answer(MTW.UPGRADES, soldier, enemies, terrain, units);
}

/**
 * Your game's or your mod's unit file as a table of soldiers, which the other functions take as their units.
 * @customfunction MTW.UNITFILE MTW.UNITFILE
 * @param file CRUSADERS_UNIT_PROD11.TXT or VIKINGS_UNIT_PROD.TXT, opened as a sheet: columns A to AZ, with the row that starts DATA START.
 * @param [language] The language of the labels: en or ko. Default: en.
 */
export function mtwUnitFile(file: unknown[][], language?: unknown[][]): unknown[][] {
  return answer(MTW.UNITFILE, file, language);
}

/**
 * What to buy against each of an army's units, so as to win the most melees within a budget: at valour 0 to 4, and at
 * most four of a kind. Spears stand in their ranks and riders charge. It knows nothing of missiles or manoeuvre.
 * @customfunction MTW.ARMY MTW.ARMY
 * @param enemies Up to 16 enemy units: a labelled table of soldiers, or cells that each describe a unit. The labels "faced by" and "faced with" fix your unit and its valour against one.
 * @param budget The florins for the whole army.
 * @param [soldiers] The units that your faction can buy, in either form. Default: all of units, or else every built-in unit.
 * @param [terrain] open, forest or desert. Default: open.
 * @param [units] Your own units, as a table of soldiers such as MTW.UNITFILE gives. Their names are looked up before the built-in ones.
 */
export function mtwArmy(
  enemies: unknown[][],
  budget: unknown[][],
  soldiers?: unknown[][],
  terrain?: unknown[][],
  units?: unknown[][],
): unknown[][] {
  return answer(MTW.ARMY, enemies, budget, soldiers, terrain, units);
}
