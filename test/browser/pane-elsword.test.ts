import { gzipSync } from "node:zlib";
import { transpose } from "../support/formulas";
import { SAME_GEAR, SAME_GEAR_VERDICT, TWO_SETS } from "../taskpane/elsword/sets";
import { downloaded, eventually, useSite } from "./support/browser";
import {
  box,
  button,
  chooseCommand,
  expectHeadline,
  expectNotice,
  expectText,
  openView,
  paneOf,
  settled,
  unpadded,
  viewTable,
} from "./support/pane";
import { activeSheetName, openSheet, readCells, reloadSheet, sharedSheet, sheetNames } from "./support/sheet";

const site = useSite();
const openWithGrid = sharedSheet(site);

/** A phone's page, which never loads the grid. */
async function openForm(hash = "") {
  const page = await openSheet(site, { width: 400, hash });
  await settled(page);
  return page;
}

const linkTo = (version, inputs) =>
  `#share=${version}.${gzipSync(JSON.stringify({ game: "elsword", inputs })).toString("base64url")}`;

async function createSheet(page, name) {
  await button(page, "Create sheet").click();
  await eventually(async () => expect(await activeSheetName(page)).toBe(name));
}

/** A sheet's cells as it displays them. */
const displayed = (page, name) =>
  page.evaluate(
    (name) => theorycraft.univer.getActiveWorkbook().getSheetByName(name).getRange("A1:P60").getDisplayValues(),
    name,
  );

/** Waits until the sheet shows each of these rows, somewhere, as neighbouring cells. */
function expectRows(page, name, rows) {
  const joined = (grid) => unpadded(grid).map((row) => `|${row.join("|")}|`);
  return eventually(async () => {
    const text = joined(await displayed(page, name)).join("\n");
    for (const row of joined(rows)) expect(text).toContain(row);
  });
}

/** Enters values to the right of the last cell with this label, starting `down` and `across` from it. */
async function enter(page, name, label, [down, across], values) {
  const grid = await displayed(page, name);
  const row = grid.findLastIndex((cells) => cells.includes(label));
  const corner = [row + down, grid[row].lastIndexOf(label) + across];
  await page.evaluate(
    ([name, corner, values]) => {
      const sheet = theorycraft.univer.getActiveWorkbook().getSheetByName(name);
      sheet.getRange(...corner, values.length, values[0].length).setValues(values);
    },
    [name, corner, values],
  );
}

