import type { ClampedNormal } from "./clamped-normal";
import { checkDeadline } from "./deadline";
import { type Complex, product, unitAt } from "./mills-ratio";
import { normalDensity } from "./normal";

/** One way that a term can fall: with `chance`, it is `centre + spread × draw`. */
export interface Branch {
  chance: number;
  centre: number;
  spread: number;
}

/** So many independent terms, each multiplied by `weight`. */
interface Group {
  weight: number;
  count: number;
}

/** The chance of at least `mark`. */
export type ChanceOf = (mark: number) => number;
type Wave = Record<"frequency" | "size" | "angle", number>;

/** The chance of a sum below `low`, or of one above `high`, is under e^-TAIL_LOG. */
const TAIL_LOG = 12;
/** A harmonic this small is dropped. All those dropped come to under 1e-4. */
const NEGLIGIBLE = 2e-5;
/** The series cannot follow a jump, so each is smoothed by a bell curve. The resolution is this many of its sigmas. */
const BLUR_SIGMAS = 3.4;
/** The smoothing also damps the harmonics along a bell curve. The series ends this many sigmas out on that one. */
const SERIES_SIGMAS = 3.6;
/** However coarse a resolution is asked for, the range of sums has at least this many steps. */
const FEWEST_STEPS = 1_000;

/**
 * The chance that a sum is at least a mark. Its terms have several weights, and each takes one of the same few branches
 * and a clamped normal draw. The chance comes from the Fourier series of the sum's characteristic function, and is right
 * to 1e-3 at any mark that is further than `coarsest` from a sum that has a chance of its own.
 */
export function mixedSumChance(draw: ClampedNormal, branches: Branch[], groups: Group[], coarsest: number): ChanceOf {
  const { low, mean, high } = rangeOf(draw, branches, groups);
  const resolution = Math.min(coarsest, (high - low) / FEWEST_STEPS);
  const period = high - low + 2 * resolution;
  const blur = resolution / BLUR_SIGMAS;

  function wavesOf(): Wave[] {
    checkDeadline();
    const waves: Wave[] = [];
    for (let harmonic = 1, last = harmonicsNeeded(); harmonic <= last; harmonic++) {
      const frequency = (2 * Math.PI * harmonic) / period;
      let size = Math.exp(-0.5 * (frequency * blur) ** 2);
      let angle = 0;
      for (const { weight, count } of groups) {
        const { re, im } = termTransform(draw, branches, frequency * weight);
        size *= Math.sqrt(re * re + im * im) ** count;
        if (size < NEGLIGIBLE) break;
        angle += count * Math.atan2(im, re);
      }
      if (size >= NEGLIGIBLE) waves.push({ frequency, size: size / (Math.PI * harmonic), angle });
    }
    return waves;
  }

  /** A small harmonic can be followed by large ones, so the series ends only where a bound on all later ones is small. */
  function harmonicsNeeded(): number {
    const most = Math.ceil((SERIES_SIGMAS * period) / (2 * Math.PI * blur));
    const spread = Math.min(...branches.map((branch) => branch.spread));
    // Between the ends, a draw's transform is at most twice its density's peak, divided by the frequency.
    const ceilingAt = (frequency: number): number =>
      groups.reduce((ceiling, { weight, count }) => {
        const inside = (2 * normalDensity(0)) / (frequency * weight * spread);
        return ceiling * Math.min(1, draw.endChance + inside) ** count;
      }, 1);
    let harmonics = 16;
    while (harmonics < most && ceilingAt((2 * Math.PI * harmonics) / period) > NEGLIGIBLE) harmonics *= 2;
    return Math.min(most, harmonics);
  }

  let waves: Wave[] | undefined;
  return (mark) => {
    if (mark <= low) return 1;
    if (mark > high) return 0;
    // The mean of a step function of y = sum − mark, written as 1/2 + y ÷ period + Σ sin(2π m y ÷ period) ÷ (π m).
    let chance = 0.5 + (mean - mark) / period;
    for (const { frequency, size, angle } of (waves ??= wavesOf())) chance += size * Math.sin(angle - frequency * mark);
    return Math.max(0, Math.min(1, chance));
  };
}

/** One term's characteristic function. */
function termTransform(draw: ClampedNormal, branches: Branch[], frequency: number): Complex {
  const sum = { re: 0, im: 0 };
  for (const { chance, centre, spread } of branches) {
    const { re, im } = product(draw.transform(frequency * spread).whole, unitAt(frequency * centre), chance);
    sum.re += re;
    sum.im += im;
  }
  return sum;
}

/** The sum's mean, and the range outside which it almost never falls. */
function rangeOf(draw: ClampedNormal, branches: Branch[], groups: Group[]): Record<"low" | "mean" | "high", number> {
  const meanIn = ({ centre, spread }: Branch): number => centre + spread * (draw.endMoment + draw.insideMoment);
  const average = (of: (branch: Branch) => number): number =>
    branches.reduce((sum, branch) => sum + branch.chance * of(branch), 0);
  const termMean = average(meanIn);
  const termVariance = average((branch) => branch.spread ** 2 * draw.variance() + (meanIn(branch) - termMean) ** 2);
  const least = Math.min(termMean, ...branches.map(({ centre, spread }) => centre - spread * draw.below));
  const greatest = Math.max(termMean, ...branches.map(({ centre, spread }) => centre + spread * draw.above));

  const weight = groups.reduce((sum, group) => sum + group.count * group.weight, 0);
  const variance = termVariance * groups.reduce((sum, group) => sum + group.count * group.weight ** 2, 0);
  const heaviest = Math.max(...groups.map((group) => group.weight));
  // How far the sum can go to one side, by Bernstein's inequality, if no term is further than `stray` from its mean.
  const reach = (stray: number): number => {
    const skew = (heaviest * stray * TAIL_LOG) / 3;
    return Math.min(weight * stray, skew + Math.sqrt(skew * skew + 2 * variance * TAIL_LOG));
  };
  const mean = weight * termMean;
  return { low: mean - reach(termMean - least), mean, high: mean + reach(greatest - termMean) };
}
