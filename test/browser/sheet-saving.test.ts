import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { STORAGE_KEY } from "../../sheet/files/browser-storage";
import { unpackWorkbook } from "../../sheet/files/saved-workbook";
import { textCell, xlsxOf } from "../sheet/files/xlsx-sample";
import { downloaded, eventually, useSite } from "./support/browser";
import {
  activeSheetName,
  chooseFromFileMenu,
  expectCell,
  openFile,
  openSheet,
  readCell,
  reloadSheet,
  selectRange,
  sharedSheet,
  sheetNames,
  typeInCell,
} from "./support/sheet";

const site = useSite();
const openPage = sharedSheet(site);

const FIRST_RELEASE = readFileSync("test/frozen/workbook-v1.json", "utf8");

/** The packed sheets in IndexedDB, under idb-keyval's default names. */
function stored(page) {
  return page.evaluate(async (key) => {
    const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open("keyval-store"));
    return (await resultOf(database.transaction("keyval").objectStore("keyval").get(key)))?.sheets;
  }, STORAGE_KEY);
}

/** Opens the sheet in a browser where the first release has saved `text`. */
async function visitWith(text) {
  const context = await site.newContext();
  const manual = await context.newPage();
  await manual.goto(`${site.url}docs/`);
  await manual.evaluate(([key, text]) => localStorage.setItem(key, text), [STORAGE_KEY, text]);
  return openSheet(site, { context });
}

const paneState = (page) => page.evaluate(() => theorycraft.workbook.loadState());
const gameTab = (page, index) => page.locator("#pane").getByRole("tab").nth(index);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const alert = (page, text) => page.locator("#controls").getByRole("alert").filter({ hasText: text });

// It comes first, while nothing is stored: after a write, Chromium remembers that there is room.
test("full storage gets a warning, a way to download, and a question before leaving", async () => {
  const page = await openPage();
  expect(await stored(page)).toBeUndefined();
  const [devTools, { origin }] = [await page.context().newCDPSession(page), new URL(site.url)];
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await typeInCell(page, "A30", "precious");
  await alert(page, "not saving your work").waitFor();
  const { buffer } = await downloaded(page, () => press(page, "Download workbook"));
  expect(String(buffer)).toContain("precious");
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();

  await devTools.send("Storage.overrideQuotaForOrigin", { origin });
  await typeInCell(page, "A30", "room again");
  await page.getByText("Saved in this browser").waitFor();
});

test("two tabs do not overwrite each other, and neither drops its workbook without offering it", async () => {
  const first = await openPage();
  const second = await openSheet(site, { context: first.context() });
  await typeInCell(first, "A30", "from the first");
  await alert(second, "Another tab").waitFor();
  await typeInCell(second, "A30", "from the second");
  await second.evaluate(() => dispatchEvent(new Event("pagehide")));
  expect(await stored(second)).toContain("from the first");

  await press(second, "Keep this tab's");
  const replaced = await downloaded(second, () => press(second, "Download, then replace"));
  await press(first, "Use the other tab's");
  const dropped = await downloaded(first, () => press(first, "Download, then replace"));
  for (const { buffer } of [replaced, dropped]) {
    expect(JSON.stringify(unpackWorkbook(String(buffer)))).toContain("from the first");
  }
  await expectCell(first, "A30", "from the second");
  await alert(first, "Another tab").waitFor({ state: "detached" });
  expect(await alert(second, "Another tab").count()).toBe(0);
  await second.close();
});

test("a downloaded workbook reopens, but never over the open one unasked", async () => {
  const page = await openPage();
  await gameTab(page, 2).click();
  await typeInCell(page, "A30", "=RCT.SPAWNTHRESH({200;850})");
  const file = await downloaded(page, () => chooseFromFileMenu(page, "Download workbook"));

  await gameTab(page, 0).click();
  await typeInCell(page, "A30", "current");
  await openFile(page, file.name, file.buffer);
  await press(page, "Cancel");
  expect(await readCell(page, "A30")).toBe("current");
  await openFile(page, file.name, file.buffer);
  const backup = await downloaded(page, () => press(page, "Download, then replace"));
  expect(String(backup.buffer)).toContain("current");
  await expectCell(page, "A31", 700);
  expect(await gameTab(page, 2).getAttribute("aria-selected")).toBe("true");
});

// It goes on with the workbook that the last test opened. One load of the grid serves the whole test.
test("cells, a half-typed one too, and the pane's state survive leaving at once, and a phone's saves", async () => {
  const page = await openPage();
  await gameTab(page, 1).click();
  await typeInCell(page, "B30", "=A30+A31");
  await page.keyboard.type("unfinished");
  const state = await paneState(page);
  await page.goto(`${site.url}docs/`);

  // A phone saves the pane's inputs without the grid, and leaves the sheets as they were.
  const wide = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(site.url);
  expect([await gameTab(page, 1).getAttribute("aria-selected"), await paneState(page)]).toEqual(["true", state]);
  await gameTab(page, 2).click();
  await page.reload();
  expect(await gameTab(page, 2).getAttribute("aria-selected")).toBe("true");
  expect(await page.evaluate(() => "univer" in theorycraft)).toBe(false);
  await press(page.locator("#controls"), "Sheet");
  await expectCell(page, "B30", 750);
  expect(await readCell(page, "B31")).toBe("unfinished");
  await press(page.locator("#controls"), "Calculator");
  await page.setViewportSize(wide);

  await chooseFromFileMenu(page, "New workbook");
  await press(page, "Replace");
  await expectCell(page, "A30", "");
});