async function expectNoErrorCells(page) {
  for (const name of await sheetNames(page)) {
    await eventually(async () =>
      expect((await readCells(page, "A1:P80", name)).flat().filter((cell) => /^#/.test(cell))).toEqual([]),
    );
  }
}

test("Elsword goes from form to chart to a sheet that takes a third build", async () => {
  const page = await openWithGrid();
  await settled(page);
  const before = await viewTable(page);
  const typed = { Attack: "20,000", Critical: "100", Maximize: "0", Additional: "", Name: "=1+1" };
  for (const [label, text] of Object.entries(typed)) await box(page, label).fill(text);
  // 20,000 × 1452% × (1 − 40%) × 1.5
  await expectHeadline(page, /^=1\+1 is .* stronger than Add build: 261,360 a hit/m);
  await settled(page);
  const chart = await viewTable(page);
  expect(chart).not.toEqual(before);
  expect(chart.find(([skill]) => skill === "1,000%")[1]).toBe("180,000");

  const picture = await downloaded(page, () => button(page, "Save as PNG").first().click());
  expect([picture.name, picture.buffer.subarray(1, 4).toString()]).toEqual(["Damage against skill.png", "PNG"]);

  const name = "Elsword builds";
  await createSheet(page, name);
  await expectRows(page, name, [["=1+1 is 13.65% stronger than Add build: 261,360 a hit against 229,964."]]);
  for (const [view, tab] of [
    ["compare", "Details"],
    ["split", "Best split"],
  ]) {
    await openView(page, view);
    await expectRows(page, `${name} - ${tab}`, transpose(await viewTable(page)));
  }
  await openView(page, "kills");
  await expectRows(page, `${name} - Kills`, (await viewTable(page, 1)).slice(1));
  await enter(page, `${name} - Kills`, "Target HP", [0, 1], [[1]]);
  await expectRows(page, `${name} - Kills`, [["90%", "1", "1"]]);

  // With no stats, a hit is its attack times its skill.
  await enter(page, name, "Attack", [-1, 3], [["Third"], [30_000], [7_000], [10]]);
  await expectRows(page, name, [["Third", "300,000", "+14.78%"]]);
  await expectHeadline(page, /^Third is 14\.78% stronger than =1\+1/m);
  await expectNoErrorCells(page);
});

test("a rotation goes from an empty start to a verdict and a sheet that takes another skill", async () => {
  const page = await openWithGrid();
  await chooseCommand(page, "Start empty");
  await box(page, "Attack").fill("1000");
  await expectHeadline(page, /With no weapon attack/);
  await box(page, "Weapon attack").fill("1000");
  await box(page, "Critical").fill("20020");
  await box(page, "Critical: unit").selectOption({ label: "pts" });
  expect(await box(page, "Critical points").inputValue()).toBe("20020");
  await button(page, "Add").click();
  await box(page, "Additional").fill("100");
  await button(page, "Add a skill").click();
  const skill = paneOf(page).getByRole("group", { name: "Rotation: Skill 1", exact: true });
  await skill.getByLabel("Skill", { exact: true }).fill("100");
  await skill.getByLabel("Hits", { exact: true }).fill("16");
  // 20,020 points are 100% at level 90: a hit of 1,500 against one of 1,562.5.
  await expectHeadline(page, /^Build 2 is 4\.17% stronger than Build 1: 25,000 a rotation against 24,000/m);

  // A level reaches the build that is not shown: at level 200 the points are 62.5%, for 1,312.5 a hit.
  await paneOf(page).getByRole("button", { name: "Level, buffs and bonuses" }).click();
  await box(page, "Level").fill("200");
  await expectHeadline(page, /against 21,000/);

  await openView(page, "clears");
  await box(page, "Target HP").fill("25000");
  await expectText(page.locator(".tc-card"), /in one rotation: Build 1 .*, Build 2 50\.00%/);
  await openView(page, "rotation");
  await button(page, "Create sheet").click();
  await expectNotice(page, /Created/);
  const name = await activeSheetName(page);
  await expectRows(page, `${name} - Details`, transpose(await viewTable(page)));
  // Two more hits of 100% add 2,625 and 3,125.
  await enter(page, name, "Skill 1", [1, 0], [["More", 1, 2, 1]]);
  await expectRows(page, name, [["Build 2 is 19.05% stronger than Build 1: 28,125 a rotation against 23,625."]]);
  await expectRows(page, `${name} - Details`, [["25,000", "3,125"]]);
  await expectNoErrorCells(page);
});

test("two sets have one verdict in the pane and in the sheet", async () => {
  const page = await openWithGrid();
  await page.evaluate((hash) => (location.hash = hash), linkTo(3, TWO_SETS));
  const verdict =
    "At their best stones, B is 0.73% stronger than A: 6,303,996 in power against 6,258,603. As they are, A leads by 0.91%.";
  await expectHeadline(page, verdict);
  await createSheet(page, "Elsword today");
  await expectRows(page, "Elsword today", [
    [verdict],
    ["A", "6,034,115", "6,258,603"],
    ["B", "5,979,848", "6,303,996"],
  ]);
  await expectNoErrorCells(page);

  await enter(
    page,
    "Elsword today",
    "Critical stones",
    [0, 1],
    [
      [0, 0],
      [0, 0],
      [0, 0],
    ],
  );
  const asTheyAre = "As they are, A is 0.91% stronger than B: 6,034,115 in power against 5,979,848.";
  await expectRows(page, "Elsword today", [[asTheyAre]]);
  await expectHeadline(page, asTheyAre);

  await page.evaluate((hash) => (location.hash = hash), linkTo(3, SAME_GEAR));
  await expectHeadline(page, SAME_GEAR_VERDICT);
  await createSheet(page, "Elsword today 2");
  await expectRows(page, "Elsword today 2", [[SAME_GEAR_VERDICT]]);
});

test("builds are added, duplicated, copied and split, each on its own", async () => {
  const page = await openForm();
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
  expect(await box(page, "Name").inputValue()).toBe("Add build");
  await button(page, "Crit build 2").click();
  await box(page, "Critical points").fill("1430");
  await button(page, "Add").click();
  await openView(page, "compare");
  const critical = async () => (await viewTable(page)).find(([label]) => label === "Critical").slice(1);
  expect(await critical()).toEqual(["80%", "40%", "10%", "0%"]);

  await openView(page, "split");
  await button(page, "Apply to Crit build").click();
  await expectText(page.locator(".tc-card"), /No split makes Crit build stronger/);
  await button(page, "Undo").click();
  await openView(page, "compare");
  expect(await critical()).toEqual(["80%", "40%", "10%", "0%"]);
});

test("a bad value is flagged beside its box, and the rest stays", async () => {
  const page = await openForm();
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
  await box(page, "Weapon attack").fill("");
  await expectText(weapon.locator(".tc-fault"), /weapon's own tooltip/);
  await expectHeadline(page, /^Crit build: weapon attack is needed/);
  await expectText(page.locator(".tc-card"), "No answer yet");
});

test("an old link without a weapon attack opens with that box marked", async () => {
  const page = await openForm(
    linkTo(1, { tables: { builds: [{ attack: "17373", critical: "80" }] }, settings: {}, selected: 0 }),
  );
  // 17,373 × (1 + 80% × 50%)
  await expectHeadline(page, /deals 24,322 a hit\.\s+With no weapon attack/);
  expect([
    await box(page, "Weapon attack").getAttribute("aria-invalid"),
    await box(page, "Critical").inputValue(),
  ]).toEqual(["true", "80"]);
});

test("today's game goes from a dungeon and a pasted window to stones, apart from 2016", async () => {
  const page = await openForm();
  await button(page, "Today").click();
  await chooseCommand(page, "Start empty");
  await box(page, "Dungeon").selectOption("Rosso Raid");
  const pasteBox = box(page, "Paste the stat window");
  async function paste(text) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await pasteBox.press("ControlOrMeta+V");
  }
  // A text that was not all read stays, but is no part of the next one, whose attack is lower.
  await paste("Attack 9,000\nLuck 3%");
  await expectNotice(page, '"Luck 3%" is left out');
  await paste("공격력 2k\n크리티컬 확률 20%\n양극화 65%\n동작 속도 9%\n행운 3%");
  await expectNotice(page, "Now type Max attack");
  await box(page, "Max attack").fill("2800");
  // 2,000 × (1 + 20% × 50%) × (1 + 60%), of which the dungeon takes half.
  await expectHeadline(page, /Real combat power is 1,760\./);
  expect(await box(page, "Strength share").getAttribute("placeholder")).toBe("15");

  await box(page, "Slots").fill("1");
  await expectText(page.locator(".tc-card"), /Character 1: put in 1 Critical \(\+2\.73%\)/);
  await button(page, "Put them in Character 1").click();
  await expectHeadline(page, /Real combat power is 1,808\./);
  const held = paneOf(page).getByRole("group", { name: "Stones: Critical", exact: true }).getByLabel("Now");
  expect([await box(page, "Critical").inputValue(), await held.inputValue()]).toEqual(["26", "1"]);
  await openView(page, "fight");
  await expectText(page.locator(".tc-card"), /past a cap: Polarize 5%/);

  await button(page, "Add").click();
  expect(await pasteBox.inputValue()).toBe("");
  await held.fill("3");
  await button(page, "Character 1").click();
  expect(await held.inputValue()).toBe("1");

  await button(page, "2016").click();
  await expectHeadline(page, /Crit build is/);
  await reloadSheet(page);
  await button(page, "Today").click();
  await expectHeadline(page, /1,808/);
  expect(await box(page, "Dungeon").inputValue()).toBe("Rosso Raid");
});
