import { eventually, useSite } from "./support/browser";
import {
  addFilledSheet,
  clickCell,
  copyAndPaste,
  expectCell,
  expectShown,
  fillByDragging,
  readCells,
  reloadSheet,
  selectRange,
  sharedSheet,
  sheetNames,
  typeAndLeave,
  typeInCell,
} from "./support/sheet";

const site = useSite();
const openPage = sharedSheet(site);

let sheetCount = 0;
async function openWith(rows) {
  const page = await openPage();
  await addFilledSheet(page, rows, `Mine ${++sheetCount}`);
  return page;
}

const [WHOLE, PERCENT] = [{ format: "#,##0" }, { format: "0.00%" }];
/** By hand: 10000 × (1 + 0.5 × critical) is 14,000 and 12,000, and 12000 ÷ 14000 − 1 is −1/7. */
const COMPARISON = [
  ["Name", "007", "Spare"],
  ["Attack", 10000, 10000],
  ["Skill", 1, 1],
  ["Critical", 0.8, 0.4],
  [],
  ["=ELS.COMPARE(A1:C4)"],
  [WHOLE, WHOLE, PERCENT],
  [WHOLE, WHOLE, PERCENT],
  ["", "=MAX(B7:B8)"],
];

async function openComparison() {
  const page = await openWith(COMPARISON);
  await expectCell(page, "B8", 12_000);
  return page;
}

const control = (page, id) => page.locator(`[data-u-command="${id}"]:visible`).first();
const filteredRows = (page) =>
  page.evaluate(() => theorycraft.univer.getActiveWorkbook().getActiveSheet().getFilter().getFilteredOutRows());

test("part of a report is pasted as its values, beside a formula and with every digit", async () => {
  const page = await openComparison();
  await copyAndPaste(page, "A6:B9", "E1");
  await expectShown(page, "E1:F4", [
    ["Build", "Expected"],
    ["007", "14,000"],
    ["Spare", "12,000"],
    ["", "14,000"],
  ]);
  await typeInCell(page, "F2", "11000");
  await expectCell(page, "F4", 12_000);

  await copyAndPaste(page, "C8", "H1", "Control+Shift+v");
  await expectCell(page, "H1", -1 / 7);
  await page.evaluate(() => navigator.clipboard.writeText("12.5%"));
  await selectRange(page, "H2");
  await page.keyboard.press("Control+Shift+v");
  await expectCell(page, "H2", 0.125);
});

test("a column inserted through a report leaves its formats in place, and so does Undo", async () => {
  const page = await openComparison();
  const report = [["Spare", "12,000", "-14.29%"]];
  await selectRange(page, "C5");
  await page.evaluate(() => theorycraft.univer.executeCommand("sheet.command.insert-col-before", { value: 1 }));
  await expectCell(page, "D1", "Spare");
  await expectShown(page, "A8:C8", report);
  await page.keyboard.press("Control+z");
  await expectCell(page, "C1", "Spare");
  await expectShown(page, "A8:C8", report);
});

async function replaceAll(page, find, replacement, { inFormulas = false } = {}) {
  await selectRange(page, "A11");
  await page.keyboard.press("Control+h");
  await page.getByPlaceholder("Find", { exact: true }).fill(find);
  await page.getByPlaceholder("Input Replace String").fill(replacement);
  if (inFormulas) {
    await page.getByText("Find by Value").click();
    await page.getByText("Find Formula").click();
  }
  await page.getByRole("button", { name: "Find", exact: true }).click();
  await page.getByRole("button", { name: "Replace All" }).click();
}

