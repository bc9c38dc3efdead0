import { type Injector, LocaleType } from "@univerjs/core";
import type { FUniver } from "@univerjs/core/facade";
import { CellAlertManagerService, CellAlertType, UniverSheetsCorePreset } from "@univerjs/preset-sheets-core";
import "@univerjs/preset-sheets-core/lib/index.css";
import english from "@univerjs/preset-sheets-core/locales/en-US";
import korean from "@univerjs/preset-sheets-core/locales/ko-KR";
import { createUniver, greenTheme } from "@univerjs/presets";
import type { Language } from "../../src/cells";

export const LOCALES = { en: LocaleType.EN_US, ko: LocaleType.KO_KR };

// Excel's green, and the neutral greys of the page around the grid.
// prettier-ignore
const THEME = {
  ...greenTheme,
  primary: { ...greenTheme.primary, 500: "#107C41", 600: "#0F703B", 700: "#0C5F32" },
  gray: {
    ...greenTheme.gray, 50: "#FAFAFA", 100: "#F0F0F0", 200: "#E0E0E0", 300: "#C7C7C7", 400: "#8F8F8F", 500: "#707070",
    600: "#525252", 700: "#3D3D3D", 800: "#292929", 900: "#1F1F1F",
  },
};

/** Shows Univer in `container`, with no workbook yet. */
export function startUniver(container: HTMLElement, language: Language): { api: FUniver; injector: Injector } {
  const isRoomy = container.clientWidth >= 480;
  const preset = UniverSheetsCorePreset({
    container,
    ribbonType: "simple",
    // On a phone the zoom slider would leave no room for the sheets' tabs.
    footer: { sheetBar: true, statisticBar: true, menus: isRoomy, zoomSlider: isRoomy },
    sheets: { disableForceStringAlert: true, disableForceStringMark: true },
  });
  const { univer, univerAPI } = createUniver({
    locale: LOCALES[language],
    locales: { [LOCALES.en]: english, [LOCALES.ko]: korean },
    theme: THEME,
    presets: [preset],
  });
  return { api: univerAPI, injector: univer.__getInjector() };
}

/** Univer's "Error in value" would compete with the page's own message. Its warning of a circular reference stays. */
export function hideErrorPopups(injector: Injector): void {
  const alerts = injector.get(CellAlertManagerService);
  alerts.currentAlert$.subscribe((shown) => {
    for (const [key, { alert }] of shown)
      if (alert.type === CellAlertType.ERROR && !alert.action) alerts.removeAlert(key);
  });
}
