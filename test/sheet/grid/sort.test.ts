import fc from "fast-check";
import { rowsToSort, sortRange } from "../load-headless";
import { testSheet } from "../test-sheet";

const HEADER = ["Build", "Attack", "Half"];
const BUILDS = [
  ["Mid", 20, "=T.HALF(B2)"],
  ["Top", 30, "=T.HALF(B3)"],
  ["Low", 10, "=T.HALF(B4)"],
];
const TOTAL = ["All", "=SUM(B2:B4)", "=C2+C3+C4"];

async function sheetWith(rows) {
  const test = await testSheet();
  await test.put("A1", rows);
  const rangeAt = (address) => test.sheet().getRange(address).getRange();
  const sort = (address, column, isAscending = true) =>
    test.calculate(() => sortRange(test.spreadsheet, rangeAt(address), { column, isAscending }));
  return { ...test, rangeAt, sort };
}

const groups = [HEADER, ["a", 1], ["b", 2], ["First", "=SUM(B2:B3)"], ["c", 3], ["d", 4], ["Next", "=SUM(B5:B6)"]];
// prettier-ignore
test.each([
  ["a cell", [HEADER, ...BUILDS, TOTAL, ["Mean", "=B5/3"]], "C3", "A2:C4", false],
  ["the header", [HEADER, ...BUILDS, TOTAL], "B1", "A2:C4", false],
  ["the total", [HEADER, ...BUILDS, TOTAL], "B5", "A2:C4", false],
  ["one column", [HEADER, ...BUILDS, TOTAL], "B1:B5", "A2:C4", false],
  ["a whole column over two tables", [HEADER, ...BUILDS, [], HEADER, ["x", 1]], "B1:B50", "A2:C4", false],
  ["some rows", [HEADER, ...BUILDS], "B3:B4", "A3:C4", false],
  ["a typed total", [HEADER, ...BUILDS, ["합계", 60]], "A2", "A2:C4", false],
  ["a total with a longer name", [HEADER, ...BUILDS, ["Total attack", 60]], "A2", "A2:C4", false],
  ["a total on top", [HEADER, ["All", "=SUM(B3:B4)"], ["a", 1], ["b", 2]], "B1", "A3:C4", false],
  ["the second group", groups, "B6", "A5:C6", false],
  ["a title", [["My builds"], ["Rank", "Attack"], [1, 5], [2, 6]], "B3", "A3:B4", false],
  ["a gap in the first row", [["Build", "Attack"], ["a"], ["b", 5], ["c", 6]], "A2", "A2:B4", false],
  ["shares of the sum", [HEADER, ["a", 1, "=B2/SUM(B$2:B$3)"], ["b", 2, "=B3/SUM(B$2:B$3)"]], "A2", "A2:C3", false],
  ["no header", [["a", 1], ["b", 2]], "B2", "A1:B2", false],
  ["a header of years", [["Ride", 2001, 2002], ["a", 3, 1], ["b", 1, 2]], "B2", "A1:C3", true],
  ["only words", [["Unit", "Side"], ["b", "x"], ["a", "y"]], "A2", "A1:B3", true],
  ["numbers over formulas", [["Unit", 1], ["a", "=B$1*2"], ["b", "=B$1*3"]], "B2", "A1:B3", true],
])("the rows to sort are found, given %s", async (_case, rows, selected, expected, isAsked) => {
  const { sheet, rangeAt } = await sheetWith(rows);
  const { range, mayStartWithHeader } = rowsToSort(sheet(), rangeAt(selected));
  expect([sheet().getRange(range).getA1Notation(), mayStartWithHeader]).toEqual([expected, isAsked]);
});

test("numbers come before text, and errors and blanks last, in both directions", async () => {
  const { sort, get } = await sheetWith([[""], ["=1/0"], ["Build 10"], [10], ["build 9"], [9], [""], ["end"]]);
  const error = { type: "Error", basicValue: "#DIV/0!" };
  await sort("A1:A6", 0);
  expect(get("A1:A6").flat()).toEqual([9, 10, "build 9", "Build 10", error, ""]);
  await sort("A1:A6", 0, false);
  expect(get("A1:A6").flat()).toEqual([10, 9, "Build 10", "build 9", error, ""]);
});

test("a hidden row stays, and a formula beside the table describes its new neighbour", async () => {
  const { sort, get, put, sheet } = await sheetWith([HEADER, ...BUILDS]);
  await put("E2", [["=B2+1"]]);
  sheet().hideRows(2, 1);
  await sort("A2:C4", 1);
  expect(get("A2:E4")).toEqual([
    ["Low", 10, 5, "", 11],
    ["Top", 30, 15, "", ""],
    ["Mid", 20, 10, "", ""],
  ]);
});

test.each([
  ["=B3-B2", /C3 depends on the order/],
  ["=SUM(B$2:B3)", /C3 depends on the order/],
  ["=INDEX(H:H,ROW())", /C3 depends on the order/],
  ["=T.COUNT(2)", /One formula fills C3:C4/],
])("a table with %s is refused, and stays as it is", async (formula, reason) => {
  const { sort, get } = await sheetWith([HEADER, ["b", 2], ["a", 1, formula], ["c", 3]]);
  const before = get("A1:C4");
  await expect(sort("A2:C4", 0)).rejects.toMatchObject({ text: { en: expect.stringMatching(reason) } });
  expect(get("A1:C4")).toEqual(before);
});

test("any sort keeps each row's figures and those of other sheets, and one Undo brings back every formula", async () => {
  const { spreadsheet, sheet, workbook, put, get, sort, calculate } = await sheetWith([HEADER]);
  const other = spreadsheet.book.create("Bob's", 50, 10);
  spreadsheet.book.setActiveSheet("one");
  const outside = [1, 2, 3, 4, 5].map((n) => [{ value: 100 * n }, { formula: `=One!B${n}&One!$A$2` }]);
  await workbook.write(other.getSheetId(), [{ row: 0, column: 0, cells: outside }]);
  await put("H1", [[7], [11], [13], [17], [19]]);
  const FORMULAS = [
    "=B#*2",
    "='Bob''s'!A#+B#",
    "=H#*$H$1",
    "=B#/B$3",
    "=$B$#-one!B#+1",
    "=RANK(B#,B$2:B$5)",
    "=SUM(A#:B#)",
    5,
  ];
  const build = fc.tuple(fc.integer({ min: 1, max: 9 }), fc.constantFrom(...FORMULAS));
  const formulas = () => [sheet().getRange("A1:C5").getFormulas(), other.getRange("B1:B5").getFormulas()];
  const elsewhere = () => other.getRange("B1:B5").getValues();

  await fc.assert(
    fc.asyncProperty(fc.array(build, { minLength: 4, maxLength: 4 }), fc.boolean(), async (builds, isAscending) => {
      sheet().getRange("A2:C5").clearContent();
      await put(
        "A2",
        builds.map(([attack, cell], at) => [`n${at}`, attack, cell.replaceAll?.("#", at + 2) ?? cell]),
      );
      const [before, written, seenElsewhere] = [get("A2:C5"), formulas(), elsewhere()];
      await sort("A2:C5", 1, isAscending);
      expect(get("A2:C5")).toEqual([...before].sort((a, b) => (isAscending ? a[1] - b[1] : b[1] - a[1])));
      expect(elsewhere()).toEqual(seenElsewhere);
      await calculate(() => spreadsheet.api.undo());
      expect([get("A2:C5"), formulas()]).toEqual([before, written]);
    }),
    { seed: 25, numRuns: 15 },
  );
});
