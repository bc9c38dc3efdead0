import { shownFormat } from "./support/conditional-formats";
import { OLDEST, useWorkbook } from "./support/workbook";

const book = useWorkbook(OLDEST);
const { workbook } = book;

describe("a bound area", () => {
  // What Excel makes of a reference to B3:D6.
  test.each([
    ["a row above", ["row", 0, 1], [3, 1, 4, 3]],
    ["a row inside", ["row", 4, 1], [2, 1, 5, 3]],
    ["a row below", ["row", 6, 1], [2, 1, 4, 3]],
    ["a column inside", ["column", 2, 1], [2, 1, 4, 4]],
    ["a deleted column", ["column", 3, -1], [2, 1, 4, 2]],
  ])("follows %s", async (_, change, expected) => {
    const id = await workbook.bind(book.area(2, 1, 4, 3));
    book.sheet.shift(...change);
    expect(await workbook.boundArea(id)).toEqual({ ...book.area(...expected), sheetName: "Sheet1" });
  });

  test("keeps its own sheet, and is apart from another of the same cells", async () => {
    const [first, second] = [await workbook.bind(book.area(0, 0)), await workbook.bind(book.area(0, 0))];
    book.excel.workbook.Worksheets.Add("Other").Activate();
    await workbook.unbind(first);
    expect([await workbook.boundArea(first), await workbook.boundArea(second)]).toMatchObject([
      undefined,
      book.area(0, 0),
    ]);
    expect(book.excel.workbook.undoClearedBy).toEqual([]);
  });

  test.each([
    ["its rows", () => book.sheet.shift("row", 1, -9)],
    ["its sheet", () => book.sheet.Delete()],
  ])("is gone with %s, and can still be unbound", async (_, remove) => {
    const id = await workbook.bind(book.area(2, 1, 4, 3));
    remove();
    expect(await workbook.boundArea(id)).toBeUndefined();
    await expect(workbook.unbind(id)).resolves.toBeUndefined();
  });

  test("is not called gone when Excel merely fails", async () => {
    const id = await workbook.bind(book.area(0, 0));
    book.excel.failing = "GetRange";
    await expect(workbook.boundArea(id)).rejects.toMatchObject({ code: "GeneralException" });
  });
});

describe("a spill's number formats", () => {
  const COLUMNS = ["General", "#,##0", "+0.00%", "0.0"];
  const write = (formats, row = 5, column = 1) =>
    workbook.write(book.sheet.Id, [
      { row, column, isSpill: true, cells: formats.map((line) => line.map((format) => ({ format }))) },
    ]);
  const shown = (row, column, count) =>
    Array.from({ length: count }, (_, across) => shownFormat(book.sheet, row, column + across));

  test.each([
    ["a column inserted in it", ["column", 2, 1], 1],
    ["a column inserted before it", ["column", 0, 1], 2],
    ["a column deleted from it", ["column", 2, -1], 1],
  ])("stay with their columns after %s", async (_, change, corner) => {
    await write([COLUMNS, COLUMNS]);
    book.sheet.shift(...change);
    expect([shown(5, corner, 4), shown(6, corner, 4)]).toEqual([COLUMNS, COLUMNS]);
  });

  test("stay with their rows after a row is inserted", async () => {
    await write(COLUMNS.map((format) => [format]));
    book.sheet.shift("row", 6, 1);
    expect([5, 6, 7, 8].map((row) => shownFormat(book.sheet, row, 1))).toEqual(COLUMNS);
  });

  test("reach the column of a build that was inserted, and no cell beyond", async () => {
    await write([["General", "0%", "0%"]]);
    expect(shown(5, 0, 5)).toEqual([undefined, "General", "0%", "0%", undefined]);
    book.sheet.shift("column", 2, 1);
    expect(shown(5, 0, 6)).toEqual([undefined, "General", "0%", "0%", "0%", undefined]);
    expect(shown(6, 1, 1)).toEqual([undefined]);
  });

  test("fit in the sheet's last corner", async () => {
    await write([COLUMNS], 2 ** 20 - 1, 2 ** 14 - 4);
    expect(shown(2 ** 20 - 1, 2 ** 14 - 4, 4)).toEqual(COLUMNS);
  });
});
