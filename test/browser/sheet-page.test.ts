import { readFileSync } from "node:fs";
import { accessibilityFaults } from "./support/axe";
import { downloaded, eventually, useSite } from "./support/browser";
import {
  cellMessage,
  chooseFromFileMenu,
  expectCell,
  gridReady,
  openFile,
  openSheet,
  readCell,
  reloadSheet,
  selectRange,
  shownCells,
  typeAndLeave,
  typeInCell,
} from "./support/sheet";

const site = useSite();

const WORDS = {
  en: { install: "Install in Excel", manual: "Manual", page: "docs/index.html", fresh: "New workbook" },
  ko: { install: "Excel에 설치", manual: "설명서", page: "docs/index.ko.html", fresh: "새 통합 문서" },
};

test.each([
  ["en", "light"],
  ["ko", "dark"],
])("in %s and %s, the page, its messages and its dialogs pass axe", async (language, theme) => {
  const words = WORDS[language];
  const page = await openSheet(site, { language, theme });
  await typeInCell(page, "A30", '=MTW.CTK("x",1)');
  await selectRange(page, "A30");
  await openFile(page, "empty.csv", "");
  await page.locator("#controls [role=alert]").waitFor();
  await eventually(async () => expect(await cellMessage(page)).toContain("#VALUE!"));
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.getByRole("link", { name: words.manual }).getAttribute("href")).toBe(words.page);

  await chooseFromFileMenu(page, words.fresh);
  await page.getByRole("dialog").waitFor();
  expect(await accessibilityFaults(page, "[role=dialog]")).toEqual([]);
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: words.install }).click();
  const manifest = await downloaded(page, () => page.getByRole("link", { name: /manifest\.xml/ }).click());
  expect([manifest.name, String(manifest.buffer)]).toEqual(["manifest.xml", expect.stringContaining("<OfficeApp")]);
  expect(await accessibilityFaults(page, "[role=dialog]")).toEqual([]);
});

test("F6 moves between the regions, and keys go only where the focus is", async () => {
  const page = await openSheet(site);
  const region = () => page.evaluate(() => document.activeElement.closest("#controls, #sheet, #pane")?.id);
  await typeInCell(page, "A30", "stays");
  await selectRange(page, "A30");
  await page.keyboard.press("F6");
  expect(await region()).toBe("pane");
  await page.locator("#pane input:visible").first().focus();
  for (const key of ["Delete", "7", "ArrowDown", "Control+z", "Enter", "Tab"]) await page.keyboard.press(key);
  expect([await region(), await readCell(page, "A30")]).toEqual(["pane", "stays"]);
  await page.keyboard.press("F6");
  expect(await region()).toBe("controls");
  await page.keyboard.press("F6");
  await typeAndLeave(page, "back", "Enter");
  await expectCell(page, "A30", "back");
});

test("the pane widens and closes, and the theme follows the browser", async () => {
  const page = await openSheet(site);
  const width = async (selector) => (await page.locator(selector).boundingBox())?.width ?? 0;
  await page.getByRole("button", { name: "Wide calculator" }).click();
  await eventually(async () => expect(await width("#pane")).toBeGreaterThan(800));
  await page.getByRole("button", { name: "Calculator", exact: true }).click();
  await eventually(async () => expect([await width("#pane"), await width("#grid")]).toEqual([0, 1440]));
  await page.emulateMedia({ colorScheme: "dark" });
  await eventually(async () => expect(await page.evaluate(() => theorycraft.univer.isDarkMode())).toBe(true));
});

test("a 320 px phone shows the pane or the sheet, with every command in reach", async () => {
  const page = await openSheet(site, { width: 320, height: 640 });
  expect(await page.locator("#pane").boundingBox()).toMatchObject({ x: 0, width: 320 });
  expect(await page.locator("#controls header").evaluate((header) => header.scrollWidth)).toBe(320);
  await page.locator("#controls").getByRole("button", { name: "Sheet" }).click();
  await typeInCell(page, "A5", "=MTW.CTK(0,0)");
  await expectCell(page, "A5", 0.019);
  await chooseFromFileMenu(page, "Install in Excel");
  expect((await page.getByRole("dialog").boundingBox()).width).toBeLessThanOrEqual(320);
});

