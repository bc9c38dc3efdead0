import { Failure } from "../../src/cells";
import { checkBytes, readDelimited } from "../../src/text-files";
import type { NewCell } from "../plain-cells";
import type { DecimalMark } from "./decimal-mark";
import { typedCells } from "./typed-cells";
import { readXlsx } from "./xlsx";

export interface FileTable {
  /** The sheet's name, in a file that has sheets. */
  name?: string;
  rows: NewCell[][];
}

/** The values in a CSV, TSV or .xlsx file, whatever it is named. Throws a Failure. */
export async function readTables(bytes: Uint8Array, decimalMark?: DecimalMark): Promise<FileTable[]> {
  checkBytes(bytes.length);
  const tables = (await tablesOf(bytes, decimalMark)).filter(({ rows }) => rows.some(hasContent));
  if (tables.length === 0) throw new Failure("It holds no values.", "값이 하나도 없습니다.");
  for (const { rows } of tables) while (!hasContent(rows[rows.length - 1] ?? [])) rows.pop();
  return tables;
}

async function tablesOf(bytes: Uint8Array, decimalMark?: DecimalMark): Promise<FileTable[]> {
  const startsWith = (...signature: number[]): boolean => signature.every((byte, index) => bytes[index] === byte);
  if (startsWith(0x50, 0x4b, 3, 4)) return readXlsx(bytes, decimalMark);
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0)) {
    throw new Failure(
      "It is an old .xls workbook, or one with a password. Save it as .xlsx with no password, or as CSV.",
      "예전 .xls 형식이거나 암호가 걸린 통합 문서입니다. 암호 없는 .xlsx나 CSV로 저장하세요.",
    );
  }
  const { fields, separator } = await readDelimited(bytes);
  return [{ rows: typedCells(fields, separator, decimalMark) }];
}

function hasContent(row: NewCell[]): boolean {
  return row.some(({ value = "", error }) => value !== "" || error);
}
