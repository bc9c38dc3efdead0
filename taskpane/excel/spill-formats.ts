import type { Area, Block } from "../contract";
import { addressOf } from "../workbook/areas";
import { patches } from "./patches";
import { rangeOf, SHEET } from "./ranges";

/** Deleting a row or a column shortens the rules' range, but not the spill. This many can go before it shows. */
const SPARE = 20;

const AXES = [
  { position: "ROW", size: "ROWS", start: "row", count: "rows" },
  { position: "COLUMN", size: "COLUMNS", start: "column", count: "columns" },
] as const;

const absolute = (area: Area): string => addressOf(area, { isAbsolute: true });

/** Whether a cell lies in `patch`, counted from the formula's cell. A patch at the spill's edge grows with it. */
function ruleFor(patch: Area, spill: Area): string {
  const corner = absolute({ ...spill, rows: 1, columns: 1 });
  const conditions = AXES.flatMap(({ position, size, start, count }) => {
    const offset = `${position}()-${position}(${corner})`;
    const first = patch[start] - spill[start];
    const end = first + patch[count];
    return [`${offset}>=${first}`, `${offset}<${end < spill[count] ? end : `MAX(${end},${size}(${absolute(spill)}))`}`];
  });
  return `=AND(${conditions.join(",")})`;
}

/**
 * An inserted column moves the cells' own formats, while the spill stays where it was. So its number formats are also
 * conditional formats, which count from the formula's cell and win over the cells' own.
 */
export function anchorFormats(sheet: Excel.Worksheet, block: Block, spill: Area): void {
  if (spill.rows * spill.columns === 1) return;
  const reach = rangeOf(sheet, {
    ...spill,
    rows: Math.min(spill.rows + SPARE, SHEET.rows - spill.row),
    columns: Math.min(spill.columns + SPARE, SHEET.columns - spill.column),
  });
  for (const patch of patches(block, ({ format }) => format)) {
    const { rule, format } = reach.conditionalFormats.add("Custom").custom;
    rule.formula = ruleFor(patch, spill);
    format.numberFormat = patch.key;
  }
}
