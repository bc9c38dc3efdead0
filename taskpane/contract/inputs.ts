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
