import { type Language, type Plain, YES_OR_NO } from "../../src/cells";
import type { Alignment, Argument, Block, Call, GameModel, Live, Reference, SectionCell, SheetCell } from "../contract";
import { excelFormat, shown } from "../number-formats";
import { type Calculated, type Calculation, type Spill, valueAt } from "./calculate";
import { constant, fx } from "./references";

/** A cell whose formula still lacks its addresses. */
export interface Drawn extends SheetCell {
  formulaOf?: Live;
  /** What it shows now, whether typed or spilled. Undefined where it only waits for its table to grow. */
  text?: string;
}

/** A block, from its section's corner. */
export interface Drawing extends Block {
  cells: Drawn[][];
}

export interface DrawnSection {
  section: Calculated;
  drawings: Drawing[];
}

/** How many columns a report with nothing on its right is formatted for, past those that it has. */
const OPEN_COLUMNS = 6;

/** Each section's own cells, and then each of its formulas with the looks of wherever it may spill. */
export function draw(
  stacks: Calculated[][],
  calculation: Calculation,
  game: GameModel,
  isExample: boolean,
): DrawnSection[][] {
  function drawingsOf(section: Calculated): Drawing[] {
    const { cells = [], results, size } = section;
    const own = cells.map((line) => line.map((cell, column) => drawnCell(cell, column, calculation)));
    const hasSpareNames = cells[0]?.some(({ isSpare }) => isSpare);
    const canWiden = !isExample && stacks.at(-1)!.includes(section) && section.calls?.length === 1;
    const spills = results.map((spill): Drawing => {
      const spare = canWiden && spill.hasHeader ? OPEN_COLUMNS : 0;
      const cells = spillCells(spill, hasSpareNames ? size.columns - spill.column : spill.columns + spare);
      const hasFlags = !isExample && spill.cells.some((line) => line.some((cell) => typeof cell === "boolean"));
      cells[0]![0]!.formulaOf = formulaOf(spill, game, hasFlags ? calculation.language : undefined);
      return { row: spill.row, column: spill.column, cells, isSpill: true };
    });
    return [...(own.length > 0 ? [{ row: 0, column: 0, cells: own }] : []), ...spills];
  }
  return stacks.map((stack) => stack.map((section) => ({ section, drawings: drawingsOf(section) })));
}

/** The drawing with its addresses filled in, as plain data. */
export function written(drawing: Drawing, addressFor: (reference: Reference) => string): Block {
  function cellOf({ formulaOf, value, formula, format, style, align, span, choices }: Drawn): SheetCell {
    const content = formulaOf ? { formula: `=${formulaOf(addressFor)}` } : { value, formula };
    return { ...content, format, style, align, span, choices };
  }
  return { ...drawing, cells: drawing.cells.map((line) => line.map(cellOf)) };
}

function drawnCell(cell: SectionCell, column: number, calculation: Calculation): Drawn {
  const { repeats, isSpilledInto, isSpare, format, style } = cell;
  const located = repeats && calculation.locate(repeats);
  const value = located ? valueAt(located) : cell.value;
  const ownSide = style === "header" && column === 0 ? "left" : style === "result" ? sideOf([value]) : undefined;
  const drawn = { ...cell, align: cell.align ?? ownSide, text: isSpare ? undefined : textOf(value ?? "", format) };
  return isSpilledInto ? drawn : { ...drawn, formulaOf: cell.formulaOf ?? (repeats && fx`${repeats}`) };
}

/** For a figure, a text at least as wide as its Excel format makes it. */
function textOf(value: unknown, format = "General"): string {
  if (typeof value !== "number" || format.includes("General")) return shown(value);
  const [decimals = ""] = /\.[0#]+/.exec(format) ?? [];
  const signs = format.split(";")[0]!.replace(/\[.*\]|[^+$%]/g, "");
  return shown(format.includes("%") ? 100 * value : value, "whole") + decimals + signs;
}

/** Figures stand at the right of their column, and words at the left. */
function sideOf(values: readonly unknown[]): Alignment {
  const hasWords = values.some((value) => typeof value === "string" && value !== "");
  return hasWords && !values.some((value) => typeof value === "number") ? "left" : "right";
}

function spillCells({ source, cells, hasHeader, formatAt, rows, columns }: Spill, width: number): Drawn[][] {
  const body = cells.slice(Number(hasHeader));
  const sides = Array.from({ length: width }, (_, column) => sideOf(body.map((line) => line[column])));
  // A result for each record is blank for the spare ones.
  const isShown = (row: number, column: number): boolean =>
    cells[row]?.[column] !== undefined && (hasHeader || cells[row][column] !== "");
  return Array.from({ length: rows }, (_, row) =>
    sides.map((align, column): Drawn => {
      const isHeader = hasHeader && row === 0;
      const format = excelFormat(formatAt(row, Math.min(column, columns - 1)));
      const look: Drawn = isHeader ? { align, style: "spareHeader" } : { align, format };
      if (!isShown(row, column)) return look;
      const cell = cells[row]![column];
      const value = typeof cell === "object" && "formula" in source ? (source.ifNoAnswer ?? cell) : cell;
      return { ...look, style: isHeader ? "header" : "result", text: textOf(value, format) };
    }),
  );
}

/** Each is one spill from the header down, so that no inserted row can part it from the results beside it. */
function formulaOf({ source }: Spill, game: GameModel, flagsIn?: Language): Live {
  if ("formula" in source) return (addressFor) => formulaText(game, source, addressFor, flagsIn).slice(1);
  // A row up from a report's figures is its header.
  const withHeader = (column: Reference): Reference => ({ ...column, area: { row: -1 } });
  if (!("live" in source)) return fx`IF(${withHeader(source)}="","",${withHeader(source)})`;
  return (addressFor) => {
    let column = "";
    const live = source.live((part) => {
      const isWholeColumn = part.line !== undefined && part.area === undefined;
      return isWholeColumn ? (column = addressFor(withHeader(part))) : addressFor(part);
    });
    return `IF(SEQUENCE(ROWS(${column}))=1,${constant(source.header)},IFERROR(${live},""))`;
  };
}

/** No number format can word TRUE and FALSE. */
function withYesAndNo(report: string, language: Language): string {
  const words = YES_OR_NO.terms.map(({ name }) => constant(name[language]));
  return `LET(report,${report},IF(ISLOGICAL(report),IF(report=TRUE,${words.join()}),report))`;
}

/** With `flagsIn`, its TRUE and FALSE become yes and no in that language. */
export function formulaText(
  { prefix, formulas }: GameModel,
  { formula, args, ifNoAnswer }: Call,
  addressFor: (reference: Reference) => string,
  flagsIn?: Language,
): string {
  const name = Object.keys(formulas).find((key) => formulas[key] === formula);
  function text(argument: Argument): string {
    if (argument === null) return "";
    if (Array.isArray(argument)) return `{${argument.map((row: Plain[]) => row.map(constant).join(",")).join(";")}}`;
    if (typeof argument !== "object") return constant(argument);
    return "live" in argument ? argument.live(addressFor) : addressFor(argument);
  }
  const call = `${prefix}.${name}(${args.map(text).join(",").replace(/,+$/, "")})`;
  const worded = flagsIn ? withYesAndNo(call, flagsIn) : call;
  return ifNoAnswer === undefined ? `=${worded}` : `=IFNA(${worded},${constant(ifNoAnswer)})`;
}
