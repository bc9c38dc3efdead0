import * as v from "valibot";
import { Failure, type Language } from "../../src/cells";
import { fromVersion1, type Snapshot } from "./migrate-workbook";

const FORMAT = "theorycraft-workbook";
const VERSION = 2;
/** Chromium's longest string. */
const MOST_MEGABYTES = 512;
const HEAD_BYTES = 2 ** 20;

/** What autosave stores and a downloaded workbook holds. */
export interface SavedWorkbook {
  /** Univer's snapshot. */
  workbook: Snapshot;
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
  if (!text.includes(FORMAT)) throw foreign();
  const file = v.safeParse(FILE, text);
  if (!file.success) throw damaged();
  if (file.output.version > VERSION) throw tooNew();
  try {
    const saved = v.parse(SAVED, file.output, { abortEarly: true }) as SavedWorkbook;
    return file.output.version === 1 ? { ...saved, workbook: fromVersion1(saved.workbook) } : saved;
  } catch {
    throw damaged();
  }
}

/** Opens whatever `packWorkbook` can write. Any other large file is refused by its first lines. */
export async function readWorkbookFile(file: Blob): Promise<SavedWorkbook> {
  if (!(await file.slice(0, HEAD_BYTES).text()).includes(FORMAT)) throw foreign();
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Failure({
      en: `It holds more than ${MOST_MEGABYTES} MB, which is more than a browser can save or open.`,
      ko: `크기가 브라우저에서 저장하거나 열 수 있는 한도인 ${MOST_MEGABYTES}MB를 넘습니다.`,
    });
  }
  return unpackWorkbook(await file.text());
}

function foreign(): Failure {
  return new Failure({ en: "It is not a Theorycraft workbook.", ko: "Theorycraft 통합 문서가 아닙니다." });
}

export function tooNew(): Failure {
  return new Failure({
    en: "It was saved by a newer version of Theorycraft. Reload the page, or update your copy.",
    ko: "더 새로운 버전의 Theorycraft에서 저장되었습니다. 페이지를 새로 고치거나 업데이트하세요.",
  });
}

export function damaged(): Failure {
  return new Failure({ en: "It is damaged or cut short.", ko: "손상되었거나 중간에 잘렸습니다." });
}

const [text, number] = [v.string(), v.number()];
const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(number, v.integer(), v.minValue(least), v.maxValue(most));
/** An object whose listed entries may also be missing or null. */
const mayHave = (entries: Record<string, v.GenericSchema>): v.GenericSchema =>
  v.looseObject(Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, v.nullish(entry)])));
function byIndex(most: number, item: v.GenericSchema): v.GenericSchema {
  const isIndex = v.check((key: string) => /^\d+$/.test(key) && Number(key) < most);
  return v.record(v.pipe(text, isIndex), item);
}

// Univer trusts a snapshot, and fails while drawing one that is out of shape: check what it relies on.
// The limits are twice Excel's, since a sheet here has spare rows and columns past those of the file that it came from.
const [MOST_ROWS, MOST_COLUMNS] = [2 ** 21, 2 ** 15];
const colour = mayHave({ rgb: text });
const format = v.looseObject({ pattern: text });
const style = mayHave({ n: format, cl: colour, bg: colour, fs: number, ff: text, bd: mayHave({}) });
const styleOrId = v.union([text, style]);
const richText = mayHave({ body: v.looseObject({ dataStream: text }) });
const scalar = v.union([number, text, v.boolean()]);
const cell = mayHave({ v: scalar, t: whole(0, 4), f: text, si: text, s: styleOrId, p: richText });
const line = v.nullable(mayHave({ h: number, w: number, ah: number, s: styleOrId }));
const [row, column] = [whole(0, MOST_ROWS), whole(0, MOST_COLUMNS)];
const sheet = v.looseObject({
  id: text,
  name: text,
  rowCount: whole(1, MOST_ROWS),
  columnCount: whole(1, MOST_COLUMNS),
  cellData: byIndex(MOST_ROWS, byIndex(MOST_COLUMNS, v.nullable(cell))),
  rowData: byIndex(MOST_ROWS, line),
  columnData: byIndex(MOST_COLUMNS, line),
  mergeData: v.array(v.looseObject({ startRow: row, endRow: row, startColumn: column, endColumn: column })),
  freeze: v.looseObject({ xSplit: number, ySplit: number, startRow: number, startColumn: number }),
  rowHeader: v.looseObject({ width: number }),
  columnHeader: v.looseObject({ height: number }),
  defaultRowHeight: number,
  defaultColumnWidth: number,
  zoomRatio: number,
});
const jsonObject = v.pipe(text, v.parseJson(), v.nullable(v.looseObject({})));
const resource = v.looseObject({ name: text, data: v.custom((data) => data === "" || v.is(jsonObject, data)) });
const workbook = v.pipe(
  v.looseObject({
    sheetOrder: v.pipe(v.array(text), v.nonEmpty()),
    sheets: v.record(text, sheet),
    styles: v.record(text, v.nullable(style)),
    resources: v.array(resource),
  }),
  v.check(({ sheetOrder, sheets }) => {
    const ids = Object.keys(sheets);
    return ids.length === sheetOrder.length && ids.every((id) => sheets[id]?.id === id && sheetOrder.includes(id));
  }),
);

const FILE = v.pipe(text, v.parseJson(), v.looseObject({ format: v.literal(FORMAT), version: whole(1, Infinity) }));
const SAVED = v.object({
  workbook,
  activeSheet: v.nullish(text),
  paneState: v.nullish(text),
  untouchedWelcome: v.nullish(v.picklist(["en", "ko"])),
});
