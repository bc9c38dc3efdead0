import { isRange, isWhitespace, type Token, tokenize } from "@borgar/fx";
import type { FWorksheet } from "@univerjs/sheets/facade";
import type { Language, Wording } from "../../src/cells";
import { addressOf } from "../../taskpane/workbook/areas";
import { ERROR_CAUSES } from "../../taskpane/workbook/error-causes";
import { Cells } from "./cells";
import { punctuationSlip } from "./punctuation-slips";
import { unknownName } from "./unknown-names";

const OTHER: Wording = {
  en: "Check the formula's arguments and the cells that it uses.",
  ko: "수식의 인수와 수식이 참조하는 셀을 확인하세요.",
};

/** The error in a cell and what to do about it, if it holds one. */
export function errorNote(
  sheet: FWorksheet,
  row: number,
  column: number,
  language: Language,
): { code: string; message: string } | undefined {
  const cells = new Cells(sheet);
  const value = cells.value(row, column);
  if (typeof value !== "object") return undefined;
  const code = value.basicValue;
  const slip = slipIn(sheet, row, column)?.[language];
  return { code, message: slip ?? cells.message(row, column) ?? (ERROR_CAUSES[code] ?? OTHER)[language] };
}

/** What is wrong in how a cell's formula is written. Excel would refuse most of these as they are typed. */
function slipIn(sheet: FWorksheet, row: number, column: number): Wording | undefined {
  const formula = sheet.getRange(row, column).getFormula();
  const tokens = tokenize(formula).filter((token) => !isWhitespace(token));
  return punctuationSlip(formula) ?? spillReference(tokens, sheet) ?? unknownName(tokens, sheet);
}

function spillReference(tokens: Token[], sheet: FWorksheet): Wording | undefined {
  const at = tokens.findIndex(({ value }) => value === "#" || value.toUpperCase() === "ANCHORARRAY");
  if (at < 0) return undefined;
  const corner = tokens[at - 1]?.value ?? "";
  const isHere = isRange(tokens[at - 1]!) && !corner.includes("!");
  const cell = isHere ? sheet.getRange(corner) : undefined;
  const spill = cell && new Cells(sheet).spillFrom(cell.getRow(), cell.getColumn());
  const [reference, range] = [`${isHere ? corner : "A1"}#`, spill ? `: ${addressOf(spill)}` : ""];
  return {
    en: `This sheet cannot refer to a whole result as ${reference}. Write its range instead${range}.`,
    ko: `이 시트에서는 ${reference} 형식으로 결과 전체를 참조할 수 없습니다. 대신 범위를 쓰세요${range}.`,
  };
}
