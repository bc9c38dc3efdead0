/** Computed figures this close, relatively, are the same figure. */
export const ROUNDING = 1e-9;

/** Whether `value` is at least `mark`, allowing for rounding. */
export function reaches(value: number, mark: number): boolean {
  return value >= mark - ROUNDING * Math.abs(mark);
}

/** Holds a share between 0 and 1. Both ends change what can happen, so 70% + 20% + 10% must come to exactly 1. */
export function heldShare(share: number): number {
  if (share >= 1 - ROUNDING) return 1;
  return share < 1e-14 ? 0 : share;
}
