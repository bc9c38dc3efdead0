import { generateRandomId, type IWorksheetData } from "@univerjs/core";
import { SCOPE_WORKBOOK_VALUE_DEFINED_NAME } from "@univerjs/sheets";
import type { FWorkbook } from "@univerjs/sheets/facade";
import { Failure, type Wording } from "../../src/cells";
import { LISTS_SHEET } from "../../taskpane/workbook/sheet-names";
import type { DecimalMark } from "../files/decimal-mark";
import { noValues, sheetNameFor } from "../files/read-table";
import { addDropDowns } from "../grid/drop-downs";
import type { Spreadsheet } from "../grid/spreadsheet";
import { changedResults } from "./changed-results";
import { FunctionNames } from "./function-names";
import { featuresLeftOut, leftOutNote, noteOn } from "./notes";
import { typedFormula } from "./read-formula";
import { contentsOf, respellNumbers, type SheetContents, sheetDataOf } from "./read-sheet";
import { AUTHOR, readBook, type StoredSheet, unreadable } from "./stored-book";
import { styleReader } from "./styles";
import { type OpenedName, Targets } from "./targets";

export interface Opened {
  /** The names of the new sheets. */
  sheets: string[];
  /** What was dropped or changed, as sentences. */
  notes: Wording[];
}

interface Options {
  /** For a lone sheet that was never named. */
  fileName: string;
  decimalMark?: DecimalMark;
}

interface Prepared {
  sheets: (SheetContents & { data: Partial<IWorksheetData> })[];
  names: OpenedName[];
  notes: Wording[];
}

const UNNAMED = /^(Sheet|시트) ?1?$/i;

const CHANGED = { en: "These results differ from the file's", ko: "파일에 저장된 값과 결과가 다른 셀" };
const FROZEN = {
  en: "These formulas need a function or a workbook that is not here, so only their values were kept",
  ko: "여기에 없는 함수나 통합 문서가 필요해 값만 남긴 수식",
};
const FIXED_SPILLS = {
  en: "References to a whole spill (A1#) became fixed ranges.",
  ko: "분산 범위 참조(A1#)는 고정 범위로 바뀌었습니다.",
};

/** Adds the file's sheets to the open workbook. Throws a Failure, and then has changed nothing. */
export async function openXlsx(bytes: Uint8Array, spreadsheet: Spreadsheet, options: Options): Promise<Opened> {
  const { book, calculation } = spreadsheet;
  const { sheets, names, notes } = await prepare(bytes, book, options).catch((thrown: unknown) => {
    throw thrown instanceof Failure ? thrown : unreadable();
  });
  const added = sheets.map(({ name, data, dropDowns }) => {
    const sheet = book.create(name, data.rowCount!, data.columnCount!, { sheet: data });
    const filled = dropDowns.filter(({ choices }) => choices.length > 0);
    addDropDowns(sheet, filled);
    return sheet;
  });
  // Univer's shorter call refuses names that Excel allows, such as a sheet's.
  for (const { name, formula: formulaOrRefString } of names) {
    const scope = { unitId: book.getId(), localSheetId: SCOPE_WORKBOOK_VALUE_DEFINED_NAME };
    book.insertDefinedNameBuilder({ ...scope, id: generateRandomId(), name, formulaOrRefString });
  }
  const shown = added.filter((_, index) => (sheets[index]!.stored.state ?? "visible") === "visible");
  if (shown[0]) {
    for (const sheet of added) if (!shown.includes(sheet)) sheet.hideSheet();
    book.setActiveSheet(shown[0]);
  }
  calculation.recalculate();
  await calculation.finished();
  const changes = noteOn(changedResults(book, sheets, names), CHANGED);
  return { sheets: sheets.map(({ name }) => name), notes: [...changes, ...notes] };
}

async function prepare(bytes: Uint8Array, book: FWorkbook, { fileName, decimalMark }: Options): Promise<Prepared> {
  const file = await readBook(bytes);
  const sheetNames = sheetNamesFor(file.sheets, fileName, book);
  const functions = new FunctionNames(book.getActiveSheet().getInject());
  const targets = new Targets(file, sheetNames, functions, (name) => Boolean(book.getDefinedName(name)));
  const names = targets.names.map((name) => ({ ...name, ...typedFormula(name.formula, name, targets) }));
  targets.names = targets.names.filter((_, index) => names[index]!.works);

  const sheets = Array.from(sheetNames, ([stored, name]) => contentsOf(stored, name, targets)).filter(
    ({ stored }) => isWanted(stored) || targets.referredTo.has(stored),
  );
  if (sheets.length === 0) throw noValues();
  if (file.model.creator !== AUTHOR) for (const sheet of sheets) respellNumbers(sheet, decimalMark);

  const leftOut = featuresLeftOut(file);
  if (sheets.some(({ dropDowns }) => dropDowns.some(({ choices }) => choices.length === 0))) {
    leftOut.push({ en: "drop-downs that a formula fills", ko: "수식으로 채우는 드롭다운" });
  }
  for (const { stored, works } of names) if (!works) leftOut.push({ en: `the name ${stored}`, ko: `이름 ${stored}` });
  const frozen = sheets.flatMap((sheet) => sheet.frozen);
  const idOf = styleReader(file.model, book.getWorkbook().getStyles());
  return {
    sheets: sheets.map((sheet) => ({ ...sheet, data: sheetDataOf(sheet, idOf) })),
    names: names.filter(({ works }) => works),
    notes: [...noteOn(frozen, FROZEN), ...(targets.hasFixedSpill ? [FIXED_SPILLS] : []), ...leftOutNote(leftOut)],
  };
}

/** A sheet with nothing on it is of no use, and the items of drop-downs need no sheet here. */
function isWanted({ name, rows = [] }: StoredSheet): boolean {
  const hasContent = rows.some(({ cells }) => cells.some((cell) => cell.value !== undefined || cell.formula));
  return hasContent && !Object.values(LISTS_SHEET).includes(name);
}

function sheetNamesFor(sheets: StoredSheet[], fileName: string, book: FWorkbook): Map<StoredSheet, string> {
  const taken = book.getSheets().map((sheet) => sheet.getSheetName());
  const isLone = sheets.filter(isWanted).length === 1;
  const names = new Map(sheets.map((sheet) => [sheet, sheet.name]));
  for (const sheet of sheets) {
    const wanted = isLone && isWanted(sheet) && UNNAMED.test(sheet.name) ? fileName : sheet.name;
    const others = sheets.filter((other) => other !== sheet).map((other) => names.get(other)!);
    names.set(sheet, sheetNameFor(wanted, [...taken, ...others]));
  }
  return names;
}
