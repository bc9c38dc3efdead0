import { readFileSync } from "node:fs";
import { StandInExcel } from "../office/support/stand-in";
import { eventually, useSite } from "./support/browser";
import { openInExcel } from "./support/excel";
import { box, button, chooseCommand, expectHeadline, expectNotice, expectText, openTab, settled } from "./support/pane";
import { openSheet, reloadSheet, sheetNames } from "./support/sheet";

const site = useSite();

const STATE_SETTING = "theorycraft.pane";

async function copiedLink(page) {
  await button(page, "Copy link").click();
  await expectNotice(page, "Link copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("the pane's inputs, a bad one too, survive a reload and a change of language", async () => {
  const page = await openSheet(site);
  await box(page, "Attack").fill("lots");
  await openTab(page, "rct");
  await box(page, "Guests").fill("123");
  await reloadSheet(page);
  expect(await box(page, "Guests").inputValue()).toBe("123");
  await openTab(page, "elsword");
  await box(page, "Critical").fill("33");
  await button(page, "한국어").click();
  await eventually(async () =>
    expect([await box(page, "공격력").inputValue(), await box(page, "크리티컬").inputValue()]).toEqual(["lots", "33"]),
  );
});

test("a link carries negative values to another window, where opening it can be undone, even after a reload", async () => {
  const sender = await openSheet(site);
  await box(sender, "Target defense").fill("-12.5");
  await settled(sender);
  const headline = await sender.locator(".tc-headline").innerText();
  const link = await copiedLink(sender);

  const page = await openSheet(site);
  await box(page, "Attack").fill("777");
  await page.goto("about:blank");
  await page.goto(link);
  await expectHeadline(page, headline);
  expect([await box(page, "Target defense").inputValue(), new URL(page.url()).hash]).toEqual(["-12.5", ""]);
  await reloadSheet(page);
  await button(page, "Undo the last change").click();
  expect(await box(page, "Attack").inputValue()).toBe("777");

  await page.goto(link.slice(0, -9));
  await expectNotice(page, "damaged or cut short");
  expect([await box(page, "Attack").inputValue(), await sheetNames(page)]).toEqual(["777", ["Welcome"]]);
});

describe("through the real office.js, against the stand-in for Excel", () => {
  test("the pane takes a pasted link, keeps it with the workbook, and creates its sheet", async () => {
    const { page, excel } = await openInExcel(site);
    const { link } = JSON.parse(readFileSync("test/frozen/links-v1.json", "utf8")).find(({ game }) => game === "rct");
    await chooseCommand(page, "Open a link…");
    const paste = async (text) => {
      await page.getByLabel("Paste a Theorycraft link").fill(text);
      await page.keyboard.press("Enter");
    };
    await paste(link.slice(0, -5));
    await expectText(page.getByRole("dialog"), "damaged or cut short");
    await paste(link);
    await expectHeadline(page, /^3-4 is on course to win.*against a target of 680/);
    await eventually(() => expect(JSON.stringify(excel.settings)).toContain("3-4"));

    await button(page, "Create sheet").click();
    await expectNotice(page, 'Created the sheet "RCT2 park"');
    await page.close();
    await expectHeadline(
      (await openInExcel(site, { excel })).page,
      /^3-4 is on course to win.*against a target of 680/,
    );
  });

  test("a state from a newer version is kept until the player discards it", async () => {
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
  });
});
