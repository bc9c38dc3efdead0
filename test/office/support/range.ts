import { ConditionalFormat } from "./conditional-formats";
import { ExcelError } from "./excel-error";

const MOST_MERGES = 512;

/** What Excel makes of an entry: it reads a string as if it were typed. */
function parse(entry, numberFormat) {
  if (typeof entry !== "string") return { value: entry };
  if (entry === "") return { value: undefined };
  if (entry.startsWith("'")) return { value: entry.slice(1) };
  if (numberFormat === "@") return { value: entry };
  if (/^[=+@-]/.test(entry)) return { formula: entry, value: "#BUSY!", error: true };
  if (/^(true|false)$/i.test(entry)) return { value: /true/i.test(entry) };
  if (entry.startsWith("#")) return { value: entry, error: true };
  // A number, percentage, date or time. Which number does not matter here.
  return { value: /^\s*\d/.test(entry) ? parseFloat(entry) : entry };
}

function typeOf({ value, error }) {
  if (error) return "Error";
  return { undefined: "Empty", string: "String", number: "Double", boolean: "Boolean" }[typeof value];
}

const overlaps = (a, b) =>
  a.row < b.row + b.rows &&
  b.row < a.row + a.rows &&
  a.column < b.column + b.columns &&
  b.column < a.column + a.columns;

export class Range {
  isRange = true;

  constructor(sheet, area) {
    const { row, column, rows, columns } = area;
    const onSheet = row >= 0 && column >= 0 && row + rows <= 2 ** 20 && column + columns <= 2 ** 14;
    if (!onSheet || rows < 1 || columns < 1) throw new ExcelError("InvalidArgument");
    Object.assign(this, { sheet, area, RowIndex: row, ColumnIndex: column, RowCount: rows, ColumnCount: columns });
  }

  #map(visit) {
    const { row, column, rows, columns } = this.area;
    return Array.from({ length: rows }, (_, down) =>
      Array.from({ length: columns }, (_, across) => visit(this.sheet.cell(row + down, column + across), down, across)),
    );
  }

  #change(changeOf) {
    const { row, column } = this.area;
    this.#map((cell, down, across) => {
      const change = changeOf(cell, down, across);
      if (change) this.sheet.change(row + down, column + across, change);
    });
  }

  /** The grid must fit the range exactly, and null leaves a cell alone. */
  #assign(grid, changeOf) {
    for (const line of grid) this._ValidateArraySize(grid.length, line.length);
    this.#change((cell, down, across) => grid[down][across] !== null && changeOf(grid[down][across], cell));
  }

  /** An object whose properties, once set, show on each cell under `prefix`, and whose parts do the same. */
  #formatPart(prefix, parts = {}) {
    const set = (_, name, value) => {
      if (name === "ColumnWidth") this.#map((_, __, across) => (this.sheet.widths[this.ColumnIndex + across] = value));
      else this.#change(() => ({ [prefix + name]: value }));
      return true;
    };
    return new Proxy(parts, { set });
  }

  get Format() {
    const Borders = { GetItem: (index) => this.#formatPart(`border${index}`) };
    return this.#formatPart("format", { Font: this.#formatPart("font"), Fill: this.#formatPart("fill"), Borders });
  }

  get DataValidation() {
    return this.#formatPart("validation", { Clear: () => this.#change(() => ({ validationRule: undefined })) });
  }

  get Worksheet() {
    return this.sheet;
  }

  get ConditionalFormats() {
    const added = this.sheet.conditionalFormats;
    return {
      Add: (type) => new ConditionalFormat(this.sheet, this.area, type),
      GetItem: (id) => added[id],
    };
  }

  Clear(applyTo) {
    if (applyTo !== "Contents") throw new Error("The stand-in clears only contents.");
    this.#change(() => ({ value: undefined, formula: undefined, error: undefined }));
  }

  GetSpillParentOrNullObject() {
    const spill = this.sheet.spills.find((area) => overlaps(area, this.area));
    return spill ? new Range(this.sheet, { ...spill, rows: 1, columns: 1 }) : null;
  }

  GetSpillingToRange() {
    const spill = this.sheet.spills.find(({ row, column }) => row === this.RowIndex && column === this.ColumnIndex);
    if (!spill) throw new ExcelError("InvalidOperation");
    return new Range(this.sheet, spill);
  }

  get Values() {
    return this.#map((cell) => cell.localError ?? cell.value ?? "");
  }

  /** Unlike `Values`, it names an error in English whatever Excel's language. */
  get ValuesAsJson() {
    return this.#map((cell) => ({ type: typeOf(cell), basicType: typeOf(cell), basicValue: cell.value ?? "" }));
  }

  set Values(grid) {
    this.Formulas = grid;
  }

  get Formulas() {
    return this.#map((cell) => cell.formula ?? cell.value ?? "");
  }

  set Formulas(grid) {
    const entries = grid.flat().filter((entry) => entry !== null);
    this.sheet.sheets.entries.push(...entries.map((entry) => (parse(entry).formula ? "formula" : "constant")));
    this.#assign(grid, (entry, cell) => ({ formula: undefined, error: undefined, ...parse(entry, cell.numberFormat) }));
  }

  Merge() {
    this.sheet.merges.push(this.area);
  }

  get NumberFormat() {
    return this.#map((cell) => cell.numberFormat ?? "General");
  }

  set NumberFormat(grid) {
    this.#assign(grid, (numberFormat) => ({ numberFormat }));
  }

  get Text() {
    return this.#map((cell) => String(cell.value ?? ""));
  }

  get ValueTypes() {
    return this.#map(typeOf);
  }

  GetCell(down, across) {
    return this.sheet.GetRangeByIndexes(this.RowIndex + down, this.ColumnIndex + across, 1, 1);
  }

  GetLastCell() {
    return this.GetCell(this.RowCount - 1, this.ColumnCount - 1);
  }

  GetRow(down) {
    return new Range(this.sheet, { ...this.area, row: this.RowIndex + down, rows: 1 });
  }

  /** The only address that it reads is "A1". */
  GetBoundingRect(other) {
    const areas = [this.area, other === "A1" ? { row: 0, column: 0, rows: 1, columns: 1 } : other.area];
    const row = Math.min(...areas.map((area) => area.row));
    const column = Math.min(...areas.map((area) => area.column));
    const rows = Math.max(...areas.map((area) => area.row + area.rows)) - row;
    const columns = Math.max(...areas.map((area) => area.column + area.columns)) - column;
    return new Range(this.sheet, { row, column, rows, columns });
  }

  _ValidateArraySize(rows, columns) {
    if (rows !== this.RowCount || columns !== this.ColumnCount) throw new ExcelError("InvalidArgument");
  }

  GetTables() {
    return { items: this.sheet.tables.filter((table) => overlaps(table, this.area)).map((_, Id) => ({ Id })) };
  }

  /** Like Excel, it misses a merged area whose first cell is outside the range (office-js #3611). */
  GetMergedAreasOrNullObject() {
    const merges = this.sheet.merges.filter((merge) => overlaps({ ...merge, rows: 1, columns: 1 }, this.area));
    if (merges.length > MOST_MERGES) throw new ExcelError("GeneralException");
    if (merges.length === 0) return null;
    return { isRange: true, Areas: { items: merges.map((merge) => new Range(this.sheet, merge)) } };
  }
}
