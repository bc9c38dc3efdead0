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
  Title,
  Tooltip,
} from "chart.js";
import { MatrixController, MatrixElement } from "chartjs-chart-matrix";
import type { ThemeName } from "../host";
import { fontOf, inkOf, paper } from "./axes";
import { barConfiguration } from "./bar-chart";
import type { Chart } from "./chart";
import { heatConfiguration } from "./heat-map";
import { lineConfiguration } from "./line-chart";

Drawing.register(BarController, BarElement, LineController, LineElement, PointElement, MatrixController, MatrixElement);
Drawing.register(CategoryScale, LinearScale, LogarithmicScale, Filler, Legend, Title, Tooltip);

const PNG = { width: 800, leastHeight: 450, pixelRatio: 2 };

/** In pixels: bars and rows need room for their names. */
export function heightOf(chart: Chart): number {
  if (chart.kind === "lines") return 190 + 6 * chart.series.filter((series) => !series.isUnlisted).length;
  if (chart.kind === "heat") return 30 + chart.rows.length * (chart.rows.length > 12 ? 15 : 28);
  const legend = chart.series.length > 1 ? 20 + 6 * chart.series.length : 0;
  return 48 + legend + chart.categories.length * Math.max(27, 12 * chart.series.length);
}

function configurationOf(chart: Chart, theme: ThemeName, isPicture: boolean): ChartConfiguration {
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
      responsive: !isPicture,
      devicePixelRatio: isPicture ? PNG.pixelRatio : undefined,
      layout: { padding: isPicture ? 16 : { top: 6, right: 4 } },
      plugins: {
        tooltip,
        legend: { ...legend, position: "bottom", labels, onClick: () => undefined },
        title: { display: isPicture, text: chart.title, color: ink.text, font: fontOf(ink, 16) },
      },
    },
  };
}

/** Draws to fill the canvas's parent. Returns the way to remove the drawing. */
export function draw(canvas: HTMLCanvasElement, chart: Chart, theme: ThemeName): () => void {
  const drawing = new Drawing(canvas, configurationOf(chart, theme, false));
  return () => drawing.destroy();
}

/** Downloads the chart with its title, at a size fit for a forum post whatever the pane's. */
export function savePng(chart: Chart, theme: ThemeName): void {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: PNG.width, height: Math.max(PNG.leastHeight, heightOf(chart) + 80) });
  const drawing = new Drawing(canvas, configurationOf(chart, theme, true));
  const download = `${chart.title
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .slice(0, 80)}.png`;
  Object.assign(document.createElement("a"), { href: drawing.toBase64Image(), download }).click();
  drawing.destroy();
}
