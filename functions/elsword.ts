import * as ELS from "../src/elsword/formulas";
import { answer } from "./excel";

/**
 * The mean damage of one Elsword hit, over the weapon roll and the critical chance.
 * @customfunction ELS.DAMAGE ELS.DAMAGE
 * @param attack Attack with every buff applied, 0 or more.
 * @param skill The skill's percentage with its traits, such as 1452%. From 0 to below 10000%.
 * @param [critical] Critical chance, 0% to 200%, held at 100%. Default 0%.
 * @param [maximize] Maximize, 0% to 200%, held at 100%. Default 0%.
 * @param [additional] Additional Damage, 0% to 200%. Default 0%.
 * @param [defense] The target's defense after debuffs, -100% to 100%. Default 0%.
 * @param [reduction] The target's damage reduction, -100% to 100%. Default 0%.
 * @param [critMultiplier] What a critical hit multiplies by, 1 to 10. Default (or 0) 1.5.
 * @param [baseAttack] Attack before bonuses and buffs, which Additional Damage uses. Default (or 0) the same as attack.
 * @param [weaponAttack] The weapon's attack, the only part that rolls, at most baseAttack. Default (or 0) all of baseAttack, which overstates Maximize.
 * @param [modifier] The dungeon's or arena's damage multiplier, up to 10. Default (or 0) 1.
 * @param [sigma] The roll's standard deviation before clamping, up to 1. Default (or 0) 0.2678.
 * @param [rules] The game version: v2015.10, v2015.11, v2016.04 (default) or v2016.05.
 */
export function elsDamage(
  attack: unknown[][],
  skill: unknown[][],
  critical?: unknown[][],
  maximize?: unknown[][],
  additional?: unknown[][],
  defense?: unknown[][],
  reduction?: unknown[][],
  critMultiplier?: unknown[][],
  baseAttack?: unknown[][],
  weaponAttack?: unknown[][],
  modifier?: unknown[][],
  sigma?: unknown[][],
  rules?: unknown[][],
): unknown[][] {
  return answer(
    ELS.DAMAGE,
    attack,
    skill,
    critical,
    maximize,
    additional,
    defense,
    reduction,
    critMultiplier,
    baseAttack,
    weaponAttack,
    modifier,
    sigma,
    rules,
  );
}

/**
 * The chance that an Elsword hit rolls the weapon's maximum.
 * @customfunction ELS.MAXPROB ELS.MAXPROB
 * @param maximize Maximize, 0% to 200%, held at 100%.
 * @param [sigma] The roll's standard deviation before clamping, up to 1. Default (or 0) 0.2678.
 * @param [rules] The game version: v2015.10, v2015.11, v2016.04 (default) or v2016.05.
 */
export function elsMaxprob(maximize: unknown[][], sigma?: unknown[][], rules?: unknown[][]): unknown[][] {
  return answer(ELS.MAXPROB, maximize, sigma, rules);
}

/**
 * The mean Elsword weapon roll, as a multiple of the weapon's listed attack.
 * @customfunction ELS.ROLLMEAN ELS.ROLLMEAN
 * @param maximize Maximize, 0% to 200%, held at 100%.
 * @param [sigma] The roll's standard deviation before clamping, up to 1. Default (or 0) 0.2678.
 * @param [rules] The game version: v2015.10, v2015.11, v2016.04 (default) or v2016.05.
 */
export function elsRollmean(maximize: unknown[][], sigma?: unknown[][], rules?: unknown[][]): unknown[][] {
  return answer(ELS.ROLLMEAN, maximize, sigma, rules);
}

/**
 * The chance that an Elsword weapon roll is at or below a value.
 * @customfunction ELS.ROLLCDF ELS.ROLLCDF
 * @param roll A weapon roll, as a multiple of the weapon's listed attack. Rolls run from 0.45 to 1.55.
 * @param maximize Maximize, 0% to 200%, held at 100%.
 * @param [sigma] The roll's standard deviation before clamping, up to 1. Default (or 0) 0.2678.
 * @param [rules] The game version: v2015.10, v2015.11, v2016.04 (default) or v2016.05.
 */
export function elsRollcdf(
  roll: unknown[][],
  maximize: unknown[][],
  sigma?: unknown[][],
  rules?: unknown[][],
): unknown[][] {
  return answer(ELS.ROLLCDF, roll, maximize, sigma, rules);
}

