// What the pane keeps and shares. None of it needs cells, so the page is narrow and never loads the grid.
import { readFileSync } from "node:fs";
import { StandInExcel } from "../office/support/stand-in";
import { buildSv6, park } from "../rct/saves/builders";
import { eventually, useSite } from "./support/browser";
import { openInExcel } from "./support/excel";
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
  typeOneBuild,
} from "./support/pane";
import { reloadSheet, sharedSheet } from "./support/sheet";

const site = useSite();
const sharedPage = sharedSheet(site, { width: 400 });
const STATE_SETTING = "theorycraft.pane";

async function elswordExample() {
  const page = await sharedPage();
  await openTab(page, "elsword");
  await chooseCommand(page, "Reset to the example");
  return page;
}

/** The clipboard's text and HTML once the button has been pressed. */
async function copiedBy(page, name) {
  await settled(page);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, name).click();
  await eventually(async () => expect(await page.evaluate(() => navigator.clipboard.readText())).not.toBe(""));
  return page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const types = ["text/plain", "text/html"].filter((type) => item.types.includes(type));
    return Promise.all(types.map(async (type) => (await item.getType(type)).text()));
  });
}

test("a message's Undo goes once more is typed, and the history then takes back one change at a time", async () => {
  const page = await elswordExample();
  await button(page, "More for Crit build").click();
  await page.getByRole("menuitem", { name: "Remove" }).click();
  await button(page, "Undo").waitFor();
  await box(page, "Attack").fill("20000");
  expect(await button(page, "Undo").count()).toBe(0);
  await box(page, "Attack").press("Control+z");
  expect([await box(page, "Attack").inputValue(), await button(page, "Crit build").count()]).toEqual(["17373", 0]);
  await button(page, "Undo the last change").click();
  await button(page, "Crit build").waitFor();
  await button(page, "Redo the change").dblclick();
  expect(await box(page, "Attack").inputValue()).toBe("20000");
});

test("a double click adds one box, an ignored 0 is marked, and a closed fold shows what is in it or wrong", async () => {
  const page = await elswordExample();
  const fold = page.getByRole("button", { name: /^Level, buffs/ });
  await fold.click();
  await box(page, "Buff").fill("23");
  await button(page, "Add another: Buff").dblclick();
  const counts = [await box(page, "Buff 2").count(), await box(page, "Buff 3").count()];
  expect([await box(page, "Buff").inputValue(), counts]).toEqual(["23", [1, 0]]);
  await box(page, "Level").fill("0");
  await paneOf(page).getByText("0 counts as an empty box, which means 90.").waitFor();
  await fold.click();
  await expectText(page.locator(".tc-fold-items").first(), "buff 23%");

  await fold.click();
  await box(page, "Buff").fill("lots");
  await fold.click();
  await expectText(fold, "needs correcting");
  await button(page, "Add build").click();
  await expectText(page.getByRole("button", { name: /^Crit build/ }), "needs correcting");
});

test("a table and the verdict are copied with their conclusion, their inputs and a link that opens them", async () => {
  const page = await elswordExample();
  await typeOneBuild(page);
  await box(page, "Name").fill("<b>me</b>");
  await openView(page, "compare");
  await expectHeadline(page, "<b>me</b> deals 1,000 a hit");
  const [text, html] = await copiedBy(page, "Copy table");
  expect(text).toMatch(/^Side by side.*\n.*\w.*\n\n/);
  expect(text).toMatch(/^Expected +1,000$/m);
  expect(text).toContain("<b>me</b>: attack 1,000, weapon attack 1,000, skill 200%, target defense 50%");
  expect(html).toMatch(/<th[^>]*>&lt;b&gt;me&lt;\/b&gt;<\/th>/);

  const link = text.split("\n").at(-1);
  const [verdict] = await copiedBy(page, "Copy verdict");
  expect(verdict).toMatch(/^<b>me<\/b> deals 1,000 a hit.*\(.*skill 200%.*\) http\S+$/);
  expect(verdict.endsWith(link)).toBe(true);
  await chooseCommand(page, "Reset to the example");
  await page.goto(link);
  await expectHeadline(page, "<b>me</b> deals 1,000 a hit");
});

