import { dateToExcel, ValueType, Workbook, type WorkbookModel } from "@cj-tech-master/excelts";
import { strFromU8, strToU8 } from "fflate";
import { Failure } from "../../src/cells";
import type { NewCell } from "../plain-cells";
import { type Parts, unpack } from "./parts";

/** The author that our own files give. */
export const AUTHOR = "Theorycraft";
const STYLES = "xl/styles.xml";

export type StoredSheet = WorkbookModel["worksheets"][number] & { sheetNo: number; orderNo: number };
export type StoredCell = NonNullable<StoredSheet["rows"]>[number]["cells"][number];

/** An .xlsx file as the library reads it. */
export interface StoredBook {
  parts: Parts;
  model: WorkbookModel;
  /** In the order of their tabs. */
  sheets: StoredSheet[];
}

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
  const parts = unpack(bytes);
  const styles = parts.needed[STYLES];
  if (styles) parts.needed[STYLES] = withKnownDates(styles);
  const book = new PlainWorkbook();
  await book.xlsx.loadFromFiles(parts.needed, { ignoreNodes: ["hyperlinks", "conditionalFormatting", "extLst"] });
  const { model } = book;
  if (!model.sheets) throw damagedXlsx();
  return { parts, model, sheets: (model.worksheets as StoredSheet[]).sort((a, b) => a.orderNo - b.orderNo) };
}

/** Korean Excel has date and time formats of its own, by number. The library drops them, leaving a bare 46085. */
function withKnownDates(styles: Uint8Array): Uint8Array {
  const known = (_: string, start: string, id: string): string => `${start}${id === "32" || id === "33" ? 21 : 14}"`;
  return strToU8(strFromU8(styles).replace(/(xf [^>]*numFmtId=")(2[7-9]|3[0-6]|5[0-8])"/g, known));
}

export function damagedXlsx(): Failure {
  return new Failure({
    en: "It is damaged, or is not an .xlsx workbook. Save it again as .xlsx or as CSV.",
    ko: "손상되었거나 .xlsx 통합 문서가 아닙니다. .xlsx나 CSV로 다시 저장하세요.",
  });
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
  if (typeof plain === "number" && (cell.type === ValueType.String || !Number.isFinite(plain))) throw damagedXlsx();
  return { value: plain };
}
