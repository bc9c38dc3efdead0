import type { Reference } from "../contract/section";
import type { Area, NamedArea, SheetChart, SheetSeries } from "../contract/workbook";
import { excelFormat, shown } from "../number-formats";
import { type Calculated, type Calculation, type Located, spillAt, valuesAt } from "./calculate";

/** The section's chart, with those of its series that have cells; or none. */
export function chartOf(
  { chart, heading: title = "" }: Calculated,
  place: Area,
  calculation: Calculation,
  placeOf: (located: Located) => NamedArea,
): SheetChart[] {
  const { kind, x: sharedX, series: given = [] } = chart!;
  const locate = (reference?: Reference): Located | undefined => reference && calculation.locate(reference);
  const found = given.flatMap(({ x = sharedX, y, name, isTarget }) => {
    const [xs, ys] = [locate(x), locate(y)];
    return xs && ys ? { xs, ys, name, isTarget } : [];
  });
  const [first] = found;
  if (!first) return [];

  const hasLabels = valuesAt(first.xs)
    .flat()
    .some((x) => typeof x === "string" && x !== "");
  const series = found.map(({ xs, ys, name, isTarget }): SheetSeries => {
    // Only a line over numbers passes over empty cells, and so can take in the room that a report may grow into.
    const filled = valuesAt(xs)
      .flat()
      .map((x) => x !== "");
    const count = kind === "line" && !hasLabels ? filled.length : Math.max(1, filled.lastIndexOf(true) + 1);
    const header = name === undefined ? placeOf(headerOf(ys)) : undefined;
    const [x, y] = [xs, ys].map((line) => firstOf(placeOf(line), count)) as [NamedArea, NamedArea];
    return { name: name ?? headerText(ys), header, x, y, isTarget };
  });
  const { section, area } = first.ys;
  const spill = spillAt(section, area.row, area.column);
  const format = spill?.formatAt(area.row - spill.row, area.column - spill.column) ?? "auto";
  const isSigned =
    format === "gain" ||
    found.some(({ ys }) =>
      valuesAt(ys)
        .flat()
        .some((y) => Number(y) < 0),
    );
  const axes = { format: excelFormat(format), startsAtZero: kind !== "line" && !isSigned };
  const xTitle = hasLabels ? undefined : headerText(first.xs);
  return [{ kind, title, x: hasLabels ? "labels" : "numbers", xTitle, ...axes, series, place }];
}

function firstOf(line: NamedArea, count: number): NamedArea {
  return line.columns > 1 ? { ...line, columns: count } : { ...line, rows: count };
}

/** The cell at the start of a row of figures, or at the top of a column. */
function headerOf({ section, area }: Located): Located {
  return { section, area: { ...area, ...(area.columns > 1 ? { column: 0 } : { row: 0 }), rows: 1, columns: 1 } };
}

function headerText(line: Located): string {
  return shown(valuesAt(headerOf(line))[0]?.[0]);
}
