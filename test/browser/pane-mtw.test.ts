import { eventually, useSite } from "./support/browser";
import { button, expectNotice, openTab, openView, paneOf, sheetSection, unpadded, viewTable } from "./support/pane";
import { activeSheetName, openSheet, readCells, typeInCell } from "./support/sheet";

const site = useSite();

async function createSheet(page, name) {
  await button(page, "Create sheet").click();
  await expectNotice(page, `Created the sheet "${name}"`);
  expect(await activeSheetName(page)).toBe(name);
}

async function expectNoErrorCells(page) {
  await eventually(async () =>
    expect((await readCells(page, "A1:N300")).flat().filter((cell) => /^#/.test(cell))).toEqual([]),
  );
}

async function choose(page, list, text, option) {
  await paneOf(page).getByRole("combobox", { name: list, exact: true }).fill(text);
  await page.getByRole("option", { name: option, exact: true }).click();
}

test("Medieval goes from form to chart to sheet", async () => {
  const page = await openSheet(site);
  await openTab(page, "mtw");
  await choose(page, "Soldier: unit", "peas", "Peasants");
  await choose(page, "Enemy: unit", "농민", "Peasants");
  await paneOf(page).getByRole("group", { name: "Soldier: states" }).getByRole("button", { name: "Flank" }).click();
  await openView(page, "modifiers");
  // Attack −2, valour 2, charge 4, flank 5 and 2 for charging there, against defense −4 and 2 for holding.
  const waterfall = await viewTable(page);
  expect(waterfall.at(-1)).toEqual(["Total", "+13"]);

  await createSheet(page, "Medieval duel");
  await eventually(async () => {
    const steps = await sheetSection(page, "First strikes: the first soldier's, then the second's");
    expect(unpadded(steps.slice(1, waterfall.length).map((row) => row.slice(0, 2)))).toEqual(waterfall.slice(1));
  });
  await openView(page, "odds");
  const [, [, win], [, lose], [, both]] = await viewTable(page);
  expect((await sheetSection(page, "The first soldier against the second"))[1].slice(4, 7)).toEqual([win, lose, both]);
  await expectNoErrorCells(page);

  await typeInCell(page, "C6", "Lancers");
  await eventually(async () =>
    expect((await sheetSection(page, "The first soldier against the second"))[1][1]).toBe("Lancers"),
  );
});
