import { CellValueType, type ICellData, isTextFormat, numfmt, ObjectMatrix, regexp } from "@univerjs/core";
import type { FWorksheet } from "@univerjs/sheets/facade";
import { type CellValue, needsTextMark } from "../../plain-cells";
import { Cells, formatAt } from "../cells";
import { typedFormWith, typedNumber } from "./typed-numbers";

export interface Replacing {
  findString: string;
  replaceString: string;
  caseSensitive: boolean;
}

/** What Replace makes of these cells. Those that it does not change, such as the results of a spill, are left out. */
export function replacedCells(
  sheet: FWorksheet,
  places: { startRow: number; startColumn: number }[],
  { findString, replaceString, caseSensitive }: Replacing,
): ObjectMatrix<ICellData> {
  const [cells, replaced] = [new Cells(sheet), new ObjectMatrix<ICellData>()];
  const sought = regexp.createLiteralRegExp(findString, caseSensitive ? "g" : "gi");
  for (const { startRow: row, startColumn: column } of places) {
    const [cell, format] = [sheet.getSheet().getCellRaw(row, column), formatAt(sheet.getSheet(), row, column)];
    if (!cell || (!cell.f && cells.isCalculated(row, column))) continue;
    const value = cells.value(row, column);
    const before = cell.f || typedFormWith(findString, value, format) || shown(value, format);
    // Given as a function, so that the $ of $B$1 is no pattern.
    const text = before.replace(sought, () => replaceString);
    // A number that is kept as text, such as the name 007, is so on purpose.
    const staysText = !cell.f && cell.t !== CellValueType.NUMBER && typedNumber(before);
    if (text !== before) replaced.setValue(row, column, cellOf(text, cell, staysText ? "@" : format));
  }
  return replaced;
}

/** Find goes by what a cell shows: 80%, and not 0.8. */
function shown(value: CellValue, format?: string): string {
  if (typeof value === "object") return value.basicValue;
  return typeof value === "number" && format ? numfmt.format(format, value) : String(value);
}

/** As if `text` were typed over `old`, except that text never becomes a formula. */
function cellOf(text: string, old: ICellData, format?: string): ICellData {
  const empty = { f: null, v: null, p: null };
  if (text === "") return empty;
  if (old.f && text.startsWith("=")) return { ...empty, f: text };
  const number = isTextFormat(format) ? undefined : typedNumber(text, format);
  if (number) return { ...empty, ...number };
  return { ...empty, v: text, t: needsTextMark(text) ? CellValueType.FORCE_STRING : CellValueType.STRING };
}
