import { StandInExcel } from "../office/support/stand-in";
import { accessibilityFaults } from "./support/axe";
import { eventually, useSite } from "./support/browser";
import { officeContext, openInExcel } from "./support/excel";
import { box, button, chooseCommand, expectHeadline, expectText, openTab, openView, settled } from "./support/pane";

const site = useSite();

let context;

/** All in one window, where a second load costs half as much. Each has a workbook of its own. */
async function openPane({ locale = "en-US", background = "#FFFFFF" } = {}) {
  site.kept.add((context ??= await officeContext(site, { width: 320 })));
  for (const earlier of context.pages()) await earlier.close();
  const { page } = await openInExcel(site, { excel: new StandInExcel({ locale, background }), context });
  await settled(page);
  return page;
}

async function unfoldAll(page) {
  await page
    .locator('.tc-fold .fui-AccordionHeader__button[aria-expanded="false"]')
    .evaluateAll((folds) => folds.forEach((fold) => fold.click()));
  await page.locator(".tc-record-line button").evaluateAll((lines) => lines[0]?.click());
}

/** The parts of the pane that would scroll sideways, or be clipped. */
function overflowing(page) {
  return page
    .locator("html, .tc-tabs, .tc-language, .tc-commands, .tc-answers, .tc-form, .tc-finder")
    .evaluateAll((parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className));
}

test.each([
  ["en-US", "light", "#FFFFFF"],
  ["ko-KR", "dark", "#202020"],
])("in %s and the %s theme, all meets WCAG 2.1 AA, and fits in 320 pixels", async (locale, _, background) => {
  const page = await openPane({ locale, background });
  expect(await page.locator(".tc-pane").getAttribute("lang")).toBe(locale.slice(0, 2));
  async function resize(width) {
    await page.setViewportSize({ width, height: 800 });
    await page.locator(".tc-view-picker").waitFor({ state: width < 720 ? "attached" : "detached" });
    await settled(page);
  }

  for (const game of ["elsword", "mtw", "rct"]) {
    await openTab(page, game);
    // The answer comes first: its sentence under the tabs, and its chart or table in the window's upper half.
    const topOf = async (selector) => (await page.locator(selector).first().boundingBox()).y;
    expect(await topOf(".tc-headline")).toBeLessThan(110);
    expect(await topOf(".tc-card :is(canvas, .tc-table)")).toBeLessThan(350);
    await unfoldAll(page);
    expect(await accessibilityFaults(page)).toEqual([]);
    const views = await page.locator(".tc-view-picker option").evaluateAll((all) => all.map(({ value }) => value));
    for (const view of views) {
      await openView(page, view);
      expect([view, await overflowing(page)]).toEqual([view, []]);
    }
    // The form is the same in a wide pane, where every view is shown.
    await resize(1200);
    expect(await accessibilityFaults(page, ".tc-answers")).toEqual([]);
    await resize(320);
  }

  await openTab(page, "elsword");
  await page.locator(".tc-number input").first().fill("lots");
  await page.locator(".tc-commands button").nth(1).click();
  await page.locator(".tc-message").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await openTab(page, "functions");
  await page.locator(".tc-function button").first().click();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("the keyboard alone changes tab, view and unit, and its focus stays near a control that goes away", async () => {
  const page = await openPane();
  async function tabTo(name) {
    for (let presses = 0; presses < 40; presses++) {
      await page.keyboard.press("Tab");
      if (await box(page, name).evaluate((element) => element === document.activeElement)) return;
    }
    throw new Error(`Tab never reached ${name}.`);
  }
  for (const key of ["Tab", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await tabTo("Next view");
  await page.keyboard.press("Enter");
  await expectText(page.locator(".tc-card"), "The cheapest mix that wins 4 melees in 5 against Spearmen");
  await tabTo("Enemy: unit");
  await page.keyboard.type("peasa");
  await page.keyboard.press("Enter");
  await expectHeadline(page, "should beat Peasants");

  const expectFocusOn = (selector) =>
    eventually(async () => expect(await page.locator(`${selector}:focus`).count()).toBe(1));
  await openTab(page, "rct");
  await button(page, "Remove Toilets").press("Enter");
  await expectFocusOn(".tc-list");
  await button(page, "Undo").press("Enter");
  await expectFocusOn(".tc-pane");
  await chooseCommand(page, "Open a link…");
  await page.getByRole("dialog").getByRole("textbox").press("Escape");
  await expectFocusOn('[aria-label="More commands"]');
});
