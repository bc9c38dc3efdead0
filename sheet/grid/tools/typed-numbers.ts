import { CellValueType, getNumfmtParseValueFilter, type ICellData, numfmt } from "@univerjs/core";

/** A comma after a lone 0, or in a percentage, can only be a decimal one. 1,5 could be a list. */
const DECIMAL_COMMA = /^[+-]?(0,\d+\s?%?|\d+,\d{1,2}\s?%)$/;
const SEPARATED_DIGITS = /^[^\p{L}\d/:]*\d[\d.]*(,[\d.]+)+[^\p{L}\d/:]*$/u;
const THOUSANDS = /^\D*[1-9]\d{0,2}(,\d{3})+(\.\d+)?\D*$/;

/** Univer drops commas between digits wherever they stand, and would read 1.234,5% as 1.2345%. */
export function isMisgrouped(text: string): boolean {
  return SEPARATED_DIGITS.test(text) && !THOUSANDS.test(text);
}

/** Whether a number can only have been written with a decimal comma: 0,125, 12,5% or 1.234,5. */
export function hasDecimalComma(text: string): boolean {
  return DECIMAL_COMMA.test(text) || /^[^\p{L}\d]*\d{1,3}(\.\d{3})+,\d+[^\p{L}\d]*$/u.test(text);
}

/** Without the noise by which Univer reads 70% as 0.7000000000000001. */
export const tidied = (value: number): number => Number(value.toPrecision(15));

/** A number as it would be typed, if `sought` is in that: 80% for a cell that shows 80.00%, or 14000 for 14,000. */
export function typedFormWith(sought: string, value: unknown, format?: string): string | undefined {
  if (typeof value !== "number" || !format || numfmt.isDateFormat(format)) return undefined;
  const typed = numfmt.isPercentFormat(format) ? `${tidied(100 * value)}%` : String(value);
  return typed.includes(sought) ? typed : undefined;
}

/** Typed text as Univer must be given it: 0,125 as 0.125, and 90 in a percent cell as 90%. */
export function respelt(text: string, format?: string): string {
  const plain = text.trim();
  if (DECIMAL_COMMA.test(plain)) return plain.replace(",", ".");
  // Excel's rule, by which 10 and 0.1 both give 10%.
  const isPercentage = format && numfmt.isPercentFormat(format) && Math.abs(Number(plain)) >= 1;
  return isPercentage ? `${plain}%` : text;
}

/** The number that text stands for in a cell of this format, if it is one. */
export function typedNumber(typed: string, format?: string): ICellData | undefined {
  const text = respelt(typed, format);
  const parsed = isMisgrouped(text) ? undefined : getNumfmtParseValueFilter(text);
  if (typeof parsed?.v !== "number") return undefined;
  const v = text.endsWith("%") ? tidied(parsed.v) : parsed.v;
  return { v, t: CellValueType.NUMBER, ...(parsed.z && !format && { s: { n: { pattern: parsed.z } } }) };
}
