import { eventually, useSite } from "./support/browser";
import {
  addSheet,
  cellMessage,
  copyAndPaste,
  expectCell,
  openSheet,
  readCells,
  reloadSheet,
  selectRange,
  sheetNames,
  shownCells,
  typeAndLeave,
  typeInCell,
} from "./support/sheet";

const site = useSite();

async function expectMessage(page, address, pattern) {
  await selectRange(page, address);
  await eventually(async () => expect(await cellMessage(page)).toMatch(pattern));
}

test.each(["en", "ko"])("the welcome sheet shows the guides' figures in %s", async (language) => {
  const page = await openSheet(site, { language });
  // The guides' own figures, but for four by hand: 17373 × 14.52 and 1.5 times that, 1.9% × 1.2^5, and
  // 0.06 × 0.95 ÷ (1 − 0.94 × 0.95). 15.22% is the normal tail beyond 0.275 ÷ 0.2678.
  const figures = [
    ["98.36%", "132.81%", "252,256", "378,384", "2.00%", "15.22%"],
    ["4.73%", "1.90%", "3.80%", "17", "85.00%", "53.27%"],
    ["700", "175", "1.07%", "2.3", "120"],
  ];
  const results = async () => (await shownCells(page, "D1:D40")).flat().filter((text) => /^[\d#]/.test(text));
  await eventually(async () => expect(await results()).toEqual(figures.flat()));
});

test("a typed formula of each game gives the right number", async () => {
  const page = await openSheet(site);
  await addSheet(page);
  const formulas = [
    ["=ELS.DAMAGE(10000,200%,100%)", 10000 * 2 * 1.5],
    ["=ELS.MAXPROB(0)", 0.02],
    ["=MTW.CTK(7,2)", 0.019 * 1.2 ** 5],
    ["=RCT.SPAWNTHRESH(850)", 700],
    ["=rct.spawnthresh(850,171,,,,1)", 700 + 700 / 4],
  ];
  for (const [row, [formula, result]] of formulas.entries()) {
    await typeInCell(page, `A${row + 1}`, formula);
    await expectCell(page, `A${row + 1}`, result);
  }
});

test("an unformatted number is shown to fit its column, and keeps every digit when edited or copied", async () => {
  const page = await openSheet(site);
  await addSheet(page);
  await typeInCell(page, "A1", "358712.345678912");
  await typeInCell(page, "A2", "=MTW.CTK({7;3},2)");
  await expectCell(page, "A3", 0.0228);
  // How many digits fit depends on the font that stands in for Arial.
  const fitted = [expect.stringMatching(/^358712\.(3|35)$/), expect.stringMatching(/^0\.04727(8|81)$/), "0.0228"];
  expect((await shownCells(page, "A1:A3")).flat()).toEqual(fitted);
  await selectRange(page, "A1");
  await page.keyboard.press("F2");
  await typeAndLeave(page, "3", "Enter");
  await expectCell(page, "A1", 358712.3456789123);

  await typeInCell(page, "C1", "=A1:A2/3");
  await expectCell(page, "C2", (0.019 * 1.2 ** 5) / 3);
  for (const [from, to, keys] of [
    ["A1:A2", "E1", "Control+v"],
    ["C1:C2", "F1", "Control+Shift+v"],
    ["C2", "G1", "Control+v"],
    ["A2:A3", "H1", "Control+v"],
  ]) {
    await copyAndPaste(page, from, to, keys);
    await eventually(async () => expect(await readCells(page, to)).toEqual([[expect.any(Number)]]));
  }
  await expectCell(page, "E1", 358712.3456789123);
  await expectCell(page, "F1", 358712.3456789123 / 3);
  await expectCell(page, "F2", (0.019 * 1.2 ** 5) / 3);
  await expectCell(page, "G1", (0.019 * 1.2 ** 5) / 3);
  await expectCell(page, "H2", 0.0228);
});

test("a spill's bad cell shows its message, after a reload and in the other language too", async () => {
  const page = await openSheet(site);
  await addSheet(page);
  await typeInCell(page, "A1", '=RCT.SPAWNTHRESH({200;"lots";850})');
  await eventually(async () => expect(await readCells(page, "A1:A3")).toEqual([[50], ["#VALUE!"], [700]]));
  await expectMessage(page, "A2", /A2 #VALUE! .*rating.*"lots"/);
  await expectMessage(page, "A3", /^$/);
  await reloadSheet(page);
  await expectMessage(page, "A2", /rating.*"lots"/);

  await page.locator("#pane").getByRole("button", { name: "한국어" }).click();
  await page.getByRole("button", { name: "Excel에 설치" }).waitFor();
  await page.locator("#pane").getByRole("button", { name: "English" }).waitFor();
  expect([await sheetNames(page), new URL(page.url()).search]).toEqual([["시작", "Sheet1"], "?lang=ko"]);
  await expectMessage(page, "A2", /"lots".*[가-힣]/);
  await typeInCell(page, "C1", "=MTW.CTK(0,0)");
  await expectCell(page, "C1", 0.019);
});

test.each([
  ["en-US", "", "functions.json"],
  ["ko-KR", "", "functions.ko.json"],
  ["ko-KR", "en", "functions.json"],
])("in a %s browser with ?lang=%s, autocomplete offers the help in %s", async (locale, language, file) => {
  const { functions } = await (await fetch(site.url + file)).json();
  const { description, parameters } = functions.find(({ name }) => name === "MTW.CTK");
  const page = await openSheet(site, { locale, language });
  await selectRange(page, "A30");
  await page.keyboard.type("=MTW.CT", { delay: 10 });
  await page.getByText(description).first().waitFor();
  await page.keyboard.press("Tab");
  await page.getByText(parameters[0].description).first().waitFor({ state: "attached" });
  await typeAndLeave(page, "7,2)", "Enter");
  await expectCell(page, "A30", 0.019 * 1.2 ** 5);
});

test("a new user types a three-build comparison with Tab and Enter, mends a slip, and reads the answer", async () => {
  const page = await openSheet(site);
  await addSheet(page);
  const table = [
    ["Name", "Plain", "Crit", "Add"],
    ["Attack", "10,000", "10000", "10000"],
    ["Skill", "100%", "100%", "100%"],
    ["Critical", "0", "80", "0"],
    ["Additional", "0", "0", "80%"],
  ];
  await selectRange(page, "A1");
  for (const row of table) {
    for (const [column, text] of row.entries()) await typeAndLeave(page, text, column < 3 ? "Tab" : "Enter");
  }
  await typeInCell(page, "A7", "=ELS.COMPARE(A1:D5)");
  await expectMessage(page, "A7", /Crit.*80%/);
  await typeInCell(page, "C4", "80%");
  // 10000 × (1 + 0.5 × 80%), and 10000 + 0.5625 × 10000 × 80%.
  await expectCell(page, "B9", 14_000);
  await expectCell(page, "B10", 14_500);
  await expectCell(page, "C10", 0.45);
  expect((await readCells(page, "A7:A10")).flat()).toEqual(["Build", "Plain", "Crit", "Add"]);
});
