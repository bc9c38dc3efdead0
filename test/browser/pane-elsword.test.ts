import { transpose } from "../support/formulas";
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
  sheetSection,
  unpadded,
  viewTable,
} from "./support/pane";
import { activeSheetName, openSheet, readCells, reloadSheet, sheetNames, typeInCell } from "./support/sheet";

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
  const hitsFor = async (chance) =>
    (await sheetSection(page, "Hits for each chance to kill")).find(([first]) => first === chance);
  const inPane = (await viewTable(page, 1)).find(([first]) => first === "90%");
  await eventually(async () => expect(await hitsFor("90%")).toEqual(inPane));
  const hpRow = (await readCells(page, "A1:A40")).findIndex(([label]) => label === "Target HP") + 1;
  await typeInCell(page, `B${hpRow}`, "1");
  await eventually(async () => expect(await hitsFor("90%")).toEqual(["90%", "1", "1"]));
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
  expect(await box(page, "Name").inputValue()).toBe("Add build");
  await button(page, "Crit build 2").click();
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

test("a rotation goes from an empty start to a verdict and a sheet", async () => {
  const page = await openSheet(site);
  await chooseCommand(page, "Start empty");
  await box(page, "Attack").fill("1000");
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
  await expectHeadline(page, /^Build 2 is 4\.17% stronger than Build 1: 25,000 a rotation against 24,000/);

  // A level reaches the build that is not shown: at level 200 the points are 62.5%, for 1,312.5 a hit.
  await paneOf(page).getByRole("button", { name: "Level, buffs and bonuses" }).click();
  await box(page, "Level").fill("200");
  await expectHeadline(page, /against 21,000/);

  await openView(page, "clears");
  await box(page, "Target HP").fill("25000");
  await expectText(page.locator(".tc-card"), /in one rotation: Build 1 .*, Build 2 50\.00%/);
  await openView(page, "rotation");
  await createSheet(page, "Elsword builds");
  await expectSection(page, "Whole rotation", transpose(await viewTable(page)));
  await expectNoErrorCells(page);
});

test("today's game goes from a pasted window to stones and a sheet, apart from 2016", async () => {
  const page = await openSheet(site);
  await button(page, "Today").click();
  await chooseCommand(page, "Start empty");
  await page.evaluate(() => navigator.clipboard.writeText("공격력 1,000\n크리티컬 확률 20%\n양극화 65%\n동작 속도 9%"));
  await box(page, "Paste the stat window").press("ControlOrMeta+V");
  await expectNotice(page, "Now type Max attack");
  await box(page, "Max attack").fill("1400");
  await box(page, "Weapon attack").fill("300");
  // 1,000 × (1 + 20% × 50%) × (1 + 60%)
  await expectHeadline(page, /^Real combat power is 1,760\./);
  await expectText(page.locator(".tc-card"), /past a cap: Polarize 5%/);

  await openView(page, "stones");
  await box(page, "Slots").fill("1");
  await expectText(page.locator(".tc-card"), /For 1 empty slot, .* by \+2\.73%/);
  await button(page, "Put these stones in").click();
  await expectHeadline(page, /^Real combat power is 1,808\./);
  expect(await box(page, "Critical").inputValue()).toBe("26");

  await createSheet(page, "Elsword today");
  await eventually(async () => expect((await sheetSection(page, "In a fight"))[1][1]).toBe("1,808"));
  await expectNoErrorCells(page);

  await button(page, "2016").click();
  await expectHeadline(page, /^Crit build is/);
  await reloadSheet(page);
  await button(page, "Today").click();
  await expectHeadline(page, /1,808/);
});
