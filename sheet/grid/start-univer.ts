import { type Injector, LocaleType } from "@univerjs/core";
import type { FUniver } from "@univerjs/core/facade";
import { UniverSheetsCorePreset } from "@univerjs/preset-sheets-core";
import "@univerjs/preset-sheets-core/lib/index.css";
import english from "@univerjs/preset-sheets-core/locales/en-US";
import korean from "@univerjs/preset-sheets-core/locales/ko-KR";
import { createUniver, greenTheme } from "@univerjs/presets";
import { CalculationMode } from "@univerjs/sheets-formula";
import type { Language } from "../../src/cells";

export const LOCALES = { en: LocaleType.EN_US, ko: LocaleType.KO_KR };

/** Shows Univer in `container`, with no workbook yet. */
export function startUniver(container: HTMLElement, language: Language): { api: FUniver; injector: Injector } {
  const preset = UniverSheetsCorePreset({
    container,
    ribbonType: "simple",
    // Spills are not saved, and a saved result may be another version's.
    formula: { initialFormulaComputing: CalculationMode.FORCED },
    sheets: { disableForceStringAlert: true, disableForceStringMark: true },
  });
  const { univer, univerAPI } = createUniver({
    locale: LOCALES[language],
    locales: { [LOCALES.en]: english, [LOCALES.ko]: korean },
    theme: { ...greenTheme, primary: { ...greenTheme.primary, 500: "#107C41", 600: "#0F703B", 700: "#0C5F32" } },
    presets: [preset],
  });
  return { api: univerAPI, injector: univer.__getInjector() };
}
