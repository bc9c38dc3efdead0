import { buildPark, park } from "../rct/saves/builders";
import { zstdFrame } from "../rct/saves/builders-park";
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
  settled,
  viewTable,
} from "./support/pane";
import { activeSheetName, openSheet, readCells, typeInCell } from "./support/sheet";

const site = useSite();

const card = (page) => page.locator(".tc-card");
const inset = (page, label) => page.locator(".tc-inset").getByLabel(label, { exact: true });

async function openPane() {
  const page = await openSheet(site);
  await openTab(page, "rct");
  return page;
}

function openSave(page, bytes) {
  return paneOf(page)
    .locator("input[type=file]")
    .setInputFiles({ name: "maple.park", mimeType: "", buffer: Buffer.from(bytes) });
}

async function choose(page, list, text, option) {
  await paneOf(page).getByRole("combobox", { name: list, exact: true }).fill(text);
  await page.getByRole("option", { name: option, exact: true }).click();
}

/** The first cell that holds `text`, and the rows of `width` cells below it, up to a blank one. */
async function below(page, text, width = 1) {
  const rows = await readCells(page, "A1:Z400");
  const row = rows.findIndex((cells) => cells.includes(text));
  const column = rows[row].indexOf(text);
  const lines = [...rows.slice(row + 1).map((cells) => cells.slice(column, column + width)), []];
  return {
    beside: `${String.fromCharCode(66 + column)}${row + 1}`,
    rows: lines.slice(
      0,
      lines.findIndex((cells) => cells.every((cell) => cell === "")),
    ),
  };
}

async function expectNoErrorCells(page) {
  await eventually(async () =>
    expect((await readCells(page, "A1:Z400")).flat().filter((cell) => /^#/.test(cell))).toEqual([]),
  );
}

test("a save that stalls the reader is refused, and the next one opens", async () => {
  // One zstd block of 98,047 matches, each of about 65,000 bytes (RFC 8878, 3.1.1.3.2).
  const endlessMatches = zstdFrame([[2, 9, [0, 255, 255, 255, 0x54, 0, 0, 52, 1]]]);
  const page = await openPane();
  await openSave(page, buildPark(park(), { compression: "zstd", pack: () => endlessMatches }));
  await expectNotice(page, /damaged/);
  await openSave(page, buildPark(park()));
  await expectHeadline(page, /Maple Grove/);
});

test("a dropped save gives the verdict, then a plan that wins and can be edited", async () => {
  const page = await openPane();
  await openSave(page, "not a park at all");
  await expectNotice(page, /not a RollerCoaster Tycoon 2/);
  await expectHeadline(page, /^My park/);

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "maple.park"));
      return transfer;
    },
    [...buildPark(park())],
  );
  await page.locator(".tc-headline").dispatchEvent("drop", { dataTransfer });
  await expectNotice(page, /Opened Maple Grove, with 3 rides/);
  await expectHeadline(page, /^Maple Grove .*lose.*against a target of 950/);
  await expectText(card(page), /raise the chance to about [89]0%.*you have \$12,345/s);
  expect((await viewTable(page)).at(-1)).toEqual([
    expect.stringMatching(/year.3/),
    expect.stringMatching(/^Run/),
    expect.stringMatching(/^\$/),
  ]);

  await button(page, "Keep as a new plan").click();
  await expectHeadline(page, /^Plan 2, with your steps, will probably win/);
  await openView(page, "forecast");
  const [, before, after] = await viewTable(page, -1);
  expect([before[0], after[0], after[3]]).toEqual(["Maple Grove", "Plan 2", expect.stringMatching(/about [89]0%/)]);

  await box(page, "Add a step").selectOption({ label: "Rating" });
  await inset(page, "New rating").fill("500");
  await expectHeadline(page, /needs a rating of 600, and it has 500/);
  await button(page, "Maple Grove").click();
  await expectHeadline(page, /^Maple Grove (?!.*rating)/);
});

