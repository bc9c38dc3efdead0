import fc from "fast-check";
import { patches } from "../../taskpane/excel/patches";
import { CELL_STYLES } from "../../taskpane/workbook/cell-styles";
import { OLDEST, useWorkbook } from "./support/workbook";

const book = useWorkbook(OLDEST);
const { workbook } = book;
const write = (cells, row = 0, column = 0) => workbook.write(book.sheet.Id, [{ row, column, cells }]);
const choicesAt = (row, column) => book.sheet.cell(row, column).validationRule?.list.source.Values.flat();

describe("contents", () => {
  test("text stays text, in cells that will still take a number", async () => {
    const texts = ["=1+1", "3-4", "'x", "TRUE", "+1", "-a", "@b", "007", "50%", "#N/A", " 1", "롤러코스터"];
    await write([texts.map((value) => ({ value }))]);
    expect(await workbook.read(book.area(0, 0, 1, texts.length))).toEqual([texts]);
    expect(texts.map((_, column) => book.sheet.cell(0, column).numberFormat)).not.toContain("@");
  });

  test("any values read back as they were written", async () => {
    const value = fc.oneof(fc.string({ minLength: 1 }), fc.integer(), fc.boolean());
    await fc.assert(
      fc.asyncProperty(fc.array(value, { minLength: 1 }), async (values) => {
        await write([values.map((value) => ({ value }))]);
        expect(await workbook.read(book.area(0, 0, 1, values.length))).toEqual([values]);
      }),
      { numRuns: 30 },
    );
  });

  test("empty text leaves a true blank, which blocks no spill", async () => {
    await write([[{ value: "" }]]);
    expect(await workbook.isFree(book.area(0, 0))).toBe(true);
  });

  test("a formula is calculated even where the cell was formatted as text", async () => {
    for (const column of [1, 2]) book.sheet.change(4, column, { numberFormat: "@" });
    await write([[{ formula: "=MTW.CTK(7,2)", format: "0.00%" }, { formula: "=MTW.UNITS()" }]], 4, 1);
    expect(book.sheet.cell(4, 1)).toMatchObject({ formula: "=MTW.CTK(7,2)", numberFormat: "0.00%" });
    expect(book.sheet.cell(4, 2)).toMatchObject({ formula: "=MTW.UNITS()", numberFormat: "General" });
  });

  test("cells past a short row, and cells with only a format, keep what they hold", async () => {
    const mine = { value: "mine", numberFormat: "0.0" };
    for (const column of [0, 1, 2]) book.sheet.change(1, column, mine);
    await write([[{ value: 1 }, { value: 2 }, { value: 3 }], [{ format: "0%" }, {}], []]);
    expect([0, 1, 2].map((column) => book.sheet.cell(1, column))).toEqual([
      { ...mine, numberFormat: "0%" },
      mine,
      mine,
    ]);
  });

  test("an empty block changes nothing", async () => {
    await write([]);
    await write([[]]);
    expect(book.sheet.cells.size).toBe(0);
  });

  test("rejects when the sheet is gone", async () => {
    book.sheet.Delete();
    await expect(write([[{ value: 1 }]])).rejects.toMatchObject({ code: "ItemNotFound" });
  });
});

describe("styles", () => {
  test.each(Object.entries(CELL_STYLES))("%s has its look, and its neighbour has none", async (style, look) => {
    await write([
      [{ style }, {}],
      [{ style }, {}],
    ]);
    const cell = book.sheet.cell(0, 0);
    const lines = cell.borderInsideHorizontalColor;
    expect({
      bold: cell.fontBold,
      size: cell.fontSize,
      color: cell.fontColor,
      fill: cell.fillColor,
      lines,
      align: cell.formatHorizontalAlignment?.toLowerCase(),
      wraps: cell.formatWrapText,
    }).toEqual(look);
    expect(book.sheet.cell(0, 1)).toEqual({});
  });

  test("a figure and the text beside it are both indented, and their formats can be read", async () => {
    await write([
      [
        { value: 1, align: "right", format: "0%" },
        { value: "a", align: "left" },
      ],
    ]);
    expect([0, 1].map((column) => book.sheet.cell(0, column).formatIndentLevel)).toEqual([1, 1]);
    expect(await workbook.formats(book.area(0, 0, 5, 5))).toEqual([["0%", "General"]]);
  });

  test("patches cover each styled cell once, and no other", () => {
    const rows = fc.array(fc.array(fc.constantFrom("label", "input", undefined), { maxLength: 4 }));
    fc.assert(
      fc.property(rows, (styles) => {
        const block = { row: 2, column: 3, cells: styles.map((line) => line.map((style) => ({ style }))) };
        const covered = patches(block, ({ style }) => style).flatMap(({ key, row, column, rows, columns }) =>
          Array.from(
            { length: rows * columns },
            (_, i) => `${row + (i % rows)},${column + Math.floor(i / rows)} ${key}`,
          ),
        );
        const styled = styles.flatMap((line, r) => line.flatMap((key, c) => (key ? `${r + 2},${c + 3} ${key}` : [])));
        expect(covered.sort()).toEqual(styled.sort());
      }),
    );
  });
});

describe("drop-down lists", () => {
  const rules = ["classic", "openrct2"];
  const long = [...Array.from({ length: 90 }, (_, index) => `Ride type ${index}`), "Spearmen, hold", "3-4", "=1+1"];

  test("hold any number of choices, commas and all, and refuse no other entry", async () => {
    await write([[{ choices: long }, { choices: rules }, { choices: [] }]]);
    expect([0, 1, 2].map((column) => choicesAt(0, column))).toEqual([long, rules, undefined]);
    expect(book.sheet.cell(0, 0).validationErrorAlert.showAlert).toBe(false);
  });

  test("are kept once each, on one sheet", async () => {
    await write([[{ choices: long }, { choices: rules }], [{ choices: rules }]]);
    await write([[{ choices: ["yes", "no"] }, { choices: rules }]], 5);
    expect([choicesAt(0, 0), choicesAt(5, 0), choicesAt(5, 1)]).toEqual([long, ["yes", "no"], rules]);
    const [, ...added] = book.excel.workbook.Worksheets.items;
    expect(added.map((sheet) => [sheet.Visibility, sheet.GetUsedRange().ColumnCount])).toEqual([["Visible", 3]]);
  });

  test("overwrite nothing on a user's sheet of the same name", async () => {
    const theirs = book.excel.workbook.Worksheets.Add("Theorycraft lists");
    theirs.put(1, 2, [["mine"]]);
    await write([[{ choices: rules }]]);
    expect(choicesAt(0, 0)).toEqual(rules);
    expect([theirs.cell(1, 2).value, theirs.Visibility]).toEqual(["mine", "Visible"]);
  });

  test("are on a sheet with a Korean name where the labels are Korean, though the choices are not", async () => {
    await write([[{ value: "규칙", style: "label" }, { choices: rules }]]);
    expect(await workbook.sheetNames()).toEqual(["Sheet1", "Theorycraft 목록"]);
  });

  test("add no sheet where there are none", async () => {
    await write([[{ value: 1 }]]);
    expect(await workbook.sheetNames()).toEqual(["Sheet1"]);
  });
});
