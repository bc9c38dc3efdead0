import type { Plain } from "../../src/cells";
import type { Shown } from "../answers/call";
import type { Game } from "../games/game";
import { excelFormat, formatIn, shown } from "../number-formats";
import { addressOf } from "./addresses";
import { type Calculated, cellsArea, within } from "./calculate";
import { type Argument, type Call, isReference, type Reference } from "./sections";
import { type ShownText, type Sizes, sizesOf } from "./sizes";
import type { Area, Block, SheetCell, SheetChart } from "./workbook";

export interface Layout extends Sizes {
  blocks: Block[];
  /** All that the blocks and their spills cover. */
  area: Area;
  charts: SheetChart[];
}

interface Placed {
  section: Calculated;
  top: number;
  /** Its cells and results, below its heading and note. */
  body: Area;
}

const CHART = { rows: 16, columns: 7 };

/** Stacks the sections from a corner, a blank row apart, and writes their formulas with real addresses. */
export function layOut(sections: readonly Calculated[], game: Game, corner: { row: number; column: number }): Layout {
  const { column } = corner;
  let next = corner.row;
  const placed = sections.map((section): Placed => {
    const top = next;
    const body = { row: top + captionsOf(section).length, column, rows: section.rows, columns: section.columns };
    next = body.row + body.rows + 1;
    return { section, top, body };
  });

  function addressFor(reference: Reference): string {
    const target = placed.find(({ section }) => section.id === reference.section);
    if (!target) throw new Error(`There is no section ${reference.section}.`);
    return addressOf(within(within(target.body, cellsArea(target.section)), reference.area));
  }

  const blocks = placed.flatMap(({ section, top, body }): Block[] => {
    const own = (section.cells ?? []).map((row) =>
      row.map(({ repeats, ...cell }) =>
        repeats ? { ...cell, value: undefined, formula: `=${addressFor(repeats)}` } : cell,
      ),
    );
    const spills = section.results.map(({ call, grid }) => ({
      row: body.row + (call.row ?? 0),
      column: column + (call.column ?? 0),
      cells: spillCells(call, grid, game, formulaText(call, addressFor)),
    }));
    return [{ row: top, column, cells: [...captionsOf(section), ...own] }, ...spills].filter(
      ({ cells }) => cells.length > 0,
    );
  });
  const columns = Math.max(1, ...sections.map((section) => section.columns));
  const area = { ...corner, rows: next - 1 - corner.row, columns };
  const texts = placed.flatMap((each) => textsOf(each, game));
  return { blocks, area, ...sizesOf(texts, columns), charts: chartsOf(placed) };
}

function captionsOf({ heading, note, rows }: Calculated): SheetCell[][] {
  const headings: SheetCell[] = heading ? [{ value: heading, style: rows === 0 ? "title" : "heading" }] : [];
  const notes: SheetCell[] = note ? [{ value: note, style: "note" }] : [];
  return [...headings, ...notes].map((cell) => [cell]);
}

function isReport(grid: Shown[][]): boolean {
  return grid.length > 1 && (grid[0] ?? []).every((cell) => typeof cell === "string");
}

/** The formula in its corner, and formats wherever it may spill. */
function spillCells(call: Call, grid: Shown[][], game: Game, formula: string): SheetCell[][] {
  const formats = call.formats ?? game.formats[call.formula];
  return Array.from({ length: Math.max(grid.length, call.room ?? 0) }, (_, row) =>
    (grid[0] ?? []).map((_, column): SheetCell => {
      const format = excelFormat(formatIn(formats, grid[row], column));
      const look: SheetCell = row === 0 && isReport(grid) ? { style: "header" } : { format };
      return row === 0 && column === 0 ? { ...look, formula } : look;
    }),
  );
}

export function formulaText({ formula, args }: Call, addressFor: (reference: Reference) => string): string {
  const constant = (value: Plain): string =>
    typeof value === "string" ? `"${value.replace(/"/g, '""')}"` : String(value).toUpperCase();
  function text(argument: Argument): string {
    if (argument === null) return "";
    if (Array.isArray(argument)) return `{${argument.map((row) => row.map(constant).join(",")).join(";")}}`;
    return isReference(argument) ? addressFor(argument) : constant(argument);
  }
  return `=${formula}(${args.map(text).join(",").replace(/,+$/, "")})`;
}

/** The texts that need room. A heading or a note runs on into the blank beside it. */
function textsOf({ section: { cells = [], results }, body }: Placed, game: Game): ShownText[] {
  const typed = cells.flatMap((line, row) =>
    line.map(({ value = "", style }, column) => ({
      row: body.row + row,
      column,
      text: shown(value),
      isBold: style === "header",
    })),
  );
  const spilled = results.flatMap(({ call, grid }) => {
    const formats = call.formats ?? game.formats[call.formula];
    return grid.flatMap((line, row) =>
      line.map((cell, column) => ({
        row: body.row + (call.row ?? 0) + row,
        column: (call.column ?? 0) + column,
        text: shown(cell, formatIn(formats, line, column)),
        isBold: row === 0 && isReport(grid),
      })),
    );
  });
  return [...typed, ...spilled];
}

/** Each chart lies beside its section, clear of every cell and of the chart above. */
function chartsOf(placed: readonly Placed[]): SheetChart[] {
  let free = 0;
  return placed.flatMap(({ section: { chart, heading = "" }, top, body }) => {
    if (!chart) return [];
    const row = Math.max(top, free);
    free = row + CHART.rows + 1;
    const beside = placed.filter((other) => other.top < free && other.body.row + other.body.rows > row);
    const column = body.column + Math.max(body.columns, ...beside.map((other) => other.body.columns)) + 1;
    return { kind: chart.kind, title: heading, data: within(body, chart.area), place: { row, column, ...CHART } };
  });
}
