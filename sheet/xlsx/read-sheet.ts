import { translateFormulaToA1, translateFormulaToR1C1 } from "@borgar/fx/xlsx";
import { decodeCell, type Style } from "@cj-tech-master/excelts";
import { BooleanNumber, type IColumnData, type IWorksheetData } from "@univerjs/core";
import { FILE_LIMITS } from "../../src/text-files";
import { extentOf } from "../../taskpane/workbook/areas";
import { type DecimalMark, decimalMarkOf, respelled } from "../files/decimal-mark";
import { widthsFor } from "../files/read-table";
import { cellDataOf, ROOM } from "../grid/cell-data";
import type { DropDown } from "../grid/drop-downs";
import { rangeOf } from "../grid/ranges";
import type { NewCell } from "../plain-cells";
import { typedFormula } from "./read-formula";
import { areaAt, cellsNamed } from "./references";
import { cellsWithin, savedValue, type StoredCell, type StoredSheet, unreadable } from "./stored-book";
import { PIXELS, type StyleIdOf } from "./styles";
import type { Targets } from "./targets";

const MOST_ROWS = 1_048_576;

export interface SheetContents {
  stored: StoredSheet;
  /** What it is called here. */
  name: string;
  /** By row and column, with gaps. */
  cells: NewCell[][];
  /** What each formula, and each cell that it spilled into, held when the file was saved. */
  results: { sheet: string; row: number; column: number; saved: NewCell; formula: string }[];
  /** The places of formulas that cannot be calculated here, and so were replaced by their saved values. */
  frozen: string[];
  /** With the items that they had when it was saved. One that a formula fills has none. */
  dropDowns: DropDown[];
}

export function contentsOf(stored: StoredSheet, name: string, targets: Targets): SheetContents {
  const dropDowns = dropDownsOf(stored, targets);
  const contents: SheetContents = { stored, name, cells: [], results: [], frozen: [], dropDowns };
  const shared = new Map<string, string>();
  /** By column, the latest formula and the last row that it fills. Its saved values would block it. */
  const filled: { formula: string; lastRow: number }[] = [];
  eachCell(stored, (cell, row, column) => {
    const [saved, text] = [savedValue(cell), formulaOf(cell, shared)];
    const place = { sheet: stored.name, row, column: cell.shareType === "array" ? undefined : column };
    const { formula, works } = text ? typedFormula(text, place, targets) : { formula: undefined, works: false };
    const line = (contents.cells[row] ??= []);
    if (formula && (works || saved.value === undefined)) {
      line[column] = { formula };
      const spill = cell.shareType === "array" && cell.ref ? areaAt(cell.ref) : { rows: 1, columns: 1 };
      for (let across = 0; across < spill.columns; across++)
        filled[column + across] = { formula, lastRow: row + spill.rows - 1 };
    }
    const filling = filled[column];
    if (filling && row <= filling.lastRow) {
      line[column] ??= {};
      contents.results.push({ sheet: name, row, column, saved, formula: filling.formula });
    } else {
      line[column] = saved;
      if (formula) contents.frozen.push(`${name}!${cell.address}`);
    }
  });
  return contents;
}

function dropDownsOf(sheet: StoredSheet, targets: Targets): DropDown[] {
  const bySource = new Map<string, DropDown>();
  for (const [key, rule] of Object.entries(sheet.dataValidations ?? {})) {
    if (rule?.type !== "list") continue;
    const source = String(rule.formulae?.[0]);
    if (!bySource.has(source)) bySource.set(source, { areas: [], choices: choicesOf(source, sheet, targets) });
    bySource.get(source)!.areas.push(...key.replace("range:", "").split(/\s+/).map(areaAt));
  }
  return [...bySource.values()];
}

/** `source` is quoted items with commas between, a reference to cells, or a name for them. */
function choicesOf(source: string, sheet: StoredSheet, targets: Targets): string[] {
  const [, items] = /^"(.*)"$/s.exec(source) ?? [];
  if (items !== undefined) return items.split(",").map((item) => item.trim().replace(/""/g, '"'));
  const area = cellsNamed(targets.name(source, sheet.name)?.formula ?? source);
  const holder = targets.storedSheet(area?.sheetName ?? sheet.name);
  const cells = area && holder ? cellsWithin(holder, area) : [];
  return cells.map((cell) => String(savedValue(cell).value ?? "")).filter(Boolean);
}

