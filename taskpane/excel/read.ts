import { checkLimit, LIMITS } from "../../src/cells";
import type { Area, SheetArea } from "../contract";
import { AREA, areaOf, rangeOf, run, SHEET, synced } from "./ranges";

/** Excel on the web refuses to send more than 5 MB at once. */
const CELLS_PER_REQUEST = 50_000;

/** What `rowsOf` makes of these properties of the area, as far as the sheet's last used cell. */
function readUsed<T>(area: SheetArea, properties: string, rowsOf: (band: Excel.Range) => T[][]): Promise<T[][]> {
  return run(async ({ worksheets }) => {
    const sheet = worksheets.getItem(area.sheetId);
    const used = await synced(sheet.getUsedRangeOrNullObject(true).load(AREA));
    if (used.isNullObject) return [];
    const rows = Math.min(area.rows, used.rowIndex + used.rowCount - area.row);
    const columns = Math.min(area.columns, used.columnIndex + used.columnCount - area.column);
    if (rows <= 0 || columns <= 0) return [];
    // One stray cell can stretch the used range over billions.
    checkLimit(rows * columns, LIMITS.argumentCells, { en: "cells in the selection", ko: "선택한 셀" });
    const parts: T[][][] = [];
    const height = Math.floor(CELLS_PER_REQUEST / columns);
    for (let done = 0; done < rows; done += height) {
      const band = rangeOf(sheet, { ...area, row: area.row + done, rows: Math.min(height, rows - done), columns });
      parts.push(rowsOf(await synced(band.load(properties))));
    }
    return parts.flat();
  });
}

export function read(area: SheetArea): Promise<unknown[][]> {
  return readUsed(area, "values,valueTypes", ({ values, valueTypes }) =>
    values.map((line, row) =>
      line.map((value, column) =>
        valueTypes[row]![column] === "Error" ? { type: "Error", basicValue: value } : value,
      ),
    ),
  );
}

export function formats(area: SheetArea): Promise<string[][]> {
  return readUsed(area, "numberFormat", ({ numberFormat }) => numberFormat);
}

/** A formula that gives "", and a "" spilled from one, have the type String. An Excel Table allows no spill. */
function isBlank(area: SheetArea): Promise<boolean> {
  return run(async ({ worksheets }) => {
    const range = rangeOf(worksheets.getItem(area.sheetId), area).load("formulas,valueTypes");
    const tables = await synced(range.getTables(false).load("items/id"));
    const noFormulas = range.formulas.flat().every((formula) => formula === "");
    return tables.items.length === 0 && noFormulas && range.valueTypes.flat().every((type) => type === "Empty");
  });
}

/** The merged areas whose top-left cell lies in `area`. Excel reports no others, and fails past 512 of them. */
function mergesStartingIn(area: SheetArea): Promise<Area[]> {
  return run(async ({ worksheets }) => {
    if (Office.context.requirements.isSetSupported("ExcelApi", "1.13")) {
      const merged = await synced(rangeOf(worksheets.getItem(area.sheetId), area).getMergedAreasOrNullObject());
      if (!merged.isNullObject) return (await synced(merged.areas.load(AREA))).items.map(areaOf);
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
  return (await isBlank(area)) && !(await touchesMerge(area));
}
