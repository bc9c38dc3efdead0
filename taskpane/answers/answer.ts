import type { Figure } from "../../src/cells";

/** A figure that is missing is NaN, which shows as a dash and leaves a gap in a chart. */
export function orGap(figure: Figure | undefined): number {
  return typeof figure === "number" ? figure : NaN;
}
