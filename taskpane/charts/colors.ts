import { useContext } from "react";
import type { Color, ThemeName } from "../contract";
import { ThemeContext } from "../theme";

/**
 * One for each build that the form can hold. Each has at least 3:1 contrast with its theme's background, and among the
 * first eight, neighbours differ for colour-blind readers.
 */
// prettier-ignore
const PALETTES = {
  light: {
    series: [
      "#0F6CBD", "#D55E00", "#107C41", "#8B4FBF", "#986F0B", "#C2388A", "#038387", "#5C5C5C", "#0A2463", "#8A1C1C",
      "#6B9B00", "#4A126B", "#5C3A14", "#E8609A", "#2A9BD8", "#111111", "#6F7DF2", "#E3201B", "#0B4527", "#A6827A",
    ],
    good: "#107C41",
    bad: "#C4314B",
    neutral: "#707070",
  },
  dark: {
    series: [
      "#62ABF5", "#FF9A4D", "#5EC98A", "#C39BEA", "#E8C547", "#F283C4", "#4CC9CE", "#BDBDBD", "#6F7DF2", "#F2544F",
      "#B8F03C", "#C94FE8", "#B5824A", "#FFC9D6", "#B5EDFF", "#FFFFFF", "#1E9C8C", "#FFF3A3", "#7A9E1F", "#8595A6",
    ],
    good: "#5EC98A",
    bad: "#F1707B",
    neutral: "#ADADAD",
  },
};

export function colorIn(theme: ThemeName, color: Color): string {
  const palette = PALETTES[theme];
  return typeof color === "number" ? palette.series[color % palette.series.length]! : palette[color];
}

/** `color` (#RRGGBB) at an opacity from 0 to 1. */
export function translucent(color: string, opacity: number): string {
  const alpha = Math.round(opacity * 255).toString(16);
  return color + alpha.padStart(2, "0");
}

export function useSeriesColors(): (color: Color) => string {
  const theme = useContext(ThemeContext);
  return (color) => colorIn(theme, color);
}
