import erfc from "@stdlib/math-base-special-erfc";
import erfcinv from "@stdlib/math-base-special-erfcinv";

const PEAK = 1 / Math.sqrt(2 * Math.PI);

export function normalDensity(z: number): number {
  return PEAK * Math.exp(-0.5 * z * z);
}

/** The chance that a standard normal is at most `z`. For an upper tail pass `-z`, which keeps its small digits. */
export function normalCdf(z: number): number {
  return Math.abs(z) < 0.1 ? nearMiddle(z) : 0.5 * erfc(-z * Math.SQRT1_2);
}

/** Taylor's series, which is as exact here and several times as fast. */
function nearMiddle(z: number): number {
  const square = z * z;
  return 0.5 + PEAK * z * (1 + square * (-1 / 6 + square * (1 / 40 + square * (-1 / 336 + square / 3456))));
}

export function normalQuantile(chance: number): number {
  return -Math.SQRT2 * erfcinv(2 * chance);
}
