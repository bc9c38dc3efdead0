import type { Area, NamedArea, SheetChart, SheetSeries } from "../contract";
import { excelFormat, shown } from "../number-formats";
import { type Calculated, type Calculation, type Located, spillAt, valuesAt } from "./calculate";
import { SPARE } from "./sections";

/** The section's chart, with those of its series that have cells; or none. */
export function chartOf(
  { chart, heading: title = "" }: Calculated,
  place: Area,
  calculation: Calculation,
  placeOf: (located: Located) => NamedArea,
): SheetChart[] {
  const { kind, x, series: given } = chart!;
  const xs = calculation.locate(x);
  const found = given.flatMap(({ y, ...rest }) => {
    const ys = calculation.locate(y);
    return ys ? { ys, ...rest } : [];
  });
  if (!xs || !found[0]) return [];

  const values = valuesAt(xs).flat();
  const hasLabels = values.some((value) => typeof value === "string" && value !== "");
  // A line over numbers passes over empty cells. Other charts give each a blank place, so they wait for only a few.
  const filled = values.map((value) => value !== "").lastIndexOf(true) + 1;
  const count = Math.min(values.length, kind === "line" && !hasLabels ? Infinity : filled + SPARE.columnsOfRecords);
  const points = (line: Located): NamedArea => ({
    ...placeOf(line),
    [line.area.columns > 1 ? "columns" : "rows"]: count,
  });
  const series = found.map(({ ys, name, isTarget }): SheetSeries => {
    const header = name === undefined ? placeOf(headerOf(ys)) : undefined;
    return { name: name ?? headerText(ys), header, x: points(xs), y: points(ys), isTarget };
  });
  const { section, area } = found[0].ys;
  const spill = spillAt(section, area.row, area.column);
  const format = spill
    ? excelFormat(spill.formatAt(area.row - spill.row, area.column - spill.column))
    : section.cells?.[area.row]?.[area.column]?.format;
  // A format that writes its plus sign is for figures on both sides of 0.
  const isSigned =
    format?.startsWith("+") ||
    found.some(({ ys }) =>
      valuesAt(ys)
        .flat()
        .some((y) => Number(y) < 0),
    );
  const startsAtZero = kind !== "line" && !isSigned;
  const xTitle = hasLabels ? undefined : headerText(xs);
  return [{ kind, title, x: hasLabels ? "labels" : "numbers", xTitle, format, startsAtZero, series, place }];
}

/** The format of the figures at the bars' ends. Excel would write 0 for each bar that waits for a record. */
export function barFigureFormat({ format = "General" }: SheetChart): string {
  return format.includes(";") ? format : `${format};-${format};;`;
}

/** The cell at the start of a row of figures, or at the top of a column. */
function headerOf({ section, area }: Located): Located {
  return { section, area: { ...area, ...(area.columns > 1 ? { column: 0 } : { row: 0 }), rows: 1, columns: 1 } };
}

function headerText(line: Located): string {
  return shown(valuesAt(headerOf(line))[0]?.[0]);
}
