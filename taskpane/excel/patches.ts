import type { Area, Block, SheetCell } from "../contract";
import { cellsIn } from "../workbook/areas";

/** A rectangle of cells that have something in common. */
type Patch = Area & { key: string };

/** Covers the cells that have a key with few rectangles, so that each takes one operation rather than one a cell. */
export function patches(block: Block, keyOf: (cell: SheetCell) => string | undefined): Patch[] {
  const strips: Patch[] = [];
  for (const { cell, ...area } of cellsIn([block])) {
    const [key, last] = [keyOf(cell), strips.at(-1)];
    if (key === undefined) continue;
    if (last?.key === key && last.row === area.row && last.column + last.columns === area.column) last.columns++;
    else strips.push({ ...area, key });
  }

  const found: Patch[] = [];
  for (const strip of strips) {
    const above = found.find(({ column, row, rows }) => column === strip.column && row + rows === strip.row);
    if (above?.key === strip.key && above.columns === strip.columns) above.rows++;
    else found.push(strip);
  }
  return found;
}
