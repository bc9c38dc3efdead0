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
const column = (index, sheetName = "Builds") => ({ sheetName, row: 1, column: index, rows: 2, columns: 1 });
const chartOf = (kind, parts = {}) => ({
  kind,
  x: "numbers",
  title: "Damage",
  xTitle: "Skill",
  series: [{ name: "Crit", x: column(0), y: column(1) }],
  place: { row: 1, column: 5, rows: 15, columns: 6 },
  ...parts,
});

async function addChart(chart) {
  await workbook.addSheets([plan({ charts: [chart] }), plan({ name: "Data", blocks: [block(CURVE)] })]);
  return sheets().active.Charts.items[0];
}

test("adds, fills and shows the sheet", async () => {
  const [id] = await workbook.addSheets([plan({ blocks: [block(CURVE)], columnWidths: [200, 96] })]);
  expect(await workbook.sheetNames()).toEqual(["Sheet1", "Builds"]);
  const { sheetId } = await workbook.selection();
  expect(sheetId).toBe(id);
  expect(await workbook.read({ row: 0, column: 0, rows: 3, columns: 3, sheetId })).toEqual(CURVE);
  // 96 pixels are an inch, which is 72 points.
  expect(sheets().active.widths).toEqual([150, 72]);
  expect(book.sheet.cells.size).toBe(0);
});

test("leaves the user's Undo alone, with its charts and drop-down lists", async () => {
  const blocks = [block(CURVE), { row: 9, column: 0, cells: [[{ choices: ["a"] }]] }];
  await workbook.addSheets([plan({ blocks, charts: [chartOf("line")] })]);
  expect(await workbook.sheetNames()).toEqual(["Sheet1", "Builds", "Theorycraft lists"]);
  expect(book.excel.workbook.undoClearedBy).toEqual([]);

  await Excel.run(async ({ workbook }) => void (workbook.worksheets.getItem("Builds").visibility = "Hidden"));
  expect(book.excel.workbook.undoClearedBy).toEqual(["Visibility"]);
});

test("wraps a tall row, and no other", async () => {
  const tallRows = [{ row: 1, height: 48 }];
  await workbook.addSheets([plan({ blocks: [block(CURVE)], columnWidths: [96, 96, 96], tallRows })]);
  // 48 pixels are half an inch, which is 36 points.
  expect(sheets().active.cell(1, 2)).toMatchObject({ formatWrapText: true, formatRowHeight: 36 });
  expect(sheets().active.cell(2, 2).formatWrapText).toBeUndefined();
});

test("has its merged banner, its frozen headers and its page", async () => {
  const blocks = [{ row: 1, column: 0, cells: [[{ value: "Title", span: { rows: 1, columns: 3 } }]] }];
  await workbook.addSheets([plan({ blocks, columnWidths: [400, 400, 400], frozenRows: 3, hidesGridlines: true })]);
  expect(sheets().active).toMatchObject({
    merges: [{ row: 1, column: 0, rows: 1, columns: 3 }],
    frozenRows: 3,
    Gridlines: false,
    PageLayout: { Orientation: "Landscape", Zoom: { horizontalFitToPages: 1 } },
  });
});

test("under manual calculation every input, on any sheet, is there before the first formula", async () => {
  expect(await workbook.isCalculationManual()).toBe(false);
  book.excel.workbook.Application.CalculationMode = "Manual";
  const cells = [[{ formula: "=ELS.COMPARE(Data!A1:C3)" }, { value: 1 }]];
  await workbook.addSheets([
    plan({ blocks: [{ row: 0, column: 0, cells }] }),
    plan({ name: "Data", blocks: [block(CURVE)] }),
  ]);
  expect(sheets().entries).toEqual([...Array(10).fill("constant"), "formula"]);
  expect([book.excel.workbook.suspensions, await workbook.isCalculationManual()]).toEqual([1, true]);
});

// The office.js of the npm package is older than this option, and so never passes it on to the stand-in.
test("from ExcelApi 1.20 on, all the sheets are one step of Undo", async () => {
  const run = jest.spyOn(Excel, "run");
  const isSetSupported = jest.spyOn(Office.context.requirements, "isSetSupported").mockReturnValue(true);
  await workbook.addSheets([plan({ charts: [chartOf("line")] }), plan({ name: "Data" })]);
  expect(isSetSupported).toHaveBeenCalledWith("ExcelApi", "1.20");
  expect(run.mock.calls.map(([options]) => options)).toEqual([{ delayForCellEdit: true, mergeUndoGroup: true }]);
  jest.restoreAllMocks();
});