async function closeReplace(page) {
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

const expectNotice = (page, text) => page.getByText(text).waitFor();

test("Replace All changes every filled-down formula, and percentages however they are shown", async () => {
  const shown = (value, format) => ({ value, format });
  const page = await openWith(
    [1, 2, 3, 4, 5].map((n) => [n * 1000, "", shown(n < 3 ? 0.8 : 0.5, n === 2 ? "0.00%" : "0%")]),
  );
  await typeInCell(page, "B1", "=ELS.DAMAGE(A1,100%,80%)");
  await fillByDragging(page, "B1", "B5");
  // Attack × (1 + 0.5 × critical).
  await expectCell(page, "B5", 7000);
  await replaceAll(page, "80%", "90%");
  await expectNotice(page, "Cells changed: 2.");
  expect((await readCells(page, "C1:C3")).flat()).toEqual([0.9, 0.9, 0.5]);
  await closeReplace(page);
  await replaceAll(page, "80%", "20%", { inFormulas: true });
  await expectNotice(page, "Cells changed: 5.");
  await closeReplace(page);
  await expectShown(page, "B1:B5", [["1100"], ["2200"], ["3300"], ["4400"], ["5500"]]);
  await selectRange(page, "A11");
  await page.keyboard.press("Control+z");
  await expectShown(page, "B1:B5", [["1400"], ["2800"], ["4200"], ["5600"], ["7000"]]);
});

test("Replace finds a number as it was typed, without its thousands separator", async () => {
  const page = await openWith([[{ value: 14000, ...WHOLE }]]);
  await replaceAll(page, "14000", "15000");
  await expectShown(page, "A1", [["15,000"]]);
  await closeReplace(page);
});

test("Replace renames a build that a report repeats, and a filter tests a report's results", async () => {
  const page = await openComparison();
  await replaceAll(page, "spare", "Cheap");
  await expectCell(page, "A8", "Cheap");
  await closeReplace(page);

  await page.evaluate(() => {
    const filter = theorycraft.univer.getActiveWorkbook().getActiveSheet().getRange("A6:C8").createFilter();
    const customFilters = [{ operator: "greaterThan", val: 13_000 }];
    filter.setColumnFilterCriteria(1, { colId: 1, customFilters: { customFilters } });
  });
  expect(await filteredRows(page)).toEqual([7]);
});

const ENGLISH = {
  data: "Data",
  ascending: "Ascending",
  descending: "Descending",
  only: "Filter Only",
  confirm: "Confirm",
};
const KOREAN = { data: "데이터", descending: "내림차순", only: /만 필터|필터만/, confirm: "확인" };

async function sortFromRibbon(page, address, direction, words = ENGLISH) {
  await selectRange(page, address);
  await page.locator("#grid").getByText(words.data, { exact: true }).click();
  await control(page, "sheet.menu.sheets-sort").click();
  await page.getByText(words[direction], { exact: true }).click();
}

async function chooseFromCellMenu(page, address, menu, item) {
  await selectRange(page, address);
  await clickCell(page, address, { button: "right" });
  await page.getByText(menu, { exact: true }).last().hover();
  await page.getByText(item).click();
}

test("sorted by figures from another sheet, whole rows move, and the header and the total stay", async () => {
  const page = await openPage();
  const critical = [0.4, 1, 0, 0.8];
  await addFilledSheet(page, [["Name"], ...critical.map((chance) => ["", 1000, 1, chance])], "Builds");
  await openWith([["Name", "Damage"], ["Mid"], ["Top"], ["Low"], ["High"], ["All", "=SUM(B2:B5)"]]);
  await typeInCell(page, "B2", "=ELS.DAMAGE(Builds!B2,Builds!C2,Builds!D2)");
  await fillByDragging(page, "B2", "B5");
  // 1000 × (1 + 0.5 × critical).
  const figures = { Low: "1000", Mid: "1200", High: "1400", Top: "1500" };
  const expectOrder = (...names) =>
    expectShown(page, "A1:B6", [["Name", "Damage"], ...names.map((name) => [name, figures[name]]), ["All", "5100"]]);
  await expectOrder("Mid", "Top", "Low", "High");

  await sortFromRibbon(page, "B3", "ascending");
  await expectOrder("Low", "Mid", "High", "Top");
  await sortFromRibbon(page, "B2:B5", "descending");
  await expectOrder("Top", "High", "Mid", "Low");
  await page.keyboard.press("Control+z");
  await expectOrder("Low", "Mid", "High", "Top");
  await chooseFromCellMenu(page, "A3", "Sort", "Ascending");
  await expectOrder("High", "Low", "Mid", "Top");

  await selectRange(page, "A1:B6");
  await control(page, "sheet.command.smart-toggle-filter").click();
  await clickCell(page, "B1", { atEdge: true });
  await page.getByRole("button", { name: "Descending" }).click();
  await expectOrder("Top", "High", "Mid", "Low");
});

test("a sort asks about a doubtful header, and says why it cannot move a report", async () => {
  const page = await openWith([["Unit", "", "=MTW.CTK({1;2},0)"], ["Spearmen"], ["Archers"]]);
  await sortFromRibbon(page, "A2", "ascending");
  await page.getByRole("button", { name: "Keep it on top" }).click();
  await expectShown(page, "A1:A3", [["Unit"], ["Archers"], ["Spearmen"]]);
  await sortFromRibbon(page, "C2", "ascending");
  await expectNotice(page, "One formula fills C1:C2");
});

test("a row that is inserted in a filtered table, or typed below it, stays in view", async () => {
  const page = await openWith([["Ride", "Room"], ...[35, 120, 35].map((value) => ["x", { value, ...WHOLE }])]);
  await page.evaluate(() => {
    const filter = theorycraft.univer.getActiveWorkbook().getActiveSheet().getRange("A1:B4").createFilter();
    filter.setColumnFilterCriteria(1, { colId: 1, filters: { filters: ["35"] } });
  });
  await chooseFromCellMenu(page, "A5", "Insert", /rows? above/);
  await typeInCell(page, "A5", "y");
  await typeInCell(page, "A6", "z");
  expect(await filteredRows(page)).toEqual([2]);
});

test("Ctrl+Enter gives each selected cell its own row's formula", async () => {
  const page = await openWith([[1], [2], [3]]);
  await selectRange(page, "B1:B3");
  await typeAndLeave(page, "=A1+$A$1", "Control+Enter");
  await expectShown(page, "B1:B3", [["2"], ["3"], ["4"]]);
});

test("Insert has Chart the selection", async () => {
  const page = await openWith([
    ["Month", "Guests"],
    [1, 500],
    [2, 650],
  ]);
  await selectRange(page, "A1:B3");
  await page.locator("#grid").getByRole("tab", { name: "Insert" }).click();
  await control(page, "theorycraft.chart").click();
  await page.locator("#pane").getByText(`Mine ${sheetCount}`).first().waitFor();
});

test("Escape closes a drop-down list, and any value can then be typed", async () => {
  const page = await openWith([[{ choices: ["Maze"] }, "=RCT.BONUS(A1)"]]);
  await clickCell(page, "A1", { atEdge: true });
  await page.getByText("Maze").waitFor();
  await page.keyboard.press("Escape");
  await page.getByText("Maze").waitFor({ state: "detached" });
  await typeAndLeave(page, "giga coaster", "Enter");
  await expectCell(page, "B1", 120);
});

async function sortAndFilterList(words) {
  const ride = (value) => ({ value, choices: ["Giga Coaster", "Maze", "Dodgems"] });
  const page = await openWith([
    ["Ride", "Room"],
    [ride("Maze"), "=RCT.BONUS(A2)"],
    [ride("Giga Coaster"), "=RCT.BONUS(A3)"],
  ]);
  // The game's own figures for these rides.
  await expectCell(page, "B3", 120);
  await clickCell(page, "A2", { atEdge: true });
  await page.getByText("Dodgems").click();
  await expectCell(page, "B2", 35);
  await sortFromRibbon(page, "A2:B3", "descending", words);
  const sorted = [
    ["Giga Coaster", 120],
    ["Dodgems", 35],
  ];
  await eventually(async () => expect(await readCells(page, "A2:B3")).toEqual(sorted));

  await selectRange(page, "A1:B3");
  await control(page, "sheet.command.smart-toggle-filter").click();
  await clickCell(page, "B1", { atEdge: true });
  await page.getByText("35", { exact: true }).hover();
  await page.getByText(words.only).filter({ visible: true }).click();
  await page.getByRole("button", { name: words.confirm }).click();
  await eventually(async () => expect(await filteredRows(page)).toEqual([1]));
  return page;
}

test("a list is sorted, filtered and given a value from its drop-down", () => sortAndFilterList(ENGLISH));

// The page is in Korean from here on.
test("a switch of language translates the welcome sheet and keeps Undo", async () => {
  const page = await openComparison();
  await typeInCell(page, "C4", "100%");
  await expectCell(page, "B8", 15_000);
  await page.locator("#pane").getByRole("button", { name: "한국어" }).click();
  await eventually(async () => expect((await sheetNames(page))[0]).toBe("시작"));
  await eventually(async () => expect((await readCells(page, "A1:F9", "시작")).join()).toContain("엘소드"));
  await selectRange(page, "E1");
  await page.keyboard.press("Control+z");
  await expectCell(page, "B8", 12_000);
});

test("in Korean a list is sorted and filtered too, and its filter outlasts a reload", async () => {
  const page = await sortAndFilterList(KOREAN);
  await reloadSheet(page);
  expect(await filteredRows(page)).toEqual([1]);
  expect(await page.locator('[data-u-command*="protection"]').count()).toBe(0);
});
