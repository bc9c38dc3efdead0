import { checkLimit, LIMITS } from "../../src/cells";
import type { Area, SheetArea } from "../contract";
import { areaOf, loadArea, rangeOf, run, SHEET } from "./ranges";

/** Excel on the web refuses to send more than 5 MB at once. */
const CELLS_PER_REQUEST = 50_000;

/** The area in bands of rows, each small enough for one request. */
function bands(area: SheetArea): SheetArea[] {
  const height = Math.floor(CELLS_PER_REQUEST / area.columns);
  return Array.from({ length: Math.ceil(area.rows / height) }, (_, index) => ({
    ...area,
    row: area.row + index * height,
    rows: Math.min(height, area.rows - index * height),
  }));
}

function withinUsedCells(area: SheetArea): Promise<SheetArea> {
  return run(async (context) => {
    const cells = context.workbook.worksheets.getItem(area.sheetId).getUsedRangeOrNullObject(true);
    loadArea(cells);
    await context.sync();
    const used = cells.isNullObject ? { row: 0, column: 0, rows: 0, columns: 0 } : areaOf(cells);
    return {
      ...area,
      rows: Math.min(area.rows, used.row + used.rows - area.row),
      columns: Math.min(area.columns, used.column + used.columns - area.column),
    };
  });
}

function readBand(band: SheetArea): Promise<unknown[][]> {
  return run(async (context) => {
    const range = rangeOf(context.workbook.worksheets.getItem(band.sheetId), band);
    range.load("values,valueTypes");
    await context.sync();
    const { values, valueTypes } = range;
    return values.map((line, row) =>
      line.map((value, column) =>
        valueTypes[row]![column] === "Error" ? { type: "Error", basicValue: value } : value,
      ),
    );
  });
}

function formatsOfBand(band: SheetArea): Promise<string[][]> {
  return run(async (context) => {
    const range = rangeOf(context.workbook.worksheets.getItem(band.sheetId), band).load("numberFormat");
    await context.sync();
    return range.numberFormat as string[][];
  });
}

async function inBands<T>(area: SheetArea, rowsOf: (band: SheetArea) => Promise<T[][]>): Promise<T[][]> {
  const used = await withinUsedCells(area);
  if (used.rows <= 0 || used.columns <= 0) return [];
  // One stray cell can stretch the used range over billions.
  checkLimit(used.rows * used.columns, LIMITS.argumentCells, { en: "cells in the selection", ko: "선택한 셀" });
  const parts: T[][][] = [];
  for (const band of bands(used)) parts.push(await rowsOf(band));
  return parts.flat();
}

export const read = (area: SheetArea): Promise<unknown[][]> => inBands(area, readBand);
export const formats = (area: SheetArea): Promise<string[][]> => inBands(area, formatsOfBand);

/** A formula that gives "", and a "" spilled from one, have the type String. An Excel Table allows no spill. */
function isBlank(band: SheetArea): Promise<boolean> {
  return run(async (context) => {
    const range = rangeOf(context.workbook.worksheets.getItem(band.sheetId), band);
    const tables = range.getTables(false).load("items/id");
    range.load("formulas,valueTypes");
    await context.sync();
    const noFormulas = range.formulas.flat().every((formula) => formula === "");
    return tables.items.length === 0 && noFormulas && range.valueTypes.flat().every((type) => type === "Empty");
  });
}

/** The merged areas whose top-left cell lies in `area`. Excel reports no others, and fails past 512 of them. */
function mergesStartingIn(area: SheetArea): Promise<Area[]> {
  return run(async (context) => {
    if (Office.context.requirements.isSetSupported("ExcelApi", "1.13")) {
      const merged = rangeOf(context.workbook.worksheets.getItem(area.sheetId), area).getMergedAreasOrNullObject();
      await context.sync();
      if (merged.isNullObject) return [];
      const ranges = merged.areas;
      loadArea(ranges);
      await context.sync();
      return ranges.items.map(areaOf);
    }
    return [];
  });
}

async function touchesMerge(area: SheetArea): Promise<boolean> {
  const fromA1 = { ...area, row: 0, column: 0, rows: area.row + area.rows, columns: area.column + area.columns };
  const merges = await mergesStartingIn(fromA1).catch(() => mergesStartingIn(area));
  return merges.some((merge) => merge.row + merge.rows > area.row && merge.column + merge.columns > area.column);
}

export async function isFree(area: SheetArea): Promise<boolean> {
  const { row, column, rows, columns } = area;
  if (row < 0 || column < 0 || row + rows > SHEET.rows || column + columns > SHEET.columns) return false;
  for (const band of bands(area)) if (!(await isBlank(band))) return false;
  return !(await touchesMerge(area));
}