test("a share link on a phone is answered without the grid, which Create sheet then loads", async () => {
  const [{ link }] = JSON.parse(readFileSync("test/frozen/links-v1.json", "utf8"));
  const context = await site.newContext({ width: 320, height: 640 });
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  const page = await openSheet(site, { context, hash: new URL(link).hash });
  await page.locator('#pane [aria-busy="false"] canvas').first().waitFor();
  expect(await page.evaluate(() => "univer" in theorycraft)).toBe(false);
  expect(asked.filter((url) => url.endsWith("functions.js"))).toEqual([]);
  await page.getByRole("button", { name: "Create sheet" }).click();
  await gridReady(page);
  await eventually(async () => expect(await page.evaluate(() => theorycraft.workbook.sheetNames())).toHaveLength(2));
});

test("the pane answers before the grid has come, and the grid does not take the keyboard from it", async () => {
  const page = await (await site.newContext()).newPage();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/functions.json", (route) => held.then(() => route.continue()));
  await page.goto(site.url);
  await page.locator('#pane [aria-busy="false"] canvas').first().waitFor();
  const box = page.locator("#pane input:visible").first();
  await box.focus();
  release();
  await gridReady(page);
  expect(await box.evaluate((input) => input === document.activeElement)).toBe(true);
  await typeInCell(page, "A30", "typed");
  await expectCell(page, "A30", "typed");
});

test("the choice of language is remembered, unless the address names another", async () => {
  const page = await openSheet(site, { width: 320, height: 640, language: "en" });
  await page.getByRole("button", { name: "한국어" }).click();
  const languageAt = async (search) => {
    await page.goto(site.url + search);
    await page.locator("#controls header").waitFor();
    return page.locator("html").getAttribute("lang");
  };
  await reloadSheet(page);
  expect(await page.locator("html").getAttribute("lang")).toBe("ko");
  expect([await languageAt(""), await languageAt("?lang=en"), await languageAt("")]).toEqual(["ko", "en", "ko"]);
});

test("a finger scrolls the grid, and a tap selects a cell", async () => {
  const page = await openSheet(site, { width: 320, height: 640, hasTouch: true });
  await page.locator("#controls").getByRole("button", { name: "Sheet" }).tap();
  await gridReady(page);
  const tappedColumn = async () => {
    // In the first row, which has no merged cells.
    await page.touchscreen.tap(280, 150);
    return (await page.evaluate(() => theorycraft.workbook.selection())).column;
  };
  // The welcome sheet's results are in view from the start.
  expect(await tappedColumn()).toBe(2);
  const finger = await page.context().newCDPSession(page);
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 290, y: 300 }] });
  for (const x of [230, 170, 110]) {
    await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: 300 }] });
  }
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  // Column D lies 260 to 550 px in. The tap is 280 px less the 46 px of row numbers, and the drag was 180 px.
  await eventually(async () => expect(await tappedColumn()).toBe(3));
});

test("the page works under any path", async () => {
  const context = await site.newContext();
  await context.route(`${site.url}**`, async (route) => {
    const [, file] = route.request().url().split("/some/folder/");
    await (file === undefined
      ? route.abort()
      : route.fulfill({ response: await route.fetch({ url: site.url + file }) }));
  });
  const page = await openSheet(site, { context, path: "some/folder/" });
  await typeInCell(page, "B4", "=MTW.CTK(7,2)");
  await eventually(async () => expect(await shownCells(page, "B4")).toEqual([["4.73%"]]));
});

test("if the functions cannot be fetched, the page says so, and can try again", async () => {
  const page = await (await site.newContext()).newPage();
  await page.route("**/functions.json", (route) => route.fulfill({ body: "<html>" }));
  await page.goto(site.url);
  await eventually(async () => expect(await page.locator("main").innerText()).toContain("could not start"));
  await page.unroute("**/functions.json");
  await page.getByRole("button", { name: "Try again" }).click();
  await typeInCell(page, "B4", "=MTW.CTK(0,0)");
  await expectCell(page, "B4", 0.019);
});
