import { firstPassing } from "../../math/search";
import { type Build, hitOf } from "../rules/build";
import { rotationKillChance } from "../rules/clear";
import { MAX_ROLL, maxRollChance, rollCdf } from "../rules/roll";
import type { Skill } from "../rules/rotation";
import { meanOver } from "./rotation";

export { expectedOf, isPastCap, pointsAtCap, shownAt } from "../rules/build";

type Point = [x: number, y: number];

const ROLL_BAND = 0.02;
/** The ends of a kill curve are found to this share of the mean total, and no further out than this many means. */
const HP_STEP = 0.002;
const MOST_MEANS = 20;
const HP_POINTS = 40;

/** The chance of a roll in each 2% band between the ends, and of one on each end. */
export function rollChances(build: Build): Record<"bands" | "ends", Point[]> {
  const { roll } = hitOf(build);
  const bands: Point[] = [];
  // Just under the top, so that the last band leaves out the rolls on that end.
  for (let edge = MAX_ROLL - 1e-6; edge - ROLL_BAND >= roll.floor; edge -= ROLL_BAND) {
    bands.unshift([Number((edge - ROLL_BAND / 2).toFixed(4)), rollCdf(roll, edge) - rollCdf(roll, edge - ROLL_BAND)]);
  }
  const top: Point = [MAX_ROLL, maxRollChance(roll)];
  return { bands, ends: roll.floor < MAX_ROLL ? [[roll.floor, rollCdf(roll, roll.floor)], top] : [top] };
}

/** The chance to kill against the target's hp, from where it is nearly certain to where it is nearly 0. */
export function clearCurve(build: Build, skills: readonly Skill[], rounds: number): Point[] {
  const mean = rounds * meanOver(build, skills);
  if (mean === 0) return [];
  const [step, chanceOf] = [HP_STEP * mean, rotationKillChance(build, skills, rounds, mean)];
  const chanceAt = (steps: number): number => chanceOf(steps * step);
  const fallTo = (chance: number): number => firstPassing(1, MOST_MEANS / HP_STEP, (steps) => chanceAt(steps) < chance);
  const [first, last] = [fallTo(0.999) - 1, fallTo(0.001)];
  const places = Array.from({ length: HP_POINTS + 1 }, (_, point) => first + ((last - first) * point) / HP_POINTS);
  return places.map((steps) => [steps * step, chanceAt(steps)]);
}