test("takes few operations for 2,000 cells", async () => {
  const header = Array(10).fill({ value: "Field", style: "header" });
  const ride = [
    { value: "Ride", style: "label" },
    { value: "Maze", style: "input", choices: ["Maze", "Twist"] },
    ...Array.from({ length: 8 }, (_, index) => ({ value: index, format: index % 2 ? "0%" : "0.00", style: "input" })),
  ];
  await workbook.addSheets([plan({ blocks: [{ row: 0, column: 0, cells: [header, ...Array(199).fill(ride)] }] })]);
  expect(sheets().active.cell(199, 9)).toMatchObject({ value: 7, numberFormat: "0%", fillColor: expect.any(String) });
  expect(book.excel.batches.length).toBeLessThan(10);
  expect(book.excel.batches.reduce((sum, { writes }) => sum + writes, 0)).toBeLessThan(40);
});

describe("a failure leaves the workbook as it was", () => {
  const whole = {
    blocks: [block(CURVE), { row: 9, column: 0, cells: [[{ choices: ["a"] }]] }],
    charts: [chartOf("line")],
  };

  test.each([
    ["a name that is taken", { name: "sheet1" }, undefined, "ItemAlreadyExists"],
    ["a name that Excel forbids", { name: "a/b" }, undefined, "InvalidArgument"],
    ["a refused value", {}, "Values", "GeneralException"],
    ["a refused chart", {}, "SetPosition", "GeneralException"],
  ])("%s", async (_, parts, failing, code) => {
    book.sheet.put(0, 0, [["mine"]]);
    book.excel.failing = failing;
    await expect(workbook.addSheets([plan({ name: "First" }), plan({ ...whole, ...parts })])).rejects.toMatchObject({
      code,
    });
    expect(await workbook.sheetNames()).toEqual(["Sheet1"]);
    expect(sheets().active).toBe(book.sheet);
    expect([...book.sheet.cells.values()]).toEqual([{ value: "mine" }]);
  });
});

describe("charts", () => {
  test.each([
    ["line", "numbers", "XYScatterLinesNoMarkers"],
    ["bar", "labels", "BarClustered"],
  ])("a %s chart over %s is Excel's %s", async (kind, x, type) => {
    expect((await addChart(chartOf(kind, { x }))).type).toBe(type);
  });

  test("has its title, axis title and place, and a legend only for several series", async () => {
    expect(await addChart(chartOf("line"))).toMatchObject({
      Title: { Text: "Damage" },
      Axes: { CategoryAxis: { Title: { Text: "Skill" } } },
      Legend: { Visible: false },
      corners: [
        [1, 5],
        [15, 10],
      ],
    });
  });

  test.each(["line", "bar"])(
    "a %s chart's names follow their headers, and its sample is cleared away",
    async (kind) => {
      const series = ["Crit", "=Add"].map((name, index) => {
        const y = column(index + 1);
        return { name, header: { ...y, row: 0, rows: 1 }, x: column(0), y };
      });
      const { Series } = await addChart(chartOf(kind, { series }));
      expect(Series.items).toMatchObject(series.map(({ name, x, y }) => ({ Name: name, followsHeader: true, x, y })));
      expect([...sheets().active.cells.values()].filter(({ value }) => value)).toEqual([]);
    },
  );

  test("has our series alone, from another sheet, with a dashed target", async () => {
    const series = ["Crit", "Target"].map((name, index) => ({
      name,
      x: column(0, "Data"),
      y: column(index + 1, "Data"),
      isTarget: index === 1,
    }));
    const { Series, Legend } = await addChart(chartOf("line", { series }));
    expect(Series.items.map(({ Name, x, y }) => [Name, x, y])).toEqual(series.map(({ name, x, y }) => [name, x, y]));
    expect([...Series.items.map(({ Format }) => Format.Line.LineStyle), Legend.Visible]).toEqual([
      undefined,
      "Dash",
      true,
    ]);
  });
});
