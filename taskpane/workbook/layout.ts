import type { Language, Plain, Result } from "../../src/cells";
import type { GameModel } from "../contract/model";
import type { Argument, Call, Reference, Section } from "../contract/section";
import { excelFormat, shown } from "../number-formats";
import type { FollowTarget } from "../state/following";
import { addressOf } from "./addresses";
import { calculate, type Calculated, cellsArea, within } from "./calculate";
import { isReference, labelsOf } from "./sections";
import { chartsOf, type Placed } from "./sheet-charts";
import { type ShownText, type Sizes, sizesOf } from "./sizes";
import type { Area, Block, SheetCell, SheetChart } from "../contract/workbook";

export interface Layout extends Sizes {
  blocks: Block[];
  /** All that the blocks and their spills cover. */
  area: Area;
  charts: SheetChart[];
  /** A line for each section that these inputs cannot fill. */
  leftOut: string[];
  /** Where the form's inputs have come to lie. */
  inputs: (FollowTarget & { area: Area })[];
}

/** Stacks the sections from a corner, a blank row apart, and writes their formulas with real addresses. */
export function layOut(
  all: readonly Section[],
  game: GameModel,
  language: Language,
  corner = { row: 0, column: 0 },
): Layout {
  const calculated = calculate(all, language);
  const leftOut = calculated.flatMap(({ heading, refusal }) =>
    refusal === undefined ? [] : `${heading} – ${refusal}`,
  );
  let next = corner;
  let [bottom, edge] = [corner.row + 1, corner.column + 1];
  const gaps: number[] = [];
  const placed = calculated.flatMap((section): Placed[] => {
    if (section.startsStack) {
      gaps.push(edge);
      next = { row: corner.row, column: edge + 1 };
    }
    if (section.refusal !== undefined) return [];
    const { row: top, column } = next;
    const body = { row: top + captionsOf(section).length, column, rows: section.rows, columns: section.columns };
    next = { row: body.row + body.rows + 1, column };
    [bottom, edge] = [Math.max(bottom, body.row + body.rows), Math.max(edge, column + body.columns)];
    return [{ section, top, body }];
  });

  function addressFor(reference: Reference): string {
    const target = placed.find(({ section }) => section.id === reference.section);
    if (!target) throw new Error(`There is no section ${reference.section}.`);
    const address = addressOf(within(within(target.body, cellsArea(target.section)), reference.area));
    // HSTACK says this better, but Excel 2021 lacks it.
    return reference.withLabels ? `IF({1,0},${addressFor(labelsOf(reference))},${address})` : address;
  }

  const blocks = placed.flatMap(({ section, top, body }): Block[] => {
    const own = (section.cells ?? []).map((row) =>
      row.map(({ repeats, formulaOf, isSpilledInto, value, formula, format, style, choices }): SheetCell => {
        if (isSpilledInto) return { style };
        const text = formulaOf?.(addressFor) ?? (repeats && addressFor(repeats));
        return { ...(text ? { formula: `=${text}` } : { value, formula }), format, style, choices };
      }),
    );
    const spills = section.results.map(({ call, ...result }) => ({
      row: body.row + (call.row ?? 0),
      column: body.column + (call.column ?? 0),
      cells: spillCells(call, result, formulaText(game, call, addressFor)),
      isSpill: true,
    }));
    return [{ row: top, column: body.column, cells: [...captionsOf(section), ...own] }, ...spills].filter(
      ({ cells }) => cells.length > 0,
    );
  });
  const area = { ...corner, rows: bottom - corner.row, columns: edge - corner.column };
  const texts = placed.flatMap(textsOf);
  return {
    blocks,
    area,
    ...sizesOf(texts, edge, gaps),
    charts: chartsOf(placed),
    leftOut,
    inputs: placed.flatMap(inputsOf),
  };
}

function inputsOf({ section, body }: Placed): Layout["inputs"] {
  if (section.follows) return [{ kind: "table", key: section.follows, area: within(body, cellsArea(section)) }];
  return (section.cells ?? []).flatMap((line, row) =>
    line.flatMap(({ follows: key }, column) =>
      key ? { kind: "setting" as const, key, area: within(body, { row, column, rows: 1, columns: 1 }) } : [],
    ),
  );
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
  { formula, args, ifNoAnswer }: Call,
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
  const call = `${prefix}.${name}(${args.map(text).join(",").replace(/,+$/, "")})`;
  return ifNoAnswer === undefined ? `=${call}` : `=IFNA(${call},${constant(ifNoAnswer)})`;
}

/** The texts that need room. A heading or a note runs on into the blank beside it. */
function textsOf({ section: { cells = [], results }, body }: Placed): ShownText[] {
  const typed = cells.flatMap((line, row) =>
    line.map(({ value = "", style, choices }, column) => ({
      row: body.row + row,
      column: body.column + column,
      text: shown(value),
      isBold: style === "header",
      hasDropDown: choices !== undefined,
    })),
  );
  const spilled = results.flatMap(({ call, cells, hasHeader, formatAt }) =>
    cells.flatMap((line, row) =>
      line.map((cell, column) => ({
        row: body.row + (call.row ?? 0) + row,
        column: body.column + (call.column ?? 0) + column,
        text: shown(typeof cell === "object" ? (call.ifNoAnswer ?? cell) : cell, formatAt(row, column)),
        isBold: row === 0 && hasHeader,
      })),
    ),
  );
  return [...typed, ...spilled];
}
