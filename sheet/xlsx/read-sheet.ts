import { translateFormulaToA1, translateFormulaToR1C1 } from "@borgar/fx/xlsx";
import { decodeCell } from "@cj-tech-master/excelts";
import { BooleanNumber, type IWorksheetData } from "@univerjs/core";
import { FILE_LIMITS } from "../../src/text-files";
import { extentOf } from "../../taskpane/workbook/blocks";
import { type DecimalMark, decimalMarkOf, respelled } from "../files/decimal-mark";
import { widthsFor } from "../files/table-sheet";
import { cellDataOf, ROOM } from "../grid/cell-data";
import { rangeOf } from "../grid/ranges";
import type { NewCell } from "../plain-cells";
import type { Place, TypedFormula } from "./read-formula";
import type { StyleReader } from "./read-style";
import { areaAt } from "./references";
import { unreadable, savedValue, type StoredCell, type StoredSheet } from "./stored-book";
import { PIXELS } from "./style-names";

const MOST_ROWS = 1_048_576;

export interface SheetContents {
  /** By row and column, with gaps. */
  cells: NewCell[][];
  /** What each formula, and each cell that it spilled into, held when the file was saved. */
  results: { row: number; column: number; saved: NewCell; formula: string }[];
  /** The addresses of formulas that cannot be calculated here, and so were replaced by their saved values. */
  frozen: string[];
}

/** A sheet's values and formulas. `typed` gives a stored formula as it is typed here. */
export function contentsOf(sheet: StoredSheet, typed: (stored: string, place: Place) => TypedFormula): SheetContents {
  const contents: SheetContents = { cells: [], results: [], frozen: [] };
  const shared = new Map<string, string>();
  /** By column, the latest formula and the last row that it fills. Its saved values would block it. */
  const filled: { formula: string; lastRow: number }[] = [];
  eachCell(sheet, (cell, row, column) => {
    const saved = savedValue(cell);
    const stored = formulaOf(cell, shared);
    const place = { sheet: sheet.name, row, column: cell.shareType === "array" ? undefined : column };
    const { formula, works } = stored ? typed(stored, place) : { formula: undefined, works: false };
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
      contents.results.push({ row, column, saved, formula: filling.formula });
    } else {
      line[column] = saved;
      if (formula) contents.frozen.push(cell.address);
    }
  });
  return contents;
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
export function openedSheetData(
  sheet: StoredSheet,
  { cells }: SheetContents,
  styles: StyleReader,
): Partial<IWorksheetData> & Pick<IWorksheetData, "rowCount" | "columnCount"> {
  const blocks = cells.map((line, row) => ({ row, column: 0, cells: [line] })).filter(Boolean);
  const cellData = cellDataOf(blocks);
  const wrappedRows = new Set(
    sheet.rows?.flatMap(({ number, style }) => (style?.alignment?.wrapText ? number - 1 : [])),
  );
  eachCell(sheet, (cell, row, column) => {
    const s = styles.idOf(styleOf(cell), wrappedRows.has(row));
    if (s) ((cellData[row] ??= {})[column] ??= {}).s = s;
  });
  const extent = extentOf(blocks);
  const rowCount = Math.min(extent.rows + ROOM.rows, MOST_ROWS);
  const columnCount = Math.min(extent.columns + ROOM.columns, FILE_LIMITS.columns);

  const rowData: IWorksheetData["rowData"] = {};
  for (const { number, height, customHeight, hidden, style } of sheet.rows ?? []) {
    const data = { ...lineData(hidden, styles.idOf(style)), ...(height && customHeight && fixedHeight(height)) };
    if (number <= rowCount && Object.keys(data).length > 0) rowData[number - 1] = data;
  }
  const columnData: IWorksheetData["columnData"] = {};
  // A program that sets no widths leaves its texts cut off.
  if (!sheet.cols?.length && !sheet.properties?.defaultColWidth)
    widthsFor(cells).forEach((w, column) => (columnData[column] = { w }));
  for (const { min, max, width, hidden, style } of sheet.cols ?? []) {
    const data = { ...lineData(hidden, styles.idOf(style)), ...(width && { w: Math.round(width * PIXELS.perDigit) }) };
    for (let column = Math.max(1, min); column <= Math.min(max, columnCount); column++) {
      columnData[column - 1] = { ...data };
    }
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

function lineData(hidden: boolean | undefined, s: string | undefined): { hd?: BooleanNumber; s?: string } {
  return { ...(hidden && { hd: BooleanNumber.TRUE }), ...(s && { s }) };
}

function fixedHeight(points: number): { h: number; ia: BooleanNumber } {
  return { h: Math.round(points * PIXELS.perPoint), ia: BooleanNumber.FALSE };
}

function viewOf({ views }: StoredSheet): Partial<IWorksheetData> {
  const view = views?.[0];
  const { xSplit = 0, ySplit = 0 } = view?.state === "frozen" ? view : {};
  return {
    showGridlines: view?.showGridLines === false ? BooleanNumber.FALSE : BooleanNumber.TRUE,
    freeze: { xSplit, ySplit, startRow: ySplit || -1, startColumn: xSplit || -1 },
  };
}
