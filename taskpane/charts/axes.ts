import { defaults, type Scale } from "chart.js";
import type { Axis } from "../contract";
import { shown } from "../number-formats";
import { figureText } from "./chart";

const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 4 });

/** Shorter than the figure's own format, since a tick has little room. */
function tickText(value: number, { format }: Axis): string {
  if (format === "date") return figureText(value, format);
  if (["percent", "chance", "roughChance", "gain"].includes(format)) return shown(value, "percent");
  const text = Math.abs(value) >= 10_000 ? COMPACT.format(value) : shown(value);
  return format === "money" ? `$${text}` : text;
}

/** Chart.js's options for an axis of figures. */
export function valueScale(axis: Axis): object {
  const isRound = (value: number): boolean => !axis.isLogarithmic || /^[125]e/.test(value.toExponential());
  return {
    type: axis.isLogarithmic ? "logarithmic" : "linear",
    min: axis.min,
    max: axis.max,
    title: { display: true, text: axis.title, padding: 0 },
    grid: {
      color: ({ tick }: { tick?: { value: number } }) => (tick?.value === 0 ? defaults.color : defaults.borderColor),
      lineWidth: 0.6,
    },
    ticks: {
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

/** Chart.js's options for an axis of names, each of one line or two. It keys them by position, since names may repeat. */
export function nameScale(names: readonly (string | string[])[], skipsWhenCrowded = false): object {
  return {
    type: "category",
    labels: names.map((_, index) => `#${index}`),
    offset: true,
    // Chart.js would give a long name less room than it needs, and cut off its start.
    afterFit(scale: Scale) {
      if (scale.isHorizontal()) return;
      scale.ctx.font = `${defaults.font.size}px ${defaults.font.family}`;
      scale.width = Math.max(0, ...names.flat().map((line) => scale.ctx.measureText(line).width)) + NAME_MARGIN;
    },
    grid: { display: false, tickLength: 2 },
    border: { display: false },
    ticks: { autoSkip: skipsWhenCrowded, maxRotation: 0, callback: (index: number) => names[index] },
  };
}
