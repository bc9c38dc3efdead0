import {
  BooleanNumber,
  BorderStyleTypes,
  CellValueType,
  HorizontalAlign,
  type ICellData,
  type IObjectMatrixPrimitiveType,
  type IStyleData,
  type IWorksheetData,
  VerticalAlign,
  WrapStrategy,
} from "@univerjs/core";
import { CELL_STYLES } from "../../taskpane/workbook/cell-styles";
import type { Block, SheetPlan } from "../../taskpane/contract/workbook";
import { needsTextMark, type NewCell } from "../plain-cells";

/** A Univer sheet ends where it is told to, and a spill past its end fails: leave room for any usual report. */
export const ROOM = { rows: 20_000, columns: 104 };

const ROW_HEIGHTS = { title: 36, heading: 28 };
const WRAPPED: IStyleData = { vt: VerticalAlign.MIDDLE, tb: WrapStrategy.WRAP };

/** The cells of `blocks` in Univer's form, by row and column. */
export function cellDataOf(
  blocks: Block[],
  wrappedRows: readonly number[] = [],
): IObjectMatrixPrimitiveType<ICellData> {
  const matrix: IObjectMatrixPrimitiveType<ICellData> = {};
  for (const { row, column, cells } of blocks) {
    cells.forEach((line, down) => {
      line.forEach((cell, across) => {
        const data = { ...contentOf(cell), ...styleOf(cell, wrappedRows.includes(row + down)) };
        if (Object.keys(data).length > 0) (matrix[row + down] ??= {})[column + across] = data;
      });
    });
  }
  return matrix;
}

function contentOf({ value, formula, error }: NewCell): ICellData {
  if (formula !== undefined) return { f: formula };
  if (error !== undefined) return { v: error, t: CellValueType.STRING };
  if (typeof value === "number") return { v: value, t: CellValueType.NUMBER };
  if (typeof value === "boolean") return { v: Number(value), t: CellValueType.BOOLEAN };
  if (!value) return {};
  // Forced text stays text even after the user edits it.
  return { v: value, t: needsTextMark(value) ? CellValueType.FORCE_STRING : CellValueType.STRING };
}

function styleOf({ style, format }: NewCell, isInWrappedRow: boolean): ICellData {
  const { bold, size, color, fill, lines, centred, runsOn } = style ? CELL_STYLES[style] : {};
  const line = { s: BorderStyleTypes.THIN, cl: { rgb: lines } };
  const s: IStyleData = {
    ...(format && { n: { pattern: format } }),
    ...(bold && { bl: BooleanNumber.TRUE }),
    ...(size && { fs: size }),
    ...(color && { cl: { rgb: color } }),
    ...(fill && { bg: { rgb: fill } }),
    ...(lines && { bd: { r: line, b: line } }),
    ...(centred && { ht: HorizontalAlign.CENTER, ...WRAPPED }),
    ...(runsOn && isInWrappedRow && { tb: WrapStrategy.OVERFLOW }),
  };
  return Object.keys(s).length > 0 ? { s } : {};
}

/** The rows and columns that a sheet needs to hold `blocks`. */
export function extentOf(blocks: Block[]): { rows: number; columns: number } {
  const extent = { rows: 0, columns: 0 };
  for (const { row, column, cells } of blocks) {
    extent.rows = Math.max(extent.rows, row + cells.length);
    for (const line of cells) extent.columns = Math.max(extent.columns, column + line.length);
  }
  return extent;
}

export function sheetDataOf({ name, blocks, columnWidths, tallRows = [] }: SheetPlan): Partial<IWorksheetData> {
  const { rows, columns } = extentOf(blocks);
  const rowData: IWorksheetData["rowData"] = {};
  for (const { row, cells } of blocks) {
    cells.forEach(([first], down) => {
      if (first?.style === "title" || first?.style === "heading") rowData[row + down] = { h: ROW_HEIGHTS[first.style] };
    });
  }
  for (const { row, height } of tallRows) rowData[row] = { h: height, s: WRAPPED };
  return {
    name,
    rowCount: rows + ROOM.rows,
    columnCount: columns + ROOM.columns,
    cellData: cellDataOf(
      blocks,
      tallRows.map(({ row }) => row),
    ),
    rowData,
    columnData: Object.fromEntries(columnWidths.map((w, column) => [column, { w }])),
  };
}
