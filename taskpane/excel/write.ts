import type { Area, Block, SheetCell } from "../contract";
import { cellsIn, extentOf } from "../workbook/areas";
import { type Look, lookOf } from "../workbook/cell-styles";
import { addDropDowns } from "./drop-downs";
import { patches } from "./patches";
import { asText, rangeOf, synced } from "./ranges";
import { anchorFormats } from "./spill-formats";

const ALIGNMENTS = { left: "Left", center: "Center", right: "Right" } as const;

/** In a grid that is written to Excel, null leaves its cell as it is. */
function constantOf({ formula, value }: SheetCell): string | number | boolean | null {
  return formula ? null : ((typeof value === "string" ? asText(value) : value) ?? null);
}

/** A cell that we fill never keeps its old format: Text would show a formula instead of calculating it. */
function formatOf({ format, formula, value }: SheetCell): string | null {
  return format ?? ((formula ?? value) === undefined ? null : "General");
}

function applyLook(sheet: Excel.Worksheet, area: Area, { bold, size, color, fill, lines, align, wraps }: Look): void {
  const { format } = rangeOf(sheet, area);
  if (bold) format.font.bold = true;
  if (size) format.font.size = size;
  if (color) format.font.color = color;
  if (fill) format.fill.color = fill;
  for (const edge of ["InsideHorizontal", "EdgeBottom"] as const) {
    if (!lines || (edge === "InsideHorizontal" && area.rows === 1)) continue;
    const border = format.borders.getItem(edge);
    border.style = "Continuous";
    border.color = lines;
  }
  if (wraps) format.wrapText = true;
  if (!align) return;
  format.horizontalAlignment = ALIGNMENTS[align];
  format.verticalAlignment = "Center";
  if (align !== "center") format.indentLevel = 1;
}

/** Queues all of the block but its formulas and merges. */
function writeConstants(sheet: Excel.Worksheet, block: Block): void {
  const { row, column, cells } = block;
  const area = { row, column, ...extentOf([{ row: 0, column: 0, cells }]) };
  if (area.columns === 0) return;
  const grid = cells.map((line) => Array.from({ length: area.columns }, (_, index) => line[index] ?? {}));
  const range = rangeOf(sheet, area);
  range.numberFormat = grid.map((line) => line.map(formatOf));
  range.values = grid.map((line) => line.map(constantOf));
  if (block.isSpill) anchorFormats(sheet, block, area);
  for (const patch of patches(block, (cell) => (cell.style || cell.align) && JSON.stringify(lookOf(cell)))) {
    applyLook(sheet, patch, JSON.parse(patch.key) as Look);
  }
}

/** Under manual calculation a formula is worked out only as it is entered, so all the inputs go in first. */
export async function writeBlocks(
  workbook: Excel.Workbook,
  parts: readonly { sheet: Excel.Worksheet; blocks: Block[] }[],
): Promise<void> {
  workbook.application.suspendApiCalculationUntilNextSync();
  for (const { sheet, blocks } of parts) for (const block of blocks) writeConstants(sheet, block);
  for (const { sheet, blocks } of parts) {
    for (const { cell, ...area } of cellsIn(blocks)) {
      // `formulas` enters a formula as typing does: it spills, with no "@" added.
      if (cell.formula) rangeOf(sheet, area).formulas = [[cell.formula]];
      if (cell.span) rangeOf(sheet, { ...area, ...cell.span }).merge();
    }
  }
  await synced(workbook);
  for (const { sheet, blocks } of parts) await addDropDowns(workbook, sheet, blocks);
  await synced(workbook);
}
