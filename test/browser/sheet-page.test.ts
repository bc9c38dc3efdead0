import { accessibilityFaults } from "./support/axe";
import { downloaded, eventually, useSite } from "./support/browser";
import {
  cellMessage,
  chooseFromFileMenu,
  expectCell,
  openFile,
  openSheet,
  readCell,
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
  await typeInCell(page, "A30", "=MTW.CTK(0,0)");
  await expectCell(page, "A30", 0.019);
  await chooseFromFileMenu(page, "Install in Excel");
  expect((await page.getByRole("dialog").boundingBox()).width).toBeLessThanOrEqual(320);
});

test("a finger scrolls the grid, and a tap selects a cell", async () => {
  const page = await openSheet(site, { width: 320, height: 640, hasTouch: true });
  await page.locator("#controls").getByRole("button", { name: "Sheet" }).tap();
  const tappedColumn = async () => {
    await page.touchscreen.tap(250, 400);
    return (await page.evaluate(() => theorycraft.workbook.selection())).column;
  };
  expect(await tappedColumn()).toBe(0);
  const finger = await page.context().newCDPSession(page);
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 290, y: 300 }] });
  for (const x of [230, 170, 110]) {
    await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: 300 }] });
  }
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  // Column B lies 330 to 430 px in. The tap is 250 px less the 46 px of row numbers, and the drag was 180 px.
  await eventually(async () => expect(await tappedColumn()).toBe(1));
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

test("if the functions cannot be fetched, the page says so", async () => {
  const page = await (await site.newContext()).newPage();
  await page.route("**/functions.json", (route) => route.fulfill({ body: "<html>" }));
  await page.goto(site.url);
  await eventually(async () => expect(await page.locator("main").innerText()).toContain("could not start"));
});
