import fc from "fast-check";
import { addressOf } from "../../../taskpane/workbook/areas";
import { testSheet } from "../test-sheet";

const TWO_SHEETS = {
  workbook: {
    sheetOrder: ["one", "two"],
    sheets: {
      one: { id: "one", name: "My sheet", rowCount: 60, columnCount: 60 },
      two: { id: "two", name: "Two", rowCount: 60, columnCount: 60 },
    },
  },
};

async function marked(address = "C3:E6") {
  const made = await testSheet(TWO_SHEETS);
  const id = await made.workbook.bind(made.area(address));
  const where = async (mark = id) => {
    const area = await made.workbook.boundArea(mark);
    return area && addressOf(area);
  };
  const { api } = made.spreadsheet;
  return { ...made, id, where, undo: () => api.undo(), redo: () => api.redo() };
}

const cellsAt = (at, count) => ({ startRow: at, endRow: at + count - 1, startColumn: 0, endColumn: 7 });
const EDITS = {
  insertRows: (sheet, at, count) => sheet.insertRows(at, count),
  insertColumns: (sheet, at, count) => sheet.insertColumns(at, count),
  deleteRows: (sheet, at, count) => sheet.deleteRows(at, count),
  deleteColumns: (sheet, at, count) => sheet.deleteColumns(at, count),
  moveRows: (sheet, at, count, to) => sheet.moveRows(sheet.getRange(`${at + 1}:${at + count}`), to),
  moveColumns: (sheet, at, count, to) => sheet.moveColumns(sheet.getRange(0, at, sheet.getMaxRows(), count), to),
  insertCells: (sheet, at, count, _to, api) =>
    api.executeCommand("sheet.command.insert-range-move-down", { range: cellsAt(at, count) }),
  deleteCells: (sheet, at, count, _to, api) =>
    api.executeCommand("sheet.command.delete-range-move-up", { range: cellsAt(at, count) }),
  cut: (sheet, at, count, to, api) =>
    api.executeCommand("sheet.command.move-range", {
      fromRange: cellsAt(at, 3 * count),
      toRange: cellsAt(to, 3 * count),
    }),
  undo: (_sheet, _at, _count, _to, api) => api.undo(),
  redo: (_sheet, _at, _count, _to, api) => api.redo(),
};

// The expected address is that in a real formula on the other sheet.
test("a mark is wherever a formula's reference to the same cells is, through any edits, Undo and Redo", async () => {
  const edit = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat(7), fc.integer({ min: 1, max: 2 }), fc.nat(9));
  const saved = structuredClone(TWO_SHEETS);
  saved.workbook.sheets.two.cellData = { 0: { 0: { f: "=SUM('My sheet'!C3:E6)" } } };
  const property = fc.asyncProperty(fc.array(edit, { minLength: 4, maxLength: 12 }), async (edits) => {
    const { workbook, spreadsheet, area } = await testSheet(saved);
    const id = await workbook.bind(area("C3:E6"));
    for (const [name, ...numbers] of edits) {
      await EDITS[name](spreadsheet.sheet("one"), ...numbers, spreadsheet.api);
      const bound = await workbook.boundArea(id);
      const reference = bound ? `'My sheet'!${addressOf(bound)}` : "#REF!";
      expect(spreadsheet.sheet("two").getRange("A1").getFormula()).toBe(`=SUM(${reference})`);
    }
  });
  await fc.assert(property, { seed: 15, numRuns: 25 });
});

test("binding and unbinding are no steps of Undo, and Undo does not bring an unbound mark back", async () => {
  const { workbook, put, get, sheet, area, id, where, undo } = await marked();
  await put("A1", [[1]]);
  const second = await workbook.bind(area("A1"));
  await undo();
  expect([get("A1"), await where(second)]).toEqual([[], "A1"]);
  sheet().insertRows(0, 1);
  await workbook.unbind(id);
  await undo();
  expect(await where()).toBeUndefined();
});

