import type { ClampedNormal } from "./clamped-normal";
import { type Branch, ClampedWaves, Phase, type Spectrum } from "./clamped-waves";
import { normalDensity } from "./normal";

/** So many independent terms, each multiplied by `weight`. */
export interface Group {
  weight: number;
  count: number;
}

/** A sum lies outside its window less than once in e^TAIL_LOG times on each side. */
const TAIL_LOG = 12;
/** A harmonic this small is dropped. All those dropped come to under 1e-4. */
const NEGLIGIBLE = 2e-5;
/** A jump is blurred by a bell curve that has died away within the resolution, which is this many of its sigmas. */
const BLUR_SIGMAS = 3.4;
/** The series ends where the blur has brought it down by this many sigmas. */
const SERIES_SIGMAS = 3.6;
/** However coarse a resolution is asked for, the window is cut at least this finely. */
const FEWEST_STEPS = 1_000;

/**
 * A sum of terms of several weights, each of which takes one of the same few branches and a clamped normal draw. Its
 * distribution comes from the Fourier series of its characteristic function, over a window that holds nearly all of it.
 */
export class MixedSum {
  /** The window. */
  private readonly low: number;
  private readonly high: number;
  private readonly mean: number;
  private readonly period: number;
  private readonly blur: number;
  private readonly harmonics: number;

  /** A chance is right to 1e-3 at any mark that is further from a point mass than `coarsest`. */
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
    // Bernstein's inequality, for terms that stray at most `stray` to that side.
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
    this.harmonics = resolution > 0 ? this.harmonicsNeeded() : 0;
  }

  /** What the chance of this mark costs, in harmonics of one group. */
  workAt(mark: number): number {
    return mark <= this.low || mark > this.high ? 0 : this.harmonics * this.groups.length;
  }

  /** Within a period of 0, a step is 1/2 + y ÷ period + Σ sin(2π m y ÷ period) ÷ (π m). This is its mean over y = sum − mark. */
  chanceOfAtLeast(mark: number): number {
    if (mark <= this.low) return 1;
    if (mark > this.high) return 0;
    const { re, im } = this.spectrumOf();
    const phase = new Phase((2 * Math.PI * mark) / this.period);
    let chance = 0.5 + (this.mean - mark) / this.period;
    for (let index = 0; index < re.length; index++) {
      phase.advance();
      chance += (im[index]! * phase.re - re[index]! * phase.im) / (Math.PI * (index + 1));
    }
    return Math.max(0, Math.min(1, chance));
  }

  /** Up to the blur's end, unless the draws smooth the sum sooner. Harmonics that have died away can otherwise come back. */
  private harmonicsNeeded(): number {
    const most = Math.ceil((SERIES_SIGMAS * this.period) / (2 * Math.PI * this.blur));
    const spread = Math.min(...this.branches.map((branch) => branch.spread));
    // The transform of the part between the ends is at most its density's rise and fall over the frequency.
    const ceilingAt = (frequency: number): number =>
      this.groups.reduce((product, { weight, count }) => {
        const inside = (2 * normalDensity(0)) / (frequency * weight * spread);
        return product * Math.min(1, this.draw.endChance + inside) ** count;
      }, 1);
    let harmonics = 16;
    while (harmonics < most && ceilingAt((2 * Math.PI * harmonics) / this.period) > NEGLIGIBLE) harmonics *= 2;
    return Math.min(most, harmonics);
  }

  private spectrumOf(): Spectrum {
    const frequency = (2 * Math.PI) / this.period;
    const waves = new ClampedWaves(this.draw);
    const [whole, term] = [emptySpectrum(this.harmonics), emptySpectrum(this.harmonics)];
    for (let index = 0; index < this.harmonics; index++) {
      whole.re[index] = Math.exp(-0.5 * ((index + 1) * frequency * this.blur) ** 2);
    }
    const wanted = new Uint8Array(this.harmonics).fill(1);
    // The largest groups leave the fewest harmonics for the rest to work out.
    for (const { weight, count } of [...this.groups].sort((a, b) => b.count - a.count)) {
      term.re.fill(0);
      term.im.fill(0);
      for (const branch of this.branches) waves.add(term, branch, frequency * weight, wanted);
      multiplyByPower(whole, term, count, wanted);
    }
    return whole;
  }
}

function emptySpectrum(length: number): Spectrum {
  return { re: new Float64Array(length), im: new Float64Array(length) };
}

function momentsOf(
  draw: ClampedNormal,
  branches: readonly Branch[],
): Record<"mean" | "variance" | "least" | "greatest", number> {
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

/** By repeated squaring. A harmonic that becomes negligible is no longer `wanted`. */
function multiplyByPower(whole: Spectrum, factor: Spectrum, power: number, wanted: Uint8Array): void {
  for (let index = 0; index < wanted.length; index++) {
    if (wanted[index] === 0) continue;
    let re = whole.re[index]!;
    let im = whole.im[index]!;
    let baseRe = factor.re[index]!;
    let baseIm = factor.im[index]!;
    for (let left = power; left > 0; left >>= 1) {
      if (left & 1) {
        const nextRe = re * baseRe - im * baseIm;
        im = re * baseIm + im * baseRe;
        re = nextRe;
      }
      const squareRe = baseRe * baseRe - baseIm * baseIm;
      baseIm *= 2 * baseRe;
      baseRe = squareRe;
    }
    const isKept = re * re + im * im > NEGLIGIBLE * NEGLIGIBLE;
    wanted[index] = isKept ? 1 : 0;
    whole.re[index] = isKept ? re : 0;
    whole.im[index] = isKept ? im : 0;
  }
}