/**
 * The Elsword weapon roll's sigma, from how often the maximum comes up with no Maximize.
 * @customfunction ELS.SIGMA ELS.SIGMA
 * @param [maxShare] The share of hits that roll the maximum at 0% Maximize, below 50%. Default (or 0) 2%.
 */
export function elsSigma(maxShare?: unknown[][]): unknown[][] {
  return answer(ELS.SIGMA, maxShare);
}

/**
 * The percentage that Elsword's stat window shows for some points, after diminishing returns.
 * @customfunction ELS.STAT ELS.STAT
 * @param points Stat points, such as 9000. A fraction below 2 is refused as a percentage.
 * @param [level] Character level, 1 to 200. Default (or 0) 90.
 * @param [stat] critical (default), maximize, additional, or raw for no diminishing returns.
 * @param [rules] The game version: v2015.10, v2015.11, v2016.04 (default) or v2016.05.
 */
export function elsStat(
  points: unknown[][],
  level?: unknown[][],
  stat?: unknown[][],
  rules?: unknown[][],
): unknown[][] {
  return answer(ELS.STAT, points, level, stat, rules);
}

/**
 * The fewest Elsword stat points that show a percentage, unrounded. #N/A above the stat's cap.
 * @customfunction ELS.POINTS ELS.POINTS
 * @param percent The percentage to show, such as 80%. Up to the stat's cap, or 1000% for raw.
 * @param [level] Character level, 1 to 200. Default (or 0) 90.
 * @param [stat] critical (default), maximize, additional, or raw for no diminishing returns.
 * @param [rules] The game version: v2015.10, v2015.11, v2016.04 (default) or v2016.05.
 */
export function elsPoints(
  percent: unknown[][],
  level?: unknown[][],
  stat?: unknown[][],
  rules?: unknown[][],
): unknown[][] {
  return answer(ELS.POINTS, percent, level, stat, rules);
}

/**
 * The Elsword dungeon or arena modifier at which the mean damage equals what you observed.
 * @customfunction ELS.MODIF ELS.MODIF
 * @param observed The average damage of some hits in the game, 0 or more.
 * @param attack Attack with every buff applied, 0 or more.
 * @param skill The skill's percentage with its traits, such as 1452%. From 0 to below 10000%.
 * @param [critical] Critical chance, 0% to 200%, held at 100%. Default 0%.
 * @param [maximize] Maximize, 0% to 200%, held at 100%. Default 0%.
 * @param [additional] Additional Damage, 0% to 200%. Default 0%.
 * @param [defense] The target's defense after debuffs, -100% to 100%. Default 0%.
 * @param [reduction] The target's damage reduction, -100% to 100%. Default 0%.
 * @param [critMultiplier] What a critical hit multiplies by, 1 to 10. Default (or 0) 1.5.
 * @param [baseAttack] Attack before bonuses and buffs, which Additional Damage uses. Default (or 0) the same as attack.
 * @param [weaponAttack] The weapon's attack, the only part that rolls, at most baseAttack. Default (or 0) all of baseAttack, which overstates Maximize.
 * @param [sigma] The roll's standard deviation before clamping, up to 1. Default (or 0) 0.2678.
 * @param [rules] The game version: v2015.10, v2015.11, v2016.04 (default) or v2016.05.
 */
export function elsModif(
  observed: unknown[][],
  attack: unknown[][],
  skill: unknown[][],
  critical?: unknown[][],
  maximize?: unknown[][],
  additional?: unknown[][],
  defense?: unknown[][],
  reduction?: unknown[][],
  critMultiplier?: unknown[][],
  baseAttack?: unknown[][],
  weaponAttack?: unknown[][],
  sigma?: unknown[][],
  rules?: unknown[][],
): unknown[][] {
  return answer(
    ELS.MODIF,
    observed,
    attack,
    skill,
    critical,
    maximize,
    additional,
    defense,
    reduction,
    critMultiplier,
    baseAttack,
    weaponAttack,
    sigma,
    rules,
  );
}

/**
 * Compares Elsword builds: expected damage, gain over the first, least and greatest hit, and the stats in effect.
 * @customfunction ELS.COMPARE ELS.COMPARE
 * @param builds A table of builds with its labels (attack, weapon attack, skill, critical, maximize and so on), one build in each column or row.
 */
