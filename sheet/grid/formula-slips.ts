import {
  FormulaDataModel,
  IDefinedNamesService,
  IDescriptionService,
  IFunctionService,
} from "@univerjs/engine-formula";
import type { FWorksheet } from "@univerjs/sheets/facade";
import { distance } from "fastest-levenshtein";
import type { Wording } from "../../src/cells";
import { addressOf } from "../../taskpane/workbook/addresses";
import { withoutLiterals } from "../add-in/literals";
import { Cells } from "./cells";

const SPILL_REFERENCE = /(!?)(\$?[A-Z]{1,3}\$?\d+)#|ANCHORARRAY\(/i;
/** A whole word that is no part of a range and no sheet's name, and its bracket if it is called. */
const NAME = /(?<![\p{L}\d_.$:!])([\p{L}_][\p{L}\d_.]*)(?![\p{L}\d_.$:!])(\s*\()?/gu;
const CELL_OR_TRUTH = /^([A-Z]{1,3}\d+|TRUE|FALSE)$/i;
const MOST_SLIPS = 2;

/** What is wrong in how a cell's formula is written. Excel would refuse most of these as they are typed. */
export function slipIn(sheet: FWorksheet, row: number, column: number): Wording | undefined {
  const formulas = sheet.getInject().get(FormulaDataModel);
  const formula = formulas.getFormulaStringByCell(row, column, sheet.getSheetId(), sheet.getWorkbook().getUnitId());
  if (!formula) return undefined;
  const code = withoutLiterals(formula);
  return semicolons(formula, code) ?? spillReference(code, sheet) ?? unknownName(code, sheet);
}

function semicolons(formula: string, code: string): Wording | undefined {
  if (!code.includes(";")) return undefined;
  const mended = formula.replace(/;/g, (semicolon, at: number) => (code[at] === ";" ? "," : semicolon));
  // Whoever separates arguments with semicolons may write 0,5 for a half, which the mended formula would misread.
  const example = code.includes(",") ? "=MTW.CYCLES(0.06), =MTW.CTK(7,2)" : mended;
  return {
    en: `Separate arguments with commas, not semicolons, and write decimals with a point: ${example}`,
    ko: `인수는 세미콜론(;)이 아니라 쉼표(,)로 구분하고, 소수점은 마침표로 쓰세요: ${example}`,
  };
}

function spillReference(code: string, sheet: FWorksheet): Wording | undefined {
  const [found, onOtherSheet, address] = SPILL_REFERENCE.exec(code) ?? [];
  if (!found) return undefined;
  const corner = address && !onOtherSheet ? sheet.getRange(address).getRange() : undefined;
  const spill = corner && new Cells(sheet).spillFrom(corner.startRow, corner.startColumn);
  const [reference, range] = [`${address ?? "A1"}#`, spill ? `: ${addressOf(spill)}` : ""];
  return {
    en: `This sheet cannot refer to a whole result as ${reference}. Write its range instead${range}.`,
    ko: `이 시트에서는 ${reference} 형식으로 결과 전체를 참조할 수 없습니다. 대신 범위를 쓰세요${range}.`,
  };
}

function unknownName(code: string, sheet: FWorksheet): Wording | undefined {
  const injector = sheet.getInject();
  // LET and LAMBDA bring names of their own.
  const declaresNames = /\b(LET|LAMBDA)\s*\(/i.test(code);
  for (const [, name = "", bracket] of code.matchAll(NAME)) {
    if (declaresNames && !name.includes(".")) continue;
    if (injector.get(IDefinedNamesService).getValueByName(sheet.getWorkbook().getUnitId(), name)) continue;
    const isFunction = injector.get(IFunctionService).hasExecutor(name.toUpperCase());
    if (!bracket && !CELL_OR_TRUTH.test(name)) return isFunction ? bareFunction(name) : bareWord(name);
    if (bracket && !isFunction)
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
