import { isLiteral, isReference, isWhitespace, stringifyTokens, type Token, tokenize, tokenTypes } from "@borgar/fx";
import type { Wording } from "../../src/cells";

const NEEDS_RIGHT_SIDE = /^([-+*/^&=<>]|<=|>=|<>)$/;
const NEEDS_LEFT_SIDE = /^([*/^&=<>]|<=|>=|<>)$/;

/** What is wrong with a formula's quotes, separators, brackets or operators, if anything. */
export function punctuationSlip(formula: string): Wording | undefined {
  const tokens = tokenize(formula);
  const code = tokens.filter((token) => !isWhitespace(token));
  return quotes(code) ?? semicolons(tokens) ?? brackets(code) ?? missingPart(code);
}

function quotes(tokens: Token[]): Wording | undefined {
  const words = tokens.filter(({ type }) => type === tokenTypes.UNKNOWN || type === tokenTypes.REF_NAMED);
  const [mark] = words.flatMap(({ value }) => /^['“”‘’]/.exec(value) ?? []);
  if (mark) {
    return {
      en: `Put text in straight double quotes, as in "Maze". This formula has the ${mark === "'" ? "single" : "curly"} quote ${mark} instead.`,
      ko: `텍스트는 "Maze"처럼 곧은 큰따옴표로 감싸세요. 이 수식에는 ${mark === "'" ? "작은" : "둥근 "}따옴표 ${mark} 기호가 쓰였습니다.`,
    };
  }
  if (!tokens.some(({ unterminated }) => unterminated)) return undefined;
  return {
    en: 'A text has no closing quote. End it with ".',
    ko: '텍스트에 닫는 따옴표가 없습니다. 끝에 "를 넣으세요.',
  };
}

function brackets(tokens: Token[]): Wording | undefined {
  let depth = 0;
  for (const { value } of tokens) {
    if (value === "(" || value === "{") depth++;
    if (value === ")" || value === "}") depth--;
    if (value === "," && depth === 0) {
      return {
        en: "A comma only separates a function's arguments. Write numbers as 0.5 and 10000.",
        ko: "쉼표는 함수의 인수를 구분할 때만 씁니다. 수는 0.5, 10000처럼 쓰세요.",
      };
    }
    if (depth >= 0) continue;
    return {
      en: "The formula has one closing bracket too many. Remove a ) or add a (.",
      ko: "닫는 괄호가 하나 더 많습니다. )를 지우거나 (를 넣으세요.",
    };
  }
  if (depth === 0) return undefined;
  return {
    en: "A bracket is not closed. Add a ) or remove a (.",
    ko: "닫지 않은 괄호가 있습니다. )를 넣거나 (를 지우세요.",
  };
}

function missingPart(tokens: Token[]): Wording | undefined {
  for (const [at, token] of tokens.entries()) {
    const [value, next] = [token.value, tokens[at + 1]];
    const isLast = !next || next.value === "," || next.value === ")" || NEEDS_LEFT_SIDE.test(next.value);
    if (at > 0 && NEEDS_RIGHT_SIDE.test(value) && isLast) {
      return {
        en: `A value is missing after the ${value}. Add one, or remove the ${value}.`,
        ko: `${value} 뒤에 값이 없습니다. 값을 넣거나 ${value} 기호를 지우세요.`,
      };
    }
    // Two references may stand side by side, for the cells that both contain.
    const endsValue = isLiteral(token) || isReference(token) || value === ")";
    const startsValue = next && (isLiteral(next) || isReference(next) || next.value === "(");
    if (endsValue && startsValue && (isLiteral(token) || isLiteral(next))) {
      return {
        en: `A comma or an operator is missing between ${value} and ${next.value}.`,
        ko: `${value}와(과) ${next.value} 사이에 쉼표나 연산자가 없습니다.`,
      };
    }
  }
  return undefined;
}

export function semicolons(tokens: Token[]): Wording | undefined {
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
