import { isKorean } from "../../src/cells";
import { cellsIn } from "./areas";
import type { Drawing, Drawn } from "./draw";

/** In pixels, at 11 points of the wide font that stands in for Arial on Linux. The first pattern that fits counts. */
const LETTERS: [RegExp, number][] = [
  [/[\u1100-\u11ff\u2e80-\uffffmwMW%+<>]/, 14.4],
  [/[ijlI.,:;' ()/-]/, 4.6],
  [/[frt]/, 5.8],
  [/[A-Z]/, 10.2],
  [/[^]/, 9.2],
];
const SCALES: Partial<Record<string, number>> = { header: 1.14, heading: 1.24, note: 0.9, caption: 0.9 };
/** A cell's indent, and the gap on its other side. */
const PADDING = 20;
/** The embedded sheet draws a drop-down's arrow inside its cell. */
const ARROW = 16;
/** Figures stand at the right of their column, so a wider one would push them out of sight. */
export const WIDTH = { least: 72, spare: 104, most: 400 };
/** Excel's rows stop at 545 pixels. */
export const HEIGHT = { row: 24, line: 19, padding: 8, most: 540 };

function lengthOf(text: string, style = ""): number {
  const letters = [...text.slice(0, 1000)].map((letter) => LETTERS.find(([pattern]) => pattern.test(letter))![1]);
  return sum(letters) * (SCALES[style] ?? 1);
}

/** The width of a column that fits `text`, as far as is sensible. */
export function widthFor(text: string, style?: Drawn["style"]): number {
  return Math.min(WIDTH.most, Math.max(WIDTH.least, Math.ceil(lengthOf(text, style)) + PADDING));
}

/** Fits each column to its longest text. `shown` of them hold something now, and the rest are spare. */
export function widthsOf(drawings: readonly Drawing[], headersWrap: boolean): { widths: number[]; shown: number } {
  const fitted: number[] = [];
  let columns = 0;
  for (const { column, cell } of cellsIn(drawings)) {
    const { text, style, choices, span } = cell;
    columns = Math.max(columns, column + 1);
    if (text === undefined || span) continue;
    let width = widthFor(text, style) + (choices ? ARROW : 0);
    if (text === "" && (style === "input" || style === "header")) width = WIDTH.spare;
    while (headersWrap && style === "header" && fitsTwoLines(cell, width - 8)) width -= 8;
    fitted[column] = Math.max(fitted[column] ?? 0, width);
  }
  return {
    widths: Array.from({ length: columns }, (_, column) => fitted[column] ?? WIDTH.spare),
    shown: fitted.length,
  };
}

function fitsTwoLines(header: Drawn, width: number): boolean {
  // Spreadsheets break Korean inside its words.
  if (isKorean(header.text!)) return false;
  const wordsFit = header.text!.split(" ").every((word) => widthFor(word, "header") <= width);
  return wordsFit && width >= WIDTH.spare && linesFor(header, width) <= 2;
}

/** The rows in which a text has to wrap. */
export function tallRowsOf(drawings: readonly Drawing[], widths: readonly number[]): { row: number; height: number }[] {
  const heights = new Map<number, number>();
  for (const { row, column, cell } of cellsIn(drawings)) {
    const lines = cell.span ? 1 : linesFor(cell, widths[column]!);
    if (lines > 1) heights.set(row, Math.max(heights.get(row) ?? 0, lines * HEIGHT.line + HEIGHT.padding));
  }
  return [...heights].map(([row, height]) => ({ row, height: Math.min(height, HEIGHT.most) }));
}

/** Breaks at spaces, and within a word only if it is longer than a line. */
export function linesFor({ text = "", style }: Drawn, width: number): number {
  const [room, space] = [width - PADDING + 1, lengthOf(" ", style)];
  let [lines, used] = [0, Infinity];
  for (const word of text.split(" ").map((word) => lengthOf(word, style))) {
    if (used + space + word <= room) {
      used += space + word;
    } else {
      const taken = Math.max(1, Math.ceil(word / room));
      lines += taken;
      used = word - (taken - 1) * room;
    }
  }
  return lines;
}

/** The most pixels across that print on an upright page. That is the taller one, on which a chart stays whole. */
export function widestUpright(charts: readonly unknown[]): number {
  return charts.length > 0 ? 1800 : 1045;
}

export function sum(widths: readonly number[]): number {
  return widths.reduce((total, width) => total + width, 0);
}
