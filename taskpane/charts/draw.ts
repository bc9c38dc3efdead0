import {
  BarController,
  BarElement,
  CategoryScale,
  Chart as Drawing,
  type ChartConfiguration,
  defaults,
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
import { THEMES } from "../theme";
import { barConfiguration } from "./bar-chart";
import { heatConfiguration } from "./heat-map";
import { lineConfiguration } from "./line-chart";

Drawing.register(BarController, BarElement, LineController, LineElement, PointElement, MatrixController, MatrixElement);
Drawing.register(CategoryScale, LinearScale, LogarithmicScale, Filler, Legend, Tooltip);
Object.assign(defaults, { animation: false, maintainAspectRatio: false });
Object.assign(defaults.font, { family: THEMES.light.fontFamilyBase, size: 11 });
Object.assign(defaults.layout, { padding: { top: 6, right: 4 } });
Object.assign(defaults.plugins.legend, { position: "bottom", onClick: undefined });
Object.assign(defaults.plugins.legend.labels, { boxWidth: 8, boxHeight: 8, padding: 8 });

const CONFIGURATIONS = { lines: lineConfiguration, bars: barConfiguration, heat: heatConfiguration };

/** In pixels: bars and rows need room for their names. */
export function heightOf(chart: Chart): number {
  if (chart.kind === "lines") return 190 + 6 * chart.series.filter((series) => !series.isUnlisted).length;
  if (chart.kind === "heat") return 30 + chart.rows.length * (chart.rows.length > 12 ? 15 : 28);
  const legend = chart.series.length > 1 ? 20 + 6 * chart.series.length : 0;
  return 48 + legend + chart.categories.length * Math.max(27, 12 * chart.series.length);
}

/** Draws to fill the canvas's parent, unless `options` say otherwise. The caller destroys the drawing. */
export function draw(canvas: HTMLCanvasElement, chart: Chart, theme: ThemeName, options: object = {}): Drawing {
  // The page has one theme at a time, and draws every chart again when that changes.
  defaults.color = THEMES[theme].colorNeutralForeground2;
  defaults.borderColor = THEMES[theme].colorNeutralStroke3;
  const own = CONFIGURATIONS[chart.kind](chart as never, theme) as ChartConfiguration;
  return new Drawing(canvas, { ...own, options: { ...own.options, ...options } });
}
