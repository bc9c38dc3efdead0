import { isRange, type Token, tokenize } from "@borgar/fx/xlsx";
import { encodeCell } from "@cj-tech-master/excelts";
import type { FWorkbook } from "@univerjs/sheets/facade";
import { Cells } from "../grid/cells";
import type { CellValue, NewCell } from "../plain-cells";
import type { SheetContents } from "./read-sheet";
import { cellsNamed } from "./references";
import type { OpenedName } from "./targets";

const VARYING = /^(RAND|RANDBETWEEN|RANDARRAY|NOW|TODAY)$/;

/**
 * The places where this sheet calculates another result than the program that saved the file, but for those that
 * depend on chance or on the clock.
 */
export function changedResults(book: FWorkbook, sheets: SheetContents[], names: OpenedName[]): string[] {
  const changed = sheets.flatMap(({ name, results }) => {
    const cells = new Cells(book.getSheetByName(name)!);
    return results.filter(({ row, column, saved }) => !agrees(cells.value(row, column), saved));
  });
  /** The changed cells that depend on chance or on the clock, by sheet, row and column. */
  const spared = new Map(sheets.map(({ name }) => [name, [] as boolean[][]]));
  function varies(token: Token, ownSheet: string): boolean {
    const area = isRange(token) && cellsNamed(token.value);
    if (!area) return VARYING.test(token.value);
    const rows = spared.get(area.sheetName ?? ownSheet)?.slice(area.row, area.row + area.rows) ?? [];
    return rows.some((line) => line.slice(area.column, area.column + area.columns).includes(true));
  }

  function spare({ sheet, row, column, formula }: (typeof changed)[number]): boolean {
    const isSpared = tokensOf(formula, names).some((token) => varies(token, sheet));
    if (isSpared) (spared.get(sheet)![row] ??= [])[column] = true;
    return isSpared;
  }

  // A cell may depend on one that is spared after it, so this goes back and forth until no more are.
  for (let rest = changed, before = Infinity; rest.length < before;) {
    before = rest.length;
    rest = rest.filter((cell) => !spare(cell)).reverse();
  }
  return changed
    .filter(({ sheet, row, column }) => !spared.get(sheet)![row]?.[column])
    .map(({ sheet, row, column }) => `${sheet}!${encodeCell({ r: row, c: column })}`);
}

/** A formula's tokens, with each defined name replaced, once, by the tokens of its own formula. */
function tokensOf(formula: string, names: OpenedName[], seen = new Set<OpenedName>()): Token[] {
  return tokenize(formula).flatMap((token) => {
    const named = names.find((entry) => entry.name === token.value && !seen.has(entry));
    return named ? tokensOf(named.formula, names, seen.add(named)) : token;
  });
}

function agrees(now: CellValue, { value, error }: NewCell): boolean {
  if (error || typeof now === "object") return Boolean(error) && typeof now === "object";
  if (value === undefined || (value === 0 && now === "")) return true;
  if (typeof now !== "number" || typeof value !== "number") return now === value;
  return Math.abs(now - value) <= 1e-9 * Math.abs(value) + 1e-12;
}
