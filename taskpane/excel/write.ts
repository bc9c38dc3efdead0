import { CELL_STYLES, type Look } from "../workbook/cell-styles";
import type { Area, Block, CellStyle, SheetCell } from "../contract/workbook";
import { patches } from "./patches";
import { asText, rangeOf } from "./ranges";
import { anchorFormats } from "./spill-formats";

/** In a grid that is written to Excel, null leaves its cell as it is. */
function entryOf({ formula, value }: SheetCell): string | number | boolean | null {
  return formula ?? (typeof value === "string" ? asText(value) : value) ?? null;
}

/** A cell that we fill never keeps its old format: Text would show a formula instead of calculating it. */
function formatOf(cell: SheetCell): string | null {
  return cell.format ?? (entryOf(cell) === null ? null : "General");
}

function applyLook(sheet: Excel.Worksheet, area: Area, look: Look): void {
  const { bold, size, color, fill, lines, centred, runsOn } = look;
  const { format } = rangeOf(sheet, area);
  if (bold) format.font.bold = true;
  if (size) format.font.size = size;
  if (color) format.font.color = color;
  if (fill) format.fill.color = fill;
  for (const [inside, count] of [
    ["InsideHorizontal", area.rows],
    ["InsideVertical", area.columns],
  ] as const) {
    if (!lines || count === 1) continue;
    const border = format.borders.getItem(inside);
    border.style = "Continuous";
    border.color = lines;
  }
  if (runsOn) format.wrapText = false;
  if (centred) {
    format.horizontalAlignment = "Center";
    format.verticalAlignment = "Center";
    format.wrapText = true;
  }
}

/** Queues the block's contents, number formats and styles. */
export function writeBlock(sheet: Excel.Worksheet, block: Block): void {
  const { row, column, cells } = block;
  const columns = cells.reduce((widest, line) => Math.max(widest, line.length), 0);
  if (columns === 0) return;
  const grid = cells.map((line) => Array.from({ length: columns }, (_, index) => line[index] ?? {}));
  const area = { row, column, rows: cells.length, columns };
  const range = rangeOf(sheet, area);
  range.numberFormat = grid.map((line) => line.map(formatOf));
  // `formulas` takes constants too, and enters a formula as typing does: it spills, with no "@" added.
  range.formulas = grid.map((line) => line.map(entryOf));
  if (block.isSpill) anchorFormats(sheet, block, area);
  for (const patch of patches(block, (cell) => cell.style)) {
    applyLook(sheet, patch, CELL_STYLES[patch.key as CellStyle]);
  }
}