export function elsCompare(builds: unknown[][]): unknown[][] {
  return answer(ELS.COMPARE, builds);
}

/**
 * Every step from each Elsword build's stat window to its expected damage.
 * @customfunction ELS.EXPLAIN ELS.EXPLAIN
 * @param builds A table of builds with its labels (attack, weapon attack, skill, critical, maximize and so on), one build in each column or row.
 */
export function elsExplain(builds: unknown[][]): unknown[][] {
  return answer(ELS.EXPLAIN, builds);
}

/**
 * Each Elsword build's expected damage at each of several skill percentages.
 * @customfunction ELS.CURVE ELS.CURVE
 * @param builds A table of builds with its labels (attack, weapon attack, skill, critical, maximize and so on), one build in each column or row.
 * @param skills A row or a column of tooltip percentages, each from 0 to below 10000%.
 */
export function elsCurve(builds: unknown[][], skills: unknown[][]): unknown[][] {
  return answer(ELS.CURVE, builds, skills);
}

/**
 * The tooltip skill percentage at which two Elsword builds tie. Below it the one with the larger additional term wins. #N/A if they never cross.
 * @customfunction ELS.CROSSOVER ELS.CROSSOVER
 * @param builds A table of builds with its labels (attack, weapon attack, skill, critical, maximize and so on), one build in each column or row.
 * @param [first] One build, by position or name. Default (or 0) 1.
 * @param [second] The other build, by position or name. Default (or 0) 2.
 */
export function elsCrossover(builds: unknown[][], first?: unknown[][], second?: unknown[][]): unknown[][] {
  return answer(ELS.CROSSOVER, builds, first, second);
}

/**
 * The split of points between Critical, Maximize and Additional that gives each Elsword build the most damage.
 * @customfunction ELS.OPTIMIZE ELS.OPTIMIZE
 * @param builds A table of builds with its labels (attack, weapon attack, skill, critical, maximize and so on), one build in each column or row.
 * @param [points] The stat points to split, rounded to a whole number. Default (or 0) those that each build has. They include its locked points.
 * @param [skills] A table of skills with its labels (name, skill, hits, uses, skill bonus, defense ignore), one skill in each row or column. The results are then the whole rotation's. Default each build's own skill.
 */
export function elsOptimize(builds: unknown[][], points?: unknown[][], skills?: unknown[][]): unknown[][] {
  return answer(ELS.OPTIMIZE, builds, points, skills);
}

/**
 * What each Elsword build gains from more Critical, Maximize, Additional or attack, and which stat is best.
 * @customfunction ELS.WEIGHTS ELS.WEIGHTS
 * @param builds A table of builds with its labels (attack, weapon attack, skill, critical, maximize and so on), one build in each column or row.
 * @param [points] The points to add to each stat in turn. Default (or 0) 100.
 * @param [skills] A table of skills with its labels (name, skill, hits, uses, skill bonus, defense ignore), one skill in each row or column. The results are then the whole rotation's. Default each build's own skill.
 */
export function elsWeights(builds: unknown[][], points?: unknown[][], skills?: unknown[][]): unknown[][] {
  return answer(ELS.WEIGHTS, builds, points, skills);
}

/**
 * For each Elsword build, the chance that some hits kill a target.
 * @customfunction ELS.KILLPROB ELS.KILLPROB
 * @param builds A table of builds with its labels (attack, weapon attack, skill, critical, maximize and so on), one build in each column or row.
 * @param hp The target's hit points, 0 or more.
 * @param hits The number of hits, 0 to 1,000.
 */
export function elsKillprob(builds: unknown[][], hp: unknown[][], hits: unknown[][]): unknown[][] {
  return answer(ELS.KILLPROB, builds, hp, hits);
}

/**
 * For each Elsword build, the fewest hits that kill a target with a given chance. #N/A past 1,000 hits.
 * @customfunction ELS.HITS ELS.HITS
 * @param builds A table of builds with its labels (attack, weapon attack, skill, critical, maximize and so on), one build in each column or row.
 * @param hp The target's hit points, 0 or more.
 * @param [confidence] The chance of a kill to reach, up to 100%. Default (or 0) 50%.
 */
export function elsHits(builds: unknown[][], hp: unknown[][], confidence?: unknown[][]): unknown[][] {
  return answer(ELS.HITS, builds, hp, confidence);
}

