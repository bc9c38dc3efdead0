import { downloaded, eventually, useSite } from "./support/browser";
import {
  box,
  button,
  chooseCommand,
  expectHeadline,
  expectNotice,
  openTab,
  openView,
  paneOf,
  typeOneBuild,
} from "./support/pane";
import {
  addFilledSheet,
  chooseFromFileMenu,
  expectCell,
  readCells,
  reloadSheet,
  selectRange,
  sharedSheet,
  typeInCell,
} from "./support/sheet";

const site = useSite();
const openPage = sharedSheet(site, { width: 1280 });
const BUILDS_SHEET = "Elsword builds";

const expectBox = (page, label, text) => eventually(async () => expect(await box(page, label).inputValue()).toBe(text));
const expectFigures = (page, text) =>
  eventually(async () => expect(await page.locator(".tc-range-chart table").textContent()).toBe(text));

/** Where a label stands on the sheet in view, counting from 0. */
async function placeOf(page, text) {
  const rows = await readCells(page, "A1:Z80");
  const row = rows.findIndex((cells) => cells.includes(text));
  return { row, column: rows[row].indexOf(text) };
}

async function typeBeside(page, label, text, across = 1) {
  const { row, column } = await placeOf(page, label);
  await typeInCell(page, `${String.fromCharCode(65 + column + across)}${row + 1}`, text);
}

const onSheet = (page, method, at) =>
  page.evaluate(
    ([name, index]) => void theorycraft.univer.getActiveWorkbook().getActiveSheet()[name](index),
    [method, at],
  );

const showSheet = (page, name) =>
  page.evaluate((wanted) => void theorycraft.univer.getActiveWorkbook().getSheetByName(wanted).activate(), name);

test("the finder inserts an example at the selection, and never over a cell", async () => {
  const page = await openPage();
  expect(await page.locator("aside .tc-pane").count()).toBe(1);
  await addFilledSheet(page, [["mine"]], "Examples");
  await openTab(page, "functions");
  async function insert(name, address) {
    await box(page, "Find a function").fill(name.toLowerCase());
    const entry = paneOf(page).getByRole("button", { name: new RegExp(`^${name}\\b`) });
    if ((await entry.getAttribute("aria-expanded")) === "false") await entry.click();
    await selectRange(page, address);
    await button(page, "Insert example").click();
  }
  await insert("MTW.CTK", "A1");
  await expectNotice(page, /needs A1, which is not empty/);
  await expectCell(page, "A1", "mine");
  await insert("MTW.CTK", "G2");
  await expectCell(page, "G2", 0.019 * 1.2 ** 5);
  await insert("ELS.COMPARE", "G4");
  await expectCell(page, "H4", "Expected");
});

test("Use selection reads a table, and follows its cells until the form is edited", async () => {
  const page = await openPage();
  await openTab(page, "elsword");
  await addFilledSheet(page, [
    ["Attack", 1000],
    ["Skill", 2],
    ["Weapon attack", 10],
  ]);
  await selectRange(page, "A1:B3");
  await button(page, "Use selection").click();
  await expectHeadline(page, "Build 1 deals 2,000 a hit");
  await typeInCell(page, "B1", "1500");
  await expectHeadline(page, "deals 3,000 a hit");
  await typeInCell(page, "B1", "lots");
  await expectNotice(page, /last good values of A1:B3.*"lots"/);
  await typeInCell(page, "B1", "2000");
  await expectHeadline(page, "deals 4,000 a hit");

  await chooseCommand(page, "Reset to the example");
  await typeInCell(page, "B1", "2500");
  await button(page, "Undo").click();
  await expectHeadline(page, "deals 5,000 a hit");

  await box(page, "Attack").fill("50");
  await typeInCell(page, "B2", "3");
  await expectCell(page, "B1", 2500);
  await expectHeadline(page, "deals 100 a hit");
  await expectNotice(page, "no longer matches the sheet");
  await button(page, "Follow the sheet again").click();
  await expectHeadline(page, "deals 7,500 a hit");
});

test("each mode stays in step with its own created sheet, or says that it does not", async () => {
  const page = await openPage();
  await openTab(page, "elsword");
  await typeOneBuild(page);
  await openView(page, "kills");
  await box(page, "Target HP").fill("5000");
  await button(page, "Create sheet").click();
  await expectNotice(page, 'Following the sheet "Elsword builds"');

  await onSheet(page, "insertRowBefore", 0);
  await onSheet(page, "insertRowBefore", (await placeOf(page, "Skill")).row);
  await typeBeside(page, "Attack", "3000");
  await expectHeadline(page, /3,000 a hit/);
  await button(page, "Undo the last change").click();
  await expectNotice(page, "no longer matches the sheet");
  await button(page, "Follow the sheet again").click();
  await expectHeadline(page, /3,000 a hit/);

  await button(page, "Today").click();
  await button(page, "Create sheet").click();
  await expectNotice(page, /Following the sheet "(?!Elsword builds")/);
  await showSheet(page, BUILDS_SHEET);
  await typeBeside(page, "Attack", "4000");
  await expectCell(page, "A3", "Build 1 deals 4,000 a hit.");
  await typeBeside(page, "Skill", "lots");
});

test("Chart the selection draws a range in its formats", async () => {
  const page = await openPage();
  const chance = { formula: "=MTW.CTK(A2:A3,2)", format: "0.00%" };
  await addFilledSheet(page, [["Attack", "CTK"], [2, chance], [7]], "Chart");
  await selectRange(page, "A1:B3");
  await chooseCommand(page, "Chart the selection");
  // 1.9% × 1.2 ^ (attack − 2)
  await expectFigures(page, "AttackCTK21.9%74.73%");
});

// It goes on from the last two tests, because a reload of the wide page costs five seconds of CPU.
test("a reload brings back the wide pane, the chart and the last good values, and the following goes on", async () => {
  const page = await openPage();
  await page.getByRole("button", { name: "Wide calculator" }).click();
  await reloadSheet(page);
  await typeInCell(page, "A3", "3");
  await expectFigures(page, "AttackCTK21.9%32.28%");
  expect(await paneOf(page).getAttribute("data-wide")).toBe("true");
  expect((await page.locator('[data-u-comp="slide-tab-bar"]').boundingBox()).width).toBeGreaterThan(250);
  await page.getByRole("button", { name: "Wide calculator" }).click();

  await showSheet(page, BUILDS_SHEET);
  await openTab(page, "elsword");
  await button(page, "2016").click();
  await expectNotice(page, "last good values");
  await expectHeadline(page, /4,000 a hit/);
  await typeBeside(page, "Skill", "200%");
  await showSheet(page, `${BUILDS_SHEET} - Kills`);
  await typeBeside(page, "Target HP", "777");
  await showSheet(page, BUILDS_SHEET);
  await expectBox(page, "Target HP", "777");

  await button(page, "한국어").click();
  await expectNotice(page, '"Elsword builds" 시트를 따라갑니다');
  await onSheet(page, "insertColumnBefore", (await placeOf(page, "Attack")).column + 1);
  for (const label of ["Attack", "Weapon attack"]) await typeBeside(page, label, "5000");
  await expectHeadline(page, /5,000.*4,000/);
  await button(page, "English").click();
});

test("what was typed and then cleared is in no downloaded workbook", async () => {
  const page = await openPage();
  await openTab(page, "elsword");
  await box(page, "Name").fill("my secret");
  await chooseCommand(page, "Start empty");
  const { buffer } = await downloaded(page, () => chooseFromFileMenu(page, "Download workbook"));
  expect([String(buffer).includes("followings"), String(buffer).includes("my secret")]).toEqual([true, false]);
});
