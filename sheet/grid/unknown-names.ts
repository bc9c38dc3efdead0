import { type Token, tokenTypes } from "@borgar/fx";
import { IDefinedNamesService, IDescriptionService, IFunctionService } from "@univerjs/engine-formula";
import type { FWorksheet } from "@univerjs/sheets/facade";
import { distance } from "fastest-levenshtein";
import type { Wording } from "../../src/cells";

const MOST_SLIPS = 2;

/** Says which word of a formula is neither a function nor a defined name. */
export function unknownName(tokens: Token[], sheet: FWorksheet): Wording | undefined {
  const injector = sheet.getInject();
  // LET and LAMBDA bring names of their own.
  const declaresNames = tokens.some(({ value }) => /^(LET|LAMBDA)$/i.test(value));
  for (const [at, { type, value: name }] of tokens.entries()) {
    if (type !== tokenTypes.FUNCTION && type !== tokenTypes.REF_NAMED) continue;
    if (declaresNames && !name.includes(".")) continue;
    if (injector.get(IDefinedNamesService).getValueByName(sheet.getWorkbook().getUnitId(), name)) continue;
    const isFunction = injector.get(IFunctionService).hasExecutor(name.toUpperCase());
    if (tokens[at + 1]?.value !== "(") return isFunction ? bareFunction(name) : bareWord(name);
    if (isFunction) continue;
    return unknownFunction(name, Array.from(injector.get(IDescriptionService).getDescriptions().keys(), String));
  }
  return undefined;
}

function unknownFunction(name: string, known: string[]): Wording {
  const typed = name.toUpperCase();
  const sorted = (text: string): string => [...text].sort().join("");
  const remoteness = (other: string): number =>
    // Swapped letters, or a missing prefix, are nearer than any other slip.
    other.endsWith(`.${typed}`) ? 0 : distance(typed, other) - (sorted(typed) === sorted(other) ? 1.5 : 0);
  const [nearest] = known
    .filter((other) => remoteness(other) <= MOST_SLIPS)
    .sort((a, b) => remoteness(a) - remoteness(b));
  return nearest
    ? {
        en: `There is no function ${name}. Did you mean ${nearest}?`,
        ko: `${name} 함수는 없습니다. ${nearest} 아닌가요?`,
      }
    : {
        en: `There is no function ${name}. Type =ELS. or =MTW. or =RCT. to see a game's functions.`,
        ko: `${name} 함수는 없습니다. =ELS. 또는 =MTW. 또는 =RCT.을 입력하면 게임별 함수 목록이 나옵니다.`,
      };
}

function bareFunction(name: string): Wording {
  return {
    en: `${name} is a function, and needs its arguments in brackets: ${name}(…). If it is text, write "${name}".`,
    ko: `${name}은(는) 함수이므로 ${name}(…)처럼 괄호 안에 인수를 써야 합니다. 텍스트라면 "${name}"(으)로 쓰세요.`,
  };
}

function bareWord(name: string): Wording {
  return {
    en: `${name} is not a number, a cell or a defined name. Write a number in digits, and text in double quotes: "${name}".`,
    ko: `${name}은(는) 숫자도, 셀도, 정의된 이름도 아닙니다. 수는 숫자로 쓰고, 텍스트는 "${name}"처럼 큰따옴표로 감싸세요.`,
  };
}
