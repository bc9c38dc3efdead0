import { Workbook, type Worksheet } from "@cj-tech-master/excelts";
import { editZip } from "@cj-tech-master/excelts/archive";
import { installChartSupport } from "@cj-tech-master/excelts/chart";
import { DataValidationType, type IDataValidationRule } from "@univerjs/core";
import type { IDefinedNamesServiceParam } from "@univerjs/engine-formula";
import { deserializeListOptions } from "@univerjs/sheets";
import type { Wording } from "../../src/cells";
import { addressOf } from "../../taskpane/workbook/areas";
import { listsSheetFor, unusedSheetName } from "../../taskpane/workbook/sheet-names";
import { areaOf } from "../grid/ranges";
import type { Spreadsheet } from "../grid/spreadsheet";
import { FunctionNames } from "./function-names";
import { leftOutNote, noteOn, OTHER_VALIDATION } from "./notes";
import { referenceTo } from "./references";
import { AUTHOR, checkCellCount, unpack } from "./stored-book";
import { FONT } from "./styles";
import { withoutRoom, writeChart } from "./write-chart";
import { type Naming, storedFormula } from "./write-formula";
import { SheetWriter, writePage } from "./write-sheet";

const RESERVED = /^history$/i;
const BOOK_PART = "xl/workbook.xml";
const EXCEL_CALCULATION = 191029;

const FILTERS = { en: "filters (every row shows)", ko: "필터(모든 행이 보임)" };
const AS_TEXT = {
  en: "Excel cannot read these formulas, so they are text",
  ko: "Excel이 읽을 수 없어 텍스트로 저장한 수식",
};
const CUT = { en: "These texts were cut to Excel's 32,767 characters", ko: "Excel 한도인 32,767자로 자른 텍스트" };
const RENAMED = {
  en: "Excel reserves the name History, so this sheet has a number",
  ko: "History는 Excel이 예약한 이름이어서 번호를 붙인 시트",
};

/** LibreOffice never shows the saved result of an array formula, which each of ours must be, so it needs the values. */
export type XlsxContents = "formulas" | "values";

