import { dateToExcel, ValueType, Workbook, type WorkbookModel } from "@cj-tech-master/excelts";
import { strToU8 } from "fflate";
import { Failure } from "../../src/cells";
import type { NewCell } from "../plain-cells";
import { type Parts, unpack } from "./parts";

/** The author that our own files give. */
export const AUTHOR = "Theorycraft";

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
  const parts = await unpack(bytes);
  const files = Object.fromEntries(Object.entries(parts.needed).map(([path, xml]) => [path, strToU8(xml)]));
  const book = new PlainWorkbook();
  await book.xlsx.loadFromFiles(files, { ignoreNodes: ["hyperlinks", "conditionalFormatting", "extLst"] });
  const { model } = book;
  if (!model.sheets || model.worksheets.length === 0) throw unreadable();
  return { parts, model, sheets: (model.worksheets as StoredSheet[]).sort((a, b) => a.orderNo - b.orderNo) };
}

export function unreadable(): Failure {
  return new Failure({
    en: "It is saved in a form that this sheet cannot read. Open it in Excel or LibreOffice, and save it again as .xlsx.",
    ko: "이 시트가 읽을 수 없는 방식으로 저장된 파일입니다. Excel이나 LibreOffice에서 열어 .xlsx로 다시 저장하세요.",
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
  if (typeof plain === "number" && (cell.type === ValueType.String || !Number.isFinite(plain))) throw unreadable();
  return { value: plain };
}
