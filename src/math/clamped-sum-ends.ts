import { binomial } from "./binomial";
import type { Counts } from "./binomial-counts";
import type { ClampedNormal } from "./clamped-normal";

/** Of some draws that all land on an end, how many land on the high one. `atLeast[i]` sums `chances` from `i` on. */
interface HighCounts extends Counts {
  atLeast: Float64Array;
}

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

  /** The chance of such an outcome, with a sum of at least `mark`. Any less likely than `negligible` is left out. */
  chanceOfAtLeast(plain: number, heavy: number, mark: number, negligible: number): number {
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
