import type { ClampedNormal } from "./clamped-normal";
import { EndSums } from "./clamped-sum-ends";
import { InsideSums } from "./clamped-sum-series";

/** A sum strays this many standard deviations to one side about once in 1e9 times. */
const DEVIATIONS = 6;
/** If the outcomes that EndSums counts are together rarer than this, they are left out and the rest is scaled up. */
const RARE = 5e-6;

/** The sum of `draws` independent clamped normal draws, up to `mostHeavy` of which count `weight` (≥ 1) times. */
export class ClampedSum {
  private readonly ends: EndSums;
  private readonly inside: InsideSums;

  constructor(
    private readonly draw: ClampedNormal,
    private readonly draws: number,
    private readonly weight: number,
    mostHeavy: number,
  ) {
    const period = Math.min(draw.width * this.totalWeight(mostHeavy), 2 * this.reach(mostHeavy));
    this.ends = new EndSums(draw, weight);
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
    return inside + this.ends.chanceOfAtLeast(this.draws - heavy, heavy, mark, negligible);
  }

  totalWeight(heavy: number): number {
    return this.draws - heavy + this.weight * heavy;
  }

  /** The distance from the mean beyond which a sum's chance is negligible. Clamping only thins a normal's tails. */
  private reach(heavy: number): number {
    const sigma = Math.min(1, this.draw.width / 2);
    return DEVIATIONS * sigma * Math.sqrt(this.draws - heavy + this.weight * this.weight * heavy);
  }
}
