import { transpose } from "../support/formulas";
import { downloaded, eventually, useSite } from "./support/browser";
import {
  box,
  button,
  expectHeadline,
  expectNotice,
  expectText,
  openView,
  settled,
  sheetSection,
  unpadded,
  viewTable,
} from "./support/pane";
import { activeSheetName, openSheet, readCells, sheetNames } from "./support/sheet";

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
