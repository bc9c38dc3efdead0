import type { Language } from "../../src/cells";
import type { Host } from "../host";
import { currentTheme, onThemeChange } from "./theme";
import { excelWorkbook } from "./workbook";

export function excelHost(language: Language): Host {
  return { workbook: excelWorkbook, language, theme: currentTheme, onThemeChange, opensLinks: false };
}
