import type { Wording } from "../../src/cells";
import type { Chart } from "./chart";
import type { Inputs } from "./form";

/** What a view shows, as plain data. */
export interface Answer {
  /** The conclusion. A copied table or a saved picture carries it, or else the game's headline. */
  sentence?: string;
  /** The build, unit or plan that it is about, if only one. It goes into the title of a copy. */
  subject?: string;
  charts?: Chart[];
  /** A header row, then the rows, ready to show. */
  table?: string[][];
  /** Rows of the table that stand out, by their place in it: the header is 0. */
  marks?: Readonly<Record<number, "good" | "bad" | "total">>;
  choices?: CellChoice[];
  /** The table and the buttons come before the charts. */
  isTableFirst?: boolean;
  /** Short lines, listed under the table. */
  notes?: string[];
  footnote?: string;
  /** Buttons, each of which replaces the form's inputs with its own. */
  actions?: { label: string; done: Wording; inputs: Inputs }[];
}

/** A cell of an answer's table that is a list to choose from. A copy of the table has the cell's own text. */
export interface CellChoice {
  row: number;
  column: number;
  /** The box of the form that holds the choice: a field of one record. */
  box: { table: string; index: number; key: string };
  /** `text` goes into the box. */
  options: { text: string; label: string }[];
}
