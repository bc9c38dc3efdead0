import { LINK_MARK } from "../taskpane/state/link";
import type { Workbook } from "../taskpane/contract";
import type { Grid } from "./grid/start";
import type { OpenWorkbook } from "./open-workbook";

interface GridSource {
  /** Loads the grid if it is not there yet. */
  startGrid(): Promise<Grid>;
  /** Resolves if and when something else has loaded it. */
  gridStarted: Promise<Grid>;
}

/** The pane's `Workbook`. Its state is there at once, and what needs cells loads the grid. */
export function paneWorkbook(open: OpenWorkbook, source: GridSource): Workbook {
  const cells = async (): Promise<Grid["workbook"]> => (await source.startGrid()).workbook;
  // A share link's answer needs no cells, so ranges followed on an earlier visit wait until the player does something.
  const mayFollow = new Promise((resolve) => {
    if (!location.hash.startsWith(LINK_MARK)) return resolve(undefined);
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, resolve, { once: true, capture: true });
    void source.gridStarted.then(resolve);
  });

  return {
    loadState: () => open.paneState,
    saveState: async (state) => open.setPaneState(state),
    isCalculationManual: async () => false,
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
      let isListening = true;
      const stopping = source.gridStarted.then(({ workbook }) => workbook.onChange(() => isListening && listener()));
      return () => {
        isListening = false;
        void stopping.then((stop) => stop());
      };
    },
  };
}
