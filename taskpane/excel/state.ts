import type { Workbook } from "../contract/workbook";
import { mergedState } from "../state/merge";
import { run } from "./ranges";

/** Saved workbooks hold the pane's state under this name. */
const SETTING = "theorycraft.pane";

/** In milliseconds: how long typing must rest before it is saved. */
const REST = 1000;

/**
 * Release 1.0 saved through the document's settings. They are said to be the same store as the workbook's, but
 * Microsoft does not document it, so both are read.
 */
function readSetting(): Promise<unknown> {
  return run(async (context) => {
    const setting = context.workbook.settings.getItemOrNullObject(SETTING);
    setting.load("value");
    await context.sync();
    return setting.isNullObject ? Office.context.document.settings.get(SETTING) : setting.value;
  });
}

/** The document's own `saveAsync` clears Excel's Undo, and fails while a cell is being edited (office-js #3141, #761). */
function writeSetting(state: string): Promise<void> {
  return run(async (context) => void context.workbook.settings.add(SETTING, state));
}

/** Resolves once typing has rested, or at once when the player leaves the pane, perhaps to save the workbook. */
class Rest {
  readonly over: Promise<void>;
  private end!: () => void;
  private timer?: ReturnType<typeof setTimeout>;

  constructor() {
    this.over = new Promise((resolve) => (this.end = resolve));
    addEventListener("blur", this.end);
    void this.over.then(() => removeEventListener("blur", this.end));
  }

  restart(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.end, REST);
  }
}

/** Reads the state, and gives the means to keep it. A save resolves once that state, or a newer one, is written. */
export async function openState(): Promise<Pick<Workbook, "loadState" | "saveState">> {
  const found = await readSetting();
  let saved = typeof found === "string" ? found : undefined;
  let newest: string;
  let next: { rest: Rest; written: Promise<void> } | undefined;
  let lastWrite: Promise<unknown> = Promise.resolve();

  async function writeNewest(): Promise<void> {
    next = undefined;
    const state = newest;
    if (state === saved) return;
    const present = await readSetting();
    await writeSetting(typeof present === "string" && present !== saved ? mergedState(saved, state, present) : state);
    saved = state;
  }

  return {
    loadState: () => saved,
    saveState(state) {
      newest = state;
      if (!next) {
        const rest = new Rest();
        // One write at a time, so that an older state cannot land on a newer one.
        next = { rest, written: Promise.allSettled([rest.over, lastWrite]).then(writeNewest) };
        lastWrite = next.written;
      }
      next.rest.restart();
      return next.written;
    },
  };
}
