import type { IWorkbookData } from "@univerjs/core";
import { Failure, type Language } from "../../src/cells";
import { isObject, parsedJson } from "../../taskpane/json";

const FORMAT = "theorycraft-workbook";
const VERSION = 1;

/** What autosave stores and a downloaded workbook holds. */
export interface SavedWorkbook {
  /** Univer's snapshot. */
  workbook: Partial<IWorkbookData> & Pick<IWorkbookData, "sheetOrder" | "sheets">;
  activeSheet?: string;
  paneState?: string;
  /** The welcome sheet's language, until the user changes that sheet. */
  untouchedWelcome?: Language;
}

export function packWorkbook(saved: SavedWorkbook): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...saved });
}

/** Throws a Failure unless `text` is a whole workbook that this version can open. */
export function unpackWorkbook(text: string): SavedWorkbook {
  const json = parsedJson(text);
  const { format, version, ...saved } = isObject(json) ? json : {};
  if (format !== FORMAT && !text.includes(FORMAT)) {
    throw new Failure("It is not a Theorycraft workbook.", "Theorycraft 통합 문서가 아닙니다.");
  }
  if (typeof version === "number" && version > VERSION) {
    throw new Failure(
      "It was saved by a newer version of Theorycraft. Reload the page, or update your copy.",
      "더 새로운 버전의 Theorycraft에서 저장되었습니다. 페이지를 새로 고치거나 업데이트하세요.",
    );
  }
  if (format !== FORMAT || version !== VERSION || !isSaved(saved) || !hasEachSheetOnce(saved)) throw damaged();
  return saved;
}

export function damaged(): Failure {
  return new Failure("It is damaged or cut short.", "손상되었거나 중간에 잘렸습니다.");
}

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === "string";
const number: Check = (value) => Number.isFinite(value);
const scalar: Check = (value) => typeof value !== "object";
const upTo = (most: number, least = 0): Check => {
  return (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
};
const maybe = (check: Check): Check => {
  return (value) => value === undefined || value === null || check(value);
};
const listOf = (check: Check): Check => {
  return (value) => Array.isArray(value) && value.every(check);
};
const mapOf = (check: Check, isKey: (key: string) => boolean = (key) => key !== "__proto__"): Check => {
  return (value) => isObject(value) && Object.entries(value).every(([key, item]) => isKey(key) && check(item));
};
const shape = (required: Record<string, Check>, optional: Record<string, Check> = {}): Check => {
  const checks = [...Object.entries(required), ...Object.entries(optional).map(([k, c]) => [k, maybe(c)] as const)];
  return (value) => isObject(value) && checks.every(([key, check]) => check(value[key]));
};

// Univer trusts a snapshot, and fails while drawing one that is out of shape: check what it relies on.
const [MOST_ROWS, MOST_COLUMNS] = [1_048_576, 20_000];
const byIndex = (most: number, check: Check): Check => mapOf(check, (key) => /^\d+$/.test(key) && Number(key) < most);
const colour = shape({}, { rgb: text });
const style = shape({}, { n: shape({ pattern: text }), cl: colour, bg: colour, fs: number, ff: text, bd: isObject });
const styleOrId: Check = (value) => text(value) || style(value);
const richText = shape({}, { body: shape({ dataStream: text }) });
const cell = shape({}, { v: scalar, t: upTo(4), f: text, si: text, s: styleOrId, p: richText });
const line = maybe(shape({}, { h: number, w: number, ah: number, s: styleOrId }));
const [row, column] = [upTo(MOST_ROWS), upTo(MOST_COLUMNS)];
const sheet = shape({
  id: text,
  name: text,
  rowCount: upTo(MOST_ROWS, 1),
  columnCount: upTo(MOST_COLUMNS, 1),
  cellData: byIndex(MOST_ROWS, byIndex(MOST_COLUMNS, maybe(cell))),
  rowData: byIndex(MOST_ROWS, line),
  columnData: byIndex(MOST_COLUMNS, line),
  mergeData: listOf(shape({ startRow: row, endRow: row, startColumn: column, endColumn: column })),
  freeze: shape({ xSplit: number, ySplit: number, startRow: number, startColumn: number }),
  rowHeader: shape({ width: number }),
  columnHeader: shape({ height: number }),
  defaultRowHeight: number,
  defaultColumnWidth: number,
  zoomRatio: number,
});
const resourceData: Check = (value) => value === "" || (text(value) && typeof parsedJson(String(value)) === "object");
const workbook = shape({
  sheetOrder: listOf(text),
  sheets: mapOf(sheet),
  styles: mapOf(maybe(style)),
  resources: listOf(shape({ name: text, data: resourceData })),
});
const isSaved = shape(
  { workbook },
  { activeSheet: text, paneState: text, untouchedWelcome: (value) => value === "en" || value === "ko" },
) as (value: unknown) => value is SavedWorkbook;

function hasEachSheetOnce({ workbook: { sheetOrder, sheets } }: SavedWorkbook): boolean {
  const ids = Object.keys(sheets);
  const isListed = (id: string): boolean => sheets[id]?.id === id && sheetOrder.includes(id);
  return ids.length > 0 && ids.length === sheetOrder.length && ids.every(isListed);
}
