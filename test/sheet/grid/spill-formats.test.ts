import { testSheet } from "../test-sheet";

const FORMATS = [
  ["0", "0.0", "0%"],
  ["0.00", "", "0.0%"],
  ["0.000", "#,##0", "0.00%"],
];
const NONE = ["", "", "", "", ""];
/** B2:F6 with the formats in its corner. */
const IN_PLACE = [...FORMATS.map((line) => [...line, "", ""]), NONE, NONE];

/** A report at B2, formatted for three rows. */
async function report(formula, isSpill) {
  const made = await testSheet();
  const cells = FORMATS.map((line) => line.map((format) => ({ format })));
  cells[0][0].formula = formula;
  const plan = { name: "Report", blocks: [{ row: 1, column: 1, cells, isSpill }], columnWidths: [], charts: [] };
  await made.calculate(() => made.workbook.addSheets([plan]));
  const formats = (address = "B2:F6") =>
    made
      .sheet()
      .getRange(address)
      .getCellStyles()
      .map((line) => line.map((style) => style?.numberFormat?.pattern ?? ""));
  return { ...made, formats };
}

const EDITS = {
  "an inserted column": (sheet) => sheet.insertColumns(2, 1),
  "two inserted rows": (sheet) => sheet.insertRows(2, 2),
  "a deleted column": (sheet) => sheet.deleteColumns(2, 1),
  "a deleted row": (sheet) => sheet.deleteRows(2, 1),
  "a moved column": (sheet) => sheet.moveColumns(sheet.getRange("D:D"), 2),
  "inserted cells": (sheet) => sheet.getRange("C1:C9").insertCells(0),
};

describe.each([
  ["with room for one more row", "=T.ECHO({1,2,3;4,5,6})", true],
  ["that now shows an error", '=T.REFUSE("no")', true],
  ["in a workbook from before spills were marked", "=T.ECHO({1,2,3;4,5,6;7,8,9})", false],
])("a report %s", (_, formula, isSpill) => {
  test.each(Object.keys(EDITS))("keeps its formats through %s, its Undo and its Redo", async (name) => {
    const { sheet, spreadsheet, calculate, formats } = await report(formula, isSpill);
    const columns = sheet().getMaxColumns();
    for (const step of [() => EDITS[name](sheet()), () => spreadsheet.api.undo()]) {
      await calculate(step);
      expect(formats()).toEqual(IN_PLACE);
    }
    expect(sheet().getMaxColumns()).toBe(columns);
    await calculate(() => spreadsheet.api.redo());
    expect(formats()).toEqual(IN_PLACE);
  });
});

test("a single cell inserted in a report leaves the report's formats in place", async () => {
  const { sheet, calculate, formats } = await report("=T.ECHO({1,2,3;4,5,6})", true);
  await calculate(() => sheet().getRange("C3").insertCells(0));
  expect(formats("B2:D4")).toEqual(FORMATS);
});

test("formats move with the corner, the user's own changes among them, and his cells keep theirs", async () => {
  const { sheet, put, calculate, formats } = await report("=T.ECHO({1,2,3;4,5,6})", true);
  await put("D2", [[{ format: "0.0000" }, { value: 5, format: "$0" }]]);
  await calculate(() => sheet().insertColumns(0, 1));
  await calculate(() => sheet().insertColumns(3, 1));
  expect(formats("C2:G2")).toEqual([["0", "0.0", "0.0000", "", "$0"]]);
  await calculate(() => sheet().deleteColumns(3, 2));
  expect(formats("C2:G2")).toEqual([["0", "0.0", "$0", "", ""]]);
});
