import { eventually, useSite } from "./support/browser";
import {
  box,
  button,
  chooseCommand,
  expectHeadline,
  expectNotice,
  expectText,
  openTab,
  openView,
  paneOf,
} from "./support/pane";
import { addSheet, expectCell, openSheet, readCells, reloadSheet, selectRange, typeInCell } from "./support/sheet";

const site = useSite();

test("Use selection reads a table, and follows its cells until the form is edited", async () => {
  const page = await openSheet(site);
  await addSheet(page);
  for (const [address, text] of [
    ["A1", "Attack"],
    ["B1", "1000"],
    ["A2", "Skill"],
    ["B2", "200%"],
  ])
    await typeInCell(page, address, text);
  await selectRange(page, "A1:B2");
  await button(page, "Use selection").click();
  await expectHeadline(page, "Build 1 deals 2,000 a hit");
  await typeInCell(page, "B1", "1500");
  await expectHeadline(page, "deals 3,000 a hit");
  await typeInCell(page, "B1", "lots");
  await expectNotice(page, /last good values of A1:B2.*"lots"/);
  await typeInCell(page, "B1", "2000");
  await expectHeadline(page, "deals 4,000 a hit");

  await chooseCommand(page, "Reset to the example");
  await typeInCell(page, "B1", "2500");
  await expectCell(page, "B1", 2500);
  await button(page, "Undo").click();
  await expectHeadline(page, "deals 5,000 a hit");

  await box(page, "Attack").fill("50");
  await typeInCell(page, "B2", "300%");
  await expectCell(page, "B1", 2500);
  await expectHeadline(page, "deals 100 a hit");
  await expectNotice(page, "no longer matches the sheet");
  await button(page, "Follow the sheet again").click();
  await expectHeadline(page, "deals 7,500 a hit");
});

/** One build, whose hit is 1,000 × 200% × (1 − 50%). */
async function typeOneBuild(page) {
  await chooseCommand(page, "Start empty");
  await expectHeadline(page, 'Fill in "Build 1: attack"');
  for (const [label, text] of [
    ["Attack", "1000"],
    ["Skill", "200"],
    ["Target defense", "50"],
  ])
    await box(page, label).fill(text);
  await expectHeadline(page, "deals 1,000 a hit");
}

/** Where a text stands on the sheet in view, counting from 0. */
async function placeOf(page, text) {
  const rows = await readCells(page, "A1:Z80");
  const row = rows.findIndex((cells) => cells.includes(text));
  return { row, column: rows[row].indexOf(text) };
}

const besideOf = ({ row, column }, across = 1) => `${String.fromCharCode(65 + column + across)}${row + 1}`;

const insert = (page, method, at) =>
  page.evaluate(
    ([name, index]) => void theorycraft.univer.getActiveWorkbook().getActiveSheet()[name](index),
    [method, at],
  );

test("the pane stays in step with a created sheet through inserted rows and columns, a reload and a change of language", async () => {
  const page = await openSheet(site);
  await typeOneBuild(page);
  await openView(page, "kills");
  await box(page, "Target HP").fill("5000");
  await button(page, "Create sheet").click();
  await expectNotice(page, 'Following the sheet "Elsword builds"');

  await insert(page, "insertRowBefore", 0);
  await insert(page, "insertRowBefore", (await placeOf(page, "Skill")).row);
  await insert(page, "insertColumnBefore", (await placeOf(page, "Attack")).column + 1);
  await typeInCell(page, besideOf(await placeOf(page, "Attack")), "3000");
  await expectHeadline(page, /3,000 a hit against 1,000/);

  await reloadSheet(page);
  await typeInCell(page, besideOf(await placeOf(page, "Target HP"), 2), "777");
  await eventually(async () => expect(await box(page, "Target HP").inputValue()).toBe("777"));
  await button(page, "한국어").click();
  await expectNotice(page, '"Elsword builds" 시트를 따라갑니다');
  await typeInCell(page, besideOf(await placeOf(page, "Attack")), "4000");
  await expectHeadline(page, /4,000/);
});

