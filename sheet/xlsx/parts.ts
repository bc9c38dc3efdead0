import { BufferReader, crc32, RemoteZipReader } from "@cj-tech-master/excelts/archive";
import { SaxParser } from "@cj-tech-master/excelts/xml";
import { unzipSync } from "fflate";
import { Failure, showNumber } from "../../src/cells";
import { checkBytes, FILE_LIMITS } from "../../src/text-files";
import { inUsualForm } from "./usual-form";

/** An .xlsx file is a zip of parts. */
export interface Parts {
  /** The path of every part. */
  paths: string[];
  /** The XML of those that hold cells, or say what the cells mean. */
  needed: Record<string, string>;
  /** The name of every kind of XML element in the sheets and their drawings, less its prefix. */
  elements: Set<string>;
  /** By the sheet's path, the drop-downs that Excel stores in an extension, which the library passes over. */
  extraLists: Map<string, StoredList[]>;
}

export interface StoredList {
  /** Such as "B2:B9 D2". */
  addresses: string;
  /** Quoted items with commas between, or a reference to cells. */
  source: string;
}

const NEEDED =
  /^(docProps\/core|xl\/(_rels\/)?(workbook|sharedStrings|styles|metadata|worksheets|tables|theme)).*\.(xml|rels)$/;
const SHEET = /^xl\/worksheets\/[^/]+$/;
const DRAWING = /^xl\/drawings\/[^/]+\.xml$/;

/** Unpacks the file and counts its cells, since the library would fill the memory before it could be stopped. */
export async function unpack(bytes: Uint8Array): Promise<Parts> {
  checkBytes(bytes.length);
  const { paths, texts } = await unzipped(bytes).catch((thrown: unknown) => {
    throw thrown instanceof Failure ? thrown : damagedXlsx();
  });
  if (!paths.some((path) => /workbook\.xml$/i.test(path))) throw damagedXlsx();
  const parts: Parts = { paths, needed: {}, elements: new Set(), extraLists: new Map() };
  let cells = 0;
  function count(element: string): void {
    if (element === "c") checkCellCount(++cells);
    else parts.elements.add(element);
  }
  for (const [path, xml] of Object.entries(inUsualForm(texts))) {
    if (SHEET.test(path) || DRAWING.test(path)) parts.extraLists.set(path, scan(xml, count));
    if (NEEDED.test(path)) parts.needed[path] = xml;
  }
  return parts;
}

/** fflate stops at the size that a part declares, which ExcelTS does not, but it reads no checksums. */
async function unzipped(bytes: Uint8Array): Promise<{ paths: string[]; texts: Record<string, string> }> {
  const zip = await RemoteZipReader.fromReader(new BufferReader(bytes));
  let unpacked = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      const isWanted = NEEDED.test(name) || DRAWING.test(name);
      if (isWanted) checkBytes((unpacked += originalSize), FILE_LIMITS.unpackedBytes);
      return isWanted;
    },
  });
  const texts = Object.entries(files).map(([path, file]) => {
    if (crc32(file) !== zip.getEntry(path)?.crc32) throw damagedXlsx();
    return [
      path,
      new TextDecoder(file[0] === 0xff ? "utf-16le" : file[0] === 0xfe ? "utf-16be" : "utf-8").decode(file),
    ];
  });
  return { paths: zip.getEntries().map(({ path }) => path), texts: Object.fromEntries(texts) };
}

function damagedXlsx(): Failure {
  return new Failure({
    en: "It is damaged, or is not an .xlsx workbook. Get a new copy, or save it again as .xlsx or as CSV.",
    ko: "손상되었거나 .xlsx 통합 문서가 아닙니다. 파일을 다시 받거나 .xlsx나 CSV로 다시 저장하세요.",
  });
}

export function checkCellCount(cells: number): void {
  if (cells <= FILE_LIMITS.workbookCells) return;
  const limit = showNumber(FILE_LIMITS.workbookCells);
  throw new Failure({
    en: `It has more than ${limit} cells with content or a format, which is the limit for .xlsx. Keep only the sheets that you need.`,
    ko: `내용이나 서식이 있는 셀이 .xlsx 한도인 ${limit}개를 넘습니다. 필요한 시트만 남기세요.`,
  });
}

function scan(xml: string, onElement: (name: string) => void): StoredList[] {
  const lists: StoredList[] = [];
  let list: StoredList | undefined;
  let current = "";
  const parser = new SaxParser({ invalidCharHandling: "skip" });
  parser.on("opentag", ({ name, attributes }) => {
    current = name;
    const element = name.slice(name.indexOf(":") + 1);
    const isList = element === "dataValidation" && attributes.type === "list";
    if (isList && name.startsWith("x14:")) lists.push((list = { addresses: "", source: "" }));
    if (!isList) onElement(element === "f" && attributes.t === "dataTable" ? "dataTable" : element);
  });
  parser.on("text", (text) => {
    if (list && current === "xm:f") list.source += text.trim();
    if (list && current === "xm:sqref") list.addresses += text.trim();
  });
  parser.on("closetag", ({ name }) => {
    if (name === "x14:dataValidation") list = undefined;
  });
  parser.write(xml);
  parser.close();
  return lists;
}
