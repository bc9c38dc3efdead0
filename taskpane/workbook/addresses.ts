import { stringifyA1Ref } from "@borgar/fx";
import type { Area } from "../contract";

/** "B2:D9", or "B2" for one cell. It may name its sheet, and be absolute, as in `'My builds'!$B$2`. */
export function addressOf(
  { row, column, rows, columns }: Area,
  { sheetName, isAbsolute: $ = false }: { sheetName?: string; isAbsolute?: boolean } = {},
): string {
  const edges = { top: row, left: column, bottom: row + rows - 1, right: column + columns - 1 };
  const range = { ...edges, $top: $, $left: $, $bottom: $, $right: $ };
  return stringifyA1Ref({ context: sheetName ? [sheetName] : [], range });
}
