import type { Field, FieldSet, Language, Say, TableReader, ValueOf, Wording } from "../../src/cells";

/** What a player typed into one field: text, or several texts for a list. It is kept as typed, right or wrong. */
export type Typed = string | readonly string[];

/** One build, soldier, park or ride, by field key. A key that is present becomes a label of its table. */
export type FormRecord = Readonly<Record<string, Typed>>;

/** All that a game's tab holds. Edits make a new value, so records never affect one another. */
export interface Inputs {
  readonly tables: Readonly<Record<string, readonly FormRecord[]>>;
  /** Inputs that belong to a view rather than to a record, such as a boss's HP. */
  readonly settings: FormRecord;
  /** Which record of the first table the form shows. */
  readonly selected: number;
}

/** One of a form's tables, whose records are read as `T`. */
export interface FormTable<T = unknown> {
  /** In `Inputs.tables`, and so in links and stored state. */
  key: string;
  /** The reader that the formulas use. */
  reader: Pick<TableReader<FieldSet, T>, "kind" | "read" | "readRecord" | "likeness">;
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