/** Numbers that were pasted into a workbook as text keep the marks of the country that they came from. */
export function respellNumbers({ cells }: SheetContents, chosenMark?: DecimalMark): void {
  const texts = cells.flat().flatMap(({ value }) => (typeof value === "string" ? value : []));
  const mark = chosenMark ?? decimalMarkOf(texts, ".");
  cells.forEach((line, row) => {
    for (const cell of Object.values(line)) {
      if (typeof cell.value === "string") cell.value = respelled(cell.value, mark, row);
    }
  });
}

/** The sheet in Univer's form. */
export function sheetDataOf({ stored: sheet, cells }: SheetContents, idOf: StyleIdOf): Partial<IWorksheetData> {
  const blocks = cells.map((line, row) => ({ row, column: 0, cells: [line] })).filter(Boolean);
  const cellData = cellDataOf(blocks);
  const wrappedRows = new Set(
    sheet.rows?.flatMap(({ number, style }) => (style?.alignment?.wrapText ? number - 1 : [])),
  );
  eachCell(sheet, (cell, row, column) => {
    const s = idOf(styleOf(cell), wrappedRows.has(row));
    if (s) ((cellData[row] ??= {})[column] ??= {}).s = s;
  });
  const extent = extentOf(blocks);
  const rowCount = Math.min(extent.rows + ROOM.rows, MOST_ROWS);
  const columnCount = Math.min(extent.columns + ROOM.columns, FILE_LIMITS.columns);

  const rowData: IWorksheetData["rowData"] = {};
  for (const { number, height, customHeight, ...row } of sheet.rows ?? []) {
    const size = height && customHeight && { h: Math.round(height * PIXELS.perPoint), ia: BooleanNumber.FALSE };
    const data = { ...lineData(row, idOf), ...size };
    if (number <= rowCount && Object.keys(data).length > 0) rowData[number - 1] = data;
  }
  // A program that sets no widths leaves its texts cut off.
  const widths = sheet.cols?.length || sheet.properties?.defaultColWidth ? [] : widthsFor(cells);
  const columnData: IWorksheetData["columnData"] = { ...widths.map((w) => ({ w })) };
  for (const { min, max, width, ...line } of sheet.cols ?? []) {
    const data = { ...lineData(line, idOf), ...(width && { w: Math.round(width * PIXELS.perDigit) }) };
    for (let index = Math.max(1, min) - 1; index < Math.min(max, columnCount); index++) columnData[index] = { ...data };
  }
  const mergeData = (sheet.mergeCells ?? [])
    .map((address) => rangeOf(areaAt(address)))
    .filter(({ endRow, endColumn }) => endRow < rowCount && endColumn < columnCount);
  return { rowCount, columnCount, cellData, rowData, columnData, mergeData, ...viewOf(sheet) };
}

function eachCell(sheet: StoredSheet, visit: (cell: StoredCell, row: number, column: number) => void): void {
  for (const { cells } of sheet.rows ?? []) {
    for (const cell of cells) {
      const { r, c } = decodeCell(cell.address);
      if (!(r >= 0 && r < MOST_ROWS && c >= 0 && c < FILE_LIMITS.columns)) throw unreadable();
      visit(cell, r, c);
    }
  }
}

/** A filled-down formula is stored once. The library's own way of moving it also moves text that looks like a cell. */
function formulaOf({ formula, sharedFormula, shareType, address }: StoredCell, shared: Map<string, string>): string {
  if (formula && shareType === "shared") shared.set(address, translateFormulaToR1C1(formula, address));
  const pattern = sharedFormula && shared.get(sharedFormula);
  return formula ?? (pattern ? translateFormulaToA1(pattern, address) : "");
}

/** Some programs give a time of day their format for dates, which would show only 1900-01-00. */
function styleOf(cell: StoredCell): StoredCell["style"] {
  const day = cell.value instanceof Date ? Number(savedValue(cell).value) : 0;
  const hidesTime = day > 0 && day < 1 && !/[hs]/i.test(String(cell.style?.numFmt));
  return hidesTime ? { ...cell.style, numFmt: "hh:mm:ss" } : cell.style;
}

function lineData({ hidden, style }: { hidden?: boolean; style?: Partial<Style> }, idOf: StyleIdOf): IColumnData {
  const s = idOf(style);
  return { ...(hidden && { hd: BooleanNumber.TRUE }), ...(s && { s }) };
}

function viewOf({ views }: StoredSheet): Partial<IWorksheetData> {
  const view = views?.[0];
  const { xSplit = 0, ySplit = 0 } = view?.state === "frozen" ? view : {};
  return {
    showGridlines: view?.showGridLines === false ? BooleanNumber.FALSE : BooleanNumber.TRUE,
    freeze: { xSplit, ySplit, startRow: ySplit || -1, startColumn: xSplit || -1 },
  };
}
