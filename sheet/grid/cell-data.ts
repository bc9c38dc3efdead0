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
import { lookOf } from "../../taskpane/workbook/cell-styles";
import { cellsIn, extentOf } from "../../taskpane/workbook/areas";
import type { Alignment, Block, SheetPlan } from "../../taskpane/contract";
import { needsTextMark, type NewCell } from "../plain-cells";
import { rangeOf } from "./ranges";

/** A Univer sheet ends where it is told to, and a spill past its end fails: leave room for any usual report. */
export const ROOM = { rows: 20_000, columns: 104 };

const WRAPPED: IStyleData = { vt: VerticalAlign.MIDDLE, tb: WrapStrategy.WRAP };
const ALIGNMENTS: Record<Alignment, IStyleData> = {
  left: { ht: HorizontalAlign.LEFT, pd: { l: 9, r: 2 } },
  center: { ht: HorizontalAlign.CENTER },
  right: { ht: HorizontalAlign.RIGHT, pd: { l: 2, r: 9 } },
};

/** The cells of `blocks` in Univer's form, by row and column. */
export function cellDataOf(blocks: Block[]): IObjectMatrixPrimitiveType<ICellData> {
  const matrix: IObjectMatrixPrimitiveType<ICellData> = {};
  for (const { cell, row, column } of cellsIn(blocks)) {
    const data = { ...contentOf(cell), ...styleOf(cell) };
    if (Object.keys(data).length > 0) (matrix[row] ??= {})[column] = data;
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

function styleOf(cell: NewCell): ICellData {
  const { bold, size, color, fill, lines, align, wraps } = lookOf(cell);
  const s: IStyleData = {
    ...(cell.format && { n: { pattern: cell.format } }),
    ...(bold && { bl: BooleanNumber.TRUE }),
    ...(size && { fs: size }),
    ...(color && { cl: { rgb: color } }),
    ...(fill && { bg: { rgb: fill } }),
    ...(lines && { bd: { b: { s: BorderStyleTypes.THIN, cl: { rgb: lines } } } }),
    ...(align && { ...ALIGNMENTS[align], vt: VerticalAlign.MIDDLE }),
    ...(wraps && WRAPPED),
  };
  return Object.keys(s).length > 0 ? { s } : {};
}

export function sheetDataOf(plan: SheetPlan): Partial<IWorksheetData> {
  const { name, blocks, columnWidths, tallRows = [], frozenRows, hidesGridlines } = plan;
  const { rows, columns } = extentOf(blocks);
  const merged = cellsIn(blocks).filter(({ cell: { span } }) => span && span.rows * span.columns > 1);
  return {
    name,
    rowCount: rows + ROOM.rows,
    columnCount: columns + ROOM.columns,
    cellData: cellDataOf(blocks),
    mergeData: merged.map((corner) => rangeOf({ ...corner, ...corner.cell.span })),
    rowData: Object.fromEntries(tallRows.map(({ row, height }) => [row, { h: height, s: WRAPPED }])),
    columnData: Object.fromEntries(columnWidths.map((w, column) => [column, { w }])),
    ...(hidesGridlines && { showGridlines: BooleanNumber.FALSE }),
    ...(frozenRows && { freeze: { xSplit: 0, ySplit: frozenRows, startRow: frozenRows, startColumn: -1 } }),
  };
}
