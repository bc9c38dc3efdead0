import { parseNumber, quote } from "../../src/cells";
import { isErrorCode, needsTextMark, type NewCell } from "../plain-cells";
import { FileProblem } from "./problem";

export type DecimalMark = "." | ",";

/** The file does not show whether a number such as 1.234 has a fraction or thousands. */
export class AmbiguousNumber extends FileProblem {
  constructor(text: string, row: number) {
    super(
      `${quote(text)} in row ${row} may have decimals or thousands. Which mark does this file use for decimals?`,
      `${row}행의 ${quote(text)}에 쓰인 기호가 소수점인지 천 단위 구분인지 알 수 없습니다. 이 파일의 소수점은 무엇인가요?`,
    );
  }
}

/** One mark before exactly three digits, and a unit at most. */
const EITHER_WAY = /^(\D{0,3}[1-9]\d{0,2})([.,])(\d{3}(?:\D{1,8})?)$/;

/** Gives CSV fields their types. Whatever is not plainly a number, a truth value or an error stays text. */
export function typedCells(fields: string[][], separator: string, chosenMark?: DecimalMark): NewCell[][] {
  const mark = chosenMark ?? decimalMarkOf(fields, separator);
  return fields.map((line, row) =>
    line.map((field) => {
      if (field.startsWith("'") && needsTextMark(field.slice(1))) return { value: field.slice(1) };
      const text = field.trim();
      if (isErrorCode(text)) return { error: text };
      if (/^(true|false)$/i.test(text)) return { value: text.toLowerCase() === "true" };
      const [, whole, found, rest] = EITHER_WAY.exec(text) ?? [];
      if (found === undefined) return numberCell(text) ?? { value: text };
      const spelled = `${whole}${found === mark ? "." : ""}${rest}`;
      const number = numberCell(spelled);
      // A length such as "1.968 ft" stays text, which the functions read with a decimal point.
      if (!number && !/^[\d.,]+ ?(m|ft)$/i.test(text)) return { value: text };
      if (mark === undefined) throw new AmbiguousNumber(text, row + 1);
      return number ?? { value: mark === "." ? text : spelled };
    }),
  );
}

function numberCell(text: string): NewCell | undefined {
  // "007" and numbers too long for a cell to keep are names or codes.
  const value = text.length > 40 || /^(0\d+|\d{16,})$/.test(text) ? undefined : parseNumber(text);
  if (value === undefined || !Number.isFinite(value)) return undefined;
  if (!/[%％]$/.test(text)) return { value };
  return { value, format: /[.,]\d*[1-9]/.test(text) ? "0.0###%" : "0%" };
}

/** The mark that the file's other numbers show. Semicolons are the sign of a country that may use either. */
function decimalMarkOf(fields: string[][], separator: string): DecimalMark | undefined {
  const marks = new Set<DecimalMark>();
  for (const field of fields.flat()) {
    const text = field.trim();
    const found = text.match(/[.,](?=\d)/g) as DecimalMark[] | null;
    if (!found || EITHER_WAY.test(text) || !numberCell(text)) continue;
    const last = found[found.length - 1] === "." ? "." : ",";
    const isThousands = found.length > 1 && found[0] === last;
    marks.add(isThousands === (last === ".") ? "," : ".");
  }
  if (marks.size > 0) return marks.size === 1 ? [...marks][0] : undefined;
  return separator === ";" ? undefined : ".";
}
