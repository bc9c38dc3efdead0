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

test.each([260, 315, 500, 649, 650, 1000])("with %i pixels, the inputs and the result are in view", (room) => {
  const { columnData, cellData } = welcomeWorkbook("en", room).workbook.sheets.welcome;
  expect([cellData[5][1].v, cellData[5][3].v]).toEqual(["Input 1", "Result"]);
  expect([0, 1, 2, 3].reduce((width, column) => width + columnData[column].w, 0)).toBeLessThanOrEqual(room);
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