test("a created sheet agrees with the pane, and has no error cell however its inputs are changed", async () => {
  const page = await openPane();
  await openSave(page, buildPark(park()));
  await expectHeadline(page, /^Maple Grove/);
  await openView(page, "steps");
  // A Giga Coaster, a Merry-Go-Round and Toilets: the guide's 170.
  await expectText(card(page), /Capacity is 170/);
  for (const name of ["=1+1", "3-4"]) {
    await choose(page, "Add a ride", "burger", "Food Stall");
    await inset(page, "Name").fill(name);
  }
  await expectText(card(page), /Capacity is 200/);
  const steps = await viewTable(page);
  await box(page, "Months").fill("16");
  await openView(page, "forecast");
  await box(page, "Stay slider").press("ArrowRight");
  expect([await box(page, "Stay").inputValue(), await box(page, "Target").inputValue()]).toEqual(["40", "950"]);
  await settled(page);
  const forecast = await viewTable(page);

  await button(page, "Create sheet").click();
  await expectNotice(page, /Created the sheet "RCT2 park"\.(?! These)|Following/);
  expect(await activeSheetName(page)).toBe("RCT2 park");
  await eventually(async () => expect((await below(page, "Forecast")).rows).toHaveLength(18));
  await expectNoErrorCells(page);
  const asText = (rows) => rows.map((row) => row.map((cell) => cell.toLocaleString("en")));
  expect(asText((await below(page, "The threshold, step by step", 2)).rows.slice(1))).toEqual(steps.slice(1));
  const months = (await below(page, "Forecast", 5)).rows.slice(1);
  expect(asText(months.map(([, month, , low, high]) => [month, low, high]))).toEqual(
    forecast.slice(1).map(([month, , low, high]) => [month, low, high]),
  );
  expect((await below(page, "Rides")).rows.slice(-2)).toEqual([["=1+1"], ["3-4"]]);

  await typeInCell(page, (await below(page, "Months")).beside, "40");
  await eventually(async () => expect((await below(page, "Forecast")).rows).toHaveLength(42));
  await expectNoErrorCells(page);
  await typeInCell(page, (await below(page, "Fee")).beside, "500");
  await expectHeadline(page, /Nobody can pay the fee of \$500/);
  await typeInCell(page, (await below(page, "Target")).beside, "60000");
  await eventually(async () =>
    expect((await readCells(page, "A1:A60")).flat()).toContainEqual(expect.stringMatching(/^No plan is enough/)),
  );
  await expectNoErrorCells(page);
});

test("from an empty start, unrated rides are marked, and a what-if stays in its own plan", async () => {
  const page = await openPane();
  await chooseCommand(page, "Start empty");
  await expectHeadline(page, /Open a saved game/);
  await box(page, "Rating").fill("850");
  await expectHeadline(page, /^Plan 1 gets 175 new guests a month/);

  await box(page, "Fee").fill("10");
  await choose(page, "Add a ride", "giga", "Giga Coaster");
  for (const age of ["5", ""]) {
    await inset(page, "Age").fill(age);
    await settled(page);
    await expectHeadline(page, /capacity of 120\. Its fee limit is unknown/);
  }
  await expectText(page.locator(".tc-inset"), /Excitement.*The fee limit needs this/s);
  await inset(page, "Value").fill("8");
  await expectText(page.locator(".tc-inset"), /a value of its own/);

  await openView(page, "steps");
  await button(page, "Add").click();
  await choose(page, "Add a ride", "toilets", "Toilets");
  await box(page, "Name").first().fill("With toilets");
  await expectHeadline(page, /^With toilets/);
  await expectText(card(page), /Capacity is 125/);
  await button(page, "Plan 1").click();
  await expectText(card(page), /Capacity is 120/);
});

test("a plan inserted in a created sheet gets its own name over its chance, and room in the reports", async () => {
  const page = await openPane();
  await button(page, "Create sheet").click();
  await expectNotice(page, /Created the sheet/);
  const [[, name], [, chance]] = (await below(page, "Chance of the target", 2)).rows;
  await page.evaluate(() => {
    const sheet = theorycraft.univer.getActiveWorkbook().getActiveSheet();
    const labels = sheet.getRange("G2:G40").getValues().flat();
    sheet.insertColumnsBefore(7, 1);
    const plan = { Name: "Deserted", Rating: 1, Stay: 1, "Guest cash": 50 };
    for (const [label, value] of Object.entries(plan)) sheet.getRange(1 + labels.indexOf(label), 7).setValue(value);
  });
  // A rating of 1 sends 12.5 guests a month, who stay for one.
  await eventually(async () =>
    expect((await below(page, "Chance of the target", 3)).rows).toEqual([
      ["Plan", "Deserted", name],
      ["Chance", 0, chance],
    ]),
  );
  expect((await readCells(page, "A1:Z400")).flat()).not.toContain("#SPILL!");
});
