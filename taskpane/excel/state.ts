import type { Workbook } from "../contract";
import { mergedState } from "../state/stored";
import { run, synced } from "./ranges";

/** Saved workbooks hold the pane's state under this name. */
const SETTING = "theorycraft.pane";

/** In milliseconds: how long typing must rest before it is saved. */
const REST = 1000;

/**
 * Release 1.0 saved through the document's settings. They are said to be the same store as the workbook's, but
 * Microsoft does not document it, so both are read.
 */
function readSetting(): Promise<string | undefined> {
  return run(async ({ settings }) => {
    const setting = await synced(settings.getItemOrNullObject(SETTING).load("value"));
    const found: unknown = setting.isNullObject ? Office.context.document.settings.get(SETTING) : setting.value;
    return typeof found === "string" ? found : undefined;
  });
}

/** Resolves once typing has rested, or at once when the player leaves the pane, perhaps to save the workbook. */
function rested(): Promise<void> {
  return new Promise((resolve) => {
    addEventListener("blur", () => resolve(), { once: true });
    setTimeout(resolve, REST);
  });
}

/** Reads the state, and gives the means to keep it. A state that a newer one overtakes is not written. */
export async function openState(): Promise<Pick<Workbook, "loadState" | "saveState">> {
  let saved = await readSetting();
  let newest: string;
  let lastWrite = Promise.resolve();

  async function write(state: string): Promise<void> {
    if (state !== newest || state === saved) return;
    const present = await readSetting();
    const merged = present !== undefined && present !== saved ? mergedState(saved, state, present) : state;
    // The document's own `saveAsync` clears Undo, and fails while a cell is being edited (office-js #3141, #761).
    await run(async ({ settings }) => void settings.add(SETTING, merged));
    saved = state;
  }

  return {
    loadState: () => saved,
    saveState(state) {
      newest = state;
      // One write at a time, so that an older state cannot land on a newer one.
      return (lastWrite = Promise.allSettled([rested(), lastWrite]).then(() => write(state)));
    },
  };
}
