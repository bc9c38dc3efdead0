import { eventually } from "./browser";

export const paneOf = (page) => page.locator(".tc-pane");

/** Waits until no answer is pending. */
export async function settled(page) {
  await paneOf(page).waitFor();
  await eventually(async () => expect(await page.locator('.tc-pane [aria-busy="true"]').count()).toBe(0));
}

/** By position, which is the same in both languages. */
export async function openTab(page, id) {
  await page.locator(".tc-tabs [role=tab]").nth(["elsword", "mtw", "rct", "functions"].indexOf(id)).click();
  await settled(page);
}

/** A lead view is always there, and so is every view in a wide pane. */
export async function openView(page, id) {
  const isShown = (await page.locator(`.tc-card[data-view="${id}"]`).count()) > 0;
  if (!isShown) await page.locator(".tc-view-picker select").selectOption(id);
  await settled(page);
}

export function box(page, label) {
  return paneOf(page).getByLabel(label, { exact: true });
}

export function button(page, name) {
  return paneOf(page).getByRole("button", { name, exact: true });
}

export function expectText(locator, expected) {
  return eventually(async () => expect(await locator.innerText()).toMatch(expected));
}

export const expectHeadline = (page, expected) => expectText(page.locator(".tc-headline"), expected);
export const expectNotice = (page, expected) =>
  eventually(async () =>
    expect((await page.locator(".tc-message, .tc-following").allInnerTexts()).join("\n")).toMatch(expected),
  );

export async function chooseCommand(page, name) {
  await button(page, "More commands").click();
  await page.getByRole("menuitem", { name }).click();
}

/** The view's first or last table as text, whether it is shown or is there for screen readers. */
export function viewTable(page, position = 0) {
  return page
    .locator(".tc-card table")
    .nth(position)
    .evaluate((table) => [...table.rows].map((row) => [...row.cells].map((cell) => cell.textContent)));
}

/** The rows under a heading of the sheet in view, as the sheet displays them. */
export async function sheetSection(page, heading) {
  const rows = await page.evaluate(() =>
    theorycraft.univer.getActiveWorkbook().getActiveSheet().getRange("A1:N200").getDisplayValues(),
  );
  const below = rows.slice(rows.findIndex(([first]) => first === heading) + 1);
  const section = below.slice(
    0,
    below.findIndex((row) => row.every((cell) => cell === "")),
  );
  const width = Math.max(...section.map((row) => row.findLastIndex((cell) => cell !== "") + 1));
  return section.map((row) => row.slice(0, width));
}

/** Figures lose the zeros that only the sheet pads them with, and the marks that only the pane puts on a near certainty. */
export function unpadded(rows) {
  return rows.map((row) =>
    row.map((cell) =>
      cell
        .replace("<0.01%", "0%")
        .replace(">99.99%", "100%")
        .replace(/(\.\d*?)0+(%?)$/, "$1$2")
        .replace(/\.(%?)$/, "$1"),
    ),
  );
}

/** One Elsword build, whose hit is 1,000 × 200% × (1 − 50%). */
export async function typeOneBuild(page) {
  await chooseCommand(page, "Start empty");
  await expectHeadline(page, 'Fill in "Build 1: attack"');
  const boxes = { Attack: "1000", "Weapon attack": "1000", Skill: "200", "Target defense": "50" };
  for (const [label, text] of Object.entries(boxes)) await box(page, label).fill(text);
  await expectHeadline(page, "deals 1,000 a hit");
}
