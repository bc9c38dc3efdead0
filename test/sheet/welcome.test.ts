import { packWorkbook, unpackWorkbook } from "../../sheet/files/saved-workbook";
import { welcomeWorkbook, withWelcomeIn } from "./load-headless";
import { realSheet } from "./real-sheet";
import { testSheet } from "./test-sheet";

const names = ({ workbook }) => workbook.sheetOrder.map((id) => workbook.sheets[id].name);

test("an untouched welcome sheet follows the language, and the rest stays", async () => {
  const { spreadsheet, put } = await testSheet(welcomeWorkbook("en"));
  spreadsheet.book.insertSheet("Mine");
  await put("A1", [[5]]);
  const translated = withWelcomeIn("ko", { ...spreadsheet.save(), paneState: "state" });
  expect(names(translated)).toEqual(["시작", "Mine"]);
  const reopened = await testSheet(translated);
  expect([reopened.get("A1"), translated.paneState]).toEqual([[[5]], "state"]);
});

test("a workbook that no grid has opened yet can be downloaded and opened", () => {
  expect(names(unpackWorkbook(packWorkbook(welcomeWorkbook("ko"))))).toEqual(["시작"]);
});

test("a narrow one has its inputs and results within a 320 px phone, and keeps that layout in the other language", () => {
  const { columnData, cellData } = withWelcomeIn("ko", welcomeWorkbook("en", true)).workbook.sheets.welcome;
  expect([cellData[5][0].v, cellData[5][1].v, cellData[11][2].f]).toEqual(["공격력", 17373, "=ELS.MAXPROB(C9)"]);
  // Less 46 px of row numbers and 14 px of scroll bar.
  expect(columnData[0].w + columnData[1].w + columnData[2].w).toBeLessThanOrEqual(320 - 46 - 14);
});

test("one that the user has changed, or refers to, is left alone", async () => {
  const changed = await testSheet(welcomeWorkbook("en"));
  await changed.put("B6", [[1]]);
  const referred = await testSheet(welcomeWorkbook("en"));
  referred.spreadsheet.book.insertSheet("Mine");
  await referred.put("A1", [["=Welcome!B6"]]);
  for (const { spreadsheet } of [changed, referred]) {
    const saved = spreadsheet.save();
    expect(withWelcomeIn("ko", saved)).toBe(saved);
  }
});

test("that of an earlier release keeps its cells in the other language", () => {
  const saved = welcomeWorkbook("en");
  delete saved.workbook.sheets.welcome.custom;
  expect(withWelcomeIn("ko", saved)).toBe(saved);
});

test("its three comparisons have the guides' figures, and verdicts that follow their inputs", async () => {
  const { spreadsheet, calculate } = await realSheet(welcomeWorkbook("en"));
  const range = (address) => spreadsheet.book.getActiveSheet().getRange(address);
  const values = (...addresses) => addresses.map((address) => range(address).getValue());
  // The normal tail beyond 0.275 ÷ 0.2678; the guide's 4.73%; 1.9% × 1.2^3; (850 − 150) ÷ 4; and 600 − 150.
  expect(values("C12", "F9", "G9", "J9", "K9")).toEqual(
    [0.1522, 0.0473, 0.0328, 175, 450].map((figure) => expect.closeTo(figure, 3)),
  );
  // 1.2^2 and 450 ÷ 175.
  expect(values("A4", "E4", "I4")).toEqual([
    expect.stringMatching(/^Crit set hits \d+% harder/),
    expect.stringMatching(/^Knight is 44% likelier/),
    "Park B draws 157% more new guests.",
  ]);
  await calculate(() => range("J8").setValue(300));
  expect(values("I4")).toEqual(["Park A draws 56% more new guests."]);
});
