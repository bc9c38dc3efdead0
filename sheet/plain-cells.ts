import type { SheetCell } from "../taskpane/contract";

/** A cell's value, as `Workbook.read` gives it. A blank is "". */
export type CellValue = string | number | boolean | { type: "Error"; basicValue: string };

/** A cell to write. One from a file may hold an error's code. */
export interface NewCell extends SheetCell {
  error?: string;
}

export function isErrorCode(text: string): boolean {
  return /^#(N\/A|NAME\?|(NULL|DIV\/0|VALUE|REF|NUM|SPILL|CALC)!)$/.test(text);
}

const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
const DATE_OR_NUMBER_WORDS = new RegExp(
  `${MONTH}|[ap]m\\b|(?<=\\d)e(?=[+-]?\\d)|(?<=\\d)[년월일시분초]|오[전후]`,
  "gi",
);

/** Whether a spreadsheet would take this text, typed in, for a formula, number, date, truth value or error. */
export function needsTextMark(text: string): boolean {
  const plain = text.normalize("NFKC").trim();
  if (/^['\t\r]/.test(text) || /^([=+\-@]|(true|false)$)/i.test(plain) || isErrorCode(plain.toUpperCase())) return true;
  return /\d/.test(plain) && !/\p{L}/u.test(plain.replace(DATE_OR_NUMBER_WORDS, ""));
}
