import { Failure } from "../../src/cells";
import { readDelimited } from "../../src/text-files";
import type { NewCell } from "../plain-cells";
import { AmbiguousNumber, type DecimalMark, numberIn } from "./decimal-mark";
import { typedCells } from "./typed-cells";

const ZIP = [0x50, 0x4b, 3, 4];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

const startsWith = (bytes: Uint8Array, start: number[]): boolean => start.every((byte, index) => bytes[index] === byte);

/** A file is known by its first bytes, whatever it is named. */
export function isXlsx(bytes: Uint8Array): boolean {
  return startsWith(bytes, ZIP);
}

/** The values in a CSV or TSV file. Throws a Failure. */
export async function readTable(bytes: Uint8Array, decimalMark?: DecimalMark): Promise<NewCell[][]> {
  if (startsWith(bytes, OLD_OFFICE)) {
    throw new Failure({
      en: "It is an old .xls workbook, or one with a password. Save it as .xlsx with no password, or as CSV.",
      ko: "예전 .xls 형식이거나 암호가 걸린 통합 문서입니다. 암호 없는 .xlsx나 CSV로 저장하세요.",
    });
  }
  const { fields, separator } = await readDelimited(bytes);
  const rows = typedCells(separator === "," ? rejoined(fields, decimalMark) : fields, separator, decimalMark);
  while (rows.at(-1)?.every(({ value = "", error }) => value === "" && !error)) rows.pop();
  if (rows.length === 0) throw noValues();
  return rows;
}

/** A file of one column, such as Critical / 0,5 / 0,25, has no separator, but its decimal commas look like one. */
function rejoined(fields: string[][], mark: DecimalMark | undefined): string[][] {
  const isSplit = (line: string[]): boolean => line.length > 1;
  const isNumber = (line: string[]): boolean =>
    line.length === 2 && /\d,\d/.test(line.join()) && numberIn(line.join()) !== undefined;
  const first = fields.findIndex(isSplit);
  if (first < 0 || mark === "." || !fields.filter(isSplit).every(isNumber)) return fields;
  if (mark === undefined) throw new AmbiguousNumber(fields[first]!.join(), first + 1, "columns");
  return fields.map((line) => [line.join()]);
}

export function noValues(): Failure {
  return new Failure({ en: "It holds no values.", ko: "값이 하나도 없습니다." });
}
