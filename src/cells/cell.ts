import { badInput, CellError, ERROR_CODES } from "./errors";
import { checkLimit, LIMITS } from "./limits";
import { showNumber, type Wording } from "./wording";

/** What a cell holds once the host's wrapping is off. Every kind of blank is 0. */
export type Plain = number | string | boolean;

/** One cell of a result. */
export type Cell = Plain | CellError;

export interface Matrix {
  cells: readonly (readonly unknown[])[];
  rows: number;
  columns: number;
}

interface DataTypeValue {
  type?: unknown;
  code?: unknown;
  basicType?: unknown;
  basicValue?: unknown;
}

const BLANK_TEXT = /^\s*(?:0\s*)?$/;

export function isOmitted(argument: unknown): argument is null | undefined {
  return argument === null || argument === undefined;
}

/** Hosts send a blank as 0, "" or null, so nothing may tell those apart. */
export function isBlank(cell: unknown): boolean {
  if (typeof cell === "number") return cell === 0;
  if (typeof cell === "string") return cell === "" || BLANK_TEXT.test(cell);
  if (typeof cell !== "object" || cell === null) return isOmitted(cell);
  const { basicValue } = cell as DataTypeValue;
  return basicValue !== undefined && typeof basicValue !== "object" && isBlank(basicValue);
}

/** Whether a cell is known to hold nothing. Desktop Excel may send an empty cell as 0, which this does not count. */
export function isEmpty(cell: unknown): boolean {
  return isOmitted(cell) || (typeof cell === "string" && cell.trim() === "");
}

/** An argument as a matrix of at least one cell. A range is a rectangle, so its first row gives its width. */
export function matrixOf(argument: unknown, name: string): Matrix {
  const isMatrix = Array.isArray(argument) && Array.isArray(argument[0]);
  const cells: Matrix["cells"] = isMatrix ? argument : [Array.isArray(argument) ? argument : [argument]];
  const [rows, columns] = [cells.length, cells[0]?.length || 1];
  checkLimit(rows * columns, LIMITS.argumentCells, { en: `cells in ${name}`, ko: `${name}의 셀` });
  return { cells, rows, columns };
}

/** Unwraps a cell, or says why it cannot be read. `subject` names it in the message. */
export function plainOf(cell: unknown, subject: Wording): Plain | CellError {
  if (isBlank(cell)) return 0;
  if (typeof cell === "boolean") return cell;
  if (typeof cell === "number") return checkedSize(cell, subject);
  if (typeof cell === "string") return cell.length <= LIMITS.textLength ? cell : tooLong(cell, subject);

  const { type, code, basicType, basicValue } = cell as DataTypeValue;
  if (type === "Error" || (typeof code === "string" && code.startsWith("#"))) {
    return arrivedError(typeof code === "string" ? code : basicValue, subject);
  }
  // Stocks, images and the like have "#VALUE!" for a basic value.
  if (basicType !== "Error" && ["number", "string", "boolean"].includes(typeof basicValue)) {
    return plainOf(basicValue, subject);
  }
  return badInput({
    en: `${subject.en} holds neither a number nor text. Type a plain value there.`,
    ko: `${subject.ko} 값이 숫자나 텍스트가 아닙니다. 일반 값을 입력하세요.`,
  });
}

export function checkedSize(value: number, subject: Wording): number | CellError {
  if (Math.abs(value) <= LIMITS.numberSize) return value;
  return badInput({
    en: `${subject.en} is ${value}, past the limit of 1e15 on any number's size. Type a smaller number.`,
    ko: `${subject.ko} 값 ${value}은(는) 숫자 크기 한도 1e15를 넘습니다. 더 작은 수를 입력하세요.`,
  });
}

function tooLong(text: string, subject: Wording): CellError {
  const [length, limit] = [showNumber(text.length), showNumber(LIMITS.textLength)];
  return badInput({
    en: `${subject.en} is ${length} characters long, and the limit is ${limit}. Shorten it.`,
    ko: `${subject.ko} 값이 ${length}자로, 한도 ${limit}자를 넘습니다. 짧게 줄이세요.`,
  });
}

function arrivedError(shown: unknown, subject: Wording): CellError {
  const name = typeof shown === "string" && /^#[\w/!?]{1,20}$/.test(shown) ? shown : "#VALUE!";
  return new CellError(ERROR_CODES.find((code) => code === name) ?? "#VALUE!", {
    en: `${subject.en} holds the error ${name}. Mend the cell that it comes from.`,
    ko: `${subject.ko}에 ${name} 오류가 들어 있습니다. 그 오류가 난 셀을 먼저 고치세요.`,
  });
}
