import { readFileSync } from "node:fs";
import { accessibilityFaults } from "./support/axe";
import { downloaded, eventually, useSite } from "./support/browser";
import { expectHeadline } from "./support/pane";
import {
  addSheet,
  cellMessage,
  chooseFromFileMenu,
  expectCell,
  gridReady,
  openFile,
  openSheet,
  readCell,
  reloadSheet,
  selectRange,
  sharedSheet,
  sheetNames,
  typeAndLeave,
  typeInCell,
} from "./support/sheet";

const site = useSite();
const openWide = sharedSheet(site);
const openPhone = sharedSheet(site, { width: 320, height: 640, hasTouch: true });

const WORDS = {
  en: { install: "Install in Excel", manual: "Manual", page: "docs/index.html", fresh: "New workbook" },
  ko: { install: "Excel에 설치", manual: "설명서", page: "docs/index.ko.html", fresh: "새 통합 문서" },
};

test.each([
  ["ko", "dark", "한국어"],
  ["en", "light", "English"],
])("in %s and %s, the page, its messages and its dialogs pass axe", async (language, colorScheme, switchName) => {
  const words = WORDS[language];
  const page = await openWide();
  await page.emulateMedia({ colorScheme });
  await page.locator("#pane").getByRole("button", { name: switchName }).click();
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
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.locator("#controls button:focus", { hasText: words.install }).waitFor();
});

test("F6 moves between the regions, and keys go only where the focus is", async () => {
  const page = await openWide();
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
  const page = await openWide();
  const width = async (selector) => (await page.locator(selector).boundingBox())?.width ?? 0;
  await page.getByRole("button", { name: "Wide calculator" }).click();
  await eventually(async () => expect(await width("#pane")).toBeGreaterThan(800));
  await page.getByRole("button", { name: "Calculator", exact: true }).click();
  await eventually(async () => expect([await width("#pane"), await width("#grid")]).toEqual([0, 1440]));
  await page.emulateMedia({ colorScheme: "dark" });
  await eventually(async () => expect(await page.evaluate(() => theorycraft.univer.isDarkMode())).toBe(true));
});

test("a 320 px phone shows the pane or the sheet, where a finger scrolls and a tap selects", async () => {
  const page = await openPhone();
  expect(await page.locator("#pane").boundingBox()).toMatchObject({ x: 0, width: 320 });
  await page.locator("#controls").getByRole("button", { name: "Sheet" }).tap();
  await gridReady(page);
  await addSheet(page);
  const tappedColumn = async () => {
    await page.touchscreen.tap(280, 250);
    return (await page.evaluate(() => theorycraft.workbook.selection())).column;
  };
  // A column is 88 px wide, and the row numbers take 46 px.
  expect(await tappedColumn()).toBe(2);
  const finger = await page.context().newCDPSession(page);
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 290, y: 300 }] });
  for (const x of [230, 170, 110]) {
    await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: 300 }] });
  }
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  // The drag was 180 px.
  await eventually(async () => expect(await tappedColumn()).toBe(4));
});

test("a 320 px phone has every command in reach", async () => {
  const page = await openPhone();
  expect(await page.locator("#controls header").evaluate((header) => header.scrollWidth)).toBe(320);
  await typeInCell(page, "A5", "=MTW.CTK(0,0)");
  await expectCell(page, "A5", 0.019);
  await chooseFromFileMenu(page, "Install in Excel");
  expect((await page.getByRole("dialog").boundingBox()).width).toBeLessThanOrEqual(320);
});

test("a share link on a phone is answered without the grid, which Create sheet then loads", async () => {
  const [{ link }] = JSON.parse(readFileSync("test/frozen/links-v3.json", "utf8"));
  const context = await site.newContext({ width: 320, height: 640 });
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  const page = await openSheet(site, { context, hash: new URL(link).hash });
  await expectHeadline(page, /\d/);
  expect(await page.evaluate(() => "univer" in theorycraft)).toBe(false);
  expect(asked.filter((url) => url.endsWith("functions.js"))).toEqual([]);
  await page.getByRole("button", { name: "Create sheet" }).click();
  await gridReady(page);
  await eventually(async () => expect((await sheetNames(page)).length).toBeGreaterThan(1));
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

test("under any path, the pane answers without the grid, which can be tried again and leaves it the keyboard", async () => {
  const context = await site.newContext({ theme: "dark" });
  await context.route(`${site.url}**`, async (route) => {
    const [, file] = route.request().url().split("/some/folder/");
    await (file === undefined
      ? route.abort()
      : route.fulfill({ response: await route.fetch({ url: site.url + file }) }));
  });
  const page = await context.newPage();
  await page.route("**/functions.json", (route) => route.fulfill({ body: "<html>" }));
  await page.goto(`${site.url}some/folder/`);
  await eventually(async () => expect(await page.locator("main").innerText()).toContain("could not start"));
  await page.unroute("**/functions.json");

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/functions.json", (route) => held.then(() => route.fallback()));
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator('#pane [aria-busy="false"] canvas').first().waitFor();
  const box = page.locator("#pane input:visible").first();
  await box.focus();
  release();
  await gridReady(page);
  expect(await box.evaluate((input) => input === document.activeElement)).toBe(true);
  expect(await page.evaluate(() => theorycraft.univer.isDarkMode())).toBe(true);
  await typeInCell(page, "B20", "=MTW.CTK(0,0)");
  await expectCell(page, "B20", 0.019);
});
