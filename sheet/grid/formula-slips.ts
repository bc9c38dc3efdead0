import { isRange, isWhitespace, type Token, tokenize } from "@borgar/fx";
import type { FWorksheet } from "@univerjs/sheets/facade";
import type { Wording } from "../../src/cells";
import { addressOf } from "../../taskpane/workbook/addresses";
import { Cells } from "./cells";
import { punctuationSlip } from "./punctuation-slips";
import { unknownName } from "./unknown-names";

/** What is wrong in how a cell's formula is written. Excel would refuse most of these as they are typed. */
export function slipIn(sheet: FWorksheet, row: number, column: number): Wording | undefined {
  const formula = sheet.getRange(row, column).getFormula();
  if (!formula) return undefined;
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
