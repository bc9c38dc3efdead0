import { type Complex, millsRatio } from "./mills-ratio";
import { normalCdf, normalDensity } from "./normal";

/** Only one draw in 1e12 goes past this many sigmas, so an end that is further out is moved in to here. */
const FARTHEST = 7;

/** A standard normal draw, clamped between `-below` and `above`. Each end is a point mass. */
export class ClampedNormal {
  readonly below: number;
  readonly above: number;
  readonly width: number;
  readonly isSymmetric: boolean;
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
    this.isSymmetric = Math.abs(this.below - this.above) < 1e-14;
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

  /** The characteristic function at `frequency`, as the ends' part and the inside's. */
  transform(frequency: number): { ends: Complex; inside: Complex } {
    const high = endAndTail(this.above, this.highChance, this.highDensity, frequency);
    // The low end is the mirror image of a high one, which negates the imaginary parts.
    const low = this.isSymmetric ? high : endAndTail(this.below, this.lowChance, this.lowDensity, frequency);
    return {
      ends: { re: high.endRe + low.endRe, im: high.endIm - low.endIm },
      inside: { re: Math.exp(-0.5 * frequency * frequency) - high.tailRe - low.tailRe, im: low.tailIm - high.tailIm },
    };
  }
}

/** The transforms of the point mass at `end`, and of the normal's tail beyond `end`, which clamping moves onto it. */
function endAndTail(
  end: number,
  chance: number,
  density: number,
  frequency: number,
): Record<"endRe" | "endIm" | "tailRe" | "tailIm", number> {
  const cos = Math.cos(frequency * end);
  const sin = Math.sin(frequency * end);
  const { re, im } = millsRatio(end, -frequency);
  return {
    endRe: chance * cos,
    endIm: chance * sin,
    tailRe: density * (re * cos - im * sin),
    tailIm: density * (re * sin + im * cos),
  };
}
