import { eventually, useSite } from "./support/browser";
import {
  activeSheetName,
  addFilledSheet,
  addSheet,
  cellMessage,
  copyAndPaste,
  expectCell,
  expectShown,
  gridReady,
  pasteText,
  readCells,
  selectRange,
  sharedSheet,
  sheetNames,
  shownCells,
  typeAndLeave,
  typeInCell,
} from "./support/sheet";

const site = useSite();
// The address's language overrides the browser's.
const openPage = sharedSheet(site, { locale: "ko-KR", language: "en" });

async function openEmptySheet() {
  const page = await openPage();
  await addSheet(page);
  return page;
}

const showSheet = (page, name) =>
  page.evaluate((name) => void theorycraft.univer.getActiveWorkbook().getSheetByName(name).activate(), name);

async function expectMessage(page, address, pattern) {
  await selectRange(page, address);
  await eventually(async () => expect(await cellMessage(page)).toMatch(pattern));
}

async function checkWelcomeAndSuggestion(page, file) {
  // By hand: 1.9% × 1.2^5, and 1.9% × 1.2^3.
  await expectShown(page, "F9:G9", [["4.73%", "3.28%"]]);

  const { functions } = await (await fetch(site.url + file)).json();
  const { description, parameters } = functions.find(({ name }) => name === "MTW.CTK");
  await selectRange(page, "A20");
  await page.keyboard.type("=MTW.CT", { delay: 10 });
  await page.getByText(description).first().waitFor();
  await page.keyboard.press("Tab");
  await page.getByText(parameters[0].description).first().waitFor({ state: "attached" });
  await typeAndLeave(page, "7,2)", "Enter");
  await expectCell(page, "A20", 0.019 * 1.2 ** 5);
}

test("the welcome sheet calculates, and Tab takes a suggestion with its help", async () => {
  await checkWelcomeAndSuggestion(await openPage(), "functions.json");
});

