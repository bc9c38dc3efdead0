// The pane, where Excel's hosts differ from one another.
import { StandInExcel } from "../office/support/stand-in";
import { eventually, useSite } from "./support/browser";
import { handleKeysAsOnTheWeb, officeContext, openInExcel } from "./support/excel";
import { box, button, expectText, openTab, paneOf, settled } from "./support/pane";

const site = useSite();

async function openPane(host = {}) {
  const opened = await openInExcel(site, { excel: new StandInExcel(host) });
  await settled(opened.page);
  return opened;
}

describe("on the web", () => {
  let page;
  const exits = () => page.evaluate(() => window.exits);
  const focused = () => page.evaluate(() => document.activeElement.getAttribute("value"));
  beforeEach(async () => {
    ({ page } = await openPane({ platform: "OfficeOnline" }));
    await handleKeysAsOnTheWeb(page);
  });

  test("Shift+Tab does not stick at the first tab", async () => {
    await page.getByRole("tab").first().focus();
    const start = await focused();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Shift+Tab");
    expect(await focused()).toBe(start);
    await page.keyboard.press("Shift+Tab");
    expect(await focused()).not.toBe(start);
  });

  test("Escape closes a menu or clears the search, and only otherwise leaves the pane", async () => {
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
});

test("the selected cell's error is explained until the cell is mended or left", async () => {
  const { page, excel } = await openPane();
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
});

test("a created sheet is followed past an inserted row and a reopening, and Undo is never cleared", async () => {
  const { page, excel } = await openPane();
  const { Worksheets, Settings } = excel.workbook;
  await button(page, "Create sheet").click();
  await eventually(() => expect(JSON.stringify(excel.settings)).toContain([...excel.workbook.Bindings.all.keys()][0]));
  const sheet = Worksheets.active;
  const [key] = [...sheet.cells].find(([, { value }]) => value === "Attack");
  const row = parseInt(key);
  const saves = Settings.writes;

  sheet.shift("row", row, 1);
  sheet.put(row + 1, 1, [[23456]]);
  await excel.raise("changed");
  await eventually(async () => expect(await box(page, "Attack").inputValue()).toBe("23456"));
  // Leaving the pane would write whatever waited to be saved.
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await settled(page);
  expect([Settings.writes, excel.workbook.undoClearedBy]).toEqual([saves, []]);

  await page.close();
  sheet.put(row + 1, 1, [[34567]]);
  const reopened = (await openInExcel(site, { excel })).page;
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
