import { useSite } from "./support/browser";
import { box, button, chooseCommand, expectHeadline, expectNotice, openTab, paneOf } from "./support/pane";
import { addSheet, expectCell, openSheet, selectRange, typeInCell } from "./support/sheet";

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
  expect(await paneOf(page).innerText()).not.toContain("Following");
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