test("a typed formula of each game gives the right number", async () => {
  const page = await openEmptySheet();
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
  const page = await openEmptySheet();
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

test("a new user types a three-build comparison with Tab and Enter, mends a slip, and reads the answer", async () => {
  const page = await openEmptySheet();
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

test.each(["Enter", "Tab"])("%s after a formula enters it, though an old list of suggestions is open", async (key) => {
  const page = await openEmptySheet();
  await selectRange(page, "A1");
  await page.keyboard.type("=1+MA");
  await page.getByText("RGINOFERROR").waitFor();
  // The list stays for 300 ms after the last key, so the rest arrives in one go.
  await Promise.all([page.keyboard.insertText("X(2,3)"), page.keyboard.press(key)]);
  await expectCell(page, "A1", 4);
});

test("percentages, decimal commas and dates are typed and pasted as in Excel", async () => {
  const page = await openPage();
  const percent = { format: "0.0%" };
  await addFilledSheet(page, [[percent, { value: 0.8, ...percent }, percent]], "Typed");
  await selectRange(page, "A1");
  for (const text of ["90", "90"]) await typeAndLeave(page, text, "Tab");
  await pasteText(page, "C1", "90");
  await expectShown(page, "A1:C1", [["90.0%", "90.0%", "90.0%"]]);

  await typeInCell(page, "A2", "0,125");
  await pasteText(page, "B2", "0,125");
  await expectCell(page, "B2", 0.125);
  await pasteText(page, "C2", "0,125\t12,5%\t1,125\t1.234,5%");
  await eventually(async () =>
    expect(await readCells(page, "A2:F2")).toEqual([[0.125, 0.125, 0.125, 0.125, 1125, "1.234,5%"]]),
  );
  await expectShown(page, "A2:C2", [["0.125", "0.125", "0.125"]]);

  await selectRange(page, "A3");
  for (const text of ["2026-03-04", "=A3+7", "=B3-A3"]) await typeAndLeave(page, text, "Tab");
  await typeInCell(page, "D3", "=DATE(2026,3,4)+7");
  await expectShown(page, "A3:D3", [["2026-03-04", "2026-03-11", "7", "2026-03-11"]]);
  await typeInCell(page, "A4", "70%");
  expect(await readCells(page, "A4")).toEqual([[0.7]]);
});

test("formatted cells from a spreadsheet with decimal commas keep their values, and doubtful ones stay text", async () => {
  const page = await openEmptySheet();
  // As Excel puts them on the clipboard, where a format is in English whatever the cell shows.
  async function paste(address, cells) {
    const styles = cells.map(([, format], index) => `.xl${index}{mso-number-format:"${format}";}`).join("\n");
    const row = cells.map(([text], index) => `<td class=xl${index}>${text}</td>`).join("");
    const html = `<html><head><style>${styles}</style></head><body><table><tr>${row}</tr></table></body></html>`;
    await selectRange(page, address);
    await page.evaluate((html) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/html", html);
      document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, html);
  }
  await paste("A1", [
    ["12,50%", "0.00%"],
    ["1,125", "0.000"],
    ["17.373", "#,##0"],
    ["v1.2", "@"],
  ]);
  await eventually(async () => expect(await readCells(page, "A1:D1")).toEqual([[0.125, 1.125, 17373, "v1.2"]]));
  await paste("A2", [
    ["1,50", "0.00"],
    ["17,373", "#,##0"],
  ]);
  await eventually(async () => expect(await readCells(page, "A2:B2")).toEqual([["1,50", 17373]]));
});

test("a typed formula keeps its doubled quotes when a row is inserted", async () => {
  const page = await openEmptySheet();
  await typeInCell(page, "A1", "x");
  await typeInCell(page, "B1", '="say ""hi"" "&upper(a1)');
  await page.evaluate(() => void theorycraft.univer.getActiveWorkbook().getActiveSheet().insertRows(0, 1));
  await typeInCell(page, "A2", "y");
  await expectCell(page, "B2", 'say "hi" Y');
});

test("a slip in a formula is named", async () => {
  const page = await openEmptySheet();
  const slips = [
    ["=MTW.CTK(7,2))", /one closing bracket too many/],
    ["=MTW.CTK(7+,2)", /missing after the \+/],
    ["=RCT.BONUS('Maze')", /single quote/],
    ["=RCT.BONUS(“Maze”)", /curly quote/],
  ];
  for (const [row, [formula, message]] of slips.entries()) {
    await selectRange(page, `A${row + 1}`);
    await typeAndLeave(page, formula, "Enter");
    await expectMessage(page, `A${row + 1}`, message);
  }
});

test("a spill's bad cell shows its message, after a reload in Korean and a switch back", async () => {
  const page = await openEmptySheet();
  await typeInCell(page, "A1", '=RCT.SPAWNTHRESH({200;"lots";850})');
  await eventually(async () => expect(await readCells(page, "A1:A3")).toEqual([[50], ["#VALUE!"], [700]]));
  await expectMessage(page, "A2", /A2 #VALUE!.*rating.*"lots"/);
  await expectMessage(page, "A3", /^$/);

  // With no language in the address, the page takes the browser's.
  await page.goto(site.url);
  await gridReady(page);
  await page.getByRole("button", { name: "Excel에 설치" }).waitFor();
  await expectMessage(page, "A2", /"lots".*[가-힣]/);
  const mine = await activeSheetName(page);
  await showSheet(page, (await sheetNames(page))[0]);
  await checkWelcomeAndSuggestion(page, "functions.ko.json");
  await showSheet(page, mine);

  await page.locator("#pane").getByRole("button", { name: "English" }).click();
  await page.getByRole("button", { name: "Install in Excel" }).waitFor();
  await page.locator("#pane").getByRole("button", { name: "한국어" }).waitFor();
  expect(new URL(page.url()).search).toBe("?lang=en");
  await expectMessage(page, "A2", /^[^가-힣]*rating.*"lots"[^가-힣]*$/);
  await typeInCell(page, "C1", "=MTW.CTK(0,0)");
  await expectCell(page, "C1", 0.019);
});

// This one leaves the page busy.
test("a long calculation shows its progress, while cells can still be selected", async () => {
  const page = await openPage();
  const goal = (row) =>
    `=RCT.GOALPROB({"rating",${700 + (row % 290)};"guests",480;"capacity",900;"stay",6},0,${row},24)`;
  await addFilledSheet(
    page,
    Array.from({ length: 2000 }, (_, row) => [goal(row)]),
  );
  await eventually(async () => expect(await cellMessage(page)).toMatch(/^Calculating… [\d,]+ \/ 2,0\d\d/));
  await selectRange(page, "C3");
  expect(await cellMessage(page)).toMatch(/^Calculating/);
});
