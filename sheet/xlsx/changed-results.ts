import { isRange, parseA1Ref, type Token, tokenize } from "@borgar/fx/xlsx";
import { encodeCell } from "@cj-tech-master/excelts";
import type { FWorksheet } from "@univerjs/sheets/facade";
import { Cells } from "../grid/cells";
import type { CellValue, NewCell } from "../plain-cells";
import { placeOf } from "./notes";
import type { SheetContents } from "./read-sheet";
import { boundsOf } from "./references";
import type { OpenedName } from "./targets";

const VARYING = /^(RAND|RANDBETWEEN|RANDARRAY|NOW|TODAY)$/;

/**
 * The places where this sheet calculates another result than the program that saved the file, but for those that
 * depend on chance or on the clock.
 */
export function changedResults(
  opened: { sheet: FWorksheet; contents: SheetContents }[],
  names: OpenedName[],
): string[] {
  const changed = opened.flatMap(({ sheet, contents }) => {
    const [cells, sheetName] = [new Cells(sheet), sheet.getSheetName()];
    return contents.results
      .filter(({ row, column, saved }) => !agrees(cells.value(row, column), saved))
      .map((result) => ({ ...result, sheetName }));
  });
  /** By sheet, row and column. */
  const varying = new Map(opened.map(({ sheet }) => [sheet.getSheetName(), [] as boolean[][]]));
  function varies(token: Token, ownSheet: string): boolean {
    const reference = isRange(token) ? parseA1Ref(token.value) : undefined;
    if (!reference || !("range" in reference)) return VARYING.test(token.value);
    const { top, bottom, left, right } = boundsOf(reference.range);
    const rows = varying.get(reference.sheetName || ownSheet)?.slice(top, bottom + 1) ?? [];
    return rows.some((line) => line.slice(left, right + 1).includes(true));
  }

  function spare({ sheetName, row, column, formula }: (typeof changed)[number]): boolean {
    const isSpared = tokensOf(formula, names).some((token) => varies(token, sheetName));
    if (isSpared) (varying.get(sheetName)![row] ??= [])[column] = true;
    return isSpared;
  }

  // A cell may depend on one that is spared after it, so this goes back and forth until no more are.
  let [rest, before] = [changed, Infinity];
  while (rest.length < before) {
    before = rest.length;
    rest = rest.filter((cell) => !spare(cell)).reverse();
  }
  return changed
    .filter(({ sheetName, row, column }) => !varying.get(sheetName)![row]?.[column])
    .map(({ sheetName, row, column }) => placeOf(sheetName, encodeCell({ r: row, c: column })));
}

/** With those of the defined names that it uses, each once. */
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
