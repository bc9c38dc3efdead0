import { readFileSync } from "node:fs";
import { Autosave, STORAGE_KEY } from "../../../sheet/files/autosave";

const { workbook } = JSON.parse(readFileSync("test/frozen/workbook-v1.json", "utf8"));
const bookNamed = (name) => ({ workbook: { ...workbook, name } });

function browserStorage(text?) {
  const items = new Map(text === undefined ? [] : [[STORAGE_KEY, text]]);
  return { items, getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
}

function openTab(storage) {
  let book = bookNamed("new");
  const autosave = new Autosave(() => storage, { open: (saved) => (book = saved), save: () => book });
  autosave.restore();
  const edit = (name) => {
    book = bookNamed(name);
    autosave.noteEdit();
    jest.runAllTimers();
  };
  return { autosave, edit, name: () => book.workbook.name };
}

beforeAll(() => jest.useFakeTimers());

test("an edit is there in the next tab, and opening a tab writes nothing", () => {
  const storage = browserStorage();
  const tab = openTab(storage);
  tab.autosave.flush();
  expect(storage.items.size).toBe(0);
  tab.edit("mine");
  expect(tab.autosave).toMatchObject({ status: { kind: "saved" }, isBehind: false });
  expect(openTab(storage).name()).toBe("mine");
});

test("a tab never saves over another's work until told to", () => {
  const storage = browserStorage();
  const [first, second] = [openTab(storage), openTab(storage)];
  first.edit("first");
  second.edit("second");
  expect(second.autosave).toMatchObject({ status: { kind: "conflict" }, isBehind: true });
  expect(openTab(storage).name()).toBe("first");

  second.autosave.overwrite();
  first.edit("first again");
  expect(first.autosave.status.kind).toBe("conflict");
  first.autosave.restore();
  expect([first.name(), first.autosave.status.kind]).toEqual(["second", "saved"]);
});

test("full storage is reported, keeps the last save, and is tried again", () => {
  const storage = browserStorage();
  const tab = openTab(storage);
  tab.edit("fits");
  jest.spyOn(storage, "setItem").mockImplementationOnce(() => {
    throw new Error("QuotaExceededError");
  });
  tab.edit("too big");
  expect(tab.autosave).toMatchObject({ status: { kind: "failed" }, isBehind: true });
  expect(openTab(storage).name()).toBe("fits");
  tab.edit("smaller");
  expect(tab.autosave.status.kind).toBe("saved");
});

test("storage that is turned off is reported from the start", () => {
  expect(openTab(undefined).autosave.status.kind).toBe("failed");
});

test.each([
  ['{"format":"theorycraft-workbook","version":1,"workbook":{"she', "damaged"],
  ['{"format":"theorycraft-workbook","version":2}', "newer"],
])("%s is kept, whatever is edited", (stored, cause) => {
  const storage = browserStorage(stored);
  const tab = openTab(storage);
  tab.edit("new work");
  expect(tab.autosave.status).toMatchObject({
    kind: "unreadable",
    stored,
    reason: { en: expect.stringContaining(cause) },
  });
  expect(storage.getItem(STORAGE_KEY)).toBe(stored);
});
