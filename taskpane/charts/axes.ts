import type { Plugin, Scale } from "chart.js";
import type { Axis, ThemeName } from "../contract";
import { shown } from "../number-formats";
import { THEMES } from "../theme";
import { figureText } from "./chart";

export interface Ink {
  text: string;
  grid: string;
  paper: string;
  font: string;
}

export function inkOf(theme: ThemeName): Ink {
  const tokens = THEMES[theme];
  return {
    text: tokens.colorNeutralForeground2,
    grid: tokens.colorNeutralStroke3,
    paper: tokens.colorNeutralBackground1,
    font: tokens.fontFamilyBase,
  };
}

export function fontOf(ink: Ink, size = 11): { family: string; size: number } {
  return { family: ink.font, size };
}

const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 4 });

/** Shorter than the figure's own format, since a tick has little room. */
function tickText(value: number, { format }: Axis): string {
  if (format === "date") return figureText(value, format);
  if (["percent", "chance", "roughChance", "gain"].includes(format)) return shown(value, "percent");
  const text = Math.abs(value) >= 10_000 ? COMPACT.format(value) : shown(value);
  return format === "money" ? `$${text}` : text;
}

/** Chart.js's options for an axis of figures. */
export function valueScale(axis: Axis, ink: Ink): object {
  const isRound = (value: number): boolean => !axis.isLogarithmic || /^[125]e/.test(value.toExponential());
  return {
    type: axis.isLogarithmic ? "logarithmic" : "linear",
    min: axis.min,
    max: axis.max,
    title: { display: true, text: axis.title, color: ink.text, font: fontOf(ink), padding: 0 },
    grid: {
      color: ({ tick }: { tick?: { value: number } }) => (tick?.value === 0 ? ink.text : ink.grid),
      lineWidth: 0.6,
    },
    border: { color: ink.grid },
    ticks: {
      color: ink.text,
      font: fontOf(ink),
      maxRotation: 0,
      maxTicksLimit: axis.isLogarithmic ? undefined : 7,
      includeBounds: false,
      precision: axis.format === "whole" || axis.format === "date" ? 0 : undefined,
      callback: (value: number) => (isRound(value) ? tickText(value, axis) : undefined),
    },
  };
}

/** In pixels. */
const NAME_MARGIN = 8;

/** Chart.js's options for an axis of names, which it keys by position since names may repeat. */
export function nameScale(
  names: readonly string[],
  ink: Ink,
  label: (name: string, index: number) => string | string[],
  skipsWhenCrowded = false,
): object {
  return {
    type: "category",
    labels: names.map((_, index) => `#${index}`),
    offset: true,
    // Chart.js would give a long name less room than it needs, and cut off its start.
    afterFit(scale: Scale) {
      if (scale.isHorizontal()) return;
      scale.ctx.font = `${fontOf(ink).size}px ${ink.font}`;
      const widths = names.flatMap(label).map((line) => scale.ctx.measureText(line).width);
      scale.width = Math.max(0, ...widths) + NAME_MARGIN;
    },
    grid: { display: false, tickLength: 2 },
    border: { display: false },
    ticks: {
      color: ink.text,
      font: fontOf(ink),
      autoSkip: skipsWhenCrowded,
      maxRotation: 0,
      callback: (index: number) => label(names[index] ?? "", index),
    },
  };
}

/** Paints the background, which a saved PNG would otherwise lack. */
export function paper(ink: Ink): Plugin {
  return {
    id: "paper",
    beforeDraw({ ctx, width, height }) {
      ctx.save();
      ctx.fillStyle = ink.paper;
      ctx.fillRect(0, 0, width, height);
      ctx.restore();
    },
  };
}
