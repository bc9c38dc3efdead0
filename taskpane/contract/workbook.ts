/** A rectangle of cells. Rows and columns count from 0. */
export interface Area {
  row: number;
  column: number;
  rows: number;
  columns: number;
}

/** An area of one sheet. The id outlives a change of the sheet's name. */
export interface SheetArea extends Area {
  sheetId: string;
}

export interface NamedArea extends Area {
  sheetName: string;
}

export type BoundArea = SheetArea & NamedArea;

/** One cell to write. A string `value` stays text whatever it looks like; only `formula` is calculated. */
export interface SheetCell {
  value?: string | number | boolean;
  /** In English syntax, with its leading "=". */
  formula?: string;
  /** An Excel number format. A cell with a format and nothing else awaits a spill. */
  format?: string;
  style?: CellStyle;
  /** Where it is not the style's own. */
  align?: Alignment;
  /** The cells that it is merged over, itself included. */
  span?: { rows: number; columns: number };
  /** Offered as a drop-down list, where the spreadsheet has them. */
  choices?: readonly string[];
}

export type Alignment = "left" | "center" | "right";

export type BannerStyle = "title" | "answer" | "caption" | "figure" | "note";
type TableStyle = "heading" | "header" | "spareHeader" | "label" | "input" | "spareInput" | "result";
export type CellStyle = BannerStyle | TableStyle;

/** Cells to write from a top-left corner. Rows may differ in length. */
export interface Block {
  row: number;
  column: number;
  cells: SheetCell[][];
  /** A formula and its results. Their number formats count from its corner, whatever is inserted later. */
  isSpill?: boolean;
}

export interface SheetSeries {
  name: string;
  /** The cell that holds the name. */
  header?: NamedArea;
  x: NamedArea;
  y: NamedArea;
  isTarget?: boolean;
}

/** A native chart, for spreadsheets that have them. Only stored workbooks have columns, or lines over labels. */
export interface SheetChart {
  kind: "line" | "column" | "bar";
  title: string;
  x: "numbers" | "labels";
  xTitle?: string;
  /** The Excel number format of its figures. */
  format?: string;
  /** Bars that started elsewhere would make a small lead look large. */
  startsAtZero?: boolean;
  series: SheetSeries[];
  /** The cells that the chart lies over. */
  place: Area;
}

export interface SheetPlan {
  name: string;
  blocks: Block[];
  /** In pixels, from the first column on. */
  columnWidths: number[];
  /** Rows whose text wraps, with heights in pixels: no spreadsheet fits a row to a result that arrives later. */
  tallRows?: { row: number; height: number }[];
  charts: SheetChart[];
  /** How many rows stay in view above a long table. */
  frozenRows?: number;
  hidesGridlines?: boolean;
}

/** All that the pane asks of a spreadsheet. Excel and the embedded sheet each provide one. */
export interface Workbook {
  selection(): Promise<SheetArea>;
  /**
   * The area's values, less any rows and columns past the sheet's last used cell. A blank is "", and an error is
   * `{ type: "Error", basicValue: "#DIV/0!" }`. Rejects if the sheet is gone.
   */
  read(area: SheetArea): Promise<unknown[][]>;
  /** The Excel number formats of the cells that `read` gives. */
  formats(area: SheetArea): Promise<string[][]>;
  /** Whether formulas wait for F9, and so may show results of earlier inputs. Only Excel's can. */
  isCalculationManual?(): Promise<boolean>;
  /** Whether the area lies on the sheet and holds no value, formula, spill, merged cell or part of an Excel Table. */
  isFree(area: SheetArea): Promise<boolean>;
  /** Calls `listener` after cells are edited or recalculated. Returns the way to stop. */
  onChange(listener: () => void): () => void;
  write(sheetId: string, blocks: Block[]): Promise<void>;
  sheetNames(): Promise<string[]>;
  /** Adds sheets that may refer to one another, shows the first, and gives their ids. Rejects if a name is taken. */
  addSheets(plans: SheetPlan[]): Promise<string[]>;
  /** Marks the area, and gives the mark's id. It moves and grows as a formula's reference does, and is saved. */
  bind(area: SheetArea): Promise<string>;
  /** Undefined once its cells or its sheet are gone. */
  boundArea(id: string): Promise<BoundArea | undefined>;
  unbind(id: string): Promise<void>;
  /** The pane's state as last saved with this workbook. */
  loadState(): string | undefined;
  saveState(state: string): Promise<void>;
}
