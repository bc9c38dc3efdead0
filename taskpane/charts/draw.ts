import {
  BarController,
  BarElement,
  CategoryScale,
  Chart as Drawing,
  type ChartConfiguration,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  Tooltip,
} from "chart.js";
import { MatrixController, MatrixElement } from "chartjs-chart-matrix";
import type { Chart, ThemeName } from "../contract";
import { fontOf, inkOf, paper } from "./axes";
import { barConfiguration } from "./bar-chart";
import { heatConfiguration } from "./heat-map";
import { lineConfiguration } from "./line-chart";

Drawing.register(BarController, BarElement, LineController, LineElement, PointElement, MatrixController, MatrixElement);
Drawing.register(CategoryScale, LinearScale, LogarithmicScale, Filler, Legend, Tooltip);

/** In pixels: bars and rows need room for their names. */
export function heightOf(chart: Chart): number {
  if (chart.kind === "lines") return 190 + 6 * chart.series.filter((series) => !series.isUnlisted).length;
  if (chart.kind === "heat") return 30 + chart.rows.length * (chart.rows.length > 12 ? 15 : 28);
  const legend = chart.series.length > 1 ? 20 + 6 * chart.series.length : 0;
  return 48 + legend + chart.categories.length * Math.max(27, 12 * chart.series.length);
}

export function configurationOf(chart: Chart, theme: ThemeName): ChartConfiguration {
  const ink = inkOf(theme);
  const own = (
    chart.kind === "lines"
      ? lineConfiguration(chart, theme)
      : chart.kind === "bars"
        ? barConfiguration(chart, theme)
        : heatConfiguration(chart, theme)
  ) as ChartConfiguration;
  const { legend, tooltip } = own.options?.plugins ?? {};
  const labels = { ...legend?.labels, color: ink.text, font: fontOf(ink), boxWidth: 8, boxHeight: 8, padding: 8 };
  return {
    ...own,
    plugins: [paper(ink), ...(own.plugins ?? [])],
    options: {
      ...own.options,
      animation: false,
      maintainAspectRatio: false,
      layout: { padding: { top: 6, right: 4 } },
      plugins: {
        tooltip,
        legend: { ...legend, position: "bottom", labels, onClick: () => undefined },
      },
    },
  };
}

/** Draws to fill the canvas's parent. Returns the way to remove the drawing. */
export function draw(canvas: HTMLCanvasElement, chart: Chart, theme: ThemeName): () => void {
  const drawing = new Drawing(canvas, configurationOf(chart, theme));
  return () => drawing.destroy();
}
