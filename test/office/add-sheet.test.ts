import { OLDEST, useWorkbook } from "./support/workbook";

const book = useWorkbook(OLDEST);
const { workbook } = book;
const sheets = () => book.excel.workbook.Worksheets;
const plan = (parts) => ({ name: "Builds", blocks: [], columnWidths: [], charts: [], ...parts });
const block = (grid) => ({ row: 0, column: 0, cells: grid.map((line) => line.map((value) => ({ value }))) });

const CURVE = [
  ["Skill", "Crit", "Add"],
  [1, 10, 12],
  [5, 50, 48],
];
const column = (index) => ({ row: 1, column: index, rows: 2, columns: 1 });
const chartOf = (kind, columns = 3, grid = CURVE) => ({
  kind,
  headers: grid[0].slice(0, columns).map(String),
  x: typeof grid[1][0] === "number" ? "numbers" : "labels",
  title: "Damage",
  data: { row: 0, column: 0, rows: 3, columns },
  place: { row: 1, column: 5, rows: 15, columns: 6 },
});

async function addChart(kind, blocks, columns, grid) {
  await workbook.addSheet(plan({ blocks, charts: [chartOf(kind, columns, grid)] }));
  const [chart] = sheets().active.Charts.items;
  const series = chart.Series.items.map(({ Name, linked, x, values }) => [Name, linked, x, values]);
  return { ...chart, series };
}

test("adds, fills and shows the sheet", async () => {
  const id = await workbook.addSheet(plan({ blocks: [block(CURVE)], columnWidths: [200, 96] }));
  expect(await workbook.sheetNames()).toEqual(["Sheet1", "Builds"]);
  const { sheetId } = await workbook.selection();
  expect(sheetId).toBe(id);
  expect(await workbook.read({ ...chartOf("line").data, sheetId })).toEqual(CURVE);
  // 96 pixels are an inch, which is 72 points.
  expect(sheets().active.widths).toEqual([150, 72]);
  expect(book.sheet.cells.size).toBe(0);
});

test("leaves the user's Undo alone, with its charts and drop-down lists", async () => {
  const blocks = [block(CURVE), { row: 9, column: 0, cells: [[{ choices: ["a"] }]] }];
  await workbook.addSheet(plan({ blocks, charts: [chartOf("line")] }));
  expect(await workbook.sheetNames()).toEqual(["Sheet1", "Builds", "Theorycraft lists"]);
  expect(book.excel.workbook.undoClearedBy).toEqual([]);

  await Excel.run(async ({ workbook }) => void (workbook.worksheets.getItem("Builds").visibility = "Hidden"));
  expect(book.excel.workbook.undoClearedBy).toEqual(["Visibility"]);
});

test("wraps a tall row, and no other", async () => {
  const tallRows = [{ row: 1, height: 48 }];
  await workbook.addSheet(plan({ blocks: [block(CURVE)], columnWidths: [96, 96, 96], tallRows }));
  // 48 pixels are half an inch, which is 36 points.
  expect(sheets().active.cell(1, 2)).toMatchObject({ formatWrapText: true, formatRowHeight: 36 });
  expect(sheets().active.cell(2, 2).formatWrapText).toBeUndefined();
});

test("lets a note run on in a tall row, where its own column would cut it off", async () => {
  const blocks = [{ row: 0, column: 0, cells: [[{ value: "A long note", style: "note" }]] }];
  await workbook.addSheet(plan({ blocks, columnWidths: [96, 96], tallRows: [{ row: 0, height: 48 }] }));
  expect([0, 1].map((column) => sheets().active.cell(0, column).formatWrapText)).toEqual([false, true]);
});

