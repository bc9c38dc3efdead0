import { widthInLetters } from "../../src/cells";
import type { SheetPlan } from "../contract/workbook";

/** What a cell of a new sheet shows, whether typed or spilled. */
export interface ShownText {
  row: number;
  column: number;
  text: string;
  isBold: boolean;
  hasDropDown?: boolean;
}

export type Sizes = Required<Pick<SheetPlan, "columnWidths" | "tallRows">>;

/** In pixels, enough for the wide font that stands in for Arial on Linux. */
const LETTER = { plain: 8, bold: 9.2 };
const PADDING = 14;
/** The embedded sheet draws a drop-down's arrow inside its cell. */
const ARROW = 16;
/** Figures stand at the right of their column, so a wider one would push them out of sight. */
const WIDTH = { gap: 24, least: 96, most: 400 };
/** Excel's rows stop at 545 pixels. */
const HEIGHT = { line: 19, padding: 8, most: 540 };

/** The width of a column that fits `text`, as far as is sensible. */
export function widthFor(text: string): number {
  return Math.min(WIDTH.most, Math.max(WIDTH.least, widthInLetters(text) * LETTER.plain + PADDING));
}

/** Fits each column to its longest text, and makes a row taller where a text still has to wrap. `gaps` stay narrow. */
export function sizesOf(texts: readonly ShownText[], columns: number, gaps: readonly number[] = []): Sizes {
  const columnWidths = Array.from({ length: columns }, (_, column) =>
    gaps.includes(column) ? WIDTH.gap : WIDTH.least,
  );
  for (const { column, text, isBold, hasDropDown } of texts) {
    // A header may wrap, but not inside a word.
    const word = isBold ? Math.max(...text.split(" ").map(widthInLetters)) * LETTER.bold + PADDING : 0;
    columnWidths[column] = Math.max(
      columnWidths[column] ?? 0,
      widthFor(text) + (hasDropDown ? ARROW : 0),
      Math.min(WIDTH.most, Math.ceil(word) + 1),
    );
  }

  const heights = new Map<number, number>();
  for (const { row, column, text, isBold } of texts) {
    const lines = linesFor(text, (columnWidths[column]! - PADDING) / (isBold ? LETTER.bold : LETTER.plain));
    if (lines > 1) heights.set(row, Math.max(heights.get(row) ?? 0, lines * HEIGHT.line + HEIGHT.padding));
  }
  const tallRows = [...heights].map(([row, height]) => ({ row, height: Math.min(height, HEIGHT.most) }));
  return { columnWidths, tallRows };
}

/** Breaks at spaces, and within a word only if it is longer than a line. */
function linesFor(text: string, lettersPerLine: number): number {
  let [lines, used] = [0, Infinity];
  for (const word of text.split(" ").map(widthInLetters)) {
    if (used + 1 + word <= lettersPerLine) {
      used += 1 + word;
    } else {
      const taken = Math.max(1, Math.ceil(word / lettersPerLine));
      lines += taken;
      used = word - (taken - 1) * lettersPerLine;
    }
  }
  return lines;
}
