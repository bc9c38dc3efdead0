import type { Language } from "../../src/cells";
import type { Area, Page, SheetPlan } from "../contract";
import { cellsIn } from "./areas";
import { bannerOf } from "./banner";
import type { Calculated } from "./calculate";
import type { Drawing, Drawn, DrawnSection } from "./draw";
import { SPARE } from "./sections";
import { HEIGHT, linesFor, sum, tallRowsOf, widthFor, widthsOf } from "./sizes";

/** A page with a place for everything. */
interface Arranged extends Pick<SheetPlan, "columnWidths" | "tallRows" | "frozenRows"> {
  drawings: Drawing[];
  /** Each section's cells, below its heading and note; or its chart's place. */
  bodies: Map<Calculated, Area>;
}

/** In pixels. */
const WIDTH = { gap: 20, chart: 380, banner: 640, filler: 104 };
/** Lines also need room for a legend and the title of an axis. */
const CHART_ROWS = { bar: 11, line: 14 };
/** A lone table with more rows than this keeps its headers in view. */
const SCREEN_ROWS = 22;

/** Lays the stacks side by side from `corner`, under the page's banner. */
export function arrange(
  page: Page,
  stacks: readonly DrawnSection[][],
  language: Language,
  corner = { row: 0, column: 0 },
): Arranged {
  const columnWidths = new Array<number>(corner.column).fill(0);
  const spans = stacks.map((stack, index) => {
    if (index > 0) columnWidths.push(WIDTH.gap);
    // A wrapped header would make a row of the next stack taller too.
    const { widths, shown } = stackWidths(stack, stacks.length === 1);
    const column = columnWidths.push(...widths) - widths.length;
    return { stack, column, columns: shown, width: sum(widths.slice(0, shown)) };
  });
  const edge = Math.max(0, ...spans.map(({ column, columns }) => column + columns));
  const banner = bannerOf(page, page.title ? bannerWidths(columnWidths, edge) : [], language);
  const { drawings } = banner;
  const bodies = new Map<Calculated, Area>();

  for (const { stack, column, columns, width } of spans) {
    let row = corner.row + banner.heights.length;
    let chartRow = row;
    for (const { section, drawings: own } of stack) {
      if (section.chart) {
        bodies.set(section, { row: chartRow, column, rows: CHART_ROWS[section.chart.kind], columns });
        continue;
      }
      for (const caption of captionsOf(section, columns, width)) {
        drawings.push({ row, column, cells: [[caption]] });
        row += caption.span?.rows ?? 1;
      }
      bodies.set(section, { ...section.size, row, column });
      drawings.push(...own.map((part) => ({ ...part, row: row + part.row, column: column + part.column })));
      const [shownEnd, end] = [row + shownRows(own), row + section.size.rows];
      // A report's room parts it from the next section. A table's spare lines are read, so they cannot.
      row = end > shownEnd && !section.follows ? end : end + 1;
      // A chart lies over the room of the report above it, but for the records that it can take in.
      chartRow = Math.min(row, shownEnd + SPARE.columnsOfRecords);
    }
  }

  const tallRows = [...banner.heights.map((height, row) => ({ row, height })), ...tallRowsOf(drawings, columnWidths)];
  const [only, ...others] = stacks.flat();
  const isLong = only && others.length === 0 && shownRows(only.drawings) > SCREEN_ROWS && page.tab !== undefined;
  return { drawings, bodies, columnWidths, tallRows, frozenRows: isLong ? bodies.get(only.section)!.row + 1 : 0 };
}

/** A stack's columns, widened where its chart or a heading needs that. */
function stackWidths(stack: readonly DrawnSection[], headersWrap: boolean): { widths: number[]; shown: number } {
  const drawings = stack.flatMap((section) => section.drawings);
  const { widths, shown } = widthsOf(drawings, headersWrap);
  if (shown === 0) return { widths: [WIDTH.chart], shown: 1 };
  const needs = stack.map(({ section }) => (section.chart ? WIDTH.chart : widthFor(section.heading ?? "", "heading")));
  const lack = Math.max(...needs) - sum(widths.slice(0, shown));
  const extra = Math.max(0, Math.ceil(lack / shown));
  return { widths: widths.map((width, column) => (column < shown ? width + extra : width)), shown };
}

/** The columns that the banner spans: those in use, and on a narrow page a few more. */
function bannerWidths(columnWidths: number[], edge: number): number[] {
  let count = edge;
  while (sum(columnWidths.slice(0, count)) < WIDTH.banner) columnWidths[count++] ??= WIDTH.filler;
  return columnWidths.slice(0, count);
}

/** A note wraps over whole rows, so that it makes none of them taller. */
function captionsOf({ heading, note }: Calculated, columns: number, width: number): Drawn[] {
  const rows = Math.ceil((linesFor({ text: note, style: "note" }, width) * HEIGHT.line) / HEIGHT.row);
  return [
    ...(heading ? [{ value: heading, style: "heading", span: { rows: 1, columns } } as const] : []),
    ...(note ? [{ value: note, style: "note", span: { rows, columns } } as const] : []),
  ];
}

function shownRows(drawings: readonly Drawing[]): number {
  const shown = cellsIn(drawings).filter(({ cell }) => cell.text !== undefined);
  return shown.reduce((rows, { row }) => Math.max(rows, row + 1), 0);
}
