import type { NumberFormat } from "../../src/cells";

/** A chart as plain data, apart from how it is drawn. A figure that is NaN is a gap. */
export type Chart = LineChart | BarChart | HeatMap;

/** A place in the series palette, or a colour with a meaning. */
export type Color = number | "good" | "bad" | "neutral";

/** A date is a spreadsheet's count of days. */
export type ChartFormat = NumberFormat | "date";

export interface Axis {
  title: string;
  format: ChartFormat;
  min?: number;
  max?: number;
  isLogarithmic?: boolean;
}

export type Point = readonly [x: number, y: number];

export interface Series {
  name: string;
  points: readonly Point[];
  color: Color;
  /** For its figures, where that is not the axis's. */
  format?: ChartFormat;
  /** An edge is one side of a band, and "band" the other: it fills back to the series before it. */
  style?: "dashed" | "dots" | "spikes" | "edge" | "band";
  /** Left out of the legend, where its colour already says whose it is. */
  isUnlisted?: boolean;
}

export interface LineChart {
  kind: "lines";
  title: string;
  x: Axis;
  y: Axis;
  series: Series[];
}

export interface Bar {
  value: number;
  color: Color;
  /** Where it starts, if not at 0: it then ends at `from + value`. */
  from?: number;
}

export interface BarChart {
  kind: "bars";
  title: string;
  categories: string[];
  axis: Axis;
  series: { name: string; bars: Bar[]; format?: ChartFormat }[];
}

export interface HeatMap {
  kind: "heat";
  title: string;
  rows: string[];
  columns: string[];
  values: number[][];
  format: NumberFormat;
  /** From -1 (worst) through 0 (even) to 1 (best). */
  shades: number[][];
}
