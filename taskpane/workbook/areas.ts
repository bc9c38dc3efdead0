import { stringifyA1Ref } from "@borgar/fx";
import type { Area } from "../contract";

interface Cells<Cell> {
  row: number;
  column: number;
  cells: Cell[][];
}

/** Each cell of the blocks, with the area that it is. */
export function cellsIn<Cell>(blocks: readonly Cells<Cell>[]): (Area & { cell: Cell })[] {
  return blocks.flatMap(({ row, column, cells }) =>
    cells.flatMap((line, down) =>
      line.map((cell, across) => ({ row: row + down, column: column + across, rows: 1, columns: 1, cell })),
    ),
  );
}

/** The rows and columns that a sheet needs to hold `blocks`. */
export function extentOf(blocks: readonly Cells<unknown>[]): { rows: number; columns: number } {
  const extent = { rows: 0, columns: 0 };
  for (const { row, column, cells } of blocks) {
    extent.rows = Math.max(extent.rows, row + cells.length);
    for (const line of cells) extent.columns = Math.max(extent.columns, column + line.length);
  }
  return extent;
}

/** "B2:D9", or "B2" for one cell. It may name its sheet, and be absolute, as in `'My builds'!$B$2`. */
export function addressOf(
  { row, column, rows, columns }: Area,
  { sheetName, isAbsolute: $ = false }: { sheetName?: string; isAbsolute?: boolean } = {},
): string {
  const edges = { top: row, left: column, bottom: row + rows - 1, right: column + columns - 1 };
  const range = { ...edges, $top: $, $left: $, $bottom: $, $right: $ };
  return stringifyA1Ref({ context: sheetName ? [sheetName] : [], range });
}
