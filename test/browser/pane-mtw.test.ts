import { textOf, UNIT_FILE } from "../mtw/unit-files";
import { eventually, useSite } from "./support/browser";
import {
  box,
  button,
  expectHeadline,
  expectNotice,
  openTab,
  openView,
  paneOf,
  sheetSection,
  unpadded,
  viewTable,
} from "./support/pane";
import { activeSheetName, openFile, openSheet, readCells, reloadSheet, typeInCell } from "./support/sheet";

const site = useSite();

async function createSheet(page, name) {
  await button(page, "Create sheet").click();
  await paneOf(page).getByText(`Created the sheet "${name}"`).waitFor();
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
  // Attack −2 and 5 for the flank, against defense −4. The example's valour, charge and formation have gone.
  const waterfall = await viewTable(page);
  expect(waterfall.at(-1)).toEqual(["Total", "+7"]);

  await createSheet(page, "Medieval duel");
  await eventually(async () => {
    const steps = await sheetSection(page, "First strikes: the first soldier's, then the second's");
    expect(unpadded(steps.slice(1, waterfall.length).map((row) => row.slice(0, 2)))).toEqual(waterfall.slice(1));
  });
  await openView(page, "odds");
  const [, [, win], [, lose], [, both]] = await viewTable(page);
  expect((await sheetSection(page, "The first soldier against the second"))[1].slice(4, 7)).toEqual([win, lose, both]);
  await expectNoErrorCells(page);

  expect((await sheetSection(page, "The first unit against the second"))[1].slice(0, 2)).toEqual([
    "Peasants",
    "Peasants (2)",
  ]);

  await typeInCell(page, "C6", "Lancers");
  await eventually(async () =>
    expect((await sheetSection(page, "The first soldier against the second"))[1][1]).toBe("Lancers"),
  );
  // Lancers have no cost.
  await eventually(async () => expect((await sheetSection(page, "Matchups"))[2][2]).toBe("–"));
  await expectNoErrorCells(page);
});

test("a row inserted in a created sheet counts for both soldiers, and an added soldier has room", async () => {
  const page = await openSheet(site);
  await openTab(page, "mtw");
  await choose(page, "Soldier: unit", "peas", "Peasants");
  await choose(page, "Enemy: unit", "peas", "Peasants");
  await createSheet(page, "Medieval duel");
  await page.evaluate(() => {
    const sheet = theorycraft.univer.getActiveWorkbook().getActiveSheet();
    sheet.insertRowsBefore(6, 1).insertColumnsBefore(3, 2);
    sheet.getRange("A7:C7").setValues([["Attack bonus", 1, 5]]);
    sheet.getRange("D6:E6").setValues([["Spearmen", "Horsemen"]]);
  });
  // 1.9% × 1.2^3 and 1.9% × 1.2^7: attack −2 and the bonus, against defense −4.
  await eventually(async () =>
    expect((await sheetSection(page, "The first soldier against the second"))[1].slice(2, 4)).toEqual([
      "3.28%",
      "6.81%",
    ]),
  );
  await expectNoErrorCells(page);
});

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await paneOf(page).locator(".tc-headline").dispatchEvent("drop", { dataTransfer });
}

test("a dropped unit file fills the lists, outlasts a reload and a bad file, and reaches a created sheet", async () => {
  const page = await openSheet(site);
  await openTab(page, "mtw");
  await drop(page, "MY_UNIT_PROD11.TXT", textOf(UNIT_FILE));
  await expectNotice(page, "Read 4 units from MY_UNIT_PROD11.TXT");
  await choose(page, "Soldier: unit", "camel", "Camel Raiders");
  await expectHeadline(page, /Camel Raiders can expect to lose .* of 40 men, and Spearman/);

  await openView(page, "upgrades");
  await box(page, "Budget").fill("200");
  await button(page, "Apply: weapon +1").click();
  await openView(page, "melee");
  // 150 × 1.33.
  await eventually(async () => expect((await viewTable(page, 1))[3]).toEqual(["Price, in florins", "200", "125"]));
  const [, , [, losses]] = await viewTable(page, 1);

  await drop(page, "notes.txt", "a\tb\n1\t2\n");
  await expectNotice(page, /nothing has changed.*DATA START/);
  await createSheet(page, "Medieval duel");
  await eventually(async () =>
    expect((await sheetSection(page, "The first unit against the second"))[1][5]).toBe(losses),
  );
  await expectNoErrorCells(page);

  await reloadSheet(page);
  await choose(page, "Enemy: unit", "pike", "Town Pikemen");
  await expectHeadline(page, /Town Pikemen .* of 100/);
});

test("MTW.UNITFILE reads the file opened as a sheet", async () => {
  const page = await openSheet(site);
  await openFile(page, "MY_UNIT_PROD11.TXT", textOf(UNIT_FILE));
  await eventually(async () => expect(await readCells(page, "A2:A3")).toEqual([["DATA START"], ["TownPikemen"]]));
  await typeInCell(page, "A20", "=MTW.UNITFILE(A1:AZ10)");
  await eventually(async () =>
    expect(await readCells(page, "A22:H22")).toEqual([["FeudalKnights", 6, 3, 8, 4, "small", 0.5, "horse"]]),
  );
});
