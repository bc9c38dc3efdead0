import {
  capitalized,
  type CellError,
  type Field,
  type FieldCell,
  type Table,
  type TableKind,
  type Wording,
} from "../../src/cells";
import type { Inputs } from "../state/inputs";

/** One of a form's tables, whose records are read as `T`. */
export interface FormTable<T = unknown> {
  /** In `Inputs.tables`, and so in links and stored state. */
  key: string;
  /** The formulas' own TableReader. */
  reader: {
    kind: TableKind;
    read(cells: unknown): Table<T>;
    readRecord(name: string, cells: readonly FieldCell[]): T | CellError;
    likeness(cells: unknown): number;
  };
  title: Wording;
  /** What an unnamed record is called, before its number. */
  noun: Wording;
  /** The key of a field, such as the unit, whose value names a record better than that. */
  namedBy?: string;
  /** How many records the form holds. */
  least: number;
  most: number;
  labelsRun: "down" | "across";
  /** For a table that only some inputs use. Otherwise its faults hold no answer up. */
  when?(inputs: Inputs): boolean;
}

/** A field, and where a form keeps its text: in a table's records, or else among the settings. */
export interface FormField<F extends Field = Field> {
  key: string;
  field: F;
  table?: FormTable;
  /** It only chooses what the form shows. Changing it is no step of Undo, and a shared answer does not list it. */
  isUnlisted?: boolean;
}

/** Each of `fields` as a form's, by its key. Without a table they are settings. */
export function formFields<Fields extends Readonly<Record<string, Field>>>(
  fields: Fields,
  table?: FormTable,
): { [K in keyof Fields]: FormField<Fields[K]> } {
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, { key, field, table }])) as never;
}

export function asCaption(text: string): string {
  return capitalized(text.replace(/^pvp/, "PvP"));
}
