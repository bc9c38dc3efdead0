import {
  BuildTextUtils,
  CellValueType,
  type ICellData,
  type IObjectMatrixPrimitiveType,
  type IRange,
  type Worksheet,
} from "@univerjs/core";
import { ERROR_TYPE_SET, type ErrorType, FormulaDataModel } from "@univerjs/engine-formula";
import type { FWorksheet } from "@univerjs/sheets/facade";
import type { Area } from "../../taskpane/contract";
import type { CellValue } from "../plain-cells";
import { areaOf } from "./ranges";

type Matrix = IObjectMatrixPrimitiveType<ICellData | null | undefined | void>;

/** A cell's number format, unless it is General. */
export function formatAt(sheet: Worksheet, row: number, column: number): string | undefined {
  const pattern = sheet.getComposedCellStyle(row, column).n?.pattern;
  return pattern === "General" ? undefined : pattern;
}

/** One sheet's cells, spilled ones included. Univer's own getters round those and drop their messages. */
export class Cells {
  private readonly entered: Matrix;
  private readonly spilled: Matrix;
  private readonly spillRanges: IObjectMatrixPrimitiveType<IRange>;

  constructor(sheet: FWorksheet) {
    const formulas = sheet.getInject().get(FormulaDataModel);
    const [unitId, sheetId] = [sheet.getWorkbook().getUnitId(), sheet.getSheetId()];
    this.entered = sheet.getSheet().getCellMatrix().getMatrix();
    this.spilled = formulas.getArrayFormulaCellData()[unitId]?.[sheetId] ?? {};
    this.spillRanges = formulas.getArrayFormulaRange()[unitId]?.[sheetId] ?? {};
  }

  value(row: number, column: number): CellValue {
    const { v, t, p } = this.at(row, column);
    if (p?.body) return BuildTextUtils.transform.getPlainText(p.body.dataStream).replace(/\r\n?/g, "\n");
    if (v === null || v === undefined) return "";
    if (t === CellValueType.BOOLEAN) return Boolean(v);
    const isError = t !== CellValueType.FORCE_STRING && ERROR_TYPE_SET.has(v as ErrorType);
    return isError ? { type: "Error", basicValue: String(v) } : v;
  }

  /** What the add-in's function said of the error in this cell. */
  message(row: number, column: number): string | undefined {
    const message: unknown = this.isCalculated(row, column) && this.at(row, column).custom?.message;
    return typeof message === "string" && message ? message : undefined;
  }

  spilledInto(row: number, column: number): ICellData | undefined {
    return this.spilled[row]?.[column] || undefined;
  }

  /** All that the formula in this cell fills, if it spills. */
  spillFrom(row: number, column: number): Area | undefined {
    const range = this.spillRanges[row]?.[column];
    // Univer also keeps the range of a spill that is blocked, or that has shrunk to one cell.
    const isSpilling = range && this.spilledInto(range.endRow, range.endColumn) && this.at(row, column).v !== "#SPILL!";
    return isSpilling && this.hasFormula(row, column) ? areaOf(range) : undefined;
  }

  spills(): Area[] {
    return Object.entries(this.spillRanges).flatMap(([row, line]) =>
      Object.keys(line).flatMap((column) => this.spillFrom(Number(row), Number(column)) ?? []),
    );
  }

  hasFormula(row: number, column: number): boolean {
    const { f, si } = this.entered[row]?.[column] || {};
    return Boolean(f || si);
  }

  isUsed(row: number, column: number): boolean {
    return this.isCalculated(row, column) || this.value(row, column) !== "";
  }

  /** From A1 to the last used row and column. Formats alone do not count. */
  usedArea(): Area {
    const area = { row: 0, column: 0, rows: 0, columns: 0 };
    for (const matrix of [this.entered, this.spilled]) {
      for (const row of Object.keys(matrix).map(Number)) {
        for (const column of Object.keys(matrix[row] ?? {}).map(Number)) {
          if ((row < area.rows && column < area.columns) || !this.isUsed(row, column)) continue;
          area.rows = Math.max(area.rows, row + 1);
          area.columns = Math.max(area.columns, column + 1);
        }
      }
    }
    return area;
  }

  /** Calls `read` for each cell of `area` that lies within the used area. */
  map<T>(area: Area, read: (row: number, column: number) => T): T[][] {
    const used = this.usedArea();
    const columns = Math.min(area.columns, used.columns - area.column);
    const rows = columns > 0 ? Math.min(area.rows, used.rows - area.row) : 0;
    return Array.from({ length: rows }, (_, down) =>
      Array.from({ length: columns }, (_, across) => read(area.row + down, area.column + across)),
    );
  }

  values(area = this.usedArea()): CellValue[][] {
    return this.map(area, (row, column) => this.value(row, column));
  }

  isCalculated(row: number, column: number): boolean {
    return this.hasFormula(row, column) || Boolean(this.spilledInto(row, column));
  }

  private at(row: number, column: number): ICellData {
    return this.spilledInto(row, column) || this.entered[row]?.[column] || {};
  }
}
