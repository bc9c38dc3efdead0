import type { Wording } from "../../src/cells";
import type { Chart } from "./chart";
import type { Inputs } from "./inputs";

/** What a view shows, as plain data. */
export interface Answer {
  sentence?: string;
  charts?: Chart[];
  /** A header row, then the rows, ready to show. */
  table?: string[][];
  /** The table and the buttons come before the charts. */
  isTableFirst?: boolean;
  footnote?: string;
  /** Buttons, each of which replaces the form's inputs with its own. */
  actions?: { label: string; done: Wording; inputs: Inputs }[];
}
