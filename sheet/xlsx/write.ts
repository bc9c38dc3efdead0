import { Workbook } from "@cj-tech-master/excelts";
import { editZip } from "@cj-tech-master/excelts/archive";
import { installChartSupport } from "@cj-tech-master/excelts/chart";
import { type IDataValidationRule, IResourceManagerService, UniverInstanceType } from "@univerjs/core";
import { IDefinedNamesService } from "@univerjs/engine-formula";
import type { FWorksheet } from "@univerjs/sheets/facade";
import type { Wording } from "../../src/cells";
import { unusedSheetName } from "../../taskpane/workbook/sheet-names";
import type { Spreadsheet } from "../grid/spreadsheet";
import { FunctionNames } from "./function-names";
import { leftOutNote, noteOn } from "./notes";
import { checkCellCount, unpack } from "./parts";
import { AUTHOR } from "./stored-book";
import { FONT } from "./style-names";
import { withoutRoom, writeChart } from "./write-chart";
import { type StoredFormula, storedFormula } from "./write-formula";
import { isList, ListWriter } from "./write-lists";
import { writePage } from "./write-page";
import { SheetWriter } from "./write-sheet";

const RESERVED = /^history$/i;
const BOOK_PART = "xl/workbook.xml";
const EXCEL_CALCULATION = 191029;

export interface Written {
  bytes: Uint8Array<ArrayBuffer>;
  /** What was dropped or changed, as sentences. */
  notes: Wording[];
}

/** LibreOffice never shows the saved result of an array formula, which each of ours must be, so it needs the values. */
export type XlsxContents = "formulas" | "values";

/** The open workbook as an .xlsx file. Throws a Failure if the file would be too large to open again. */
export async function writeXlsx(spreadsheet: Spreadsheet, contents: XlsxContents = "formulas"): Promise<Written> {
  await spreadsheet.calculation.finished();
  const { book, marks } = spreadsheet;
  const [sheets, isLive] = [book.getSheets(), contents === "formulas"];
  checkCellCount(sheets.reduce((sum, sheet) => sum + cellCount(sheet), 0));
  const injector = book.getActiveSheet().getInject();
  const functions = new FunctionNames(injector);
  const names = Object.values(injector.get(IDefinedNamesService).getDefinedNameMap(book.getId()) ?? {});
  const isDefined = (word: string): boolean => names.some(({ name }) => name.toUpperCase() === word.toUpperCase());
  const sheetNames = sheets.map((sheet) => sheet.getSheetName());
  const storedSheet = (name: string): string => (RESERVED.test(name) ? unusedSheetName(name, sheetNames) : name);
  const stored = (formula: string): StoredFormula | undefined =>
    storedFormula(formula, functions, isDefined, storedSheet);

  installChartSupport();
  const file = new Workbook();
  file.creator = AUTHOR;
  file.defaultFont = FONT;
  const targets = sheets.map((sheet) =>
    file.addWorksheet(storedSheet(sheet.getSheetName()), { state: sheet.isSheetHidden() ? "hidden" : "visible" }),
  );
  const [cells, lists] = [new SheetWriter(isLive ? stored : undefined), new ListWriter(file, stored)];
  const rules = isLive ? resourceOf<IDataValidationRule[]>(spreadsheet, "SHEET_DATA_VALIDATION_PLUGIN") : {};
  sheets.forEach((sheet, index) => {
    const [id, target] = [sheet.getSheetId(), targets[index]!];
    cells.write(sheet, target);
    // With no password. It keeps a reader from changing an input and trusting results that cannot follow it.
    if (!isLive) target.sheetProtection = { sheet: true };
    for (const rule of rules[id]?.filter(isList) ?? []) lists.write(target, rule);
    const charts = marks.charts(id);
    for (const chart of charts) writeChart(target, isLive ? chart : withoutRoom(chart, book), storedSheet);
    writePage(
      sheet,
      charts.map(({ place }) => place),
      target,
    );
  });
  const indexOf = (id: string | undefined): number => sheets.findIndex((sheet) => sheet.getSheetId() === id);
  file.definedNames.model = (isLive ? names : []).map(({ name, formulaOrRefString, localSheetId }) => ({
    name,
    ranges: [],
    formulaExpression: stored(formulaOrRefString)?.formula ?? "#REF!",
    localSheetId: indexOf(localSheetId) < 0 ? undefined : indexOf(localSheetId),
  }));
  const activeTab = indexOf(book.getActiveSheet().getSheetId());
  file.views = [{ x: 0, y: 0, width: 24_000, height: 14_000, firstSheet: 0, activeTab, visibility: "visible" }];

  const bytes = await withCurrentCalculation(await file.xlsx.writeBuffer({ validate: false }));
  const leftOut: Wording[] = [];
  if (!Object.values(rules).flat().every(isList))
    leftOut.push({ en: "validation other than drop-downs", ko: "드롭다운 외의 유효성 검사" });
  if (Object.keys(resourceOf(spreadsheet, "SHEET_FILTER_PLUGIN")).length > 0) {
    leftOut.push({ en: "filters (every row shows)", ko: "필터(모든 행이 보임)" });
  }
  const notes = [
    ...noteOn(
      cells.malformed,
      "Excel cannot read these formulas, so they are text",
      "Excel이 읽을 수 없어 텍스트로 저장한 수식",
    ),
    ...noteOn(
      cells.shortened,
      "These texts were cut to Excel's 32,767 characters",
      "Excel 한도인 32,767자로 자른 텍스트",
    ),
    ...noteOn(
      sheetNames.filter((name) => RESERVED.test(name)).map(storedSheet),
      "Excel keeps the sheet name History for itself, so that sheet has a number",
      "History는 Excel이 예약한 이름이어서 번호를 붙인 시트",
    ),
    ...leftOutNote(leftOut),
  ];
  return { bytes, notes };
}

/**
 * Excel calculates a whole workbook on opening if its id is older than Excel's own, as the library's is. That would turn
 * our saved results into #NAME? before the add-in has started.
 */
async function withCurrentCalculation(file: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  // Unpacking also makes the checks that opening it will.
  const [{ needed }, zip] = await Promise.all([unpack(file), editZip(file)]);
  zip.set(BOOK_PART, needed[BOOK_PART]!.replace(/(<calcPr calcId=")\d+/, `$1${EXCEL_CALCULATION}`));
  return new Uint8Array(await zip.bytes());
}

function cellCount(sheet: FWorksheet): number {
  const rows = Object.values(sheet.getSheet().getCellMatrix().getMatrix());
  return rows.reduce((sum: number, row) => sum + Object.keys(row ?? {}).length, 0);
}

/** What one of Univer's plugins keeps, by sheet. */
function resourceOf<T>({ book }: Spreadsheet, plugin: string): Record<string, T> {
  const resources = book
    .getActiveSheet()
    .getInject()
    .get(IResourceManagerService)
    .getResources(book.getId(), UniverInstanceType.UNIVER_SHEET);
  const resource = resources.find(({ name }) => name === plugin);
  return JSON.parse(resource?.data || "{}") as Record<string, T>;
}