test("takes few operations for 2,000 cells", async () => {
  const header = Array(10).fill({ value: "Field", style: "header" });
  const ride = [
    { value: "Ride", style: "label" },
    { value: "Maze", style: "input", choices: ["Maze", "Twist"] },
    ...Array.from({ length: 8 }, (_, index) => ({ value: index, format: index % 2 ? "0%" : "0.00", style: "input" })),
  ];
  await workbook.addSheet(plan({ blocks: [{ row: 0, column: 0, cells: [header, ...Array(199).fill(ride)] }] }));
  expect(sheets().active.cell(199, 9)).toMatchObject({ value: 7, numberFormat: "0%", fillColor: expect.any(String) });
  expect(book.excel.batches.length).toBeLessThan(10);
  expect(book.excel.batches.reduce((sum, { writes }) => sum + writes, 0)).toBeLessThan(30);
});

describe("a failure leaves the workbook as it was", () => {
  const whole = {
    blocks: [block(CURVE), { row: 9, column: 0, cells: [[{ choices: ["a"] }]] }],
    charts: [chartOf("line")],
  };

  test.each([
    ["a name that is taken", { name: "sheet1" }, undefined, "ItemAlreadyExists"],
    ["a name that Excel forbids", { name: "a/b" }, undefined, "InvalidArgument"],
    ["a refused formula", {}, "Formulas", "GeneralException"],
    ["a refused chart", {}, "SetPosition", "GeneralException"],
  ])("%s", async (_, parts, failing, code) => {
    book.sheet.put(0, 0, [["mine"]]);
    book.excel.failing = failing;
    await expect(workbook.addSheet(plan({ ...whole, ...parts }))).rejects.toMatchObject({ code });
    expect(await workbook.sheetNames()).toEqual(["Sheet1"]);
    expect(sheets().active).toBe(book.sheet);
    expect([...book.sheet.cells.values()]).toEqual([{ value: "mine" }]);
  });
});

describe("charts", () => {
  const BOTH_SERIES = [
    ["Crit", true, column(0), column(1)],
    ["Add", true, column(0), column(2)],
  ];
  const named = CURVE.map(([x, ...rest]) => [`Month ${x}`, ...rest]);

  test.each([
    ["line", "numbers", "XYScatterLinesNoMarkers", CURVE],
    ["line", "labels", "Line", named],
    ["column", "numbers", "ColumnClustered", CURVE],
    ["column", "labels", "ColumnClustered", named],
  ])("a %s chart has its first column of %s as the axis", async (kind, _, type, grid) => {
    expect(await addChart(kind, [block(grid)], 3, grid)).toMatchObject({ type, series: BOTH_SERIES });
  });

  test("has its title, axis title and place, and a legend only for several series", async () => {
    expect(await addChart("line", [block(CURVE)], 2)).toMatchObject({
      Title: { Text: "Damage" },
      Axes: { CategoryAxis: { Title: { Text: "Skill" } } },
      Legend: { Visible: false },
      corners: [
        [1, 5],
        [15, 10],
      ],
    });
  });

  test("is right although its formula stays #BUSY!, and leaves nothing in the spill's way", async () => {
    const chart = await addChart("line", [{ row: 0, column: 0, cells: [[{ formula: "=ELS.CURVE(H1:J9)" }]] }]);
    expect(chart).toMatchObject({
      type: "XYScatterLinesNoMarkers",
      series: BOTH_SERIES,
      Axes: { CategoryAxis: { Title: { Text: "Skill" } } },
    });
    const filled = [...sheets().active.cells.values()].filter(({ value }) => value !== undefined);
    expect(filled).toMatchObject([{ formula: "=ELS.CURVE(H1:J9)", value: "#BUSY!" }]);
  });

  test("never has a header of numbers taken for data", async () => {
    const grid = [["Fee", 10, 20], ...CURVE.slice(1)];
    expect((await addChart("column", [block(grid)], 3, grid)).series).toEqual([
      ["10", true, column(0), column(1)],
      ["20", true, column(0), column(2)],
    ]);
  });

  test("replaces the series where Excel names them otherwise", async () => {
    const grid = [["Skill", "", "Add"], ...CURVE.slice(1)];
    expect((await addChart("line", [block(grid)], 3, grid)).series).toEqual([
      ["Series1", false, column(0), column(1)],
      ["Add", false, column(0), column(2)],
    ]);
  });
});
