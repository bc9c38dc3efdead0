import { type BrandVariants, createDarkTheme, createLightTheme, type Theme } from "@fluentui/react-components";
import { createContext } from "react";
import type { ThemeName } from "./contract";

/** A ramp around Excel's green, which is step 80. */
// prettier-ignore
const GREEN: BrandVariants = {
  10: "#03160B", 20: "#052912", 30: "#07361A", 40: "#094421", 50: "#0A5229", 60: "#0C5F32", 70: "#0F703B", 80: "#107C41",
  90: "#2A9457", 100: "#55B87C", 110: "#6FC591", 120: "#86CFA3", 130: "#9FD9B6", 140: "#B8E4C9", 150: "#D1EEDC", 160: "#E9F7EE",
};

export const THEMES: Record<ThemeName, Theme> = { light: createLightTheme(GREEN), dark: createDarkTheme(GREEN) };

export const ThemeContext = createContext<ThemeName>("light");
