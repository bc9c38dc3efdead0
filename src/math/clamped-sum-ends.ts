import { binomial } from "./binomial";
import type { Counts } from "./binomial-counts";
import type { ClampedNormal } from "./clamped-normal";

/** How many draws on an end are on the high one. `atLeast[i]` sums `chances` from `i` on. */
interface HighCounts extends Counts {
  atLeast: Float64Array;
}

/** An outcome that is less likely than this is left out. */
const NEGLIGIBLE = 1e-10;

/**
 * The outcomes of a sum of clamped draws in which all of them, or all but one, land on an end. These give the sum's
 * distribution its jumps and its kinks, so they are counted one by one.
 */
export class EndSums {
  private readonly highCounts = new Map<number, HighCounts>();

  /** A heavy draw counts `weight` times. */
  constructor(
    private readonly draw: ClampedNormal,
    private readonly weight: number,
  ) {}

  /** The chance of such an outcome, with a sum of at least `mark`. */
  chanceOfAtLeast(plain: number, heavy: number, mark: number): number {
    const { below, width, endChance } = this.draw;
    const othersOnEnds = endChance ** (plain + heavy - 1);
    // In widths above the least sum, a plain draw on an end is 0 or 1.
    const level = (mark + below * (plain + this.weight * heavy)) / width;
    const least = NEGLIGIBLE / othersOnEnds;
    let chance = endChance * this.reaching(level, plain, heavy, 0, least);
    if (plain > 0) chance += plain * this.reaching(level, plain - 1, heavy, 1, least);
    if (heavy > 0) chance += heavy * this.reaching(level, plain, heavy - 1, this.weight, least);
    return othersOnEnds * chance;
  }

  /** With these draws on the ends, the chance that one more of `insideWeight` (0 for none) is inside and makes `level`. */
  private reaching(level: number, plain: number, heavy: number, insideWeight: number, least: number): number {
    const plains = this.highCountsOf(plain);
    const heavies = this.highCountsOf(heavy);
    const size = plains.chances.length;
    const rest = level - this.weight * heavies.first - plains.first;
    // With fewer high heavy draws than `from` no plain ones are enough, and from `to` on any are.
    const held = (count: number): number => Math.min(heavies.chances.length, Math.max(0, Math.ceil(count)));
    const from = held((rest - size + 1 - insideWeight) / this.weight);
    const to = held(rest / this.weight);
    let surely = heavies.atLeast[to]!;
    let narrowly = 0;
    for (let index = from; index < to; index++) {
      const chance = heavies.chances[index]!;
      const needed = rest - this.weight * index;
      const rounded = Math.ceil(needed) | 0;
      const enough = rounded < size ? rounded : size;
      surely += chance * plains.atLeast[enough]!;
      for (let count = enough - 1; count >= 0 && needed - count < insideWeight; count--) {
        const both = chance * plains.chances[count]!;
        if (both > least) narrowly += both * this.draw.insideAbove((needed - count) / insideWeight);
      }
    }
    return insideWeight === 0 ? surely : surely * this.draw.insideChance + narrowly;
  }

  private highCountsOf(draws: number): HighCounts {
    let counts = this.highCounts.get(draws);
    if (!counts) {
      const { first, chances } = binomial(draws, this.draw.highChance / this.draw.endChance);
      const atLeast = new Float64Array(chances.length + 1);
      for (let index = chances.length - 1; index >= 0; index--) atLeast[index] = atLeast[index + 1]! + chances[index]!;
      counts = { first, chances, atLeast };
      this.highCounts.set(draws, counts);
    }
    return counts;
  }
}
