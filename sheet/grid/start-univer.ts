import { LifecycleService, LifecycleStages, LocaleType, mergeLocales, type Univer } from "@univerjs/core";
import type { FUniver } from "@univerjs/core/facade";
import { UniverSheetsCorePreset } from "@univerjs/preset-sheets-core";
import "@univerjs/preset-sheets-core/lib/index.css";
import coreEnglish from "@univerjs/preset-sheets-core/locales/en-US";
import coreKorean from "@univerjs/preset-sheets-core/locales/ko-KR";
import { UniverSheetsDataValidationPreset } from "@univerjs/preset-sheets-data-validation";
import "@univerjs/preset-sheets-data-validation/lib/index.css";
import validationEnglish from "@univerjs/preset-sheets-data-validation/locales/en-US";
import validationKorean from "@univerjs/preset-sheets-data-validation/locales/ko-KR";
import { UniverSheetsFilterPreset } from "@univerjs/preset-sheets-filter";
import "@univerjs/preset-sheets-filter/lib/index.css";
import filterEnglish from "@univerjs/preset-sheets-filter/locales/en-US";
import filterKorean from "@univerjs/preset-sheets-filter/locales/ko-KR";
import { UniverSheetsFindReplacePreset } from "@univerjs/preset-sheets-find-replace";
import "@univerjs/preset-sheets-find-replace/lib/index.css";
import findEnglish from "@univerjs/preset-sheets-find-replace/locales/en-US";
import findKorean from "@univerjs/preset-sheets-find-replace/locales/ko-KR";
import { UniverSheetsSortPreset } from "@univerjs/preset-sheets-sort";
import "@univerjs/preset-sheets-sort/lib/index.css";
import sortEnglish from "@univerjs/preset-sheets-sort/locales/en-US";
import sortKorean from "@univerjs/preset-sheets-sort/locales/ko-KR";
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

/** Controls that do not work here. */
const HIDDEN_CONTROLS = [
  // It would leave out the page's messages, among them the cause of each error.
  "base-ui.operation.toggle-fullscreen",
  // Every sort takes the whole table.
  ...["asc-ext", "desc-ext", "custom"].flatMap((kind) => [
    `sheet.command.sort-range-${kind}`,
    `sheet.command.sort-range-${kind}-ctx`,
  ]),
  // It reads the text 0,125 as 125.
  "sheet.contextMenu.text-to-number",
  // Protection needs accounts on a server.
  "sheet.contextMenu.permission",
  "sheet.command.add-range-protection-from-toolbar",
  "sheet.command.add-range-protection-from-sheet-bar",
  "sheet.command.change-sheet-protection-from-sheet-bar",
  "sheet.command.delete-worksheet-protection-from-sheet-bar",
  "sheet.command.view-sheet-permission-from-sheet-bar",
];

/** Shows Univer in `container`, with no workbook yet. */
export function startUniver(container: HTMLElement, language: Language): { univer: Univer; api: FUniver } {
  const isRoomy = container.clientWidth >= 480;
  const core = UniverSheetsCorePreset({
    container,
    // With one row for all its controls, sort, filter and find would lie beyond the screen's edge.
    ribbonType: isRoomy ? "classic" : "collapsed",
    menu: Object.fromEntries(HIDDEN_CONTROLS.map((id) => [id, { hidden: true }])),
    // On a phone the zoom slider would leave no room for the sheets' tabs.
    footer: { sheetBar: true, statisticBar: true, menus: isRoomy, zoomSlider: isRoomy },
    sheets: { disableForceStringAlert: true, disableForceStringMark: true },
  });
  const { univer, univerAPI } = createUniver({
    locale: LOCALES[language],
    locales: {
      [LOCALES.en]: mergeLocales(coreEnglish, sortEnglish, filterEnglish, findEnglish, validationEnglish, {
        theorycraft: { chart: "Chart the selection" },
      }),
      [LOCALES.ko]: mergeLocales(coreKorean, sortKorean, filterKorean, findKorean, validationKorean, {
        theorycraft: { chart: "선택 영역을 차트로" },
      }),
    },
    theme: THEME,
    presets: [
      core,
      UniverSheetsSortPreset(),
      UniverSheetsFilterPreset(),
      UniverSheetsFindReplacePreset(),
      // A list opens as its cell is typed in, and its search box would take the keys.
      UniverSheetsDataValidationPreset({ showEditOnDropdown: false, showSearchOnDropdown: false }),
    ],
  });
  void finishStarting(univer.__getInjector().get(LifecycleService));
  return { univer, api: univerAPI };
}

/** Univer would wait three seconds after drawing the grid before it lets Find or the format painter work. */
async function finishStarting(lifecycle: LifecycleService): Promise<void> {
  await lifecycle.onStage(LifecycleStages.Rendered);
  // The first frame is on the screen by the second callback.
  requestAnimationFrame(() => requestAnimationFrame(() => (lifecycle.stage = LifecycleStages.Steady)));
}
