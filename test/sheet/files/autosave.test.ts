import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { clear, get, set } from "idb-keyval";
import { Autosave } from "../../../sheet/files/autosave";
import { DRAFT_KEY, STORAGE_KEY } from "../../../sheet/files/browser-storage";

const frozen = (name) => readFileSync(`test/frozen/${name}.json`, "utf8");
const FIRST_RELEASE = frozen("workbook-v1");

const local = new Map();
globalThis.localStorage = {
  getItem: (key) => local.get(key) ?? null,
  setItem: (key, text) => local.set(key, text),
  removeItem: (key) => local.delete(key),
};

async function emptyBrowser() {
  local.clear();
  await clear();
}

// Saves happen only when a test asks for them.
beforeAll(() => jest.useFakeTimers({ doNotFake: ["setImmediate", "nextTick"] }));
beforeEach(emptyBrowser);
afterEach(() => jest.restoreAllMocks());

async function openTab() {
  const tab = {
    sheets: undefined,
    paneState: undefined,
    autosave: new Autosave({
      load: ({ sheets, paneState }) => Object.assign(tab, { sheets, paneState }),
      contents: () => ({ sheets: tab.sheets, paneState: tab.paneState }),
    }),
    status: () => tab.autosave.status.kind,
    type(sheets) {
      tab.sheets = sheets;
      tab.autosave.noteEdit();
    },
    save(sheets) {
      tab.type(sheets);
      return tab.autosave.flush();
    },
  };
  await tab.autosave.start();
  return tab;
}

/** Closes a tab as a browser may: what it had begun to write to IndexedDB never arrives. */
function closeAtOnce({ autosave }) {
  jest.spyOn(autosave, "flush").mockResolvedValue(undefined);
  return autosave.prepareToClose();
}

function refuse(object, method) {
  return jest.spyOn(object, method).mockImplementation(() => {
    throw new DOMException("No room", "QuotaExceededError");
  });
}

test("an edit is saved by itself and is there in the next tab, and opening a tab writes nothing", async () => {
  const tab = await openTab();
  await tab.autosave.flush();
  expect(await get(STORAGE_KEY)).toBeUndefined();
  tab.type("mine");
  expect(tab.status()).toBe("pending");
  jest.runOnlyPendingTimers();
  await tab.autosave.checkStorage();
  expect(tab.autosave).toMatchObject({ status: { kind: "saved" }, isBehind: false });
  expect((await openTab()).sheets).toBe("mine");
});

describe("what earlier visits stored", () => {
  test("the first release's workbook moves out of localStorage, with the pane's state", async () => {
    local.set(STORAGE_KEY, FIRST_RELEASE);
    const expected = { sheets: FIRST_RELEASE, paneState: "the pane's own text" };
    expect(await openTab()).toMatchObject(expected);
    expect(local.size).toBe(0);
    expect(await openTab()).toMatchObject(expected);
  });

  test("it stays in localStorage for as long as IndexedDB cannot take it", async () => {
    local.set(STORAGE_KEY, FIRST_RELEASE);
    refuse(IDBObjectStore.prototype, "put");
    const tab = await openTab();
    expect([tab.sheets, tab.status(), local.get(STORAGE_KEY)]).toEqual([FIRST_RELEASE, "failed", FIRST_RELEASE]);
  });

  test("where both releases have saved, neither workbook is dropped until the user chooses", async () => {
    await (await openTab()).save("today's");
    local.set(STORAGE_KEY, FIRST_RELEASE);
    const tab = await openTab();
    expect([tab.sheets, tab.status(), local.size]).toEqual([FIRST_RELEASE, "conflict", 1]);
    await tab.autosave.takeStored();
    expect([tab.sheets, tab.status(), local.size]).toEqual(["today's", "saved", 0]);
  });

  test.each([1, 2])("a version %i autosave opens, and so does the draft made from it", async (version) => {
    const { stored, draft } = JSON.parse(frozen(`autosave-v${version}`));
    await set(STORAGE_KEY, stored);
    expect(await openTab()).toMatchObject({ sheets: "the packed workbook", paneState: "the pane's state" });
    local.set(DRAFT_KEY, draft);
    const tab = await openTab();
    expect([tab.sheets, tab.paneState, tab.status()]).toEqual(["a later workbook", "a later state", "saved"]);
  });

  test.each([
    [{ version: 1, sheets: 5 }, "damaged"],
    [{ version: 3 }, "newer"],
  ])("%j is kept, whatever is edited", async (stored, cause) => {
    await set(STORAGE_KEY, stored);
    const tab = await openTab();
    await tab.save("new work");
    const fault = { stored: JSON.stringify(stored), text: { en: expect.stringContaining(cause) } };
    expect(tab.autosave.status).toMatchObject({ kind: "unreadable", fault });
    expect([await get(STORAGE_KEY), tab.autosave.prepareToClose()]).toEqual([stored, false]);
    await tab.autosave.overwrite();
    expect((await openTab()).sheets).toBe("new work");
  });
});

