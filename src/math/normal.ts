import erfc from "@stdlib/math-base-special-erfc";
import erfcinv from "@stdlib/math-base-special-erfcinv";

const PEAK = 1 / Math.sqrt(2 * Math.PI);

export function normalDensity(z: number): number {
  return PEAK * Math.exp(-0.5 * z * z);
}

/** The chance that a standard normal is at most `z`. For an upper tail pass `-z`, which keeps its small digits. */
export function normalCdf(z: number): number {
  return 0.5 * erfc(-z * Math.SQRT1_2);
}

export function normalQuantile(chance: number): number {
  return -Math.SQRT2 * erfcinv(2 * chance);
}
