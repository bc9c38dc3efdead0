import type { Column, Formula, NumberFormat, Plain, Wording } from "../../src/cells";
import type { Area, SheetCell } from "./workbook";

/** Cells of a section, on whichever sheet it comes to lie, with the room that it may grow into. */
export interface Reference {
  section: string;
  /** Only the figures under this header, or in the column of this number. */
  line?: Wording | number;
  /** Only the figures of the label that has this key. */
  key?: string;
  /** Only this part. What it leaves out runs to the edge. */
  area?: Partial<Area>;
  /** For one column of a table: the table's labels go before it. */
  withLabels?: boolean;
}

/** A formula of Excel's own functions, without its "=". */
export type Live = (addressOf: (reference: Reference) => string) => string;

/** One of ours is never given another's result, so a Reference must be to inputs. `value` is what `live` comes to now. */
export type Argument = Plain | null | Plain[][] | Reference | { live: Live; value: Plain };

/** One of our formulas, at a place within its section. */
export interface Call {
  formula: Formula;
  args: Argument[];
  row?: number;
  column?: number;
  /** The most rows that it can spill as its inputs change. The last section of a stack has room without it. */
  room?: number;
  /** Shown in place of #N/A. */
  ifNoAnswer?: string;
  /** A report's columns, so that it has its headers' room and its formats even if it has no answer yet. */
  shape?: readonly Pick<Column<never>, "header" | "format">[];
}

/** A column that is worked out from whole columns of one report, and spills as they do. */
export interface LiveColumn {
  header: string;
  live: Live;
  format?: NumberFormat;
  /** One of its longest values, for its width and alignment. */
  sample: Plain;
}

/** A cell may follow others, as a header does a renamed build. Its `value` is then what it comes to now. */
export interface SectionCell extends SheetCell {
  repeats?: Reference;
  formulaOf?: Live;
  /** A formula before it fills it, so it is left empty. */
  isSpilledInto?: boolean;
  /** It only waits for a table to grow, and is no part of what the page shows now. */
  isSpare?: boolean;
  /** For a label: a Reference finds its figures by this. */
  key?: string;
  /** The key of the setting that the pane keeps equal to this cell. */
  follows?: string;
}

/** `y` is one column or one row of figures, on any of the sheets. */
export interface ChartSeries {
  y: Reference;
  /** Where it is not the header above `y`. */
  name?: string;
  isTarget?: boolean;
}

/** One part of a sheet: plain cells, formulas, formulas framed by cells, or a chart. */
export interface Section {
  /** For references to it. */
  id?: string;
  heading?: string;
  note?: string;
  cells?: SectionCell[][];
  calls?: Call[];
  /** In place of `calls`. A Reference repeats a column of another report. */
  columns?: (Reference | LiveColumn)[];
  /** The key of the form's table that the pane keeps equal to these cells. */
  follows?: string;
  /** Why the inputs cannot fill it. */
  refusal?: string;
  /** Lines over numbers, or bars for labels. It is the whole section, with `heading` as its title, and ends its stack. */
  chart?: { kind: "line" | "bar"; x: Reference; series: ChartSeries[] };
}

/** A large figure at the top of a page. */
export interface KeyFigure {
  caption: string;
  live: Live;
  format?: NumberFormat;
}

/** One sheet. */
export interface Page {
  /** For all but the first, a word or two to go after the first one's name. */
  tab?: string;
  /** On the first page, the question. */
  title?: string;
  /** A sentence of up to two lines. */
  answer?: Live;
  figures?: readonly (KeyFigure | false)[];
  /** Side by side, each with columns of its own. A stack's sections lie one under another, and `false` is skipped. */
  stacks: readonly (readonly (Section | false)[])[];
}
