import type { ClampedNormal } from "./clamped-normal";

/** A complex number as its angle and the logarithm of its size, which makes a high power cheap. */
interface Polar {
  log: number;
  angle: number;
}

/** One draw's characteristic function at one frequency, whole and in its two parts. */
type Wave = Record<"whole" | "ends" | "inside", Polar>;

/** The terms of a Fourier series that are worth keeping, in order. */
interface Series {
  harmonics: number[];
  re: number[];
  im: number[];
}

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
  private readonly series = new Map<number, Series>();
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
    const { harmonics, re, im } = this.seriesOf(heavy);
    const turn = (2 * Math.PI * mark) / this.period;
    const sum = harmonics.reduce(
      (total, harmonic, index) =>
        total + im[index]! * Math.cos(harmonic * turn) - re[index]! * Math.sin(harmonic * turn),
      0,
    );
    const moment = this.moment * (this.draws - heavy + this.weight * heavy);
    return this.chance / 2 + (moment - this.chance * mark) / this.period + sum;
  }

  private seriesOf(heavy: number): Series {
    const known = this.series.get(heavy);
    if (known) return known;
    const series: Series = { harmonics: [], re: [], im: [] };
    let last = this.fewestHarmonics();
    this.extend(series, heavy, 1, last);
    while (this.extend(series, heavy, last + 1, 2 * last) > toleranceAt(last)) last *= 2;
    fadeOut(series, last);
    this.series.set(heavy, series);
    return series;
  }

  /** With few draws, the sums bunch at steps of one draw's width. The series must then reach that wavelength. */
  private fewestHarmonics(): number {
    const { endChance, insideChance, width } = this.draw;
    const isBlurred = (endChance + SIDE_LOBE * insideChance) ** this.draws < 1e-10;
    return isBlurred ? CENTRAL_HARMONICS : Math.ceil(this.period / width);
  }

  /** Adds the harmonics from `first` to `last`, and returns the sum of their sizes. */
  private extend(series: Series, heavy: number, first: number, last: number): number {
    const plain = this.draws - heavy;
    let total = 0;
    for (let harmonic = first; harmonic <= last; harmonic++) {
      const waves = this.wavesAt(harmonic);
      const [one, other] = [waves[0], waves[1]];
      // Every outcome, less those with no draw inside and those with one.
      const term = { re: 0, im: 0 };
      addProduct(term, 1, ONE, one.whole, plain, other.whole, heavy);
      addProduct(term, -1, ONE, one.ends, plain, other.ends, heavy);
      if (plain > 0) addProduct(term, -plain, one.inside, one.ends, plain - 1, other.ends, heavy);
      if (heavy > 0) addProduct(term, -heavy, other.inside, one.ends, plain, other.ends, heavy - 1);
      const scale = 1 / (Math.PI * harmonic);
      const size = Math.sqrt(term.re * term.re + term.im * term.im) * scale;
      if (size < NEGLIGIBLE_TERM) continue;
      series.harmonics.push(harmonic);
      series.re.push(term.re * scale);
      series.im.push(term.im * scale);
      total += size;
    }
    return total;
  }

  private wavesAt(harmonic: number): readonly [Wave, Wave] {
    if (harmonic > this.waves.length) {
      const frequency = (2 * Math.PI * harmonic) / this.period;
      this.waves.push([waveOf(this.draw, frequency), waveOf(this.draw, frequency * this.weight)]);
    }
    return this.waves[harmonic - 1]!;
  }
}

/**
 * A series is doubled in length until the new terms add up to less than this. All later terms then add up to a third
 * of it. A short series is cheap to take further, which keeps the smallest chances smooth.
 */
function toleranceAt(length: number): number {
  return length < 128 ? 1e-7 : 1e-5;
}

const ONE: Polar = { log: 0, angle: 0 };

/** Adds factor × first × second^secondPower × third^thirdPower. */
function addProduct(
  sum: { re: number; im: number },
  factor: number,
  first: Polar,
  second: Polar,
  secondPower: number,
  third: Polar,
  thirdPower: number,
): void {
  const log = first.log + secondPower * second.log + thirdPower * third.log;
  if (log < NEGLIGIBLE_LOG) return;
  const size = factor * Math.exp(log);
  const angle = first.angle + secondPower * second.angle + thirdPower * third.angle;
  sum.re += size * Math.cos(angle);
  sum.im += size * Math.sin(angle);
}

function waveOf(draw: ClampedNormal, frequency: number): Wave {
  const { ends, inside } = draw.transform(frequency);
  return {
    whole: polar(ends.re + inside.re, ends.im + inside.im),
    ends: polar(ends.re, ends.im),
    inside: polar(inside.re, inside.im),
  };
}

function polar(re: number, im: number): Polar {
  // MIN_VALUE keeps the logarithm of 0 finite, since -Infinity times a power of 0 would be NaN.
  return { log: 0.5 * Math.log(re * re + im * im + Number.MIN_VALUE), angle: Math.atan2(im, re) };
}

/** Fades the harmonics past `after` to 0. Cutting them off would add a ripple larger than the smallest chances. */
function fadeOut({ harmonics, re, im }: Series, after: number): void {
  for (let index = harmonics.length - 1; index >= 0 && harmonics[index]! > after; index--) {
    const along = harmonics[index]! / after - 1;
    const kept = 1 - along * along * along * (10 - 15 * along + 6 * along * along);
    re[index]! *= kept;
    im[index]! *= kept;
  }
}
