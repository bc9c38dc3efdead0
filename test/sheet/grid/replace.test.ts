import { replacedCells, typedNumber } from "../load-headless";
import { testSheet } from "../test-sheet";

async function afterReplace(cell, findString, replaceString) {
  const { put, get, sheet, calculate } = await testSheet();
  await put("A1", [[cell, 4]]);
  const cells = replacedCells(sheet(), [{ startRow: 0, startColumn: 0 }], { findString, replaceString });
  await calculate(() => cells.forValue((row, column, value) => void sheet().getRange(row, column).setValue(value)));
  return get("A1")[0][0];
}

test.each([
  [{ value: 0.8, format: "0%" }, "80%", "90%", 0.9],
  [{ value: 0.8, format: "0%" }, "80", "12.5", 0.125],
  [{ value: 0.8, format: "0.00%" }, "80%", "90%", 0.9],
  [{ value: 0.8, format: "0.00%" }, "80.00", "90", 0.9],
  [{ value: 0.805, format: "0%" }, "80.", "90.", 0.905],
  [{ value: 14000, format: "#,##0" }, "14,", "15,", 15000],
  [{ value: 14000.4, format: "#,##0" }, "14000", "15000", 15000.4],
  // Days since 30 December 1899: 2026-03-04 is 46085.
  [{ value: 46085, format: "yyyy-mm-dd" }, "-04", "-11", 46092],
  [0.123456789012345, "0.1", "0.9", 0.923456789012345],
  ["1,5", ",", ".", 1.5],
  [{ value: "007" }, "7", "8", "008"],
  ["x1+1", "x", "=", "=1+1"],
  ["Spare", "spare", "$& $$", "$& $$"],
  ["=2*3", "3", "$B$1", 8],
])("in %j, replacing %s with %s gives %s", async (cell, find, replacement, expected) => {
  expect(await afterReplace(cell, find, replacement)).toBe(expected);
});

test("a formula that a stored workbook shares between cells is found in each", async () => {
  const cellData = { 0: { 0: { f: "=B1*80%", si: "x" } }, 1: { 0: { si: "x" } }, 2: { 0: { si: "x" } } };
  const one = { id: "one", name: "One", rowCount: 50, columnCount: 10, cellData };
  const { sheet } = await testSheet({ workbook: { sheetOrder: ["one"], sheets: { one } } });
  const places = [0, 1, 2].map((startRow) => ({ startRow, startColumn: 0 }));
  const cells = replacedCells(sheet(), places, { findString: "80%", replaceString: "20%" });
  expect(cells.toNativeArray().map(({ f }) => f)).toEqual(["=B1*20%", "=B2*20%", "=B3*20%"]);
});

test.each([
  ["0,125", undefined, 0.125],
  ["-0,5", undefined, -0.5],
  ["12,5%", undefined, 0.125],
  ["70%", undefined, 0.7],
  ["1,125", undefined, 1125],
  ["$1,234,567.5", undefined, 1234567.5],
  ["1,5", undefined, undefined],
  ["3 5", undefined, undefined],
  ["1.234,5%", undefined, undefined],
  ["00,125", undefined, undefined],
  ["2026-03-04 12:00", undefined, 46085.5],
  // Microsoft's "Format numbers as percentages": 10 and 0.1 both give 10%.
  ["10", "0.00%", 0.1],
  ["0.1", "0.00%", 0.1],
  ["-5", "0%", -0.05],
  ["90", '0"%"', 90],
])("%s, typed in a cell of format %s, is %s", (text, format, expected) => {
  expect(typedNumber(text, format)?.v).toBe(expected);
});
