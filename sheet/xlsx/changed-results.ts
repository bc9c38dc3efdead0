import { encodeCell } from "@cj-tech-master/excelts";
import type { FWorksheet } from "@univerjs/sheets/facade";
import { Cells } from "../grid/cells";
import type { CellValue, NewCell } from "../plain-cells";
import { placeOf } from "./notes";
import type { SheetContents } from "./read-sheet";

/** The places where this sheet calculates another result than the program that saved the file. */
export function changedResults(sheet: FWorksheet, { results }: SheetContents): string[] {
  const cells = new Cells(sheet);
  return results
    .filter(({ row, column, saved }) => !agrees(cells.value(row, column), saved))
    .map(({ row, column }) => placeOf(sheet.getSheetName(), encodeCell({ r: row, c: column })));
}

function agrees(now: CellValue, { value, error }: NewCell): boolean {
  if (error || typeof now === "object") return Boolean(error) && typeof now === "object";
  if (value === undefined || (value === 0 && now === "")) return true;
  if (typeof now !== "number" || typeof value !== "number") return now === value;
  return Math.abs(now - value) <= 1e-9 * Math.abs(value) + 1e-12;
}
