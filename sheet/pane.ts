import type { Workbook } from "../taskpane/contract";
import { mountPane } from "../taskpane/shell/mount";
import { LINK_MARK } from "../taskpane/state/link";
import type { EmbeddedWorkbook } from "./grid/workbook";
import { tabWorkbook } from "./tab-workbook";
import { element } from "./page/dom";
import { chartAsked, page, pageChanged, switchLanguage, theme } from "./page/state";

const cells = async (): Promise<EmbeddedWorkbook> => (await tabWorkbook.startGrid()).workbook;

// A share link's answer needs no cells, so ranges followed on an earlier visit wait until the player does something.
const mayFollow = new Promise((resolve) => {
  if (!location.hash.startsWith(LINK_MARK)) return resolve(undefined);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, resolve, { once: true, capture: true });
  void tabWorkbook.gridStarted.then(resolve);
});

/** The pane's state is there at once, and what needs cells loads the grid. */
export const workbook: Workbook = {
  loadState: () => tabWorkbook.paneState,
  saveState: async (state) => tabWorkbook.setPaneState(state),
  selection: async () => (await cells()).selection(),
  read: async (area) => (await cells()).read(area),
  formats: async (area) => (await cells()).formats(area),
  isFree: async (area) => (await cells()).isFree(area),
  write: async (sheetId, blocks) => (await cells()).write(sheetId, blocks),
  sheetNames: async () => (await cells()).sheetNames(),
  addSheets: async (plans) => (await cells()).addSheets(plans),
  bind: async (area) => (await cells()).bind(area),
  boundArea: async (id) => (await mayFollow.then(cells)).boundArea(id),
  unbind: async (id) => (await mayFollow.then(cells)).unbind(id),
  onChange(listener) {
    const listening = tabWorkbook.gridStarted.then((grid) => grid.workbook.onChange(listener));
    return () => void listening.then((stop) => stop());
  },
};

let unmount: () => void;

export function showPane(): void {
  unmount = mountPane(element("pane"), {
    workbook,
    savingClearsUndo: false,
    language: page.language,
    switchLanguage,
    theme,
    onThemeChange: pageChanged.listen,
    onChartCommand: chartAsked.listen,
    opensLinks: true,
    canDownload: true,
  });
}

/** The pane is mounted for one workbook, so it goes while another takes that one's place. */
export async function withoutPane(replace: () => Promise<void>): Promise<void> {
  unmount();
  await replace().finally(showPane);
}