test("a saved park that is dropped on another game's tab opens in its own", async () => {
  const page = await sharedPage();
  await openTab(page, "mtw");
  const dataTransfer = await page.evaluateHandle(
    (base64) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "Mine.SV6"));
      return dropped;
    },
    Buffer.from(buildSv6(park())).toString("base64"),
  );
  await page.locator(".tc-form").dispatchEvent("drop", { dataTransfer });
  await expectText(paneOf(page), "Maple Grove");
  expect(await paneOf(page).getByRole("tab", { selected: true }).getAttribute("value")).toBe("rct");
});

test("inputs, a bad one too, survive a reload and a change of language, which keeps the search as well", async () => {
  const page = await elswordExample();
  await box(page, "Attack").fill("lots");
  await openTab(page, "rct");
  await box(page, "Guests").fill("123");
  await reloadSheet(page);
  expect(await box(page, "Guests").inputValue()).toBe("123");
  await openTab(page, "elsword");
  await box(page, "Critical").fill("33");
  await openTab(page, "functions");
  await box(page, "Find a function").fill("gems");
  await button(page, "한국어").click();
  expect(await box(page, "함수 찾기").inputValue()).toBe("gems");
  await openTab(page, "elsword");
  expect([await box(page, "공격력").inputValue(), await box(page, "크리티컬").inputValue()]).toEqual(["lots", "33"]);
  await button(page, "English").click();
});

test("a link carries negative values, and Undo reaches past it after typing and a reload", async () => {
  const page = await elswordExample();
  await box(page, "Target defense").fill("-12.5");
  const [link] = await copiedBy(page, "Copy link");
  const headline = await page.locator(".tc-headline").innerText();

  await chooseCommand(page, "Reset to the example");
  await box(page, "Attack").fill("77777");
  await page.goto("about:blank");
  await page.goto(link);
  await expectHeadline(page, headline);
  expect([await box(page, "Target defense").inputValue(), new URL(page.url()).hash]).toEqual(["-12.5", ""]);
  await box(page, "Critical").fill("1");
  await settled(page);
  await reloadSheet(page);
  for (let step = 0; step < 2; step++) await button(page, "Undo the last change").click();
  expect(await box(page, "Attack").inputValue()).toBe("77777");

  await page.goto(link.slice(0, -9));
  await expectNotice(page, "damaged or cut short");
  expect(await box(page, "Attack").inputValue()).toBe("77777");
});

test("in Excel a newer version's state is kept until it is discarded, and then a pasted link's inputs are saved", async () => {
  const excel = new StandInExcel();
  const newer = JSON.stringify('{"version":99}');
  excel.settings[STATE_SETTING] = newer;
  const { page } = await openInExcel(site, { excel });
  await expectNotice(page, "newer version");
  await box(page, "Attack").fill("4321");
  await settled(page);
  expect(excel.settings[STATE_SETTING]).toBe(newer);
  await button(page, "Discard them and save from now on").click();
  await eventually(() => expect(excel.settings[STATE_SETTING]).toContain("4321"));

  const { link } = JSON.parse(readFileSync("test/frozen/links-v1.json", "utf8")).find(({ game }) => game === "rct");
  await chooseCommand(page, "Open a link…");
  const paste = async (text) => {
    await page.getByLabel("Paste a Theorycraft link").fill(text);
    await page.keyboard.press("Enter");
  };
  await paste(link.slice(0, -5));
  await expectText(page.getByRole("dialog"), "damaged or cut short");
  await paste(link);
  await expectHeadline(page, /3-4.*680/);
  const headline = await page.locator(".tc-headline").innerText();
  await eventually(() => expect(JSON.stringify(excel.settings)).toContain("3-4"));

  await button(page, "Create sheet").click();
  await expectNotice(page, /Created the sheet/);
  await page.close();
  await expectHeadline((await openInExcel(site, { excel })).page, headline);
});
