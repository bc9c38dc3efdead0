import type { Language } from "../../src/cells";
import type { Host } from "../contract";
import { ErrorBanner } from "./error-banner";
import { currentTheme, onThemeChange } from "./theme";
import { openWorkbook } from "./workbook";

export async function excelHost(language: Language): Promise<Host> {
  return {
    workbook: await openWorkbook(),
    savingClearsUndo: true,
    language,
    theme: currentTheme,
    onThemeChange,
    opensLinks: false,
    // On a Mac a download from the pane does nothing (office-js #2700).
    canDownload: Office.context.platform !== Office.PlatformType.Mac,
    Banner: ErrorBanner,
  };
}
