import type { ClampedNormal } from "./clamped-normal";
import { memoized } from "./memoized";
import type { Complex } from "./mills-ratio";

/** A complex number as its angle and the logarithm of its size, which makes a high power cheap. */
type Polar = Record<"log" | "angle", number>;

/** One draw's characteristic function at one frequency, whole and in its two parts. */
type Wave = Record<"whole" | "ends" | "inside", Polar>;

type Term = Complex & { harmonic: number };

const ONE: Polar = { log: 0, angle: 0 };
const NEGLIGIBLE_LOG = Math.log(1e-11);
const NEGLIGIBLE_TERM = 2e-10;

/** Past its central peak, the transform of a draw between the ends stays under this share of that peak. */
const SIDE_LOBE = 0.25;
/** Even a sum that is as smooth as a bell curve needs this many harmonics. */
const CENTRAL_HARMONICS = 10;

/**
 * The outcomes of a sum of clamped draws in which two or more land between the ends. Their density is continuous, so
 * the Fourier series of their distribution converges at least as the inverse square of its length.
 */
export class InsideSums {
  private readonly waves: (readonly [plain: Wave, heavy: Wave])[] = [];
  private readonly seriesOf = memoized((heavy: number) => this.expand(heavy));
  readonly chance: number;
  /** What these outcomes add to the mean, for each unit of weight. */
  private readonly moment: number;

  /** A heavy draw counts `weight` times. No sum may lie further than `period` from a mark that is asked about. */
  constructor(
    private readonly draw: ClampedNormal,
    private readonly draws: number,
    private readonly weight: number,
    private readonly period: number,
  ) {
    const { endChance, insideChance, endMoment, insideMoment } = draw;
    const othersOnEnds = endChance ** (draws - 1);
    const oneOtherInside = (draws - 1) * insideChance * endChance ** (draws - 2);
    this.chance = draws < 2 ? 0 : 1 - othersOnEnds * (endChance + draws * insideChance);
    this.moment = insideMoment * (1 - othersOnEnds) + endMoment * (1 - othersOnEnds - oneOtherInside);
  }

  /**
   * The chance of such an outcome, with a sum of at least `mark`. It is the mean of a step function of
   * y = sum − mark, written as 1/2 + y ÷ period + Σ sin(2π m y ÷ period) ÷ (π m).
   */
  chanceOfAtLeast(heavy: number, mark: number): number {
    if (this.chance < 1e-10) return 0;
    const turn = (2 * Math.PI * mark) / this.period;
    let sum = 0;
    for (const { harmonic, re, im } of this.seriesOf(heavy))
      sum += im * Math.cos(harmonic * turn) - re * Math.sin(harmonic * turn);
    const moment = this.moment * (this.draws - heavy + this.weight * heavy);
    return this.chance / 2 + (moment - this.chance * mark) / this.period + sum;
  }

  private expand(heavy: number): Term[] {
    const series: Term[] = [];
    const { endChance, insideChance, width } = this.draw;
    // With few draws, the sums bunch at steps of one draw's width. The series must then reach that wavelength.
    const isBlurred = (endChance + SIDE_LOBE * insideChance) ** this.draws < 1e-10;
    let last = isBlurred ? CENTRAL_HARMONICS : Math.ceil(this.period / width);
    this.extend(series, heavy, 1, last);
    while (this.extend(series, heavy, last + 1, 2 * last) > toleranceAt(last)) last *= 2;
    fadeOut(series, last);
    return series;
  }

  /** Adds the harmonics from `first` to `last`, and returns the sum of their sizes. */
  private extend(series: Term[], heavy: number, first: number, last: number): number {
    const { draw, weight, period } = this;
    const plain = this.draws - heavy;
    let total = 0;
    for (let harmonic = first; harmonic <= last; harmonic++) {
      const frequency = (2 * Math.PI * harmonic) / period;
      const [one, other] = (this.waves[harmonic - 1] ??= [waveOf(draw, frequency), waveOf(draw, frequency * weight)]);
      const term = { harmonic, re: 0, im: 0 };
      const add = (times: number, part: keyof Wave, plains: number, heavies: number, inside = ONE): void => {
        const log = inside.log + one[part].log * plains + other[part].log * heavies;
        if (times === 0 || log < NEGLIGIBLE_LOG) return;
        const size = (times * Math.exp(log)) / (Math.PI * harmonic);
        const angle = inside.angle + one[part].angle * plains + other[part].angle * heavies;
        term.re += size * Math.cos(angle);
        term.im += size * Math.sin(angle);
      };
      // Every outcome, less those with no draw inside and those with one.
      add(1, "whole", plain, heavy);
      add(-1, "ends", plain, heavy);
      add(-plain, "ends", plain - 1, heavy, one.inside);
      add(-heavy, "ends", plain, heavy - 1, other.inside);
      const size = Math.sqrt(term.re ** 2 + term.im ** 2);
      if (size < NEGLIGIBLE_TERM) continue;
      series.push(term);
      total += size;
    }
    return total;
  }
}

/**
 * A series is doubled in length until the new terms add up to less than this. All later terms then add up to a third
 * of it. A short series is cheap to take further, which keeps the smallest chances smooth.
 */
function toleranceAt(length: number): number {
  return length < 128 ? 1e-7 : 1e-5;
}

function waveOf(draw: ClampedNormal, frequency: number): Wave {
  const { whole, ends, inside } = draw.transform(frequency);
  return { whole: polar(whole), ends: polar(ends), inside: polar(inside) };
}

function polar({ re, im }: Complex): Polar {
  // MIN_VALUE keeps the logarithm of 0 finite, since -Infinity times a power of 0 would be NaN.
  return { log: 0.5 * Math.log(re * re + im * im + Number.MIN_VALUE), angle: Math.atan2(im, re) };
}

/** Fades the harmonics past `after` to 0. Cutting them off would add a ripple larger than the smallest chances. */
function fadeOut(series: readonly Term[], after: number): void {
  for (const term of series) {
    const along = Math.max(0, term.harmonic / after - 1);
    const kept = 1 - along ** 3 * (10 - 15 * along + 6 * along * along);
    term.re *= kept;
    term.im *= kept;
  }
}
