import { dateToExcel, decodeCell, ValueType, Workbook, type WorkbookModel } from "@cj-tech-master/excelts";
import { BufferReader, crc32, RemoteZipReader } from "@cj-tech-master/excelts/archive";
import { strToU8, unzipSync } from "fflate";
import { Failure, showNumber } from "../../src/cells";
import { checkBytes, FILE_LIMITS } from "../../src/text-files";
import type { Area } from "../../taskpane/contract";
import type { NewCell } from "../plain-cells";
import { inUsualForm } from "./usual-form";

/** The author that our own files give. */
export const AUTHOR = "Theorycraft";

export type StoredSheet = WorkbookModel["worksheets"][number] & { orderNo: number };
export type StoredCell = NonNullable<StoredSheet["rows"]>[number]["cells"][number];

/** An .xlsx file, which is a zip of parts, as the library reads it. */
export interface StoredBook {
  paths: string[];
  /** By path, the XML of the drawings, and of the parts that hold cells or say what the cells mean. */
  texts: Record<string, string>;
  model: WorkbookModel;
  /** In the order of their tabs. */
  sheets: StoredSheet[];
}

const NEEDED =
  /^(docProps\/core|xl\/(_rels\/)?(workbook|sharedStrings|styles|metadata|worksheets|tables|theme)).*\.(xml|rels)$/;
const DRAWING = /^xl\/drawings\/[^/]+\.xml$/;

/** Keeps the plain data that the library reads. Its own objects take a cell for each one that a name or merge spans. */
class PlainWorkbook extends Workbook {
  private read?: WorkbookModel;

  override get model(): WorkbookModel {
    return this.read ?? super.model;
  }

  override set model(model: WorkbookModel) {
    this.read = model;
  }
}

export async function readBook(bytes: Uint8Array): Promise<StoredBook> {
  const { paths, texts } = await unpack(bytes).catch((thrown: unknown) => {
    throw thrown instanceof Failure ? thrown : damagedXlsx();
  });
  const needed = Object.entries(inUsualForm(texts)).filter(([path]) => NEEDED.test(path));
  const files = Object.fromEntries(needed.map(([path, xml]) => [path, strToU8(xml)]));
  const book = new PlainWorkbook();
  await book.xlsx.loadFromFiles(files, { ignoreNodes: ["hyperlinks", "conditionalFormatting", "extLst"] });
  const { model } = book;
  if (!model.sheets || model.worksheets.length === 0) throw unreadable();
  return { paths, texts, model, sheets: (model.worksheets as StoredSheet[]).sort((a, b) => a.orderNo - b.orderNo) };
}

/** Unzips the file and holds it to the limits, since the library would fill the memory before it could be stopped. */
export async function unpack(bytes: Uint8Array): Promise<Pick<StoredBook, "paths" | "texts">> {
  checkBytes(bytes.length);
  let [unpacked, cells] = [0, 0];
  // fflate stops at the size that a part declares, which ExcelTS does not, but it reads no checksums.
  const zip = await RemoteZipReader.fromReader(new BufferReader(bytes));
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      const isWanted = NEEDED.test(name) || DRAWING.test(name);
      if (isWanted) checkBytes((unpacked += originalSize), FILE_LIMITS.unpackedBytes);
      return isWanted;
    },
  });
  const [paths, texts] = [zip.getEntries().map(({ path }) => path), {} as StoredBook["texts"]];
  if (!paths.some((path) => /workbook\.xml$/i.test(path))) throw damagedXlsx();
  for (const [path, file] of Object.entries(files)) {
    if (crc32(file) !== zip.getEntry(path)?.crc32) throw damagedXlsx();
    texts[path] = new TextDecoder(file[0] === 0xff ? "utf-16le" : file[0] === 0xfe ? "utf-16be" : "utf-8").decode(file);
    const cell = /<(\w+:)?c[\s/>]/g;
    while (cell.test(texts[path])) checkCellCount(++cells);
  }
  return { paths, texts };
}

export function checkCellCount(cells: number): void {
  if (cells <= FILE_LIMITS.workbookCells) return;
  const limit = showNumber(FILE_LIMITS.workbookCells);
  throw new Failure({
    en: `It has more than ${limit} cells with content or a format, which is the limit for .xlsx. Keep only the sheets that you need.`,
    ko: `내용이나 서식이 있는 셀이 .xlsx 한도인 ${limit}개를 넘습니다. 필요한 시트만 남기세요.`,
  });
}

function damagedXlsx(): Failure {
  return new Failure({
    en: "It is damaged, or is not an .xlsx workbook. Get a new copy, or save it again as .xlsx or as CSV.",
    ko: "손상되었거나 .xlsx 통합 문서가 아닙니다. 파일을 다시 받거나 .xlsx나 CSV로 다시 저장하세요.",
  });
}

export function unreadable(): Failure {
  return new Failure({
    en: "It is saved in a form that this sheet cannot read. Open it in Excel or LibreOffice, and save it again as .xlsx.",
    ko: "이 시트가 읽을 수 없는 방식으로 저장된 파일입니다. Excel이나 LibreOffice에서 열어 .xlsx로 다시 저장하세요.",
  });
}

export function cellsWithin({ rows: lines = [] }: StoredSheet, { row, column, rows, columns }: Area): StoredCell[] {
  return lines
    .filter(({ number }) => number > row && number <= row + rows)
    .flatMap(({ cells }) => cells)
    .filter(({ address }) => decodeCell(address).c >= column && decodeCell(address).c < column + columns);
}

/** A cell's value, or its formula's saved result. A date is its serial number. */
export function savedValue(cell: StoredCell): NewCell {
  const value = cell.type === ValueType.Formula ? cell.result : cell.value;
  if (value === undefined) return {};
  if (typeof value === "object" && "error" in value) return { error: value.error };
  if (typeof value === "object" && "richText" in value) {
    return { value: value.richText?.map(({ text }) => text).join("") };
  }
  const plain = typeof value === "object" ? dateToExcel(value as Date) : value;
  // Where the table of texts is missing, the library gives a text's number in its place.
  if (typeof plain === "number" && (cell.type === ValueType.String || !Number.isFinite(plain))) throw unreadable();
  return { value: plain };
}