describe("two tabs", () => {
  test("one never saves over the other's work until told to, and then the other holds the only copy", async () => {
    const [first, second] = [await openTab(), await openTab()];
    await Promise.all([first.save("first"), second.save("second")]);
    expect(second.autosave).toMatchObject({ status: { kind: "conflict" }, isBehind: true });
    expect((await openTab()).sheets).toBe("first");

    await second.autosave.overwrite();
    await first.autosave.checkStorage();
    expect([first.status(), first.autosave.prepareToClose()]).toEqual(["conflict", false]);
    await first.autosave.takeStored();
    expect([first.sheets, first.status()]).toEqual(["second", "saved"]);
  });

  test("one whose work the other has carried on has nothing to lose", async () => {
    const first = await openTab();
    await first.save("begun");
    await (await openTab()).save("carried on");
    await first.autosave.checkStorage();
    expect([first.status(), first.autosave.prepareToClose()]).toEqual(["conflict", true]);
  });

  test("in any order of typing, saving and closing, a tab that closes unasked has lost nothing", () => {
    const step = fc.tuple(fc.constantFrom("type", "save", "check", "close", "closeAtOnce"), fc.nat(1));
    return fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
        await emptyBrowser();
        const tabs = [await openTab(), await openTab()];
        const typed = [];
        for (const [action, index] of steps) {
          const tab = tabs[index];
          if (action === "type") tab.type(`${tab.sheets ?? ""}<${typed.push(typed.length) - 1}>`);
          else if (action === "save") await tab.autosave.flush();
          else if (action === "check") await tab.autosave.checkStorage();
          else if (action === "close" ? tab.autosave.prepareToClose() : closeAtOnce(tab)) {
            await tab.autosave.flush();
            tabs[index] = await openTab();
          }
          jest.restoreAllMocks();
        }
        await Promise.all(tabs.map(({ autosave }) => autosave.checkStorage()));
        const everywhere = JSON.stringify([tabs.map(({ sheets }) => sheets), await get(STORAGE_KEY), [...local]]);
        for (const word of typed) expect(everywhere).toContain(`<${word}>`);
      }),
      { numRuns: 300 },
    );
  });
});

describe("closing before the save", () => {
  test.each([
    ["never arrives", closeAtOnce],
    ["arrives", ({ autosave }) => autosave.prepareToClose()],
  ])("keeps the last edit if the save %s", async (_, close) => {
    const tab = await openTab();
    await tab.save("earlier");
    tab.type("last");
    expect(close(tab)).toBe(true);
    await tab.autosave.checkStorage();
    const next = await openTab();
    expect([next.sheets, next.status(), local.size]).toEqual(["last", "saved", 0]);
  });

  test("needs a question where the workbook is too large for a draft", async () => {
    const tab = await openTab();
    tab.type("large");
    refuse(localStorage, "setItem");
    expect(closeAtOnce(tab)).toBe(false);
  });
});

test("full storage is reported, keeps the last save, and is tried again", async () => {
  const tab = await openTab();
  await tab.save("fits");
  const full = refuse(IDBObjectStore.prototype, "put");
  await tab.save("too big");
  expect(tab.autosave).toMatchObject({ status: { kind: "failed" }, isBehind: true });
  expect((await openTab()).sheets).toBe("fits");
  full.mockRestore();
  await tab.save("smaller");
  expect(tab.status()).toBe("saved");
});

test("storage that is turned off is reported from the start", async () => {
  refuse(IDBDatabase.prototype, "transaction");
  refuse(localStorage, "getItem");
  expect((await openTab()).status()).toBe("failed");
});
