import type { Grid } from "./cell";

/**
 * How a figure is shown, in the pane and in a sheet alike. "auto" goes by its size. A chance never rounds to a
 * certainty, and a rough chance is one that the model knows only to a whole percent.
 */
export type NumberFormat =
  "auto" | "whole" | "tenths" | "precise" | "points" | "percent" | "chance" | "roughChance" | "gain" | "money";

/** What a formula gives. Excel takes only the cells; a created sheet also takes their look. */
export interface Result {
  cells: Grid;
  hasHeader: boolean;
  /** Also answers for rows past the last, into which the result may grow. */
  formatAt(row: number, column: number): NumberFormat;
}

/** Cells in, cells out. Each argument is a matrix, a bare value, or null if omitted. May throw a CellError. */
export type Formula = (...args: unknown[]) => Result;

/** A result without headers, whose cells are all of one kind. */
export function plainResult(cells: Grid, format: NumberFormat = "auto"): Result {
  return { cells, hasHeader: false, formatAt: () => format };
}
