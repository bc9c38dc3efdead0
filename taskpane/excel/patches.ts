import type { Area, Block, SheetCell } from "../contract";

/** A rectangle of cells that have something in common. */
export interface Patch extends Area {
  key: string;
}

/** Covers the cells that have a key with few rectangles, so that each takes one operation rather than one a cell. */
export function patches(block: Block, keyOf: (cell: SheetCell) => string | undefined): Patch[] {
  const found: Patch[] = [];
  const latestByColumn = new Map<number, Patch>();
  block.cells.forEach((cells, index) => {
    for (const strip of strips(cells.map(keyOf), block.row + index, block.column)) {
      const above = latestByColumn.get(strip.column);
      if (above?.key === strip.key && above.columns === strip.columns && above.row + above.rows === strip.row) {
        above.rows++;
      } else {
        found.push(strip);
        latestByColumn.set(strip.column, strip);
      }
    }
  });
  return found;
}

/** The runs of equal keys along one row. */
function strips(keys: (string | undefined)[], row: number, firstColumn: number): Patch[] {
  const found: Patch[] = [];
  keys.forEach((key, index) => {
    if (key === undefined) return;
    if (key === keys[index - 1]) found[found.length - 1]!.columns++;
    else found.push({ key, row, column: firstColumn + index, rows: 1, columns: 1 });
  });
  return found;
}
