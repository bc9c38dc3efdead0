import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { Failure } from "../../src/cells";
import { checkBytes, checkCells, FILE_LIMITS } from "../../src/text-files";
import { isErrorCode, type NewCell } from "../plain-cells";
import { type DecimalMark, decimalMarkOf, respelled } from "./decimal-mark";

/** A cell's opening tag, column, row, and content. */
const FILLED_CELL = /(<c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>)(.*?)(?=<\/c>|<c\s|$)/gs;

/** The values of each sheet of an .xlsx file. */
export async function readXlsx(
  bytes: Uint8Array,
  chosenMark?: DecimalMark,
): Promise<{ name: string; rows: NewCell[][] }[]> {
  try {
    const sheets = await readXlsxFile(prepared(bytes), { trim: false });
    return sheets.map(({ sheet, data }) => {
      // Numbers that were pasted in as text keep the marks of the country that they came from.
      const texts = data.flat().filter((value) => typeof value === "string");
      const mark = chosenMark ?? decimalMarkOf(texts, ".");
      return { name: sheet, rows: data.map((line, row) => line.map((value) => cellOf(value, mark, row))) };
    });
  } catch (thrown) {
    if (thrown instanceof Failure) throw thrown;
    throw new Failure(
      "It is damaged, or is not an .xlsx workbook. Save it again as .xlsx or as CSV.",
      "손상되었거나 .xlsx 통합 문서가 아닙니다. .xlsx나 CSV로 다시 저장하세요.",
    );
  }
}

/** The file checked against the limits, and packed again uncompressed, which the library reads with no worker. */
function prepared(bytes: Uint8Array): ArrayBuffer {
  let [unpacked, cells] = [0, 0];
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      checkBytes((unpacked += originalSize), FILE_LIMITS.unpackedBytes);
      return true;
    },
  });
  for (const [name, part] of Object.entries(parts)) {
    // Some programs write <x:c> for <c>.
    const xml = strFromU8(part).replace(/(<\/?)\w+:/g, "$1");
    if (!xml.includes("<sheetData")) continue;
    const { rows, columns } = extentOf(xml);
    checkCells(rows, columns, cells);
    cells += rows * columns;
    // The library reads an error as a blank, which a formula would take for 0.
    parts[name] = strToU8(xml.replace(/(<c\b[^<>]*\st=["'])e(?=["'])/g, "$1str"));
  }
  return zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
}

/** How far the cells with content reach. The library fills in every cell before the last. */
function extentOf(xml: string): { rows: number; columns: number } {
  const extent = { rows: 0, columns: 0 };
  for (const [, tag = "", letters = "", digits, content = ""] of xml.matchAll(FILLED_CELL)) {
    const isUncalculated = /<f\b/.test(content) && !/<v>[^<]/.test(content) && !/\st=["']str["']/.test(tag);
    if (isUncalculated) throw neverCalculated(`${letters}${digits}`);
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    extent.rows = Math.max(extent.rows, Number(digits));
    extent.columns = Math.max(extent.columns, column);
  }
  return extent;
}

function neverCalculated(address: string): Failure {
  return new Failure(
    `Cell ${address} holds a formula with no saved result. Open the file in Excel and save it again.`,
    `${address} 셀의 수식에 저장된 결과가 없습니다. 파일을 Excel에서 열고 다시 저장하세요.`,
  );
}

function cellOf(value: unknown, mark: DecimalMark | undefined, row: number): NewCell {
  if (value === null) return {};
  if (value instanceof Date) return { value: value.toISOString().replace(/T00:00:00\.000Z$|\.\d+Z$/, "") };
  if (typeof value !== "string") return { value: value as number | boolean };
  return isErrorCode(value) ? { error: value } : { value: respelled(value, mark, row) };
}
