// The pane, where Excel's hosts differ from one another.
import { StandInExcel } from "../office/support/stand-in";
import { eventually, useSite } from "./support/browser";
import { handleKeysAsOnTheWeb, officeContext, openInExcel } from "./support/excel";
import { box, button, expectNotice, expectText, openTab, paneOf, settled } from "./support/pane";

const site = useSite();

async function openPane(host = {}) {
  const opened = await openInExcel(site, { excel: new StandInExcel(host) });
  await settled(opened.page);
  return opened;
}

test("on the web, Shift+Tab does not stick, and Escape leaves the pane only where nothing else takes it", async () => {
  const { page } = await openPane({ platform: "OfficeOnline" });
  await handleKeysAsOnTheWeb(page);
  const exits = () => page.evaluate(() => window.exits);
  const focused = () => page.evaluate(() => document.activeElement.getAttribute("value"));

  await page.getByRole("tab").first().focus();
  const start = await focused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  expect(await focused()).toBe(start);
  await page.keyboard.press("Shift+Tab");
  expect(await focused()).not.toBe(start);

  await button(page, "More commands").click();
  await page.getByRole("menuitem").first().waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("menu").waitFor({ state: "hidden" });
  await openTab(page, "functions");
  await box(page, "Find a function").fill("boss");
  await page.keyboard.press("Escape");
  expect([await box(page, "Find a function").inputValue(), await exits()]).toEqual(["", []]);
  await page.keyboard.press("Escape");
  expect(await exits()).toEqual(["EscExit"]);
});

test("the pane starts once it is opened, and then explains the selected cell's error until it is mended or left", async () => {
  const { page, excel } = await openInExcel(site, { excel: new StandInExcel({ startsHidden: true }) });
  await excel.call("MTW.CTK", [[7]], [[2]]);
  await page.waitForLoadState("networkidle");
  expect([await page.locator("#pane > *").count(), [...excel.workbook.Worksheets.listening]]).toEqual([0, []]);
  await excel.showPane(true);
  await settled(page);

  const sheet = excel.workbook.Worksheets.active;
  const banner = paneOf(page).locator(".tc-message");
  async function select(row) {
    excel.workbook.selection = { row, column: 1, rows: 1, columns: 1 };
    await eventually(() => expect(excel.workbook.Worksheets.listening).toContain("selected"));
    await excel.raise("selected");
  }
  sheet.put(1, 0, [["sword"]]);
  sheet.change(1, 1, { formula: "=MTW.CTK(A2,2)", value: "#VALUE!", error: true });

  await select(1);
  await expectText(banner, /^B2 \(#VALUE!\): attack is "sword"/);
  await select(0);
  await banner.waitFor({ state: "hidden" });
  await select(1);
  await button(page, "한국어").click();
  await expectText(banner, /^B2 \(#VALUE!\): .*[가-힣].*sword/);

  sheet.change(1, 1, { value: 0.047, error: false });
  await excel.raise("calculated");
  await banner.waitFor({ state: "hidden" });

  await excel.showPane(false);
  await page.clock.install();
  const looks = jest.spyOn(excel.workbook, "GetActiveCell");
  sheet.change(1, 1, { value: "#VALUE!", error: true });
  await select(1);
  await page.clock.runFor(1_000);
  await excel.call("MTW.CTK", [[7]], [[2]]);
  expect(looks).not.toHaveBeenCalled();
  await excel.showPane(true);
  await expectText(banner, /^B2/);
});

test("a created sheet is followed past an inserted row and a reopening, and Undo is never cleared", async () => {
  const { page, excel } = await openPane();
  const { Worksheets, Settings } = excel.workbook;
  await button(page, "Create sheet").click();
  await eventually(() => expect(JSON.stringify(excel.settings)).toContain([...excel.workbook.Bindings.all.keys()][0]));
  const sheet = Worksheets.active;
  const [key] = [...sheet.cells].find(([, { value }]) => value === 17373);
  const [row, column] = key.split(/\D/).map(Number);
  const saves = Settings.writes;

  sheet.shift("row", row, 1);
  sheet.put(row + 1, column, [[23456]]);
  await excel.raise("changed");
  await eventually(async () => expect(await box(page, "Attack").inputValue()).toBe("23456"));
  // Leaving the pane would write whatever waited to be saved.
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await settled(page);
  expect([Settings.writes, excel.workbook.undoClearedBy]).toEqual([saves, []]);

  await page.close();
  sheet.put(row + 1, column, [["lots"]]);
  const reopened = (await openInExcel(site, { excel, context: page.context() })).page;
  await expectNotice(reopened, "last good values");
  expect(await box(reopened, "Attack").inputValue()).toBe("23456");
  sheet.put(row + 1, column, [[34567]]);
  await excel.raise("changed");
  await eventually(async () => expect(await box(reopened, "Attack").inputValue()).toBe("34567"));
});

test("on a Mac, where a download does nothing, a chart's picture is shown to be copied", async () => {
  const { page } = await openPane({ platform: "Mac" });
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await button(page, "Save as PNG").first().click();
  expect(await page.getByRole("dialog").getByRole("img").getAttribute("src")).toMatch(/^data:image\/png/);
  expect(downloads).toEqual([]);
});

test("in too old a Safari, it says what to update", async () => {
  const context = await officeContext(site);
  await context.addInitScript(() => delete Object.hasOwn);
  const { page } = await openInExcel(site, { context });
  expect(await page.getByRole("alert").textContent()).toContain("update Safari to 15.4");
});
