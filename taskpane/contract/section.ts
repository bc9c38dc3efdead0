import type { Formula, NumberFormat, Plain } from "../../src/cells";
import type { Area, SheetCell, SheetChart } from "./workbook";

/** Cells of a section, wherever it comes to lie: all of them, or the part that `area` narrows them to. */
export interface Reference {
  section: string;
  area?: Partial<Area>;
  /** For one column of a table: the table's labels go before it. */
  withLabels?: boolean;
}

export type Argument = Plain | null | Plain[][] | Reference;

/** A formula, at a place within its section. */
export interface Call {
  formula: Formula;
  args: Argument[];
  row?: number;
  column?: number;
  /** The most rows that it can spill as its inputs change, where that is more than now. */
  room?: number;
  /** For every figure, in place of the formula's own. */
  format?: NumberFormat;
  /** Shown in place of #N/A. */
  ifNoAnswer?: string;
}

/** A cell may follow others, as a header does a renamed build. Its `value` is then what it comes to now. */
export interface SectionCell extends SheetCell {
  repeats?: Reference;
  /** A formula of Excel's own functions, without its "=". */
  formulaOf?(addressOf: (reference: Reference) => string): string;
  /** A formula before it fills it, so it is left empty. */
  isSpilledInto?: boolean;
  /** The key of the setting that the pane keeps equal to this cell. */
  follows?: string;
}

/** One part of a sheet: plain cells, formulas, or formulas framed by cells. */
export interface Section {
  /** For references to it. */
  id?: string;
  heading?: string;
  note?: string;
  cells?: SectionCell[][];
  calls?: Call[];
  /** The key of the form's table that the pane keeps equal to these cells. */
  follows?: string;
  /** Why the inputs cannot fill it. */
  refusal?: string;
  /** It and those after it are stacked from the top again, right of all before it. A spill of any length ends a stack. */
  startsStack?: boolean;
  /** Of the section's cells and results, or of the part of them that `area` narrows to. */
  chart?: { kind: SheetChart["kind"]; area?: Partial<Area> };
}
