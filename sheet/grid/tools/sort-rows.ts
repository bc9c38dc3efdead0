import { type IRange, Rectangle } from "@univerjs/core";
import type { FWorksheet } from "@univerjs/sheets/facade";
import { Cells } from "../cells";
import { span } from "../ranges";
import { referencesIn } from "./sort-formulas";

const TOTAL = /^((grand |sub)?totals?( .*)?|sum|average|(.* )?(합계|총계|소계)|평균):?$/i;

/** The rows of a table that a sort would move. */
interface SortRows {
  /** As wide as the table, without its header and totals. */
  range: IRange;
  /** Nothing tells whether the first of these rows is a header. */
  mayStartWithHeader: boolean;
}

/** With one row selected, these are all the rows of the table around it. With several, they are those alone. */
export function rowsToSort(sheet: FWorksheet, selected: IRange, filter?: IRange): SortRows {
  const table = new Table(sheet, selected);
  const { header, isSure } = table.findHeader(filter);
  const totals = table.rows.filter((row) => row > header && table.isTotal(row));
  const isChosen = selected.endRow > selected.startRow;
  // Totals part a table into groups, and only the group in which the selection starts is sorted.
  const moving = table.rows.filter((row) => row > header && !totals.includes(row));
  const anchor = moving.find((row) => row >= selected.startRow) ?? moving.at(-1) ?? header;
  const startRow = Math.max(
    header + 1,
    isChosen ? anchor : 0,
    ...totals.filter((row) => row < anchor).map((row) => row + 1),
  );
  const below = totals.find((row) => row > anchor) ?? Infinity;
  const endRow = Math.min(table.range.endRow, isChosen ? selected.endRow : Infinity, below - 1);
  return { range: { ...table.range, startRow, endRow }, mayStartWithHeader: !isSure && startRow === header + 1 };
}

/** The block of used cells around a selection, as far as the nearest empty rows and columns. */
class Table {
  readonly range: IRange;
  readonly rows: number[];
  private readonly columns: number[];
  private readonly cells: Cells;

  constructor(
    private readonly sheet: FWorksheet,
    selected: IRange,
  ) {
    this.cells = new Cells(sheet);
    this.range = this.grown(selected);
    this.rows = span(this.range.startRow, this.range.endRow);
    this.columns = span(this.range.startColumn, this.range.endColumn);
  }

  /** The header's last row, or the row above the table if it has none. */
  findHeader(filter?: IRange): { header: number; isSure: boolean } {
    const [top = 0] = this.rows;
    if (filter && Rectangle.intersects(filter, this.range))
      return { header: Math.max(filter.startRow, top - 1), isSure: true };

    // A header has words above figures. A title above the header has fewer.
    const figures = this.columns.filter((column) => this.rows.some((row) => this.isFigure(row, column)));
    const labels = (row: number): number => figures.filter((column) => this.kind(row, column) === "string").length;
    const firstFigures = this.rows.findIndex((row) => figures.some((column) => this.isFigure(row, column)));
    const above = this.rows.slice(0, Math.max(firstFigures, 0));
    const [header] = above.filter(labels).sort((a, b) => labels(b) - labels(a));
    if (header !== undefined) return { header, isSure: true };

    const isLikeNext = this.columns.every((column) => this.look(top, column) === this.look(top + 1, column));
    // Figures that rise from left to right may be a header of years or levels.
    const first = figures.map((column) => Number(this.cells.value(top, column)));
    const rises = first.length > 1 && first.slice(1).every((figure, before) => figure > first[before]!);
    return { header: top - 1, isSure: firstFigures === 0 && isLikeNext && !rises };
  }

  /** A total is named so, or has a formula that uses several of the table's other rows and not its own. */
  isTotal(row: number): boolean {
    return this.columns.some((column) => {
      if (column === this.range.startColumn && TOTAL.test(String(this.cells.value(row, column)).trim())) return true;
      if (!this.cells.hasFormula(row, column)) return false;
      const used = referencesIn(this.sheet, row, column).filter((range) => Rectangle.intersects(range, this.range));
      const first = Math.min(...used.map((each) => each.startRow));
      const last = Math.max(...used.map((each) => each.endRow));
      return first < last && (last < row || first > row);
    });
  }

  private kind(row: number, column: number): string {
    if (this.cells.isCalculated(row, column)) return "result";
    const value = this.cells.value(row, column);
    return value === "" ? "blank" : typeof value;
  }

  private isFigure(row: number, column: number): boolean {
    return ["number", "object"].includes(typeof this.cells.value(row, column));
  }

  private look(row: number, column: number): string {
    const { bl, bg } = this.sheet.getSheet().getComposedCellStyle(row, column);
    return [this.kind(row, column), Boolean(bl), bg?.rgb].join();
  }

  private grown(selected: IRange): IRange {
    const used = this.cells.usedArea();
    const hasAny = (rows: number[], columns: number[]): boolean =>
      rows.some((row) => columns.some((column) => this.cells.isUsed(row, column)));
    const columns = span(selected.startColumn, Math.min(selected.endColumn, used.columns - 1));
    const filled = span(selected.startRow, Math.min(selected.endRow, used.rows - 1)).filter((row) =>
      hasAny([row], columns),
    );
    let [top, left] = [filled[0] ?? selected.startRow, selected.startColumn];
    // A whole column may run through several tables. It stands for the first.
    let bottom = selected.endRow >= this.sheet.getMaxRows() - 1 ? top : (filled.at(-1) ?? top);
    let right = columns.at(-1) ?? left;
    // A heading that is merged over the table would join it to whatever stands above.
    const isHeading = (row: number, column: number): boolean => {
      const merged = this.sheet.getSheet().getMergedCell(row, column);
      return Boolean(merged && merged.endColumn > merged.startColumn);
    };
    let width: number;
    do {
      width = right - left;
      while (span(left, right).some((column) => this.cells.isUsed(top - 1, column) && !isHeading(top - 1, column)))
        top--;
      while (hasAny([bottom + 1], span(left, right))) bottom++;
      while (hasAny(span(top, bottom), [left - 1])) left--;
      while (hasAny(span(top, bottom), [right + 1])) right++;
    } while (right - left > width);
    return { startRow: top, startColumn: left, endRow: bottom, endColumn: right };
  }
}
