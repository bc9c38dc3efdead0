import { testSheet } from "../test-sheet";

const plan = (name, cells) => ({ name, blocks: [{ row: 1, column: 1, cells }], columnWidths: [30, 200], charts: [] });

test("text that looks like a formula, date or number stays text, written or on a new sheet", async () => {
  const { workbook, put, get, calculate } = await testSheet();
  const texts = ["=1+1", "3-4", "+5", "007", "TRUE", "#N/A", "'quoted", "Giga Coaster"];
  const cells = [[...texts.map((value) => ({ value, format: "0.00" })), { formula: "=ISTEXT(B2)" }]];
  await put("B2", cells);
  expect(get("B2:J2")).toEqual([[...texts, true]]);
  await calculate(() => workbook.addSheets([plan("New", cells)]));
  expect(get("B2:J2")).toEqual([[...texts, true]]);
});

test("a new sheet is shown, sized and calculated, and formatted cells take a spill", async () => {
  const { workbook, sheet, get, calculate } = await testSheet();
  const cells = [[{ formula: "=T.COUNT(2)", style: "header" }], [{ format: "0.0%" }]];
  await calculate(() => workbook.addSheets([plan("Plan", cells)]));
  expect(await workbook.sheetNames()).toEqual(["One", "Plan"]);
  expect(get("B2:B3")).toEqual([[1], [2]]);
  expect(sheet().getColumnWidth(1)).toBe(200);
  expect(sheet().getRange("B2").getBackground()).toBe("#107C41");
  expect(sheet().getRange("B3").getCellStyleData().n.pattern).toBe("0.0%");
});

test("sheets that refer to one another show the first, and are one step of Undo", async () => {
  const { workbook, spreadsheet, area, get, calculate } = await testSheet();
  const first = plan("First", [[{ formula: "='First - Data'!B2*2", format: "0%", choices: ["a"] }]]);
  await calculate(() => workbook.addSheets([first, plan("First - Data", [[{ value: 4 }]])]));
  expect([get("B2"), await workbook.formats(area("A2:B2"))]).toEqual([[[8]], [["General", "0%"]]]);
  await spreadsheet.api.undo();
  expect(await workbook.sheetNames()).toEqual(["One"]);
  await calculate(() => spreadsheet.api.redo());
  expect(await workbook.sheetNames()).toEqual(["One", "First", "First - Data"]);
});

test("a name that is taken is refused, whatever its case", async () => {
  const { workbook } = await testSheet();
  await expect(workbook.addSheets([plan("ONE", [])])).rejects.toThrow("already");
  expect(await workbook.sheetNames()).toEqual(["One"]);
});

test("a sheet added with the + button has room for a long report", async () => {
  const { spreadsheet, put, get } = await testSheet();
  spreadsheet.book.insertSheet();
  await put("AZ1", [["=T.COUNT(1500)"]]);
  expect(get("AZ1500")).toEqual([[1500]]);
});

test("read stops at the last used cell, and gives blanks and errors their forms", async () => {
  const { workbook, put, area } = await testSheet();
  await put("A1", [["a", "", "=1/0"], [true], [{ format: "0%" }]]);
  expect(await workbook.read(area("A1:J50"))).toEqual([
    ["a", "", { type: "Error", basicValue: "#DIV/0!" }],
    [true, "", ""],
  ]);
  expect(await workbook.read(area("E1:F2"))).toEqual([]);
  await expect(workbook.read({ ...area("A1"), sheetId: "gone" })).rejects.toThrow("gone");
});

test("values, formulas, spills, merges and the sheet's edge are not free, but formats are", async () => {
  const { workbook, put, area, sheet } = await testSheet();
  await put("A1", [[0, '=""', "=T.COUNT(3)", { format: "0%", style: "input" }]]);
  sheet().getRange("F1:G2").merge();
  const free = (address) => workbook.isFree(area(address));
  expect(await Promise.all(["A1", "B1", "C3:D9", "G2:H3"].map(free))).toEqual([false, false, false, false]);
  expect(await Promise.all(["D1:E50", "A2:B9", "C4", "J50"].map(free))).toEqual([true, true, true, true]);
  expect(await workbook.isFree({ ...area("J50"), rows: 2 })).toBe(false);
});

test("the selection names its sheet by id", async () => {
  const { workbook, sheet } = await testSheet();
  sheet().getRange("B3:D4").activate();
  sheet().setName("Renamed");
  expect(await workbook.selection()).toEqual({ sheetId: "one", row: 2, column: 1, rows: 2, columns: 3 });
});

test("a listener sees recalculated values, until it stops", async () => {
  const { workbook, put, get } = await testSheet();
  const tick = () => new Promise((resolve) => setTimeout(resolve, 5));
  await put("A1", [[2, "=T.HALF(A1)"]]);
  let seen;
  const stop = workbook.onChange(() => (seen = get("B1")));
  await put("A1", [[8]]).then(tick);
  stop();
  await put("A1", [[20]]).then(tick);
  expect(seen).toEqual([[4]]);
});

test("one Undo takes back a whole write", async () => {
  const { workbook, spreadsheet, get } = await testSheet();
  await workbook.write(
    "one",
    [0, 5].map((row) => ({ row, column: 0, cells: [[{ value: 1 }]] })),
  );
  spreadsheet.book.undo();
  await new Promise((resolve) => setTimeout(resolve));
  expect(get("A1:A9")).toEqual([]);
});

test("only real changes count as edits", async () => {
  const first = await testSheet();
  await first.put("A1", [["=T.COUNT(2)"]]);
  const { spreadsheet, calculate, sheet, put } = await testSheet(first.spreadsheet.save());
  const edited = jest.fn();
  spreadsheet.edited.listen(edited);
  sheet().getRange("C3").activate();
  await calculate(() => spreadsheet.calculation.recalculate());
  expect(edited).not.toHaveBeenCalled();
  await put("C3", [[1]]);
  expect(edited).toHaveBeenCalled();
});
