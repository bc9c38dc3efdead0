import { isErrorCode, needsTextMark, type NewCell } from "../plain-cells";
import { type DecimalMark, decimalMarkOf, numberIn, respelled } from "./decimal-mark";

/** Gives CSV fields their types. Whatever is not plainly a number, a truth value or an error stays text. */
export function typedCells(fields: string[][], separator: string, chosenMark?: DecimalMark): NewCell[][] {
  // Semicolons are the sign of a country that may use either mark.
  const mark = chosenMark ?? decimalMarkOf(fields.flat(), separator === ";" ? undefined : ".");
  return fields.map((line, row) =>
    line.map((field) => {
      if (field.startsWith("'") && needsTextMark(field.slice(1))) return { value: field.slice(1) };
      return typedCell(respelled(field.trim(), mark, row));
    }),
  );
}

function typedCell(text: string): NewCell {
  if (isErrorCode(text)) return { error: text };
  if (/^(true|false)$/i.test(text)) return { value: text.toLowerCase() === "true" };
  const value = numberIn(text);
  if (value === undefined || !/[%％]$/.test(text)) return { value: value ?? text };
  return { value, format: Number(value.toFixed(2)) === value ? "0%" : "0.0###%" };
}
