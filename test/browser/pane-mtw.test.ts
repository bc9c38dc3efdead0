import { textOf, UNIT_FILE } from "../mtw/unit-files";
import { eventually, useSite } from "./support/browser";
import { box, button, expectHeadline, expectNotice, openTab, openView, paneOf, viewTable } from "./support/pane";
import { activeSheetName, openFile, openSheet, readCells, reloadSheet, typeInCell } from "./support/sheet";

const site = useSite();

async function createSheet(page, name) {
  await button(page, "Create sheet").click();
  await expectNotice(page, `Created the sheet`);
  expect(await activeSheetName(page)).toBe(name);
}

/** Every sheet's cells, as it displays them. */
const displayed = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      theorycraft.univer
        .getActiveWorkbook()
        .getSheets()
        .map((sheet) => [sheet.getSheetName(), sheet.getRange("A1:T45").getDisplayValues()]),
    ),
  );

/** Waits until a sheet shows these cells side by side, and no sheet shows an error. */
const expectRow = (page, name, cells) =>
  eventually(async () => {
    const sheets = await displayed(page);
    expect(sheets[name].map((row) => `|${row.join("|")}|`).join("\n")).toContain(`|${cells.join("|")}|`);
    expect(
      Object.values(sheets)
        .flat(2)
        .filter((cell) => /^#[A-Z]/.test(cell)),
    ).toEqual([]);
  });

/** Sets the cells from a place that is counted from the last cell of the sheet in view to show `label`. */
async function setBeside(page, label, [down, across], values) {
  const rows = (await displayed(page))[await activeSheetName(page)];
  const row = rows.findLastIndex((cells) => cells.includes(label));
  await page.evaluate(
    ([row, column, values]) =>
      theorycraft.univer
        .getActiveWorkbook()
        .getActiveSheet()
        .getRange(row, column, 1, values.length)
        .setValues([values]),
    [row + down, rows[row].lastIndexOf(label) + across, values],
  );
}

async function choose(page, list, text, option) {
  await paneOf(page).getByRole("combobox", { name: list, exact: true }).fill(text);
  await page.getByRole("option", { name: option, exact: true }).click();
}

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

test("a fight and an army go from the form to sheets that follow their inputs", async () => {
  const page = await openSheet(site);
  await openTab(page, "mtw");
  await choose(page, "Soldier: unit", "peas", "Peasants");
  await choose(page, "Enemy: unit", "농민", "Peasants");
  await paneOf(page).getByRole("group", { name: "Soldier: states" }).getByRole("button", { name: "Flank" }).click();
  await openView(page, "modifiers");
  // Attack −2 and 5 for the flank, against defense −4. The example's valour, charge and formation have gone.
  expect((await viewTable(page)).at(-1)).toEqual(["Total", "+7"]);
  await openView(page, "melee");
  const [header, chances, , losses] = await viewTable(page, 1);
  expect(header).toEqual(["", "Peasants", "Peasants (2)"]);

  await createSheet(page, "Medieval fight");
  await expectRow(page, "Medieval fight", chances);
  await expectRow(page, "Medieval fight", losses);
  await expectRow(page, "Medieval fight", ["Attack", "-2", "-2"]);
  await expectRow(page, "Medieval fight - Points", ["Total", "+7.0"]);

  // 1.9% × 1.2^8 and 1.9% × 1.2^7, with a label typed under the table.
  await setBeside(page, "Charge cycles", [1, 0], ["Attack bonus", 1, 5]);
  await expectRow(page, "Medieval fight - Duels", ["8.17%", "6.81%"]);
  // Lancers have no cost.
  await setBeside(page, "Unit", [0, 2], ["Lancers"]);
  await expectRow(page, "Medieval fight", ["Price", "50", "–"]);
  await expectRow(page, "Medieval fight", ["Attack", "-2", "5"]);

  await button(page, "An army").click();
  await expectHeadline(page, "Type your budget");
  await box(page, "Budget").fill("1000");
  await choose(page, "Add an enemy unit", "feudal kn", "Feudal Knights");
  await expectHeadline(page, "150 of your 1,000 florins");
  await page.locator(".tc-card table select").nth(1).selectOption("valour 1");
  await page.locator(".tc-card table select").nth(0).selectOption("Armoured Spearmen");
  // 250 × 1.7.
  await expectHeadline(page, "425 of your 1,000 florins");
  await createSheet(page, "Medieval army");
  await expectRow(page, "Medieval army", ["Feudal Knights", "Armoured Spearmen", "1", "425"]);
  await page.evaluate(
    () => void theorycraft.univer.getActiveWorkbook().getSheetByName("Medieval army - Enemy").activate(),
  );
  await setBeside(page, "Faced by", [2, -2], ["Peasants"]);
  await expectRow(page, "Medieval army", ["2.0 / 2"]);
  await expectHeadline(page, "of its 2 melees");
});

test("at 350 px both units and the answer are in view, and spears start out in their ranks", async () => {
  const page = await openSheet(site, { width: 350 });
  await openTab(page, "mtw");
  await choose(page, "Soldier: unit", "feudal se", "Feudal Sergeants");
  const ranks = paneOf(page).getByRole("group", { name: "Soldier: states" }).getByRole("button", { name: "In ranks" });
  expect(await ranks.getAttribute("aria-pressed")).toBe("true");
  await expectHeadline(page, /should beat/);
  const { y: foot } = await button(page, "Create sheet").boundingBox();
  for (const part of [page.locator(".tc-headline"), paneOf(page).getByRole("combobox", { name: "Enemy: unit" })]) {
    const { y, height } = await part.boundingBox();
    expect([y > 0, y + height < foot]).toEqual([true, true]);
  }
});

test("a unit file fills the lists, outlasts a reload and a bad file, and reaches the cells", async () => {
  const page = await openSheet(site);
  await openTab(page, "mtw");
  await drop(page, "MY_UNIT_PROD11.TXT", textOf(UNIT_FILE));
  await expectNotice(page, "Read 4 units from MY_UNIT_PROD11.TXT");
  await choose(page, "Soldier: unit", "camel", "Camel Raiders");
  await choose(page, "Enemy: unit", "spear", "Spearman");
  await expectHeadline(page, /Camel Raiders \S+ of 40, Spearman/);

  await openView(page, "upgrades");
  await box(page, "Budget").fill("200");
  await button(page, "Apply: weapon +1").click();
  await openView(page, "melee");
  // 150 × 1.33.
  await eventually(async () => expect((await viewTable(page, 1))[4]).toEqual(["Price, in florins", "200", "125"]));
  const [, , , losses] = await viewTable(page, 1);

  await drop(page, "notes.txt", "a\tb\n1\t2\n");
  await expectNotice(page, /nothing has changed.*DATA START/);
  await createSheet(page, "Medieval fight");
  await expectRow(page, "Medieval fight", losses);

  await reloadSheet(page);
  await choose(page, "Enemy: unit", "pike", "Town Pikemen");
  await expectHeadline(page, /Town Pikemen \S+ of 100/);

  await openFile(page, "MY_UNIT_PROD11.TXT", textOf(UNIT_FILE));
  await eventually(async () => expect(await readCells(page, "A2:A3")).toEqual([["DATA START"], ["TownPikemen"]]));
  await typeInCell(page, "A20", "=MTW.UNITFILE(A1:AZ10)");
  await eventually(async () =>
    expect(await readCells(page, "A22:H22")).toEqual([["FeudalKnights", 6, 3, 8, 4, "small", 0.5, "horse"]]),
  );
});
