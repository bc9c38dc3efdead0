import { Failure, parseNumber, quote } from "../../src/cells";

export type DecimalMark = "." | ",";

const DOUBTS = {
  thousands: { en: "may have decimals or thousands", ko: "소수점인지 천 단위 구분인지" },
  columns: { en: "may be one number or two columns", ko: "소수점인지 열 구분인지" },
};

/** The file does not show whether the mark in a number such as 1.234 or 0,5 is a decimal one. */
export class AmbiguousNumber extends Failure {
  constructor(text: string, row: number, otherMeaning: keyof typeof DOUBTS = "thousands") {
    const { en, ko } = DOUBTS[otherMeaning];
    super({
      en: `${quote(text)} in row ${row} ${en}. Which mark does this file use for decimals?`,
      ko: `${row}행의 ${quote(text)}에 쓰인 기호가 ${ko} 알 수 없습니다. 이 파일의 소수점은 무엇인가요?`,
    });
  }
}

/** One mark before exactly three digits, with a sign, currency or unit at most. */
const EITHER_WAY = /^([^\p{L}\d.,']{0,3}[1-9]\d{0,2})([.,])(\d{3}\s?(?:[%$£€]|m|ft|e[+-]?\d+)?)$/iu;

/** The mark that the numbers among `texts` show: `unshown` if none does, and undefined if they disagree. */
export function decimalMarkOf(texts: string[], unshown: DecimalMark | undefined): DecimalMark | undefined {
  const shown = new Set<DecimalMark>();
  for (const text of texts) {
    const marks = text.match(/[.,](?=\d)/g);
    if (!marks || EITHER_WAY.test(text.trim()) || numberIn(text) === undefined) continue;
    const last = marks.at(-1);
    const isThousands = marks.length > 1 && marks[0] === last;
    shown.add(isThousands === (last === ".") ? "," : ".");
  }
  if (shown.size === 0) return unshown;
  return shown.size === 1 ? [...shown][0] : undefined;
}

/** Formulas read "1.234" as a fraction and "1,234" as thousands. Respells those of a file that means the reverse. */
export function respelled(text: string, mark: DecimalMark | undefined, rowIndex: number): string {
  const [, whole, found, rest] = EITHER_WAY.exec(text.trim()) ?? [];
  if (found === undefined || mark === ".") return text;
  if (mark === undefined) throw new AmbiguousNumber(text, rowIndex + 1);
  return `${whole}${found === "," ? "." : ""}${rest}`;
}

/** "007" and numbers too long for a cell to keep are names or codes. */
export function numberIn(text: string): number | undefined {
  const value = text.length > 40 || /^(0\d+|\d{16,})$/.test(text) ? undefined : parseNumber(text);
  return Number.isFinite(value) ? value : undefined;
}
