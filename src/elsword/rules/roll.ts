import { normalCdf, normalDensity, normalQuantile } from "../../math/normal";
import { heldShare, reaches } from "../../math/rounding";
import type { Ruleset } from "./rulesets";

/** The weapon roll: a normal draw, clamped between `floor` and MAX_ROLL. */
export interface Roll {
  floor: number;
  centre: number;
  sigma: number;
}

export const MAX_ROLL = 1.55;
const LOWEST_FLOOR = 0.45;
export const HALF_RANGE = 0.55;

/** With no Maximize, this share of hits rolls the maximum. */
export const DEFAULT_MAX_SHARE = 0.02;
export const DEFAULT_SIGMA = sigmaFor(DEFAULT_MAX_SHARE);

export function sigmaFor(maxShare: number): number {
  return -HALF_RANGE / normalQuantile(maxShare);
}

export function rollOf(maximize: number, sigma: number, rules: Ruleset): Roll {
  const share = heldShare(maximize);
  return { floor: Math.min(MAX_ROLL, LOWEST_FLOOR + rules.floorRise * share), centre: 1 + HALF_RANGE * share, sigma };
}

export function maxRollChance({ floor, centre, sigma }: Roll): number {
  return floor === MAX_ROLL ? 1 : normalCdf((centre - MAX_ROLL) / sigma);
}

/** The chance of a roll at or below `value`. */
export function rollCdf({ floor, centre, sigma }: Roll, value: number): number {
  if (reaches(value, MAX_ROLL)) return 1;
  return reaches(value, floor) ? normalCdf((Math.max(value, floor) - centre) / sigma) : 0;
}

export function meanRoll({ floor, centre, sigma }: Roll): number {
  const below = centre - floor;
  const above = MAX_ROLL - centre;
  // Ends equally far from the centre cut off as much as each other.
  if (Math.abs(below - above) < 1e-15) return centre;
  return centre + meanOvershoot(below, sigma) - meanOvershoot(above, sigma);
}

/** What clamping takes off a draw, on average, at an end that lies `distance` from the centre. */
function meanOvershoot(distance: number, sigma: number): number {
  const z = distance / sigma;
  return sigma * normalDensity(z) - distance * normalCdf(-z);
}
