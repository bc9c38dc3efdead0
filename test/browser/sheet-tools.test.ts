import { eventually, useSite } from "./support/browser";
import {
  addFilledSheet,
  cellMessage,
  clickCell,
  copyAndPaste,
  expectCell,
  openSheet,
  readCells,
  reloadSheet,
  selectRange,
  sheetNames,
  shownCells,
  typeAndLeave,
  typeInCell,
} from "./support/sheet";

const site = useSite();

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

async function openComparison(options = {}) {
  const page = await openSheet(site, options);
  await addFilledSheet(page, COMPARISON);
  await expectCell(page, "B8", 12_000);
  return page;
}

const expectShown = (page, address, rows) =>
  eventually(async () => expect(await shownCells(page, address)).toEqual(rows));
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

test("Replace renames a build that a report repeats, and a filter tests a report's results", async () => {
  const page = await openComparison();
  await selectRange(page, "A11");
  await page.keyboard.press("Control+h");
  await page.getByPlaceholder("Find", { exact: true }).fill("spare");
  await page.getByPlaceholder("Input Replace String").fill("Cheap");
  await page.getByRole("button", { name: "Find", exact: true }).click();
  await page.getByRole("button", { name: "Replace All" }).click();
  await page.getByRole("button", { name: "OK", exact: true }).click();
  await expectCell(page, "A8", "Cheap");
  await page.keyboard.press("Escape");

  await page.evaluate(() => {
    const filter = theorycraft.univer.getActiveWorkbook().getActiveSheet().getRange("A6:C8").createFilter();
    const customFilters = [{ operator: "greaterThan", val: 13_000 }];
    filter.setColumnFilterCriteria(1, { colId: 1, customFilters: { customFilters } });
  });
  expect(await filteredRows(page)).toEqual([7]);
});

test.each([
  ["en", { data: "Data", descending: "Descending", only: "Filter Only", confirm: "Confirm" }],
  ["ko", { data: "데이터", descending: "내림차순", only: /만 필터|필터만/, confirm: "확인" }],
])("in %s a list is sorted, filtered and given a value from its drop-down", async (language, words) => {
  const page = await openSheet(site, { language });
  const ride = (value) => ({ value, choices: ["Giga Coaster", "Maze", "Dodgems"] });
  await addFilledSheet(page, [
    ["Ride", "Room"],
    [ride("Maze"), "=RCT.BONUS(A2)"],
    [ride("Giga Coaster"), "=RCT.BONUS(A3)"],
  ]);
  // The game's own figures for these rides.
  await expectCell(page, "B3", 120);
  await page.locator("#grid").getByText(words.data, { exact: true }).click();
  await clickCell(page, "A2", { atEdge: true });
  await page.getByText("Dodgems").click();
  await expectCell(page, "B2", 35);
  await selectRange(page, "A2:B3");
  await control(page, "sheet.menu.sheets-sort").click();
  await page.getByText(words.descending, { exact: true }).click();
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
  await reloadSheet(page);
  expect(await filteredRows(page)).toEqual([1]);
  expect(await page.locator('[data-u-command*="protection"]').count()).toBe(0);
});

test("Escape closes a drop-down list, and any value can then be typed", async () => {
  const page = await openSheet(site);
  await addFilledSheet(page, [[{ choices: ["Maze"] }, "=RCT.BONUS(A1)"]]);
  await clickCell(page, "A1", { atEdge: true });
  await page.getByText("Maze").waitFor();
  await page.keyboard.press("Escape");
  await page.getByText("Maze").waitFor({ state: "detached" });
  await typeAndLeave(page, "giga coaster", "Enter");
  await expectCell(page, "B1", 120);
});

test("a switch of language translates the welcome sheet and keeps Undo", async () => {
  const page = await openComparison();
  await typeInCell(page, "C4", "100%");
  await expectCell(page, "B8", 15_000);
  await page.locator("#pane").getByRole("button", { name: "한국어" }).click();
  await eventually(async () => expect(await sheetNames(page)).toEqual(["시작", "Mine"]));
  await eventually(async () => expect((await readCells(page, "A1:F9", "시작")).join()).toContain("엘소드"));
  await selectRange(page, "E1");
  await page.keyboard.press("Control+z");
  await expectCell(page, "B8", 12_000);
});

test("a long calculation shows its progress, while cells can still be selected", async () => {
  const page = await openSheet(site);
  const goal = (row) =>
    `=RCT.GOALPROB({"rating",${700 + (row % 290)};"guests",480;"capacity",900;"stay",6},0,${row},24)`;
  await addFilledSheet(
    page,
    Array.from({ length: 2000 }, (_, row) => [goal(row)]),
  );
  await eventually(async () => expect(await cellMessage(page)).toMatch(/^Calculating… [\d,]+ \/ 2,000/));
  await selectRange(page, "C3");
  expect(await cellMessage(page)).toMatch(/^Calculating/);
});
