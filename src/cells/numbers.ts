const NUMBER_TEXT = /^([+-]?) ?([$£€]?) ?([+-]?)([\d.,](?:[\d.,' ]*[\d.,'])?)(?:e([+-]?\d{1,3}))? ?([%$£€]?)$/i;

/** Full-width forms become plain ones. NFKC on the whole text would also turn "10²" into 102. */
export function narrowed(text: string): string {
  return text
    .replace(/[\uff01-\uff5e\uffe1]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u2212\u2013]/g, "-")
    .replace(/\u2019/g, "'")
    .replace(/[\u200b-\u200f\ufeff]/g, "")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
}

/** A number as people type it: "17,373", "17 373", "1452%", "12,5", "1.234,5", "−3", "$4.00". */
export function parseNumber(text: string): number | undefined {
  const parts = NUMBER_TEXT.exec(narrowed(text));
  if (!parts) return undefined;
  const [, sign, currency, lateSign, digits = "", power = "0", mark] = parts;
  const decimal = withDecimalPoint(digits);
  if (decimal === undefined || (sign && lateSign) || (currency && mark)) return undefined;
  // Shifting the exponent keeps "14.5%" exactly the 0.145 that dividing by 100 would miss.
  const exponent = Number(power) - (mark === "%" ? 2 : 0);
  const size = Number(exponent === 0 ? decimal : `${decimal}e${exponent}`);
  return sign === "-" || lateSign === "-" ? -size : size;
}

function withDecimalPoint(digits: string): string | undefined {
  if (/^[1-9]\d*,\d{3}$/.test(digits)) return digits.replace(",", "");
  if (/^(\d+[.,]?\d*|[.,]\d+)$/.test(digits)) return digits.replace(",", ".");
  const grouped = /^([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:([.,])(\d+))?$/;
  const [, whole, separator, point, fraction = "0"] = grouped.exec(digits) ?? [];
  return whole === undefined || point === separator ? undefined : `${whole.replace(/\D/g, "")}.${fraction}`;
}
