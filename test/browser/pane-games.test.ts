import { buildPark, park } from "../rct/saves/builders";
import { transpose } from "../support/formulas";
import { downloaded, eventually, useSite } from "./support/browser";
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
  settled,
  sheetSection,
  unpadded,
  viewTable,
} from "./support/pane";
import {
  activeSheetName,
  addSheet,
  expectCell,
  openSheet,
  readCells,
  selectRange,
  sheetNames,
  typeInCell,
} from "./support/sheet";

const site = useSite();

async function createSheet(page, name) {
  await button(page, "Create sheet").click();
  await expectNotice(page, `Created the sheet "${name}"`);
  expect(await activeSheetName(page)).toBe(name);
}

function expectSection(page, heading, rows) {
  return eventually(async () => expect(unpadded(await sheetSection(page, heading))).toEqual(unpadded(rows)));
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

test("Elsword goes from form to chart to sheet", async () => {
  const page = await openSheet(site);
  await settled(page);
  const before = await viewTable(page);
  for (const [label, text] of [
    ["Attack", "20,000"],
    ["Critical", "100"],
    ["Maximize", "0"],
    ["Additional", ""],
    ["Name", "=1+1"],
  ]) {
    await box(page, label).fill(text);
  }
  // 20,000 × 1452% × (1 − 40%) × 1.5
  await expectHeadline(page, /^=1\+1 is .* stronger than Add build: 261,360 a hit/);
  await settled(page);
  const chart = await viewTable(page);
  expect(chart).not.toEqual(before);
  expect(chart.find(([skill]) => skill === "1,000%")[1]).toBe("180,000");

  const picture = await downloaded(page, () => button(page, "Save as PNG").first().click());
  expect([picture.name, picture.buffer.subarray(1, 4).toString()]).toEqual(["Damage against skill.png", "PNG"]);

  await createSheet(page, "Elsword builds");
  await openView(page, "compare");
  await expectSection(page, "Side by side", transpose(await viewTable(page)));
  await openView(page, "split");
  await expectSection(page, "Best split", transpose(await viewTable(page)));
  await openView(page, "kills");
  await expectSection(page, "Kill chance against hits", await viewTable(page));
  await expectNoErrorCells(page);

  await createSheet(page, "Elsword builds 2");
  expect(await sheetNames(page)).toEqual(["Welcome", "Elsword builds", "Elsword builds 2"]);
});

test("builds are added, duplicated, copied and split, each on its own", async () => {
  const page = await openSheet(site);
  const fromMenu = async (build, name) => {
    await button(page, `More for ${build}`).click();
    await page.getByRole("menuitem", { name }).click();
  };
  await fromMenu("Crit build", "Duplicate");
  await box(page, "Critical").fill("40");
  // 40% is below diminishing returns: 40 × (8 + 1.5 × 90) points.
  await box(page, "Critical: unit").selectOption({ label: "pts" });
  await eventually(async () => expect(await box(page, "Critical points").inputValue()).toBe("5720"));
  await fromMenu("Crit build 2", "Copy its stats to Add build");
  await box(page, "Critical points").fill("1430");
  await button(page, "Add").click();
  await openView(page, "compare");
  const critical = async () => (await viewTable(page)).find(([label]) => label === "Critical").slice(1);
  expect(await critical()).toEqual(["80%", "40%", "10%", "0%"]);

  await openView(page, "split");
  await button(page, "Apply to Crit build").click();
  await eventually(async () => expect((await viewTable(page)).at(-1)[1]).toBe("0.00%"));
  await button(page, "Undo").click();
  await openView(page, "compare");
  expect(await critical()).toEqual(["80%", "40%", "10%", "0%"]);
});

test("a bad value is flagged beside its box, and the rest stays", async () => {
  const page = await openSheet(site);
  await settled(page);
  await box(page, "Critical").fill("500");
  await expectText(page.locator(".tc-field", { has: page.getByLabel("Critical", { exact: true }) }), /at most 200%/);
  await expectHeadline(page, /Correct "Crit build: critical"/);
  expect([await box(page, "Critical").getAttribute("aria-invalid"), await box(page, "Attack").inputValue()]).toEqual([
    "true",
    "17373",
  ]);
  expect(await button(page, "Create sheet").isEnabled()).toBe(false);
  await box(page, "Critical").fill("50");
  await expectHeadline(page, /stronger/);

  await box(page, "Attack").fill("9000");
  const weapon = page.locator(".tc-field", { has: page.getByLabel("Weapon attack", { exact: true }) });
  await expectText(weapon.locator(".tc-fault"), /^weapon attack is 12000, more than the base attack of 9000/);
  await expectHeadline(page, /Correct "Crit build: weapon attack"/);
  expect(await page.locator(".tc-card canvas").count()).toBeGreaterThan(0);
});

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

test("choosing a unit over typed figures can be undone", async () => {
  const page = await openSheet(site);
  await openTab(page, "mtw");
  await paneOf(page).getByRole("button", { name: "Name and equipment" }).first().click();
  await box(page, "Attack").fill("11");
  await choose(page, "Soldier: unit", "peas", "Peasants");
  await expectHeadline(page, /^Peasants/);
  await button(page, "Undo").click();
  expect(await box(page, "Attack").inputValue()).toBe("11");
});

test("RollerCoaster goes from a saved game to chart to sheet", async () => {
  const page = await openSheet(site);
  await openTab(page, "rct");
  const open = (name, bytes) =>
    paneOf(page)
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });
  await open("holiday.park", "not a park at all");
  await expectNotice(page, /not a RollerCoaster Tycoon 2/);
  await expectHeadline(page, /^My park/);

  await open("maple.park", buildPark(park()));
  await expectNotice(page, /Opened Maple Grove, with 3 rides/);
  // A Giga Coaster, a Merry-Go-Round and Toilets: the guide's 170.
  await expectText(page.locator(".tc-card"), /Capacity is 170/);
  await box(page, "Guest cash").fill("50");
  for (const name of ["=1+1", "3-4"]) {
    await choose(page, "Add a ride", "burger", "Food Stall");
    await page.locator(".tc-inset").getByLabel("Name", { exact: true }).fill(name);
  }
  await expectText(page.locator(".tc-card"), /Capacity is 200/);
  const steps = await viewTable(page);

  await openView(page, "forecast");
  await box(page, "Stay slider").press("ArrowRight");
  expect([await box(page, "Stay").inputValue(), await box(page, "Target").inputValue()]).toEqual(["9", "950"]);
  await settled(page);
  const forecast = await viewTable(page);
  const [, chance] = /at least 950 by then is (\S+)\./.exec(await page.locator(".tc-card").innerText());

  await createSheet(page, "RCT2 park");
  await expectSection(page, "The threshold, step by step", [["Step", "Maple Grove"], ...steps.slice(1)]);
  await expectSection(page, "Chance of the target", [
    ["Plan", "Maple Grove"],
    ["Chance of the target", chance],
  ]);
  const months = (await sheetSection(page, "Forecast")).slice(1);
  expect(months.map(([, month, , low, high]) => [month, low, high])).toEqual(
    forecast.slice(1).map(([month, , low, high]) => [month, low, high]),
  );
  expect((await sheetSection(page, "Rides")).slice(-2).map(([name]) => name)).toEqual(["=1+1", "3-4"]);
  await expectNoErrorCells(page);
});

test("a saved game can be dropped on the pane", async () => {
  const page = await openSheet(site);
  await openTab(page, "rct");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "maple.park"));
      return transfer;
    },
    [...buildPark(park())],
  );
  await page.locator(".tc-headline").dispatchEvent("drop", { dataTransfer });
  await expectHeadline(page, /^Maple Grove/);
  await button(page, "Undo").click();
  await expectHeadline(page, /^My park/);
});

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