test("the first release's autosave opens whole, and moves to IndexedDB", async () => {
  const page = await visitWith(FIRST_RELEASE);
  // As in test/sheet/files/saved-workbook.test.ts.
  await expectCell(page, "C3", 2);
  expect([await sheetNames(page), await paneState(page)]).toEqual([["One", "빌드"], "the pane's own text"]);
  expect([await stored(page), await page.evaluate(() => localStorage.length)]).toEqual([FIRST_RELEASE, 0]);
});

test("a stored workbook that is too new is kept until the user discards it", async () => {
  const future = '{"format":"theorycraft-workbook","version":99}';
  const page = await visitWith(future);
  await alert(page, "newer version").waitFor();
  await typeInCell(page, "A30", "new work");
  expect(String((await downloaded(page, () => press(page, "Download the saved one"))).buffer)).toBe(future);
  await press(page, "Discard it");
  expect(await stored(page)).toBe(future);
  await press(page.getByRole("dialog"), "Discard it");
  await eventually(async () => expect(await stored(page)).toContain("new work"));
});

test("a bad file gets a message and changes nothing", async () => {
  const page = await openPage();
  await typeInCell(page, "A30", "mine");
  await press(page, "한국어");
  const files = [
    ["cut.json", readFileSync("test/frozen/workbook-v1.json").subarray(0, 900), "잘렸습니다"],
    ["cut.xlsx", xlsxOf({ A: "" }).subarray(0, 99), "손상되었거나"],
    ["quote.csv", 'a,1\n"b,2', "2행"],
  ];
  for (const [name, content, cause] of files) {
    await openFile(page, name, content);
    await alert(page, name).filter({ hasText: cause }).waitFor();
  }
  expect([await sheetNames(page), await readCell(page, "A30")]).toEqual([["Welcome"], "mine"]);
  await press(page, "English");
});

test("tables open as new sheets, text staying text, and export the same way", async () => {
  const page = await openPage();
  // 회전목마 (Merry-Go-Round) in the Korean Windows encoding, from Python's cp949 codec.
  const carousel = Buffer.from("c8b8c0fcb8f1b8b6", "hex");
  const csv = Buffer.concat([Buffer.from("name;type;note\n=1+1;Giga Coaster;1.500\n3-4;"), carousel]);
  await openFile(page, "rides.csv", csv);
  await press(page, "Comma (12,5)");
  await eventually(async () => expect(await activeSheetName(page)).toBe("rides"));
  await selectRange(page, "D1");
  await page.keyboard.type("=RCT.CAPACITY(A1:C3)", { delay: 10 });
  const exported = await downloaded(page, () => chooseFromFileMenu(page, "Export sheet as CSV"));
  // 120 + 45, the guide's figures.
  expect(String(exported.buffer)).toBe("\ufeffname,type,note,165\r\n'=1+1,Giga Coaster,1500,\r\n'3-4,회전목마,,\r\n");

  // Large enough that the unzipping library would start a worker, which the page's policy forbids.
  const rows = Array.from(
    { length: 9000 },
    (_, n) => `<row r="${n + 1}">${textCell(`A${n + 1}`, `=${n}*${Math.sin(n)}`)}</row>`,
  );
  await openFile(page, "rides.xlsx", xlsxOf({ Sheet1: rows.join("") }));
  await expectCell(page, "A9000", `=8999*${Math.sin(8999)}`);
  expect(await sheetNames(page)).toEqual(["Welcome", "rides", "rides 2"]);
});

test("a workbook larger than localStorage, and than any table's file, is saved and opens again", async () => {
  const saved = JSON.parse(FIRST_RELEASE);
  const padding = "x".repeat(34_000_000);
  saved.workbook.sheets[saved.activeSheet].cellData[1][0].custom = { padding };
  const page = await openPage();
  // From the disk, since Playwright takes very long to pass this much as a buffer.
  const folder = mkdtempSync(join(tmpdir(), "theorycraft-"));
  writeFileSync(join(folder, "large.json"), JSON.stringify(saved));
  await page.locator("#open-file").setInputFiles(join(folder, "large.json"));
  await press(page, "Replace");
  await expectCell(page, "C3", 2);
  rmSync(folder, { recursive: true });
  await page.getByText("Saved in this browser").waitFor();
  await reloadSheet(page);
  await expectCell(page, "C3", 2);
  const { buffer } = await downloaded(page, () => chooseFromFileMenu(page, "Download workbook"));
  expect(buffer.length).toBeGreaterThan(padding.length);
});
