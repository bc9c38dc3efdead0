import { GAMES } from "../../scripts/project";
import { selectedError } from "../../taskpane/excel/selected-error";
import { SERVICE } from "../../taskpane/shell/worker/service";
import { useWorkbook } from "./support/workbook";

const MODELS = GAMES.map((game) => jest.requireActual(`../../taskpane/games/${game}/model`).MODEL);
const book = useWorkbook();

/** Selects E5, which shows `code` and, as on the desktop, no message. */
function explain(formula, code = "#VALUE!") {
  book.sheet.change(4, 4, { formula, value: code, error: true });
  book.excel.workbook.selection = { row: 4, column: 4, rows: 1, columns: 1 };
  return selectedError(MODELS, SERVICE.refusal);
}

beforeEach(() => {
  book.sheet.put(0, 0, [[7], ["sword"]]);
  book.sheet.put(0, 2, [["attack"], ["defense"]]);
  book.sheet.namedAreas.Weapon = { row: 1, column: 0, rows: 1, columns: 1 };
  book.excel.workbook.Worksheets.Add("Bob's (old), too").put(0, 0, [["axe"]]);
});

test.each([
  ['=MTW.CTK("sword",2)', /attack.*"sword"/],
  ["=mtw.ctk( $A$2 , -2 )", /attack.*"sword"/],
  ["=MTW.CTK(Weapon,Z99)", /attack.*"sword"/],
  ["=MTW.CTK(1,'Bob''s (old), too'!A1)", /defense.*"axe"/],
  ['=MTW.CTK({"a, ""b""";2},1)', /attack.*a, "b"/],
  ["=ELS.DAMAGE(100,1452%,5000%,,)", /critical is 50, which is 5000%/],
  ["=ROUND(100*MTW.CTK(A1:A2,2),1)", /attack.*"sword"/],
  ["=SUM(MTW.CTK(A:A,2))", /attack.*"sword"/],
  ["=MTW.CYCLES(MTW.CTK(A2,2))", /attack.*"sword"/],
  ["=MTW.DUEL(IF({1,0},C1:C2,A1:A2),A2)", /defense.*"sword"/],
  ['=MTW.CTK(A2&"s",2)', /only values and cell references/],
])("%s is explained", async (formula, expected) => {
  expect(await explain(formula)).toEqual({
    address: "E5",
    code: "#VALUE!",
    message: { en: expect.stringMatching(expected), ko: expect.stringMatching(/[가-힣]/) },
  });
  expect(book.excel.batches.filter(({ writes }) => writes > 0)).toEqual([]);
});

test("a cell of a spill gets its own message", async () => {
  book.sheet.put(0, 1, [["mace"], ["flail"]]);
  book.sheet.change(3, 4, { formula: "=MTW.CTK(B1#,2)", value: "#VALUE!", error: true });
  book.sheet.spills.push({ row: 0, column: 1, rows: 2, columns: 1 }, { row: 3, column: 4, rows: 2, columns: 1 });
  expect((await explain(undefined)).message.en).toMatch(/"flail"/);
});

test("a question with no answer, and a blocked spill, say why", async () => {
  expect(await explain("=RCT.INTERVAL(0)", "#N/A")).toMatchObject({ code: "#N/A", message: { en: /\w \w/ } });
  expect((await explain("=MTW.UNITS()", "#SPILL!")).message.en).toMatch(/more empty cells/);
});

test.each([
  ["another's formula", '=SUM("MTW.CTK(A2,2)")', "#VALUE!"],
  ["an error from elsewhere in the formula", '=MTW.CTK(7,2)+"x"', "#VALUE!"],
  ["a formula that is still being calculated", "=MTW.CTK(A2,2)", "#BUSY!"],
  ["a typed error", undefined, "#N/A"],
])("nothing is said of %s", async (_, formula, code) => {
  expect(await explain(formula, code)).toBeUndefined();
});

test("a good cell costs one request", async () => {
  expect(await selectedError(MODELS, SERVICE.refusal)).toBeUndefined();
  // The second only releases the range.
  expect(book.excel.batches.length).toBeLessThanOrEqual(2);
});

describe("from ExcelApi 1.16", () => {
  const newer = useWorkbook({ excelApi: "1.16", locale: "ko-KR" });

  test("an error is known under its Korean name", async () => {
    // The npm package's office.js is older than this property, which the one on Microsoft's CDN has.
    const { _handleResult } = Excel.Range.prototype;
    Excel.Range.prototype._handleResult = function (result) {
      this.valuesAsJson ??= result?.ValuesAsJson;
      _handleResult.call(this, result);
    };
    newer.sheet.change(0, 0, { formula: "=MTW.UNITS()", value: "#SPILL!", localError: "#분산!", error: true });
    expect((await selectedError(MODELS, SERVICE.refusal)).message.ko).toContain("빈 셀");
  });
});
