import { generateRandomId } from "@univerjs/core";
import { SCOPE_WORKBOOK_VALUE_DEFINED_NAME } from "@univerjs/sheets";
import { Failure, type Wording } from "../../src/cells";
import { LISTS_SHEET } from "../../taskpane/workbook/sheet-names";
import type { DecimalMark } from "../files/decimal-mark";
import { noValues } from "../files/read-table";
import { sheetNameFor } from "../files/table-sheet";
import { addDropDowns, type DropDown } from "../grid/drop-downs";
import type { Spreadsheet } from "../grid/spreadsheet";
import { changedResults } from "./changed-results";
import { FunctionNames } from "./function-names";
import { featuresLeftOut } from "./left-out";
import { leftOutNote, noteOn, placeOf } from "./notes";
import { typedFormula } from "./read-formula";
import { dropDownsOf } from "./read-lists";
import { contentsOf, respellNumbers, type SheetContents, openedSheetData } from "./read-sheet";
import { StyleReader } from "./read-style";
import { AUTHOR, unreadable, readBook, type StoredBook, type StoredSheet } from "./stored-book";
import { type OpenedName, Targets } from "./targets";

export interface Opened {
  /** The names of the new sheets. */
  sheets: string[];
  /** What was dropped or changed, as sentences. */
  notes: Wording[];
}

interface NewSheet {
  name: string;
  stored: StoredSheet;
  contents: SheetContents;
  dropDowns: DropDown[];
}

interface Options {
  /** For a lone sheet that was never named. */
  fileName: string;
  decimalMark?: DecimalMark;
}

const UNNAMED = /^(Sheet|시트) ?1?$/i;

/** Adds the file's sheets to the open workbook. Throws a Failure, and then has changed nothing. */
export async function openXlsx(bytes: Uint8Array, spreadsheet: Spreadsheet, options: Options): Promise<Opened> {
  const { sheets, names, notes } = await prepare(bytes, spreadsheet, options).catch((thrown: unknown) => {
    throw thrown instanceof Failure ? thrown : unreadable();
  });
  const { book, calculation } = spreadsheet;
  const added = sheets.map(({ name, data, dropDowns }) => {
    const sheet = book.create(name, data.rowCount, data.columnCount, { sheet: data });
    addDropDowns(sheet, dropDowns);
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
  const changed = changedResults(
    added.map((sheet, index) => ({ sheet, contents: sheets[index]!.contents })),
    names,
  );
  const changes = noteOn(changed, "These results differ from the file's", "파일에 저장된 값과 결과가 다른 셀");
  return { sheets: sheets.map(({ name }) => name), notes: [...changes, ...notes] };
}

interface Prepared {
  sheets: (NewSheet & { data: ReturnType<typeof openedSheetData> })[];
  names: OpenedName[];
  notes: Wording[];
}

async function prepare(bytes: Uint8Array, { book }: Spreadsheet, options: Options): Promise<Prepared> {
  const file = await readBook(bytes);
  const takenNames = book.getSheets().map((sheet) => sheet.getSheetName());
  const sheetNames = sheetNamesFor(file, options.fileName, takenNames);
  const functions = new FunctionNames(book.getActiveSheet().getInject());
  const isTaken = (name: string): boolean => functions.has(name.toUpperCase()) || Boolean(book.getDefinedName(name));
  const targets = new Targets(file, sheetNames, isTaken);

  const typedNames = targets.names.map((name) => ({
    ...name,
    ...typedFormula(name.formula, name, functions, targets),
  }));
  targets.names = targets.names.filter((_, index) => typedNames[index]!.works);
  const lostNames = typedNames.filter(({ works }) => !works);
  const all = file.sheets.map((stored): NewSheet => {
    const contents = contentsOf(stored, (formula, place) => typedFormula(formula, place, functions, targets));
    if (file.model.creator !== AUTHOR) respellNumbers(contents, options.decimalMark);
    return { name: sheetNames.get(stored)!, stored, contents, dropDowns: dropDownsOf(stored, file, targets) };
  });
  const sheets = all.filter(({ stored }) => isWanted(stored) || targets.referredTo.has(stored));
  if (sheets.length === 0) throw noValues();

  const styles = new StyleReader(file.model, book.getWorkbook().getStyles());
  return {
    sheets: sheets.map((sheet) => ({
      ...sheet,
      data: openedSheetData(sheet.stored, sheet.contents, styles),
      dropDowns: sheet.dropDowns.filter(({ choices }) => choices.length > 0),
    })),
    names: typedNames.filter(({ works }) => works),
    notes: notesOn(file, sheets, targets, lostNames),
  };
}

/** A sheet with nothing on it is of no use, and the items of drop-downs need no sheet here. */
function isWanted({ name, rows = [] }: StoredSheet): boolean {
  const hasContent = rows.some(({ cells }) => cells.some((cell) => cell.value !== undefined || cell.formula));
  return hasContent && !Object.values(LISTS_SHEET).includes(name);
}

function sheetNamesFor({ sheets }: StoredBook, fileName: string, takenNames: string[]): Map<StoredSheet, string> {
  const isLone = sheets.filter(isWanted).length === 1;
  const names = new Map<StoredSheet, string>();
  for (const sheet of sheets) {
    const wanted = isLone && isWanted(sheet) && UNNAMED.test(sheet.name) ? fileName : sheet.name;
    const others = sheets.filter((other) => other !== sheet).map((other) => names.get(other) ?? other.name);
    names.set(sheet, sheetNameFor(wanted, [...takenNames, ...others]));
  }
  return names;
}

function notesOn(file: StoredBook, sheets: NewSheet[], targets: Targets, lostNames: OpenedName[]): Wording[] {
  const frozen = sheets.flatMap(({ name, contents }) => contents.frozen.map((address) => placeOf(name, address)));
  const leftOut = featuresLeftOut(file);
  if (sheets.some(({ dropDowns }) => dropDowns.some(({ choices }) => choices.length === 0))) {
    leftOut.push({ en: "drop-downs that a formula fills", ko: "수식으로 채우는 드롭다운" });
  }
  leftOut.push(...lostNames.map(({ stored }) => ({ en: `the name ${stored}`, ko: `이름 ${stored}` })));
  const fixedSpills = {
    en: "References to a whole spill (A1#) became fixed ranges.",
    ko: "분산 범위 참조(A1#)는 고정 범위로 바뀌었습니다.",
  };
  return [
    ...noteOn(
      frozen,
      "These formulas need a function or a workbook that is not here, so only their values were kept",
      "여기에 없는 함수나 통합 문서가 필요해 값만 남긴 수식",
    ),
    ...(targets.hasFixedSpill ? [fixedSpills] : []),
    ...leftOutNote(leftOut),
  ];
}
