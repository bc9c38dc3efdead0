import type { CellError, Field, FieldCell, Language, Say, Table, TableKind, ValueOf, Wording } from "../../src/cells";
import type { FormRecord, Inputs } from "./inputs";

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

/** One state of a game's form, as typed records and values. What cannot be read is thrown as a CellError. */
export interface FilledForm {
  readonly inputs: Inputs;
  readonly language: Language;
  readonly say: Say;
  /** The table's records as they were typed. */
  typed(table: FormTable): readonly FormRecord[];
  /** Each is named as the pane shows it. */
  records<T>(table: FormTable<T>): T[];
  /** Whether a setting holds a good value, or a blank that it allows. */
  has(setting: FormField): boolean;
  /** A blank one is its default. */
  setting<F extends Field>(setting: FormField<F>): ValueOf<F>;
}
