import { millsRatio } from "./mills-ratio";
import { normalCdf, normalDensity } from "./normal";

/** Draws from a normal distribution, of which those beyond an end were only counted. */
export interface CensoredSample {
  /** At least two different values. */
  inside: readonly number[];
  low: End;
  high: End;
}

interface End {
  at: number;
  count: number;
}

export interface Estimate {
  value: number;
  standardError: number;
}

/** The log-likelihood at shift = mean ÷ sigma and scale = 1 ÷ sigma, in which it is concave, and its derivatives. */
interface Likelihood {
  shift: number;
  scale: number;
  log: number;
  byShift: number;
  byScale: number;
  /** The observed information. */
  shiftShift: number;
  shiftScale: number;
  scaleScale: number;
}

type LikelihoodAt = (shift: number, scale: number) => Likelihood;

/** The maximum-likelihood mean and sigma, with standard errors from the observed information. */
export function fitCensoredNormal({ inside, low, high }: CensoredSample): Record<"mean" | "sigma", Estimate> {
  // In units of the sample's own spread, one starting point suits every sample.
  const size = inside.length + low.count + high.count;
  const average = (of: (value: number) => number): number =>
    inside.reduce((sum, value) => sum + of(value), low.count * of(low.at) + high.count * of(high.at)) / size;
  const origin = average((value) => value);
  const unit = Math.sqrt(average((value) => (value - origin) ** 2));
  const scaled = (value: number): number => (value - origin) / unit;

  const ends = [low, high].map(({ at, count }, index) => ({ at: scaled(at), count, side: index === 0 ? -1 : 1 }));
  const best = climb(likelihoodOf(inside.map(scaled), ends));
  const { shift, scale } = best;
  const errorOf = (byShift: number, byScale: number): number => {
    const solved = solve(best, byShift, byScale);
    return unit * Math.sqrt(byShift * solved.shift + byScale * solved.scale);
  };
  return {
    mean: { value: origin + (unit * shift) / scale, standardError: errorOf(1 / scale, -shift / scale ** 2) },
    sigma: { value: unit / scale, standardError: errorOf(0, -1 / scale ** 2) },
  };
}

/** Newton's method, with each step halved until it goes uphill. */
function climb(likelihood: LikelihoodAt): Likelihood {
  let here = likelihood(0, 1);
  for (let round = 0; round < 200; round++) {
    const step = solve(here, here.byShift, here.byScale);
    const promised = step.shift * here.byShift + step.scale * here.byScale;
    if (promised < 1e-18) break;
    const along = (length: number): Likelihood =>
      likelihood(here.shift + length * step.shift, here.scale + length * step.scale);
    // Near the top, rounding can make a good step look downhill, so it is taken unchecked.
    const least = promised < 1e-4 ? -Infinity : here.log;
    let next = along(1);
    for (let length = 0.5; !(next.log >= least) && length > 0; length /= 2) next = along(length);
    here = next;
  }
  return here;
}

/** The inverse of the information, times a vector. */
function solve(at: Likelihood, byShift: number, byScale: number): { shift: number; scale: number } {
  const determinant = at.shiftShift * at.scaleScale - at.shiftScale ** 2;
  return {
    shift: (at.scaleScale * byShift - at.shiftScale * byScale) / determinant,
    scale: (at.shiftShift * byScale - at.shiftScale * byShift) / determinant,
  };
}

function likelihoodOf(inside: number[], ends: (End & { side: number })[]): LikelihoodAt {
  const size = inside.length;
  const mean = inside.reduce((sum, value) => sum + value, 0) / size;
  const squares = inside.reduce((sum, value) => sum + (value - mean) ** 2, 0);

  return (shift, scale) => {
    const offset = scale * mean - shift;
    const sums: Likelihood = {
      shift,
      scale,
      log: size * Math.log(scale) - (scale * scale * squares + size * offset * offset) / 2,
      byShift: size * offset,
      byScale: size / scale - scale * squares - size * offset * mean,
      shiftShift: size,
      shiftScale: -size * mean,
      scaleScale: size / scale ** 2 + squares + size * mean * mean,
    };
    for (const { at, count, side } of ends) {
      if (count === 0) continue;
      const z = side * (scale * at - shift);
      const { log, hazard } = tailAt(z);
      const bend = count * hazard * (hazard - z);
      sums.log += count * log;
      sums.byShift += count * side * hazard;
      sums.byScale -= count * side * hazard * at;
      sums.shiftShift += bend;
      sums.shiftScale -= bend * at;
      sums.scaleScale += bend * at * at;
    }
    return sums;
  };
}

/** The upper tail's logarithm, and the density over that tail, even where both are too small for a number. */
function tailAt(z: number): { log: number; hazard: number } {
  if (z < 5) return { log: Math.log(normalCdf(-z)), hazard: normalDensity(z) / normalCdf(-z) };
  const ratio = millsRatio(z, 0).re;
  return { log: Math.log(ratio * normalDensity(0)) - (z * z) / 2, hazard: 1 / ratio };
}
