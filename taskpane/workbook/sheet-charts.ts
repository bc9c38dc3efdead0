import { shown } from "../number-formats";
import { type Calculated, within } from "./calculate";
import type { Area, SheetChart } from "../contract/workbook";

/** A section at its place on a sheet. */
export interface Placed {
  section: Calculated;
  top: number;
  /** Its cells and results, below its heading and note. */
  body: Area;
}

const CHART = { rows: 16, columns: 7 };
/** A chart narrows this far to stay beside its section, rather than lie beyond the next stack. */
const FEWEST_COLUMNS = 3;

/** Each chart lies beside its section, clear of every cell and of the chart above. */
export function chartsOf(placed: readonly Placed[]): SheetChart[] {
  let free = 0;
  function placeBeside(top: number, body: Area): Area {
    const row = Math.max(top, free);
    free = row + CHART.rows + 1;
    const beside = placed.filter((other) => other.top < free && other.body.row + other.body.rows > row);
    const areas = [body, ...beside.map((other) => other.body)];
    const after = (some: Area[]): number => Math.max(...some.map(({ column, columns }) => column + columns)) + 1;
    const column = after(areas.filter((area) => area.column <= body.column));
    const nextStack = Math.min(...areas.flatMap((area) => (area.column > body.column ? area.column : [])));
    const columns = Math.min(CHART.columns, nextStack - column - 1);
    return columns >= FEWEST_COLUMNS ? { ...CHART, row, column, columns } : { ...CHART, row, column: after(areas) };
  }

  return placed.flatMap(({ section, top, body }) => {
    const { chart, heading = "" } = section;
    if (!chart) return [];
    const own = within({ ...body, row: 0, column: 0 }, chart.area);
    const headers = Array.from({ length: own.columns }, (_, across) => valueAt(section, own.row, own.column + across));
    const xs = Array.from({ length: own.rows - 1 }, (_, down) => valueAt(section, own.row + 1 + down, own.column));
    return {
      kind: chart.kind,
      title: heading,
      data: within(body, chart.area),
      headers: headers.map((header) => shown(header ?? "")),
      x: xs.some((x) => typeof x === "string" && x !== "") ? "labels" : "numbers",
      place: placeBeside(top, body),
    };
  });
}

function valueAt({ cells, results }: Calculated, row: number, column: number): unknown {
  const spilled = results.map(({ call, cells }) => cells[row - (call.row ?? 0)]?.[column - (call.column ?? 0)]);
  return spilled.find((cell) => cell !== undefined) ?? cells?.[row]?.[column]?.value;
}
