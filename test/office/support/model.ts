import { parseA1Range } from "@borgar/fx";
import { Bindings } from "./bindings";
import { Charts } from "./charts";
import { ExcelError } from "./excel-error";
import { Range } from "./range";
import { shifted } from "./shift";

class Worksheet {
  /** By "row,column": `{ value, formula, error, numberFormat, validation }` and the format's properties. */
  cells = new Map();
  merges = [];
  tables = [];
  /** In points, by column. */
  widths = [];
  conditionalFormats = [];
  /** Whatever has an `area` that follows inserted and deleted lines, as a formula's reference does. */
  references = [];
  /** The areas that formulas have spilled into. */
  spills = [];
  /** By workbook-wide name. */
  namedAreas = {};
  /** From the list in Microsoft's "Undo support with the Excel JavaScript API", for the desktop. */
  clearsUndo = ["Name", "Visibility", "Delete"];
  Charts = new Charts();
  FreezePanes = { FreezeRows: (rows) => void (this.frozenRows = rows) };
  PageLayout = {};
  Visibility = "Visible";
  #name;

  constructor(sheets, id, name) {
    Object.assign(this, { sheets, Id: id, Name: name });
  }

  get Name() {
    return this.#name;
  }

  set Name(name) {
    if (!/^[^[\]:*?/\\]{1,31}$/.test(name)) throw new ExcelError("InvalidArgument");
    if (this.sheets.GetItemOrNullObject(name)) throw new ExcelError("ItemAlreadyExists");
    this.#name = name;
  }

  cell(row, column) {
    return this.cells.get(`${row},${column}`) ?? {};
  }

  change(row, column, properties) {
    this.cells.set(`${row},${column}`, { ...this.cell(row, column), ...properties });
  }

  /** Puts values in as they are, as a spill does. Null leaves a cell alone. */
  put(row, column, grid) {
    grid.forEach((line, down) =>
      line.forEach((value, across) => value !== null && this.change(row + down, column + across, { value })),
    );
  }

  /** Inserts `count` lines before index `at`, or deletes as many if it is negative. `axis` is "row" or "column". */
  shift(axis, at, count) {
    const cells = [...this.cells].flatMap(([key, cell]) => {
      const [row, column] = key.split(",").map(Number);
      const moved = shifted({ row, column, rows: 1, columns: 1 }, axis, at, count);
      return moved ? [[`${moved.row},${moved.column}`, cell]] : [];
    });
    this.cells = new Map(cells);
    for (const reference of this.references) reference.area &&= shifted(reference.area, axis, at, count);
  }

  GetRange(address) {
    if (address in this.namedAreas) return new Range(this, this.namedAreas[address]);
    const parsed = parseA1Range(address);
    if (!parsed) throw new ExcelError("InvalidArgument");
    const [row, column] = [parsed.top ?? 0, parsed.left ?? 0];
    const [bottom, right] = [parsed.bottom ?? 2 ** 20 - 1, parsed.right ?? 2 ** 14 - 1];
    return new Range(this, { row, column, rows: bottom - row + 1, columns: right - column + 1 });
  }

  GetRangeByIndexes(row, column, rows, columns) {
    return new Range(this, { row, column, rows, columns });
  }

  GetUsedRangeOrNullObject(valuesOnly) {
    const used = [...this.cells].filter(([, cell]) => !valuesOnly || cell.value !== undefined);
    if (used.length === 0) return null;
    const [[row, rows], [column, columns]] = [0, 1].map((axis) => {
      const indexes = used.map(([key]) => Number(key.split(",")[axis])).sort((a, b) => a - b);
      return [indexes[0], indexes.at(-1) - indexes[0] + 1];
    });
    return new Range(this, { row, column, rows, columns });
  }

  GetUsedRange(valuesOnly) {
    return this.GetUsedRangeOrNullObject(valuesOnly) ?? this.GetRangeByIndexes(0, 0, 1, 1);
  }

  Activate() {
    this.sheets.active = this;
  }

  Delete() {
    for (const reference of this.references) reference.area = undefined;
    this.sheets.items.splice(this.sheets.items.indexOf(this), 1);
  }
}

class Worksheets {
  items = [];
  listening = new Set();
  /** "constant" or "formula" for each cell that was filled, in order. Under manual calculation, that order counts. */
  entries = [];
  #made = 0;
  active = this.Add();

  Add(name) {
    this.#made++;
    const sheet = new Worksheet(this, `{sheet-${this.#made}}`, name ?? `Sheet${this.#made}`);
    this.items.push(sheet);
    return sheet;
  }

  GetItemOrNullObject(key) {
    return this.items.find(({ Id, Name }) => Id === key || Name.toLowerCase() === key.toLowerCase()) ?? null;
  }

  GetItem(key) {
    const sheet = this.GetItemOrNullObject(key);
    if (!sheet) throw new ExcelError("ItemNotFound");
    return sheet;
  }

  GetActiveWorksheet = () => this.active;
  _RegisterDataChangedEvent = () => void this.listening.add("changed");
  _RegisterCalculatedEvent = () => void this.listening.add("calculated");
  _RegisterDeletedEvent = () => void this.listening.add("deleted");
  _RegisterSelectionChangedEvent = () => void this.listening.add("selected");
  _RegisterActivatedEvent = () => void this.listening.add("activated");
}

class Settings {
  /** Each as JSON. The document's settings are the same store. */
  stored = {};
  readOnly = false;
  writes = 0;

  Add(key, value) {
    if (this.readOnly) throw new ExcelError("AccessDenied");
    this.stored[key] = JSON.stringify(value);
    this.writes++;
    return this.GetItemOrNullObject(key);
  }

  GetItemOrNullObject(key) {
    return key in this.stored ? { Key: key, Value: JSON.parse(this.stored[key]) } : null;
  }
}

export class Workbook {
  Worksheets = new Worksheets();
  Application = { CalculationMode: "Automatic", SuspendApiCalculationUntilNextSync: () => void this.suspensions++ };
  suspensions = 0;
  Bindings = new Bindings();
  Settings = new Settings();
  /** The calls so far after which the user could not have undone his earlier edits. */
  undoClearedBy = [];
  /** On the active sheet. */
  selection = { row: 0, column: 0, rows: 1, columns: 1 };
  /** The ranges that office.js holds from one batch to the next. */
  references = new Map();

  keep(range) {
    range.reference ??= `range-${this.references.size}`;
    this.references.set(range.reference, range);
    return range.reference;
  }

  GetSelectedRange() {
    return new Range(this.Worksheets.active, this.selection);
  }

  GetActiveCell() {
    return this.GetSelectedRange().GetCell(0, 0);
  }

  _GetObjectByReferenceId = (reference) => this.references.get(reference);
  _RemoveReference = (reference) => void this.references.set(reference, undefined);
}
