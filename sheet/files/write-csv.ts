import Papa from "papaparse";
import { type CellValue, needsTextMark } from "../plain-cells";

export type CsvValue = CellValue | { date: string };

/** CSV in which text that a spreadsheet would calculate or retype has an apostrophe before it. */
export function writeCsv(rows: CsvValue[][]): string {
  // Other separators are quoted too, so that no reader takes one for the file's own.
  const csv = Papa.unparse(
    rows.map((row) => row.map(fieldOf)),
    { quotes: (field: string) => /[;\t|]/.test(field) },
  );
  // Without the byte-order mark Excel reads Korean in the wrong encoding.
  return `\ufeff${csv}\r\n`;
}

function fieldOf(value: CsvValue): string {
  if (typeof value === "object") return "date" in value ? value.date : value.basicValue;
  if (typeof value === "string") return needsTextMark(value) ? `'${value}` : value;
  return String(value).toUpperCase();
}
