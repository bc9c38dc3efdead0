import { SaxParser } from "@cj-tech-master/excelts/xml";
import { unzipSync } from "fflate";
import { Failure, showNumber } from "../../src/cells";
import { checkBytes, FILE_LIMITS } from "../../src/text-files";

/** An .xlsx file is a zip of parts. */
export interface Parts {
  /** The path of every part. */
  paths: string[];
  /** Those that hold cells, or say what the cells mean. */
  needed: Record<string, Uint8Array>;
  /** The name of every kind of XML element in the sheets, less its prefix. */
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
const SLICE = 1 << 20;

/** Unpacks the file and counts its cells, since the library would fill the memory before it could be stopped. */
export function unpack(bytes: Uint8Array): Parts {
  checkBytes(bytes.length);
  const paths: string[] = [];
  let [unpacked, cells] = [0, 0];
  const needed = unzipSync(bytes, {
    filter({ name, originalSize }) {
      paths.push(name);
      if (NEEDED.test(name)) checkBytes((unpacked += originalSize), FILE_LIMITS.unpackedBytes);
      return NEEDED.test(name);
    },
  });
  const parts: Parts = { paths, needed, elements: new Set(), extraLists: new Map() };
  for (const [path, xml] of Object.entries(needed)) {
    if (!SHEET.test(path)) continue;
    const lists = scanSheet(xml, (element) => {
      if (element === "c") checkCellCount(++cells);
      else parts.elements.add(element);
    });
    parts.extraLists.set(path, lists);
  }
  return parts;
}

export function checkCellCount(cells: number): void {
  if (cells <= FILE_LIMITS.workbookCells) return;
  const limit = showNumber(FILE_LIMITS.workbookCells);
  throw new Failure({
    en: `It has more than ${limit} cells with content or a format, which is the limit for .xlsx. Keep only the sheets that you need.`,
    ko: `내용이나 서식이 있는 셀이 .xlsx 한도인 ${limit}개를 넘습니다. 필요한 시트만 남기세요.`,
  });
}

function scanSheet(xml: Uint8Array, onElement: (name: string) => void): StoredList[] {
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
  const decoder = new TextDecoder();
  for (let start = 0; start < xml.length; start += SLICE) {
    parser.write(decoder.decode(xml.subarray(start, start + SLICE), { stream: true }));
  }
  parser.close();
  return lists;
}
