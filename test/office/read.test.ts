import { useWorkbook } from "./support/workbook";

const book = useWorkbook();
const { workbook } = book;
const WHOLE_COLUMN = 2 ** 20;
const WHOLE_ROW = 2 ** 14;

describe("selection", () => {
  test("is the selected area of the active sheet", async () => {
    const other = book.excel.workbook.Worksheets.Add("Other");
    other.Activate();
    book.excel.workbook.selection = { row: 3, column: 1, rows: 5, columns: 2 };
    expect(await workbook.selection()).toEqual({ sheetId: other.Id, row: 3, column: 1, rows: 5, columns: 2 });
  });

  test("waits for the user to finish typing in a cell", async () => {
    book.excel.editing = new Promise((resolve) => setTimeout(resolve, 20));
    expect(await workbook.selection()).toEqual(book.area(0, 0));
  });
});

describe("read", () => {
  test("gives values as they are, blanks as empty text, and errors as objects", async () => {
    book.sheet.put(1, 1, [
      ["Attack", 17373, true],
      ["#N/A", null, null],
    ]);
    book.sheet.change(2, 3, { formula: "=1/0", value: "#DIV/0!", error: true });
    expect(await workbook.read(book.area(1, 1, 2, 3))).toEqual([
      ["Attack", 17373, true],
      ["#N/A", "", { type: "Error", basicValue: "#DIV/0!" }],
    ]);
  });

  test("cuts whole columns and rows at the last value, whatever is formatted beyond it", async () => {
    book.sheet.put(1, 1, [["a"], ["b"]]);
    book.sheet.change(900_000, 9000, { numberFormat: "0%" });
    const expected = [
      ["", ""],
      ["", "a"],
      ["", "b"],
    ];
    expect(await workbook.read(book.area(0, 0, WHOLE_COLUMN, 5))).toEqual(expected);
    expect(await workbook.read(book.area(0, 0, WHOLE_COLUMN, WHOLE_ROW))).toEqual(expected);
  });

  test("gives nothing for an empty sheet, or past the last value", async () => {
    expect(await workbook.read(book.area(0, 0, 5, 5))).toEqual([]);
    book.sheet.put(0, 0, [[1]]);
    expect(await workbook.read(book.area(1, 0, 5, 5))).toEqual([]);
    expect(await workbook.read(book.area(0, 1, 5, 5))).toEqual([]);
  });

  test("reads a large area in several answers, and keeps their order", async () => {
    const marked = [0, 4999, 5000, 11_999];
    for (const row of marked) book.sheet.put(row, 9, [[row]]);
    const rows = await workbook.read(book.area(0, 0, WHOLE_COLUMN, 10));
    expect(rows).toHaveLength(12_000);
    expect(rows.flatMap((row, index) => (row[9] === index ? [index] : []))).toEqual(marked);
    const sizes = book.excel.batches.map(({ responseBytes }) => responseBytes);
    expect(Math.max(...sizes)).toBeLessThan(sizes.reduce((a, b) => a + b) / 2);
  });

  test("refuses billions of cells before it reads any", async () => {
    book.sheet.put(WHOLE_COLUMN - 1, WHOLE_ROW - 1, [["stray"]]);
    await expect(workbook.read(book.area(0, 0, WHOLE_COLUMN, WHOLE_ROW))).rejects.toMatchObject({
      text: { en: expect.stringContaining("5,000,000"), ko: expect.stringContaining("5,000,000") },
    });
  });

  test("follows a renamed sheet, and rejects once it is gone", async () => {
    book.sheet.put(0, 0, [[7]]);
    book.sheet.Name = "Renamed";
    expect(await workbook.read(book.area(0, 0))).toEqual([[7]]);
    book.sheet.Delete();
    await expect(workbook.read(book.area(0, 0))).rejects.toMatchObject({ code: "ItemNotFound" });
  });
});

describe("isFree", () => {
  test.each([
    ["text", { value: "x" }],
    ["zero", { value: 0 }],
    ["FALSE", { value: false }],
    ["an error", { value: "#N/A", error: true }],
    ["a formula that shows nothing", { formula: '=""', value: "" }],
    ["spilled empty text", { value: "" }],
  ])("is false for %s, and true beside it", async (_, cell) => {
    book.sheet.change(3, 3, cell);
    expect(await workbook.isFree(book.area(1, 1, 3, 3))).toBe(false);
    expect(await workbook.isFree(book.area(1, 1, 3, 2))).toBe(true);
  });

  test("ignores formatting", async () => {
    book.sheet.change(0, 0, { numberFormat: "0%", fillColor: "#FFFF00" });
    expect(await workbook.isFree(book.area(0, 0))).toBe(true);
  });

  test("stops at the sheet's edges", async () => {
    expect(await workbook.isFree(book.area(WHOLE_COLUMN - 2, WHOLE_ROW - 2, 2, 2))).toBe(true);
    expect(await workbook.isFree(book.area(WHOLE_COLUMN - 2, 0, 3, 1))).toBe(false);
    expect(await workbook.isFree(book.area(0, WHOLE_ROW - 2, 1, 3))).toBe(false);
    expect(await workbook.isFree(book.area(-1, 0))).toBe(false);
  });

  test("is false inside an Excel Table, where nothing can spill", async () => {
    book.sheet.tables.push({ row: 0, column: 0, rows: 3, columns: 2 });
    expect(await workbook.isFree(book.area(2, 1, 2, 2))).toBe(false);
    expect(await workbook.isFree(book.area(3, 1, 2, 2))).toBe(true);
  });

  test("sees merged cells, even those that start outside the area", async () => {
    book.sheet.merges.push({ row: 1, column: 1, rows: 3, columns: 3 });
    expect(await workbook.isFree(book.area(0, 0, 2, 2))).toBe(false);
    expect(await workbook.isFree(book.area(3, 3, 2, 2))).toBe(false);
    expect(await workbook.isFree(book.area(4, 3, 2, 2))).toBe(true);
    expect(await workbook.isFree(book.area(3, 4, 2, 2))).toBe(true);
  });

  test("still answers below more merged areas than Excel will list", async () => {
    for (let row = 0; row < 600; row++) book.sheet.merges.push({ row, column: 0, rows: 1, columns: 2 });
    expect(await workbook.isFree(book.area(599, 0, 2, 2))).toBe(false);
    expect(await workbook.isFree(book.area(600, 0, 2, 2))).toBe(true);
  });
});
