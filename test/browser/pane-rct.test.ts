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
  paneOf,
  settled,
} from "./support/pane";
import {
  activeSheetName,
  openSheet,
  readCell,
  readCells,
  selectRange,
  sheetNames,
  shownCells,
  typeInCell,
} from "./support/sheet";

const site = useSite();

const card = (page, id) => page.locator(`.tc-card[data-view=${id}]`);
const inset = (page, label) => page.locator(".tc-inset").getByLabel(label, { exact: true });
const tableOf = (page, id) =>
  card(page, id)
    .locator(".tc-table table")
    .evaluate((table) =>
      [...table.rows].map((row) => [...row.cells].map((cell) => cell.textContent.replaceAll("\u00a0", " "))),
    );

/** At a phone's width the page does not load the grid. */
async function openPane(width = 400) {
  const page = await openSheet(site, { width });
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

async function addressBeside(page, label) {
  const rows = await readCells(page, "A1:J20");
  const row = rows.findIndex((cells) => cells.includes(label));
  return `${String.fromCharCode(66 + rows[row].indexOf(label))}${row + 1}`;
}

const typeBeside = async (page, label, text) => typeInCell(page, await addressBeside(page, label), text);

/** The player's steps lie to the right of the plan, which has the same headers. */
function setFirstStep(page, step) {
  return page.evaluate((cells) => {
    const sheet = theorycraft.univer.getActiveWorkbook().getSheetByName("RCT2 - Steps");
    const rows = sheet.getRange("A1:Z10").getValues();
    const row = rows.findIndex((labels) => labels.lastIndexOf("Action") > 5);
    for (const [label, value] of cells) sheet.getRange(row + 1, rows[row].lastIndexOf(label)).setValue(value);
  }, Object.entries(step));
}

/** The first sheet's answer comes to match, and no sheet then has an error cell. */
function expectAnswer(page, expected) {
  return eventually(async () => {
    expect(await readCell(page, "A2", "RCT2")).toMatch(expected);
    for (const name of await sheetNames(page)) {
      expect([name, (await readCells(page, "A1:Z200", name)).flat().filter((cell) => /^#/.test(cell))]).toEqual([
        name,
        [],
      ]);
    }
  }, 60_000);
}

test("a dropped save gives the verdict, the plan and the check-up in order, and the plan can be edited", async () => {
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
    [...buildPark(park({ objective: { type: 1, year: 2, guests: 450 } }))],
  );
  await page.locator(".tc-headline").dispatchEvent("drop", { dataTransfer });
  await expectNotice(page, /Opened Maple Grove, with 3 rides/);
  await expectHeadline(page, /^Maple Grove .*lose.*450 guests by the end of October, year 2/);
  await settled(page);
  expect(await page.locator(".tc-card h3").allInnerTexts()).toEqual([
    "Do this now",
    "Can I afford it?",
    "Why the rating is what it is",
    "Ride prices",
  ]);
  await expectText(card(page, "plan"), /raises the chance to about [89]0%/);
  await expectText(card(page, "budget"), /\$12,345/);
  const rules = paneOf(page).getByLabel("By the rules of");
  expect(await rules.inputValue()).toBe("openrct2");
  await rules.selectOption("classic");
  await settled(page);

  await button(page, "Keep as a new plan").click();
  await expectHeadline(page, /^Plan 2, with your steps, will probably win/);
  await settled(page);
  const [, before, after] = await tableOf(page, "forecast");
  expect([before[0], after[0], after[3]]).toEqual(["Maple Grove", "Plan 2", expect.stringMatching(/about [89]0%/)]);

  await box(page, "Add a step").selectOption({ label: "Campaign" });
  await inset(page, "Weeks to run").fill("1");
  await expectText(page.locator(".tc-inset"), /at least 2 weeks/);
  await expectHeadline(page, /will not offer a step that is marked/);
  await button(page, "Maple Grove").click();
  await expectHeadline(page, /^Maple Grove (?!.*marked)/);
});

test("a created sheet has the pane's dated plan, and no error cell however its inputs are changed", async () => {
  const page = await openPane(1_400);
  await openSave(page, buildPark(park({ objective: { type: 1, year: 2, guests: 450 } })));
  await expectHeadline(page, /^Maple Grove/);
  for (const name of ["=1+1", "3-4"]) {
    await choose(page, "Add a ride", "burger", "Food Stall");
    await inset(page, "Name").fill(name);
  }
  // A Giga Coaster, a Merry-Go-Round and Toilets are the guide's 170, and each stall adds 15.
  await expectText(card(page, "steps"), /Capacity is 200/);
  await settled(page);
  const dates = (await tableOf(page, "plan")).slice(0, -1).map(([when]) => when);
  expect(dates.at(-1)).toMatch(/year 2$/);

  await button(page, "Create sheet").click();
  await expectNotice(page, /Created the sheet "RCT2"\.(?! These)|Following/);
  expect(await activeSheetName(page)).toBe("RCT2");
  await expectAnswer(page, /^Maple Grove: the chance of 450 guests in 5.5 months .* raise that to 80%/);
  const column = (await shownCells(page, "A1:A60")).flat();
  expect(column.slice(column.indexOf("When")).filter(Boolean)).toEqual(dates);
  expect((await readCells(page, "A1:A30", "RCT2 - Rides")).flat().filter(Boolean).slice(-2)).toEqual(["=1+1", "3-4"]);

  // A step of the player's own counts in both totals, and one that the game would refuse is marked in both.
  await setFirstStep(page, { Action: "campaign", What: "Park advert", Amount: 1 });
  await expectAnswer(page, /will not offer one of your steps. The game sells a campaign for at least 2 weeks/);
  await expectHeadline(page, /will not offer a step that is marked/);
  await settled(page);
  const total = Number((await tableOf(page, "plan")).at(-1).at(-1).replace(/[$,+]/g, ""));
  expect((await readCells(page, "A4:J4")).flat().filter(Boolean).at(-1)).toBe(total);
  expect((await shownCells(page, "B1:B40")).flat()).toContain('✗ Run "Park advert" for 1 week');
  await setFirstStep(page, { Amount: 2 });

  await typeBeside(page, "Fee", "500");
  await expectHeadline(page, /Nobody can pay the fee of \$500/);
  await typeBeside(page, "Target", "60000");
  await selectRange(page, await addressBeside(page, "Months"));
  await page.keyboard.press("Delete");
  await expectAnswer(page, /60,000 guests in 8 months .* No plan/);
  await expectHeadline(page, /60,000 guests in 8 months/);

  // A plan inserted before the first must not take over its figures.
  const expected = await readCell(page, "B4", "RCT2");
  expect(expected).toBeGreaterThan(50);
  await page.evaluate(() => {
    const sheet = theorycraft.univer.getActiveWorkbook().getSheetByName("RCT2 - Park");
    const labels = sheet.getRange("D1:D40").getValues().flat();
    sheet.insertColumnsBefore(4, 1);
    const plan = { Name: "Deserted", Rating: 1, Stay: 1, "Guest cash": 50 };
    for (const [label, value] of Object.entries(plan)) sheet.getRange(labels.indexOf(label), 4).setValue(value);
  });
  await eventually(async () => expect(await readCell(page, "A4", "RCT2 - Now")).toBe("Deserted"));
  await expectAnswer(page, /^Maple Grove: .* No plan/);
  expect(await readCell(page, "B4", "RCT2")).toBe(expected);

  // Without a target, the answer reads one spill from its first cell and another from within.
  await openSave(page, buildPark(park({ objective: { type: 3, year: 0, guests: 0 } })));
  await expectHeadline(page, /to have fun/);
  await button(page, "Create sheet").click();
  await eventually(async () => expect(await readCell(page, "A2")).toMatch(/^Maple Grove should have about \d/), 60_000);
});

test("from an empty start, unrated rides are marked, a what-if stays in its own plan, and a stalled save is refused", async () => {
  const page = await openPane();
  await chooseCommand(page, "Start empty");
  await expectHeadline(page, /Open a saved game/);
  await box(page, "Rating").fill("850");
  await expectText(card(page, "steps"), /175 get in each month/);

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

  await button(page, "Add").click();
  await page.locator(".tc-view-picker select").selectOption("steps");
  await choose(page, "Add a ride", "toilets", "Toilets");
  await box(page, "Name").first().fill("With toilets");
  await expectHeadline(page, /With toilets/);
  await expectText(card(page, "steps"), /Capacity is 125/);
  await button(page, "Plan 1").click();
  await expectText(card(page, "steps"), /Capacity is 120/);

  // One zstd block of 98,047 matches, each of about 65,000 bytes (RFC 8878, 3.1.1.3.2), stalls the reader.
  const endlessMatches = zstdFrame([[2, 9, [0, 255, 255, 255, 0x54, 0, 0, 52, 1]]]);
  await page.clock.install();
  await openSave(page, buildPark(park(), { compression: "zstd", pack: () => endlessMatches }));
  await eventually(async () => {
    await page.clock.fastForward(10_000);
    expect(await page.locator(".tc-message").allInnerTexts()).toContainEqual(expect.stringMatching(/damaged/));
  });
  await openSave(page, buildPark(park()));
  await expectHeadline(page, /Maple Grove/);
});