test("a message's Undo goes once more is typed, and the history then takes back one change at a time", async () => {
  const page = await openSheet(site);
  await button(page, "More for Crit build").click();
  await page.getByRole("menuitem", { name: "Remove" }).click();
  await button(page, "Undo").waitFor();
  await box(page, "Attack").fill("20000");
  expect(await button(page, "Undo").count()).toBe(0);
  await box(page, "Attack").press("Control+z");
  expect([await box(page, "Attack").inputValue(), await button(page, "Crit build").count()]).toEqual(["17373", 0]);
  await button(page, "Undo the last change").click();
  await button(page, "Crit build").waitFor();
  await button(page, "Redo the change").dblclick();
  expect(await box(page, "Attack").inputValue()).toBe("20000");
});

test("a double click on + adds one box, and a closed fold shows what is in it", async () => {
  const page = await openSheet(site);
  const fold = page.getByRole("button", { name: /^Level, buffs|^Buffs/ });
  await fold.click();
  await box(page, "Buff").fill("23");
  await button(page, "Add another: Buff").dblclick();
  expect([
    await box(page, "Buff").inputValue(),
    await box(page, "Buff 2").count(),
    await box(page, "Buff 3").count(),
  ]).toEqual(["23", 1, 0]);
  await fold.click();
  await expectText(page.locator(".tc-fold-items").first(), "buff 23%");
});

test("a table is copied as text and as HTML, with its inputs and a link that opens them", async () => {
  const page = await openSheet(site);
  await typeOneBuild(page);
  await box(page, "Name").fill("<b>me</b>");
  await openView(page, "compare");
  await button(page, "Copy table").click();
  await button(page, "Copied, with the inputs").waitFor();
  const [text, html] = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return Promise.all(["text/plain", "text/html"].map(async (type) => (await item.getType(type)).text()));
  });
  expect(text).toMatch(/^Expected +1,000$/m);
  expect(text).toContain("<b>me</b>: attack 1,000, skill 200%, target defense 50%");
  expect(html).toMatch(/<th[^>]*>&lt;b&gt;me&lt;\/b&gt;<\/th>/);

  const other = await openSheet(site);
  await other.goto(text.split("\n").at(-1));
  await expectHeadline(other, "<b>me</b> deals 1,000 a hit");
});

test("Chart the selection draws a range, and follows it, also after a reload", async () => {
  const page = await openSheet(site);
  await addSheet(page);
  for (const [address, text] of Object.entries({
    A1: "Attack",
    B1: "CTK",
    A2: "2",
    A3: "7",
    B2: "=MTW.CTK(A2:A3,2)",
  })) {
    await typeInCell(page, address, text);
  }
  await selectRange(page, "A1:B3");
  await chooseCommand(page, "Chart the selection");
  // 1.9% × 1.2 ^ (attack − 2)
  const figures = page.locator(".tc-range-chart table");
  const expectFigures = (text) => eventually(async () => expect(await figures.textContent()).toBe(text));
  await expectFigures("AttackCTK20.01970.0473");
  await reloadSheet(page);
  await typeInCell(page, "A3", "3");
  await expectFigures("AttackCTK20.01930.0228");
});

test("the finder inserts an example at the selection, and never over a cell", async () => {
  const page = await openSheet(site);
  expect(await page.locator("aside .tc-pane").count()).toBe(1);
  await openTab(page, "functions");
  await box(page, "Find a function").fill("mtw.ctk");
  await paneOf(page)
    .getByRole("button", { name: /^MTW\.CTK/ })
    .click();
  await selectRange(page, "A1");
  await button(page, "Insert example").click();
  await expectNotice(page, /needs A1, which is not empty/);
  await expectCell(page, "A1", "Theorycraft for Excel");

  await selectRange(page, "G2");
  await button(page, "Insert example").click();
  await expectCell(page, "G2", 0.019 * 1.2 ** 5);

  await box(page, "Find a function").fill("els.compare");
  await paneOf(page)
    .getByRole("button", { name: /^ELS\.COMPARE/ })
    .click();
  await selectRange(page, "G4");
  await button(page, "Insert example").click();
  await expectCell(page, "H4", "Expected");
});
