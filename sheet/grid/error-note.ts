import type { FWorksheet } from "@univerjs/sheets/facade";
import type { Language, Wording } from "../../src/cells";
import { ERROR_CAUSES } from "../../taskpane/workbook/error-causes";
import { Cells } from "./cells";
import { slipIn } from "./formula-slips";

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
