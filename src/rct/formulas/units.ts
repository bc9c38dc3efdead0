import type { Appraisal } from "../rules/ride-value";

/** To the nearest whole number. A half goes up, even one that floating point holds as a little less (1.005 × 100). */
function rounded(value: number): number {
  return Math.round(value + 1e-9);
}

/** Dollars as the game's steps of $0.10. */
export function toSteps(dollars: number): number {
  return rounded(dollars * 10);
}

export function toDollars(steps: number): number {
  return steps / 10;
}

export function toHundredths(value: number): number {
  return rounded(value * 100);
}

/** Takes ratings as the game shows them, and rounds them to the hundredths that it keeps. */
export function appraisalOf(excitement: number, intensity: number, nausea: number, age: number): Appraisal {
  return {
    excitement: toHundredths(excitement),
    intensity: toHundredths(intensity),
    nausea: toHundredths(nausea),
    age,
  };
}
