import type { Figure } from "../../src/cells";
import type { Axis, Bar, Chart, ChartFormat } from "../contract";
import { shown } from "../number-formats";

export function figureText(value: number | null | undefined, format: ChartFormat): string {
  if (format !== "date") return shown(value, format);
  // A spreadsheet's day 0 is 30 December 1899.
  const date = new Date(Date.UTC(1899, 11, 30 + (value ?? NaN)));
  return Number.isNaN(date.getTime()) ? shown(value) : date.toISOString().slice(0, 10);
}

/** The chart's figures as a table: a header row, then the rows. */
export function tableOfChart(chart: Chart): string[][] {
  switch (chart.kind) {
    case "heat":
      return [
        ["", ...chart.columns],
        ...chart.rows.map((name, row) => [
          name,
          ...(chart.values[row] ?? []).map((value) => shown(value, chart.format)),
        ]),
      ];
    case "bars":
      return [
        ["", ...chart.series.map(({ name }) => name)],
        ...chart.categories.map((name, index) => [
          name,
          ...chart.series.map(({ bars, format }) => figureText(bars[index]?.value, format ?? chart.axis.format)),
        ]),
      ];
    case "lines": {
      const columns = chart.series.map(({ points }) => new Map(points));
      const xs = [...new Set(columns.flatMap((column) => [...column.keys()]))].sort((a, b) => a - b);
      const cellsAt = (x: number): string[] =>
        chart.series.map(({ format = chart.y.format }, index) => {
          const y = columns[index]?.get(x);
          return y === undefined ? "" : figureText(y, format);
        });
      return [
        [chart.x.title, ...chart.series.map(({ name }) => name)],
        ...xs.map((x) => [figureText(x, chart.x.format), ...cellsAt(x)]),
      ];
    }
  }
}

/** A figure that is missing is NaN, which shows as a dash and leaves a gap in a chart. */
export function orGap(figure: Figure | undefined): number {
  return typeof figure === "number" ? figure : NaN;
}

/** Round figures from 0 to at least `end`, about `count` of them, each a multiple of `finest`. */
export function stepsTo(end: number, count: number, finest = 0): number[] {
  const rough = Math.max(end / count, finest, Number.EPSILON);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  return Array.from({ length: Math.ceil(end / step) + 1 }, (_, index) => Number((index * step).toPrecision(12)));
}

/** In order, without repeats, and only those from `least` to `most`. */
export function ordered(figures: readonly number[], least: number, most: number): number[] {
  return [...new Set(figures)].filter((value) => value >= least && value <= most).sort((a, b) => a - b);
}

/** One series of named bars, from 0. */
export function barChart(title: string, axis: Axis, bars: readonly (readonly [name: string, Bar])[]): Chart {
  const series = [{ name: axis.title, bars: bars.map(([, bar]) => bar) }];
  return { kind: "bars", title, categories: bars.map(([name]) => name), axis: { min: 0, ...axis }, series };
}
