import { slowCalls, testSheet } from "../test-sheet";

const tick = () => new Promise((resolve) => setTimeout(resolve, 2));

/** Starts a change, and waits until its calculation is held up in T.SLOW. */
async function holdUp(change) {
  change();
  while (slowCalls.length === 0) await tick();
}

async function letFinish({ calculation }) {
  for (; calculation.progress; await tick()) slowCalls.shift()?.();
}

test("a running calculation tells how far it is, and `finished` waits for its results", async () => {
  const { spreadsheet, put, get } = await testSheet();
  const seen = new Set();
  spreadsheet.calculation.progressed.listen(() => seen.add(spreadsheet.calculation.progress?.done));
  await holdUp(() => put("A1", [...Array.from({ length: 10 }, () => Array(10).fill("=T.SLOW(2)"))]));
  const atTheEnd = spreadsheet.calculation.finished().then(() => get("J10"));
  expect(spreadsheet.calculation.progress.total).toBe(100);
  await letFinish(spreadsheet);
  expect(await atTheEnd).toEqual([[2]]);
  expect([...seen].some((done) => done > 1 && done < 100)).toBe(true);
});

test("a late result never lands on a cell that was typed in or moved meanwhile", async () => {
  const { spreadsheet, workbook, put, get, sheet } = await testSheet();
  await put("A1", [[1]]);
  const cells = [[{ value: "mine" }], [{ formula: "=T.SLOW(One!A1)" }, { formula: "=T.SLOW(One!A1)" }]];
  await workbook.addSheets([{ name: "Two", blocks: [{ row: 0, column: 0, cells }], columnWidths: [], charts: [] }]);
  await letFinish(spreadsheet);

  const setInput = (value) => () => workbook.write("one", [{ row: 0, column: 0, cells: [[{ value }]] }]);
  await holdUp(setInput(2));
  sheet().insertRows(0, 1);
  await letFinish(spreadsheet);
  expect(get("A1:B3")).toEqual([
    ["", ""],
    ["mine", ""],
    [2, 2],
  ]);

  await holdUp(setInput(3));
  sheet().getRange("B3").setValue({ v: "typed", f: null });
  await letFinish(spreadsheet);
  expect(get("A3:B3")).toEqual([[3, "typed"]]);
});

test("another workbook can be opened in the middle of a calculation", async () => {
  const { spreadsheet, put, get } = await testSheet();
  await put("A1", [[8, "=T.HALF(A1)"]]);
  const saved = structuredClone(spreadsheet.save());
  await holdUp(() => put("B1", [["=T.SLOW(A1)+A1", "=T.SLOW(A1:A2)"]]));
  spreadsheet.open(saved);
  await letFinish(spreadsheet);
  await put("A1", [[6]]);
  expect(get("A1:C1")).toEqual([[6, 3]]);
});

test.each([
  ["=MAP({2,4},LAMBDA(x,T.HALF(x)))", [1, 2]],
  ["=MAKEARRAY(1,2,LAMBDA(r,c,T.HALF(c)+c))", [1.5, 3]],
  ["=REDUCE(16,{1,2},LAMBDA(total,x,T.HALF(total)))+T.HALF(2)", [5]],
  ["=BYCOL({2,4},LAMBDA(x,T.HALF(x)))", [1, 2]],
  ["=LET(x,T.HALF(8),y,T.HALF(x),x+y)", [6]],
  ["=LAMBDA(x,T.HALF(x))(3)", [1.5]],
  ["=IF(T.HALF(2)=1,-T.HALF(T.HALF(8)),0)", [-2]],
])("%s works, though our functions answer later", async (formula, expected) => {
  const { put, get } = await testSheet();
  await put("A1", [[formula]]);
  expect(get("A1:B1")).toEqual([expected]);
});
