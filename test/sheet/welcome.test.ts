import { packWorkbook, unpackWorkbook } from "../../sheet/files/saved-workbook";
import { welcomeWorkbook, withWelcomeIn } from "./load-headless";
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
  expect([cellData[7][2].v, cellData[9][0].v, cellData[9][2].f]).toEqual(["결과", 17000, "=ELS.STAT(A10,B10)"]);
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