/** The open workbook as a file, and what was dropped or changed. Throws a Failure if it is too large to open again. */
export async function writeXlsx(
  spreadsheet: Spreadsheet,
  contents: XlsxContents = "formulas",
): Promise<{ bytes: Uint8Array<ArrayBuffer>; notes: Wording[] }> {
  await spreadsheet.calculation.finished();
  const { book, marks } = spreadsheet;
  const [sheets, saved, isLive] = [book.getSheets(), book.save(), contents === "formulas"];
  const rows = Object.values(saved.sheets).flatMap(({ cellData = {} }) => Object.values(cellData));
  checkCellCount(rows.reduce((sum: number, row) => sum + Object.keys(row ?? {}).length, 0));
  const keptBy = <T>(plugin: string): Record<string, T> =>
    JSON.parse(saved.resources?.find(({ name }) => name === plugin)?.data || "{}");
  const names = isLive ? Object.values(keptBy<IDefinedNamesServiceParam>("SHEET_DEFINED_NAME_PLUGIN")) : [];
  const rules = isLive ? keptBy<IDataValidationRule[]>("SHEET_DATA_VALIDATION_PLUGIN") : {};
  const sheetNames = sheets.map((sheet) => sheet.getSheetName());
  const naming: Naming = {
    functions: new FunctionNames(book.getActiveSheet().getInject()),
    definedNames: names.map(({ name }) => name.toUpperCase()),
    storedSheet: (name) => (RESERVED.test(name) ? unusedSheetName(name, sheetNames) : name),
  };

  installChartSupport();
  const file = Object.assign(new Workbook(), { creator: AUTHOR, defaultFont: FONT });
  const cells = new SheetWriter(isLive ? naming : undefined);
  const dropDowns = sheets.flatMap((sheet) => {
    const state = sheet.isSheetHidden() ? "hidden" : "visible";
    const target = file.addWorksheet(naming.storedSheet(sheet.getSheetName()), { state });
    cells.write(sheet, target);
    // With no password. It keeps a reader from changing an input and trusting results that cannot follow it.
    if (!isLive) target.sheetProtection = { sheet: true };
    const charts = marks.charts(sheet.getSheetId());
    for (const chart of charts) writeChart(target, isLive ? chart : withoutRoom(chart, book), naming.storedSheet);
    writePage(sheet, charts, target);
    return rules[sheet.getSheetId()]?.filter(isList).map((rule) => ({ ...rule, target })) ?? [];
  });
  writeDropDowns(file, dropDowns, naming);
  const indexOf = (id = ""): number => sheets.findIndex((sheet) => sheet.getSheetId() === id);
  file.definedNames.model = names.map(({ name, formulaOrRefString, localSheetId }) => ({
    name,
    ranges: [],
    formulaExpression: storedFormula(formulaOrRefString, naming)?.formula ?? "#REF!",
    localSheetId: indexOf(localSheetId) < 0 ? undefined : indexOf(localSheetId),
  }));
  const activeTab = indexOf(book.getActiveSheet().getSheetId());
  file.views = [{ x: 0, y: 0, width: 24_000, height: 14_000, firstSheet: 0, activeTab, visibility: "visible" }];

  const leftOut = Object.values(rules).flat().every(isList) ? [] : [OTHER_VALIDATION];
  if (Object.keys(keptBy("SHEET_FILTER_PLUGIN")).length > 0) leftOut.push(FILTERS);
  const renamed = sheetNames.filter((name) => RESERVED.test(name)).map(naming.storedSheet);
  const changes = [...noteOn(cells.malformed, AS_TEXT), ...noteOn(cells.shortened, CUT), ...noteOn(renamed, RENAMED)];
  const bytes = await withCurrentCalculation(await file.xlsx.writeBuffer({ validate: false }));
  return { bytes, notes: [...changes, ...leftOutNote(leftOut)] };
}

function isList({ type, formula1 }: IDataValidationRule): boolean {
  return type === DataValidationType.LIST && Boolean(formula1);
}

/** Their items go on a hidden sheet, because a rule itself holds 255 characters, and splits at commas. */
function writeDropDowns(file: Workbook, rules: (IDataValidationRule & { target: Worksheet })[], naming: Naming): void {
  const taken = file.worksheets.map(({ name }) => name);
  const storeName = unusedSheetName(listsSheetFor(taken), taken);
  const lists = [...new Set(rules.map(({ formula1 }) => formula1))];
  function sourceOf(list: string): string {
    if (list.startsWith("=")) return storedFormula(list, naming)?.formula ?? "#REF!";
    const store = file.getWorksheet(storeName) ?? file.addWorksheet(storeName, { state: "hidden" });
    const [items, column] = [deserializeListOptions(list), lists.indexOf(list)];
    items.forEach((item, row) => (store.getCell(row + 1, column + 1).value = item));
    return referenceTo(storeName, { row: 0, column, rows: Math.max(1, items.length), columns: 1 });
  }
  for (const { target, formula1 = "", ranges, showErrorMessage } of rules) {
    const rule = { type: "list" as const, formulae: [sourceOf(formula1)], allowBlank: true, showErrorMessage };
    for (const range of ranges) target.dataValidations.add(`range:${addressOf(areaOf(range))}`, rule);
  }
}

/**
 * Excel calculates a whole workbook on opening if its id is older than Excel's own, as the library's is. That would turn
 * our saved results into #NAME? before the add-in has started.
 */
async function withCurrentCalculation(file: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  // Unpacking also makes the checks that opening it will.
  const [{ texts }, zip] = await Promise.all([unpack(file), editZip(file)]);
  zip.set(BOOK_PART, texts[BOOK_PART]!.replace(/(<calcPr calcId=")\d+/, `$1${EXCEL_CALCULATION}`));
  return new Uint8Array(await zip.bytes());
}