test.each([
  ["insertRows", [4, 2], "C3:E6", "C3:E4"],
  ["deleteColumns", [0, 1], "C3:E6", "D3:F6"],
  ["insertCells", [0, 1], "C3:E6", "C2:E5"],
  ["moveRows", [8, 2, 0], "C3:E6", "C1:E4"],
  ["moveColumns", [0, 1, 8], "C3:E6", "D3:F6"],
  ["cut", [10, 2, 2], "C3:E6", "C11:E14"],
])("a mark made after %s follows its Undo and Redo", async (name, [at, count, to], address, undone) => {
  const { workbook, spreadsheet, sheet, area, where, undo, redo } = await marked();
  await EDITS[name](sheet(), at, count, to, spreadsheet.api);
  const late = await workbook.bind(area(address));
  await undo();
  expect(await where(late)).toBe(undone);
  await redo();
  expect(await where(late)).toBe(address);
});

test("it follows a renamed sheet and a cut to another, is gone with its sheet, and returns with Undo", async () => {
  const { workbook, spreadsheet, sheet, id, undo } = await marked();
  const size = { rows: 4, columns: 3 };
  sheet().setName("It's new!");
  sheet().insertRows(0, 1);
  expect(await workbook.boundArea(id)).toEqual({ sheetId: "one", sheetName: "It's new!", row: 3, column: 2, ...size });
  const cut = { fromRange: cellsAt(3, 4), toRange: cellsAt(0, 4), fromSubUnitId: "one", toSubUnitId: "two" };
  await spreadsheet.api.executeCommand("sheet.command.move-range", cut);
  const there = { sheetId: "two", sheetName: "Two", row: 0, column: 2, ...size };
  expect(await workbook.boundArea(id)).toEqual(there);
  spreadsheet.book.deleteSheet("two");
  expect(await workbook.boundArea(id)).toBeUndefined();
  await undo();
  expect(await workbook.boundArea(id)).toEqual(there);
});

test("marks, charts and drop-downs are saved with the workbook, and still move once it is reopened", async () => {
  const first = await marked();
  const edited = jest.fn();
  const choices = ["Spearmen, hold", "Archers"];
  const points = { row: 1, column: 0, rows: 3, columns: 1 };
  const chart = {
    kind: "line",
    title: "Gain",
    series: [{ name: "Crit", x: { ...points, sheetName: "New" }, y: { ...points, sheetName: "Two" } }],
    place: { row: 1, column: 4, rows: 9, columns: 5 },
  };
  const blocks = [{ row: 0, column: 1, cells: [[{ choices }, { choices }]] }];
  const [sheetId] = await first.workbook.addSheets([{ name: "New", blocks, columnWidths: [], charts: [chart] }]);
  first.spreadsheet.edited.listen(edited);
  const id = await first.workbook.bind(first.area("B1:C1"));
  expect(edited).toHaveBeenCalled();

  const { workbook, spreadsheet, sheet } = await testSheet(JSON.parse(JSON.stringify(first.spreadsheet.save())));
  sheet().insertRows(0, 2);
  expect(await workbook.boundArea(id)).toEqual({ sheetId, sheetName: "New", row: 2, column: 1, rows: 1, columns: 2 });
  expect(spreadsheet.marks.charts(sheetId)).toMatchObject([
    {
      ...chart,
      series: [{ name: "Crit", x: { row: 3 }, y: { row: 1, sheetName: "Two" } }],
      place: { ...chart.place, row: 3 },
    },
  ]);
  const { data } = spreadsheet.save().workbook.resources.find(({ name }) => name === "SHEET_DATA_VALIDATION_PLUGIN");
  expect(JSON.parse(data)[sheetId]).toMatchObject([
    { formula1: JSON.stringify(choices), ranges: [{ startRow: 2, endRow: 2, startColumn: 1, endColumn: 2 }] },
  ]);
  expect(await workbook.boundArea("unknown")).toBeUndefined();
});

test("a doubled quote outlasts an inserted row and a fill", async () => {
  const { put, get, sheet, calculate } = await testSheet(TWO_SHEETS);
  const formula = (cell) => `="say ""hi"" "&${cell}&""""&""&INDEX({"a""b","c"},1,1)`;
  await put("A1", [["x", formula("A1")], ["y"]]);
  await calculate(() => sheet().insertRows(0, 1));
  await calculate(() => sheet().getRange("B2").autoFill(sheet().getRange("B2:B3")));
  expect(sheet().getRange("B2:B3").getFormulas().flat()).toEqual([formula("A2"), formula("A3")]);
  expect(get("B2:B3").flat()).toEqual(['say "hi" x"a"b', 'say "hi" y"a"b']);
});
