import type { ClampedNormal } from "./clamped-normal";
import { checkDeadline } from "./deadline";
import { type Complex, product, unitAt } from "./mills-ratio";
import { normalDensity } from "./normal";

/** One way that a term can fall: with `chance`, it is `centre + spread × draw`. */
interface Branch {
  chance: number;
  centre: number;
  spread: number;
}

/** So many independent terms, each multiplied by `weight`. */
interface Group {
  weight: number;
  count: number;
}

type Moments = Record<"mean" | "variance" | "least" | "greatest", number>;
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
 * A sum of terms of several weights, each of which takes one of the same few branches and a clamped normal draw. Its
 * distribution comes from the Fourier series of its characteristic function, over the range from `low` to `high`.
 */
export class MixedSum {
  private readonly low: number;
  private readonly high: number;
  private readonly mean: number;
  private readonly period: number;
  private readonly blur: number;
  private waves: Wave[] | undefined;

  /** A chance is right to 1e-3 at any mark that is further than `coarsest` from a sum that has a chance of its own. */
  constructor(
    private readonly draw: ClampedNormal,
    private readonly branches: readonly Branch[],
    private readonly groups: readonly Group[],
    coarsest: number,
  ) {
    const term = momentsOf(draw, branches);
    const weight = groups.reduce((sum, group) => sum + group.count * group.weight, 0);
    const variance = term.variance * groups.reduce((sum, group) => sum + group.count * group.weight ** 2, 0);
    const heaviest = Math.max(...groups.map((group) => group.weight));
    // How far the sum can go to one side, by Bernstein's inequality, if no term is further than `stray` from its mean.
    const reach = (stray: number): number => {
      const skew = (heaviest * stray * TAIL_LOG) / 3;
      return Math.min(weight * stray, skew + Math.sqrt(skew * skew + 2 * variance * TAIL_LOG));
    };
    this.mean = weight * term.mean;
    this.low = this.mean - reach(term.mean - term.least);
    this.high = this.mean + reach(term.greatest - term.mean);
    const resolution = Math.min(coarsest, (this.high - this.low) / FEWEST_STEPS);
    this.period = this.high - this.low + 2 * resolution;
    this.blur = resolution / BLUR_SIGMAS;
  }

  /** The mean of a step function of y = sum − mark, written as 1/2 + y ÷ period + Σ sin(2π m y ÷ period) ÷ (π m). */
  chanceOfAtLeast(mark: number): number {
    if (mark <= this.low) return 1;
    if (mark > this.high) return 0;
    this.waves ??= this.wavesOf();
    const chance = this.waves.reduce(
      (sum, { frequency, size, angle }) => sum + size * Math.sin(angle - frequency * mark),
      0.5 + (this.mean - mark) / this.period,
    );
    return Math.max(0, Math.min(1, chance));
  }

  private wavesOf(): Wave[] {
    checkDeadline();
    const waves: Wave[] = [];
    for (let harmonic = 1, last = this.harmonicsNeeded(); harmonic <= last; harmonic++) {
      const frequency = (2 * Math.PI * harmonic) / this.period;
      let size = Math.exp(-0.5 * (frequency * this.blur) ** 2);
      let angle = 0;
      for (const { weight, count } of this.groups) {
        const { re, im } = this.termTransform(frequency * weight);
        size *= Math.sqrt(re * re + im * im) ** count;
        if (size < NEGLIGIBLE) break;
        angle += count * Math.atan2(im, re);
      }
      if (size >= NEGLIGIBLE) waves.push({ frequency, size: size / (Math.PI * harmonic), angle });
    }
    return waves;
  }

  /** One term's characteristic function. */
  private termTransform(frequency: number): Complex {
    const sum = { re: 0, im: 0 };
    for (const { chance, centre, spread } of this.branches) {
      const { re, im } = product(this.draw.transform(frequency * spread).whole, unitAt(frequency * centre), chance);
      sum.re += re;
      sum.im += im;
    }
    return sum;
  }

  /** A small harmonic can be followed by large ones, so the series ends only where a bound on all later ones is small. */
  private harmonicsNeeded(): number {
    const most = Math.ceil((SERIES_SIGMAS * this.period) / (2 * Math.PI * this.blur));
    const spread = Math.min(...this.branches.map((branch) => branch.spread));
    // Between the ends, a draw's transform is at most twice its density's peak, divided by the frequency.
    const ceilingAt = (frequency: number): number =>
      this.groups.reduce((ceiling, { weight, count }) => {
        const inside = (2 * normalDensity(0)) / (frequency * weight * spread);
        return ceiling * Math.min(1, this.draw.endChance + inside) ** count;
      }, 1);
    let harmonics = 16;
    while (harmonics < most && ceilingAt((2 * Math.PI * harmonics) / this.period) > NEGLIGIBLE) harmonics *= 2;
    return Math.min(most, harmonics);
  }
}

function momentsOf(draw: ClampedNormal, branches: readonly Branch[]): Moments {
  const meanIn = ({ centre, spread }: Branch): number => centre + spread * (draw.endMoment + draw.insideMoment);
  const average = (of: (branch: Branch) => number): number =>
    branches.reduce((sum, branch) => sum + branch.chance * of(branch), 0);
  const mean = average(meanIn);
  return {
    mean,
    variance: average((branch) => branch.spread ** 2 * draw.variance() + (meanIn(branch) - mean) ** 2),
    least: Math.min(mean, ...branches.map(({ centre, spread }) => centre - spread * draw.below)),
    greatest: Math.max(mean, ...branches.map(({ centre, spread }) => centre + spread * draw.above)),
  };
}