/**
 * A histogram of each Elsword build's total damage: the chance that it falls in each bin.
 * @customfunction ELS.DISTRIBUTION ELS.DISTRIBUTION
 * @param builds A table of builds with its labels (attack, weapon attack, skill, critical, maximize and so on), one build in each column or row.
 * @param [hits] The number of hits to total, up to 1,000. Default (or 0) 1.
 * @param [bins] The number of equal bins, up to 1,000. Default (or 0) 40.
 */
export function elsDistribution(builds: unknown[][], hits?: unknown[][], bins?: unknown[][]): unknown[][] {
  return answer(ELS.DISTRIBUTION, builds, hits, bins);
}

/**
 * Estimates the Elsword weapon roll's centre and sigma from a log of real hits, beside the model's figures.
 * @customfunction ELS.FIT ELS.FIT
 * @param builds A table of exactly one build, with its labels: the one that dealt the hits.
 * @param damages The damage of 10 or more non-critical hits, in a range of any shape. Blanks and zeros are skipped.
 */
export function elsFit(builds: unknown[][], damages: unknown[][]): unknown[][] {
  return answer(ELS.FIT, builds, damages);
}

/**
 * Compares Elsword builds over a whole rotation: the total, the gain over the first, and each skill's expected damage.
 * @customfunction ELS.ROTATION ELS.ROTATION
 * @param builds A table of builds with its labels (attack, weapon attack, skill, critical, maximize and so on), one build in each column or row.
 * @param skills A table of skills with its labels (name, skill, hits, uses, skill bonus, defense ignore), one skill in each row or column.
 */
export function elsRotation(builds: unknown[][], skills: unknown[][]): unknown[][] {
  return answer(ELS.ROTATION, builds, skills);
}

/**
 * For each Elsword build, the chance that some rounds of a rotation kill a target. Up to 1,000,000 hits.
 * @customfunction ELS.CLEARPROB ELS.CLEARPROB
 * @param builds A table of builds with its labels (attack, weapon attack, skill, critical, maximize and so on), one build in each column or row.
 * @param skills A table of skills with its labels (name, skill, hits, uses, skill bonus, defense ignore), one skill in each row or column.
 * @param hp The target's hit points, 0 or more.
 * @param [rounds] How many times the rotation is used. Default (or 0) 1.
 */
export function elsClearprob(
  builds: unknown[][],
  skills: unknown[][],
  hp: unknown[][],
  rounds?: unknown[][],
): unknown[][] {
  return answer(ELS.CLEARPROB, builds, skills, hp, rounds);
}

/**
 * Compares characters in today's Elsword: real combat power, gain over the first, and the stats as they are in a fight.
 * @customfunction ELS.POWER ELS.POWER
 * @param characters A table of characters with the stat window's labels (attack, max attack, critical, maximize, boss damage and so on), one in each column or row.
 */
export function elsPower(characters: unknown[][]): unknown[][] {
  return answer(ELS.POWER, characters);
}

/**
 * What each character in today's Elsword gains from more of each stat. A stat at its cap gains 0.
 * @customfunction ELS.GAINS ELS.GAINS
 * @param characters A table of characters with the stat window's labels (attack, max attack, critical, maximize, boss damage and so on), one in each column or row.
 * @param [amount] The percentage to add to each stat in turn, up to 1000%. Default (or 0) 1%.
 */
export function elsGains(characters: unknown[][], amount?: unknown[][]): unknown[][] {
  return answer(ELS.GAINS, characters, amount);
}

/**
 * The best magic stones for each character in today's Elsword: the gain, and the slots for each stone.
 * @customfunction ELS.SOCKETS ELS.SOCKETS
 * @param characters A table of characters with the stat window's labels (attack, max attack, critical, maximize, boss damage and so on), one in each column or row.
 * @param [slots] The slots to fill, up to 60; a weapon slot counts as two. Default (or 0) those that each character holds now: his critical stones, boss stones and so on, or else the stones' now.
 * @param [stones] A table of stones with its labels (name, stat, value, now, most). Default Critical, Maximize, Boss, All skill, Strength, Bravery and Both tiers.
 */
export function elsSockets(characters: unknown[][], slots?: unknown[][], stones?: unknown[][]): unknown[][] {
  return answer(ELS.SOCKETS, characters, slots, stones);
}
