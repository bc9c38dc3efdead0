import type { Language, Plain, Result } from "../../src/cells";
import type { GameModel } from "../games/model";
import { excelFormat, shown } from "../number-formats";
import { addressOf } from "./addresses";
import { calculate, type Calculated, cellsArea, within } from "./calculate";
import { type Argument, type Call, isReference, type Reference, type Section } from "./sections";
import { type ShownText, type Sizes, sizesOf } from "./sizes";
import type { Area, Block, SheetCell, SheetChart } from "./workbook";

export interface Layout extends Sizes {
  blocks: Block[];
  /** All that the blocks and their spills cover. */
  area: Area;
  charts: SheetChart[];
  /** A line for each section that these inputs cannot fill. */
  leftOut: string[];
}

interface Placed {
  section: Calculated;
  top: number;
  /** Its cells and results, below its heading and note. */
  body: Area;
}

const CHART = { rows: 16, columns: 7 };

/** Stacks the sections from a corner, a blank row apart, and writes their formulas with real addresses. */
export function layOut(
  all: readonly Section[],
  game: GameModel,
  language: Language,
  corner = { row: 0, column: 0 },
): Layout {
  const calculated = calculate(all, language);
  const sections = calculated.filter(({ refusal }) => refusal === undefined);
  const leftOut = calculated.flatMap(({ heading, refusal }) =>
    refusal === undefined ? [] : `${heading} – ${refusal}`,
  );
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
    const spills = section.results.map(({ call, ...result }) => ({
      row: body.row + (call.row ?? 0),
      column: column + (call.column ?? 0),
      cells: spillCells(call, result, formulaText(game, call, addressFor)),
    }));
    return [{ row: top, column, cells: [...captionsOf(section), ...own] }, ...spills].filter(
      ({ cells }) => cells.length > 0,
    );
  });
  const columns = Math.max(1, ...sections.map((section) => section.columns));
  const area = { ...corner, rows: next - 1 - corner.row, columns };
  const texts = placed.flatMap(textsOf);
  return { blocks, area, ...sizesOf(texts, columns), charts: chartsOf(placed), leftOut };
}

function captionsOf({ heading, note, rows }: Calculated): SheetCell[][] {
  const headings: SheetCell[] = heading ? [{ value: heading, style: rows === 0 ? "title" : "heading" }] : [];
  const notes: SheetCell[] = note ? [{ value: note, style: "note" }] : [];
  return [...headings, ...notes].map((cell) => [cell]);
}

/** The formula in its corner, and formats wherever it may spill. */
function spillCells(call: Call, { cells, hasHeader, formatAt }: Result, formula: string): SheetCell[][] {
  return Array.from({ length: Math.max(cells.length, call.room ?? 0) }, (_, row) =>
    (cells[0] ?? []).map((_, column): SheetCell => {
      const look: SheetCell =
        row === 0 && hasHeader ? { style: "header" } : { format: excelFormat(formatAt(row, column)) };
      return row === 0 && column === 0 ? { ...look, formula } : look;
    }),
  );
}

export function formulaText(
  { prefix, formulas }: GameModel,
  { formula, args }: Call,
  addressFor: (reference: Reference) => string,
): string {
  const name = Object.keys(formulas).find((key) => formulas[key] === formula);
  const constant = (value: Plain): string =>
    typeof value === "string" ? `"${value.replace(/"/g, '""')}"` : String(value).toUpperCase();
  function text(argument: Argument): string {
    if (argument === null) return "";
    if (Array.isArray(argument)) return `{${argument.map((row) => row.map(constant).join(",")).join(";")}}`;
    return isReference(argument) ? addressFor(argument) : constant(argument);
  }
  return `=${prefix}.${name}(${args.map(text).join(",").replace(/,+$/, "")})`;
}

/** The texts that need room. A heading or a note runs on into the blank beside it. */
function textsOf({ section: { cells = [], results }, body }: Placed): ShownText[] {
  const typed = cells.flatMap((line, row) =>
    line.map(({ value = "", style }, column) => ({
      row: body.row + row,
      column,
      text: shown(value),
      isBold: style === "header",
    })),
  );
  const spilled = results.flatMap(({ call, cells, hasHeader, formatAt }) =>
    cells.flatMap((line, row) =>
      line.map((cell, column) => ({
        row: body.row + (call.row ?? 0) + row,
        column: (call.column ?? 0) + column,
        text: shown(cell, formatAt(row, column)),
        isBold: row === 0 && hasHeader,
      })),
    ),
  );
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
