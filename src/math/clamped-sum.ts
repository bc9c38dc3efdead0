import { binomial } from "./binomial";
import type { Counts } from "./binomial-counts";
import type { ClampedNormal } from "./clamped-normal";
import { InsideSums } from "./clamped-sum-series";
import { memoized } from "./memoized";

/** Of some draws that all land on an end, how many land on the high one. `atLeast[i]` sums `chances` from `i` on. */
interface HighCounts extends Counts {
  atLeast: Float64Array;
}

/** A sum strays this many standard deviations to one side about once in 1e9 times. */
const DEVIATIONS = 6;
/** If the outcomes with fewer than two draws inside are rarer than this, they are left out and the rest scaled up. */
const RARE = 5e-6;

/** The sum of `draws` independent clamped normal draws, up to `mostHeavy` of which count `weight` (≥ 1) times. */
export class ClampedSum {
  private readonly highCountsOf = memoized((draws: number) => this.countHighs(draws));
  private readonly inside: InsideSums;

  constructor(
    private readonly draw: ClampedNormal,
    private readonly draws: number,
    private readonly weight: number,
    mostHeavy: number,
  ) {
    const period = Math.min(draw.width * this.totalWeight(mostHeavy), 2 * this.reach(mostHeavy));
    this.inside = new InsideSums(draw, draws, weight, period);
  }

  /**
   * The chance of a sum of at least `mark`, when `heavy` of the draws are heavy. It is right to 1e-5, but for single
   * outcomes that are less likely than `negligible`.
   */
  chanceOfAtLeast(heavy: number, mark: number, negligible: number): number {
    const { below, above, endMoment, insideMoment } = this.draw;
    const total = this.totalWeight(heavy);
    const mean = total * (endMoment + insideMoment);
    const reach = this.reach(heavy);
    if (mark <= Math.max(-below * total, mean - reach)) return 1;
    if (mark > Math.min(above * total, mean + reach)) return 0;
    const inside = this.inside.chanceOfAtLeast(heavy, mark);
    if (this.inside.chance > 1 - RARE) return inside / this.inside.chance;
    return inside + this.chanceOnEnds(this.draws - heavy, heavy, mark, negligible);
  }

  totalWeight(heavy: number): number {
    return this.draws - heavy + this.weight * heavy;
  }

  /** The distance from the mean beyond which a sum's chance is negligible. Clamping only thins a normal's tails. */
  private reach(heavy: number): number {
    const sigma = Math.min(1, this.draw.width / 2);
    return DEVIATIONS * sigma * Math.sqrt(this.draws - heavy + this.weight * this.weight * heavy);
  }

  /**
   * The chance of a sum of at least `mark` in which all draws, or all but one, land on an end. These outcomes give the
   * distribution its jumps and its kinks, so they are counted one by one.
   */
  private chanceOnEnds(plain: number, heavy: number, mark: number, negligible: number): number {
    const { below, width, endChance } = this.draw;
    const othersOnEnds = endChance ** (plain + heavy - 1);
    // Rescaled so that the low end is 0 and the high end 1, a sum of ends is a count of the high ones.
    const level = (mark + below * (plain + this.weight * heavy)) / width;
    const least = negligible / othersOnEnds;
    let chance = endChance * this.reaching(level, plain, heavy, 0, least);
    if (plain > 0) chance += plain * this.reaching(level, plain - 1, heavy, 1, least);
    if (heavy > 0) chance += heavy * this.reaching(level, plain, heavy - 1, this.weight, least);
    return othersOnEnds * chance;
  }

  /**
   * The chance of reaching `level` when these plain and heavy draws are on the ends, and one more draw of weight
   * `insideWeight` lands between them. A weight of 0 means that there is no such draw.
   */
  private reaching(level: number, plain: number, heavy: number, insideWeight: number, least: number): number {
    const { draw, weight } = this;
    const { first, chances, atLeast } = this.highCountsOf(plain);
    const heavies = this.highCountsOf(heavy);
    const heavyChances = heavies.chances;
    const size = chances.length;
    const rest = level - weight * heavies.first - first;
    // Under `from` heavy draws on the high end, the level is out of reach. From `to` on, it is reached for certain.
    const held = (count: number): number => Math.min(heavyChances.length, Math.max(0, Math.ceil(count))) | 0;
    let from = held((rest - size + 1 - insideWeight) / weight);
    let to = held(rest / weight);
    let surely = heavies.atLeast[to]!;
    while (from < to && heavyChances[from]! < least) from++;
    while (from < to && heavyChances[to - 1]! < least) to--;
    let narrowly = 0;
    for (let index = from; index < to; index++) {
      const chance = heavyChances[index]!;
      const needed = rest - weight * index;
      const rounded = Math.ceil(needed) | 0;
      const enough = rounded < size ? rounded : size;
      surely += chance * atLeast[enough]!;
      for (let count = enough - 1; count >= 0 && needed - count < insideWeight; count--) {
        const both = chance * chances[count]!;
        if (both > least) narrowly += both * draw.insideAbove((needed - count) / insideWeight);
      }
    }
    return insideWeight === 0 ? surely : surely * draw.insideChance + narrowly;
  }

  private countHighs(draws: number): HighCounts {
    const { first, chances } = binomial(draws, this.draw.highChance / this.draw.endChance);
    const atLeast = new Float64Array(chances.length + 1);
    for (let index = chances.length - 1; index >= 0; index--) atLeast[index] = atLeast[index + 1]! + chances[index]!;
    return { first, chances, atLeast };
  }
}
