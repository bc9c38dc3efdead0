import type { Area, NamedArea, SheetChart, SheetSeries } from "../contract";
import { excelFormat, shown } from "../number-formats";
import { type Calculated, type Calculation, type Located, spillAt, valueAt, valuesAt } from "./calculate";
import { SPARE } from "./sections";

/** The section's chart, with those of its series that have cells; or none. */
export function chartOf(
  { chart, heading: title = "" }: Calculated,
  place: Area,
  calculation: Calculation,
  placeOf: (located: Located) => NamedArea,
): SheetChart[] {
  const xs = chart && calculation.locate(chart.x);
  const found = chart?.series.flatMap(({ y, ...rest }) => {
    const ys = calculation.locate(y);
    return ys ? { ys, ...rest } : [];
  });
  if (!chart || !xs || !found?.[0]) return [];

  // A line passes over empty cells. Bars give each a blank place, so once there are any, they wait for only a few more.
  const { kind } = chart;
  const isFilled = valuesAt(xs).flatMap((line) => line.map((value) => value !== ""));
  const filled = isFilled.lastIndexOf(true) + 1;
  const count = Math.min(isFilled.length, kind === "bar" && filled > 0 ? filled + SPARE.columnsOfRecords : Infinity);
  const points = (line: Located): NamedArea => ({ ...placeOf(line), [isRow(line) ? "columns" : "rows"]: count });
  const series = found.map(({ ys, name, isTarget }): SheetSeries => {
    const header = name === undefined ? placeOf(headerOf(ys)) : undefined;
    return { name: name ?? shown(valueAt(headerOf(ys))), header, x: points(xs), y: points(ys), isTarget };
  });
  const common = { kind, title, format: formatOf(found[0].ys), series, place };
  if (kind === "bar") return [{ ...common, x: "labels", startsAtZero: true }];
  return [{ ...common, x: "numbers", xTitle: shown(valueAt(headerOf(xs))) }];
}

const isRow = ({ area }: Located): boolean => area.columns > 1;

/** The cell at the start of a row of figures, or at the top of a column. */
function headerOf(line: Located): Located {
  return { ...line, area: { ...line.area, [isRow(line) ? "column" : "row"]: 0, rows: 1, columns: 1 } };
}

function formatOf(line: Located): string | undefined {
  const [{ row, column }, spill] = [line.area, spillAt(line)];
  if (!spill) return line.section.cells?.[row]?.[column]?.format;
  return excelFormat(spill.formatAt(row - spill.row, column - spill.column));
}

/** The format of the figures at the bars' ends. Excel would write 0 for each bar that waits for a record. */
export function barFigureFormat({ format = "General" }: SheetChart): string {
  return format.includes(";") ? format : `${format};-${format};;`;
}
