import { type Complex, millsRatio, product, unitAt } from "./mills-ratio";
import { normalCdf, normalDensity } from "./normal";

/** Only one draw in 1e12 goes past this many sigmas, so an end that is further out is moved in to here. */
const FARTHEST = 7;

/** A standard normal draw, clamped between `-below` and `above`. Each end is a point mass. */
export class ClampedNormal {
  readonly below: number;
  readonly above: number;
  readonly width: number;
  readonly lowChance: number;
  readonly highChance: number;
  readonly endChance: number;
  readonly insideChance: number;
  /** What the ends and the inside each add to the mean. */
  readonly endMoment: number;
  readonly insideMoment: number;
  private readonly lowDensity: number;
  private readonly highDensity: number;

  constructor(below: number, above: number) {
    this.below = Math.min(FARTHEST, below);
    this.above = Math.min(FARTHEST, above);
    this.width = this.below + this.above;
    this.lowChance = normalCdf(-this.below);
    this.highChance = normalCdf(-this.above);
    this.endChance = this.lowChance + this.highChance;
    this.insideChance = 1 - this.endChance;
    this.lowDensity = normalDensity(this.below);
    this.highDensity = normalDensity(this.above);
    this.endMoment = this.highChance * this.above - this.lowChance * this.below;
    this.insideMoment = this.lowDensity - this.highDensity;
  }

  /** The chance of a draw between the ends and at least `share` of the way from the low one to the high one. */
  insideAbove(share: number): number {
    return normalCdf(this.below - share * this.width) - this.highChance;
  }

  variance(): number {
    const { below, above } = this;
    const insideSquare = this.insideChance - below * this.lowDensity - above * this.highDensity;
    const square = insideSquare + below * below * this.lowChance + above * above * this.highChance;
    return Math.max(0, square - (this.endMoment + this.insideMoment) ** 2);
  }

  /** The characteristic function at `frequency`, whole and as the ends' part and the inside's. */
  transform(frequency: number): Record<"whole" | "ends" | "inside", Complex> {
    const [high, low] = [unitAt(frequency * this.above), unitAt(frequency * this.below)];
    // The normal's tails, which clamping moves onto the ends. The low one is mirrored, which negates its imaginary part.
    const highTail = product(millsRatio(this.above, -frequency), high, this.highDensity);
    const isSymmetric = Math.abs(this.below - this.above) < 1e-14;
    const lowTail = isSymmetric ? highTail : product(millsRatio(this.below, -frequency), low, this.lowDensity);
    const { highChance, lowChance } = this;
    const ends = { re: highChance * high.re + lowChance * low.re, im: highChance * high.im - lowChance * low.im };
    const inside = { re: Math.exp(-0.5 * frequency ** 2) - highTail.re - lowTail.re, im: lowTail.im - highTail.im };
    return { whole: { re: ends.re + inside.re, im: ends.im + inside.im }, ends, inside };
  }
}
