import { stringifyTokens, type Token, tokenize } from "@borgar/fx";
import type { Wording } from "../../src/cells";

/** What is wrong with a formula's separators, if anything. */
export function punctuationSlip(formula: string): Wording | undefined {
  return semicolons(tokenize(formula));
}

function semicolons(tokens: Token[]): Wording | undefined {
  // Between braces, a semicolon starts a new row of an array constant.
  let isInArray = false;
  const separators = tokens.filter(({ value }) => {
    if (value === "{" || value === "}") isInArray = value === "{";
    return !isInArray && (value === ";" || value === ",");
  });
  if (!separators.some(({ value }) => value === ";")) return undefined;
  const mended = stringifyTokens(
    tokens.map((token) => (separators.includes(token) ? { ...token, value: "," } : token)),
  );
  // Whoever separates arguments with semicolons may write 0,5 for a half, which the mended formula would misread.
  const example = separators.some(({ value }) => value === ",") ? "=MTW.CYCLES(0.06), =MTW.CTK(7,2)" : mended;
  return {
    en: `Separate arguments with commas, not semicolons, and write decimals with a point: ${example}`,
    ko: `인수는 세미콜론(;)이 아니라 쉼표(,)로 구분하고, 소수점은 마침표로 쓰세요: ${example}`,
  };
}
