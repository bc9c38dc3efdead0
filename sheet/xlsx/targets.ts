import type { FunctionNames } from "./function-names";
import { areaAt, cellsNamed, referenceTo } from "./references";
import { cellsWithin, type StoredBook, type StoredSheet } from "./stored-book";

/** A defined name of the file, and what it is called here, where every name serves the whole workbook. */
export interface OpenedName {
  stored: string;
  /** The sheet that it was limited to. */
  sheet?: string;
  name: string;
  formula: string;
}

const same = (a: string | undefined, b: string | undefined): boolean => a?.toLowerCase() === b?.toLowerCase();

/** What a file's formulas refer to, under the names that it has once the file is part of the open workbook. */
export class Targets {
  /** The sheets that some formula refers to. */
  readonly referredTo = new Set<StoredSheet>();
  /** Whether a reference to a whole spill has become a fixed range. */
  hasFixedSpill = false;
  names: OpenedName[] = [];

  constructor(
    private readonly book: StoredBook,
    private readonly sheetNames: Map<StoredSheet, string>,
    readonly functions: FunctionNames,
    isTaken: (name: string) => boolean,
  ) {
    const isUsed = (name: string): boolean => functions.has(name) || this.names.some((other) => same(other.name, name));
    for (const { name: stored, rawText, localSheetId, hidden } of book.model.definedNames ?? []) {
      if (hidden || !rawText || stored.startsWith("_xl")) continue;
      let name = stored;
      for (let number = 2; isTaken(name) || isUsed(name); number++) name = `${stored}_${number}`;
      const sheet = book.sheets.find(({ orderNo }) => orderNo === localSheetId)?.name;
      this.names.push({ stored, sheet, name, formula: rawText });
    }
  }

  storedSheet(name: string | undefined): StoredSheet | undefined {
    return this.book.sheets.find((sheet) => same(sheet.name, name));
  }

  sheet(name: string): string | undefined {
    const sheet = this.storedSheet(name);
    if (sheet) this.referredTo.add(sheet);
    return sheet && this.sheetNames.get(sheet);
  }

  /** A sheet's own name hides the workbook's. */
  name(stored: string, sheet: string | undefined): OpenedName | undefined {
    const named = this.names.filter((entry) => same(entry.stored, stored));
    return named.find((entry) => same(entry.sheet, sheet)) ?? named.find((entry) => !entry.sheet);
  }

  /** The sheet has no `A1#`, so the spill from that corner is taken at the size that it was saved with. */
  spill(corner: string, ownSheet: string | undefined): string | undefined {
    const area = cellsNamed(corner);
    const sheet = this.storedSheet(area?.sheetName ?? ownSheet);
    const [cell] = area && sheet ? cellsWithin(sheet, area) : [];
    if (!sheet || cell?.shareType !== "array" || !cell.ref) return undefined;
    this.hasFixedSpill = true;
    return referenceTo(this.sheet(sheet.name)!, areaAt(cell.ref));
  }

  /** The range that a reference such as `Builds[[#This Row],[Attack]]` stands for. */
  table(
    { table: name, columns = [], sections = [] }: { table?: string; columns?: string[]; sections?: string[] },
    ownRow: number | undefined,
  ): string | undefined {
    for (const sheet of this.book.sheets) {
      const table = sheet.tables.find(({ displayName }) => same(displayName, name));
      if (!table?.tableRef) continue;
      const whole = areaAt(table.tableRef);
      const last = whole.row + whole.rows - 1;
      const [first, end] = [whole.row + Number(table.headerRow), last - Number(table.totalsRow)];
      const rowsOf: Record<string, (number | undefined)[]> = {
        all: [whole.row, last],
        headers: [whole.row],
        data: [first, end],
        totals: [last],
        "this row": [ownRow],
      };
      const rows = (sections.length > 0 ? sections : ["data"]).flatMap((section) => rowsOf[section]).map(Number);
      const across = columns.map((wanted) => table.columns.findIndex((column) => same(column.name, wanted)));
      if (across.includes(-1) || rows.some(Number.isNaN)) return undefined;
      const [left, right] = across.length > 0 ? [Math.min(...across), Math.max(...across)] : [0, whole.columns - 1];
      const row = Math.min(...rows);
      const area = { row, column: whole.column + left, rows: Math.max(...rows) - row + 1, columns: right - left + 1 };
      return referenceTo(this.sheet(sheet.name)!, area, !sections.includes("this row"));
    }
    return undefined;
  }
}
