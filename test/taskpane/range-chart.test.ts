import { tableOfChart } from "../../taskpane/charts/chart";
import { chartOfCells } from "../../taskpane/range-chart/chart-of-cells";
import { refusalOf } from "./support";

// Expected tables are the ranges' own cells, read by "Chart the selection" in docs/pane.md.

const drawn = (cells, choices?, formats?) => {
  const chart = chartOfCells({ cells, formats }, "A1:C3", "en", choices);
  return [chart.kind, ...tableOfChart(chart).map((row) => row.join("|"))];
};

test.each([
  [
    "rising figures are x",
    [
      ["Hits", "A"],
      [1, 0.5],
      [3, 0.75],
    ],
    ["lines", "Hits|A", "1|0.5", "3|0.75"],
  ],
  [
    "other figures are a series",
    [
      ["A", "B"],
      [5, 1],
      [3, 2],
    ],
    ["lines", "|A|B", "1|5|1", "2|3|2"],
  ],
  [
    "names are bars",
    [
      ["Build", "Mean"],
      ["007", 10],
      ["B", 20],
    ],
    ["bars", "|Mean", "007|10", "B|20"],
  ],
  [
    "names without headers",
    [
      ["A", 10],
      ["B", 20],
    ],
    ["bars", "|Series 1", "A|10", "B|20"],
  ],
  [
    "one row",
    [
      ["A", "B"],
      [10, 20],
    ],
    ["bars", "|Series 1", "A|10", "B|20"],
  ],
  [
    "a column that never changes names nothing",
    [
      ["Park", "Month", "Guests"],
      ["P", 0, 5],
      ["P", 1, 7],
    ],
    ["lines", "Month|Guests", "0|5", "1|7"],
  ],
  [
    "figures as headers, beside an empty corner",
    [
      ["", 1, 2],
      [10, 3, 4],
      [20, 5, 6],
    ],
    ["lines", "|1|2", "10|3|4", "20|5|6"],
  ],
  [
    "a blank or an error is a gap",
    [
      ["x", "y", ""],
      [1, { type: "Error" }, ""],
      ["", "", ""],
      [2, "", ""],
      [3, 9, ""],
    ],
    ["lines", "x|y", "1|–", "2|–", "3|9"],
  ],
])("%s", (_, cells, expected) => {
  expect(drawn(cells)).toEqual(expected);
});

test("rows and columns can be swapped", () => {
  const cells = [
    ["", "A", "B"],
    ["Attack", 1, 2],
    ["Defense", 3, 4],
  ];
  expect(drawn(cells, { isTurned: true })).toEqual(["bars", "|Attack|Defense", "A|1|3", "B|2|4"]);
});

test("a range with nothing to draw, or too much, is refused with the cause", () => {
  expect(refusalOf(() => drawn([["a", ""]]))).toContain("no number");
  expect(refusalOf(() => drawn([]))).toContain("no number");
  expect(refusalOf(() => drawn(Array.from({ length: 61 }, (_, row) => [`Row ${row}`, row])))).toContain("limit is 60");
});

test("dates and percentages keep their cells' formats, each column its own", () => {
  // Excel's 46023 is 1 January 2026.
  const cells = [
    ["Day", "Share", "Guests"],
    [46054, 0.1176, 900],
    [46023, 0.5, 800],
  ];
  const formats = cells.map(() => ["m/d/yyyy", "0.00%", '#,##0 "today";[Red]0']);
  const rows = ["2026-01-01|50%|800", "2026-02-01|11.76%|900"];
  expect(drawn(cells, {}, formats)).toEqual(["lines", "Day|Share|Guests", ...rows]);
  expect(drawn(cells, { isBars: true }, formats)).toEqual(["bars", "|Share|Guests", rows[1], rows[0]]);
  const { x, y } = chartOfCells({ cells: cells.map((row) => row.slice(0, 2)), formats }, "", "en");
  expect([x.format, y.format]).toEqual(["date", "percent"]);
});
