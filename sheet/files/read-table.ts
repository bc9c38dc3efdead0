import { Failure } from "../../src/cells";
import { readDelimited } from "../../src/text-files";
import type { SheetPlan } from "../../taskpane/contract";
import { unusedSheetName } from "../../taskpane/workbook/sheet-names";
import { widthFor } from "../../taskpane/workbook/sizes";
import { isErrorCode, needsTextMark, type NewCell } from "../plain-cells";
import { AmbiguousNumber, type DecimalMark, decimalMarkOf, numberIn, respelled } from "./decimal-mark";

const ZIP = [0x50, 0x4b, 3, 4];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

const startsWith = (bytes: Uint8Array, start: number[]): boolean => start.every((byte, index) => bytes[index] === byte);

/** A file is known by its first bytes, whatever it is named. */
export function isXlsx(bytes: Uint8Array): boolean {
  return startsWith(bytes, ZIP);
}

/** The values in a CSV or TSV file. Throws a Failure. */
export async function readTable(bytes: Uint8Array, decimalMark?: DecimalMark): Promise<NewCell[][]> {
  if (startsWith(bytes, OLD_OFFICE)) {
    throw new Failure({
      en: "It is an old .xls workbook, or one with a password. Save it as .xlsx with no password, or as CSV.",
      ko: "예전 .xls 형식이거나 암호가 걸린 통합 문서입니다. 암호 없는 .xlsx나 CSV로 저장하세요.",
    });
  }
  const { fields, separator } = await readDelimited(bytes);
  const lines = separator === "," ? rejoined(fields, decimalMark) : fields;
  // Semicolons are the sign of a country that may use either mark.
  const mark = decimalMark ?? decimalMarkOf(lines.flat(), separator === ";" ? undefined : ".");
  const rows = lines.map((line, row) => line.map((field) => typedCell(field, mark, row)));
  while (rows.at(-1)?.every(({ value = "", error }) => value === "" && !error)) rows.pop();
  if (rows.length === 0) throw noValues();
  return rows;
}

/** A file of one column, such as Critical / 0,5 / 0,25, has no separator, but its decimal commas look like one. */
function rejoined(fields: string[][], mark: DecimalMark | undefined): string[][] {
  const isSplit = (line: string[]): boolean => line.length > 1;
  const isNumber = (line: string[]): boolean =>
    line.length === 2 && /\d,\d/.test(line.join()) && numberIn(line.join()) !== undefined;
  const first = fields.findIndex(isSplit);
  if (first < 0 || mark === "." || !fields.filter(isSplit).every(isNumber)) return fields;
  if (mark === undefined) throw new AmbiguousNumber(fields[first]!.join(), first + 1, "columns");
  return fields.map((line) => [line.join()]);
}

/** Whatever is not plainly a number, a truth value or an error stays text. */
function typedCell(field: string, mark: DecimalMark | undefined, row: number): NewCell {
  if (field.startsWith("'") && needsTextMark(field.slice(1))) return { value: field.slice(1) };
  const text = respelled(field.trim(), mark, row);
  if (isErrorCode(text)) return { error: text };
  if (/^(true|false)$/i.test(text)) return { value: text.toLowerCase() === "true" };
  const value = numberIn(text);
  if (value === undefined || !/[%％]$/.test(text)) return { value: value ?? text };
  return { value, format: Number(value.toFixed(2)) === value ? "0%" : "0.0###%" };
}

export function noValues(): Failure {
  return new Failure({ en: "It holds no values.", ko: "값이 하나도 없습니다." });
}

/** As near to `wanted` as a new sheet's name may be. Excel allows a ! in one, but Univer cannot refer to it. */
export function sheetNameFor(wanted: string, takenNames: string[]): string {
  const legal = wanted.replace(/[\\/?*[\]:!]/g, " ").replace(/^[\s']+|[\s']+$/g, "");
  return unusedSheetName(legal || "Table", takenNames);
}

/** A new sheet for a file's rows. */
export function tableSheet(wanted: string, rows: NewCell[][], takenNames: string[]): SheetPlan {
  const name = sheetNameFor(wanted, takenNames);
  return { name, blocks: [{ row: 0, column: 0, cells: rows }], columnWidths: widthsFor(rows), charts: [] };
}

/** Columns that fit the texts of the first rows, which may have gaps. */
export function widthsFor(rows: NewCell[][]): number[] {
  const columnWidths: number[] = [];
  rows.slice(0, 200).forEach((row) => {
    row.forEach(({ value }, column) => {
      columnWidths[column] = Math.max(columnWidths[column] ?? 0, widthFor(typeof value === "string" ? value : ""));
    });
  });
  return columnWidths;
}
