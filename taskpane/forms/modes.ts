import { Vocabulary, type Wording } from "../../src/cells";
import type { FormField, Inputs, View } from "../contract";
import { textOf, withSettings } from "../state/inputs";

/** A game's two modes. The setting "mode" holds the second's English name; inputs without it are in the first. */
export class Modes {
  readonly setting: FormField;

  constructor(
    label: Wording,
    readonly names: readonly [first: Wording, second: Wording],
  ) {
    const choices = new Vocabulary(names.map((name) => ({ value: name.en, name })));
    this.setting = { key: "mode", isUnlisted: true, field: { kind: "choice", label, choices, default: names[0].en } };
  }

  readonly isSecond = (inputs: Inputs): boolean => textOf(inputs.settings, "mode") === this.names[1].en;

  readonly inMode = (inputs: Inputs, toSecond: boolean): Inputs =>
    withSettings(inputs, { mode: toSecond ? this.names[1].en : undefined });
}

/** The inputs, with the tables and settings of these `keys` as `others` has them. */
export function withPartsOf(inputs: Inputs, others: Inputs, keys: readonly string[]): Inputs {
  function join<T>(own: Readonly<Record<string, T>>, other: Readonly<Record<string, T>>): Record<string, T> {
    // In the order of `own`, whose first table must stay first.
    const entries = Object.keys({ ...own, ...other }).map((key) => [key, (keys.includes(key) ? other : own)[key]]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  return { ...inputs, tables: join(inputs.tables, others.tables), settings: join(inputs.settings, others.settings) };
}

/** A view that is shown `when` the inputs are in its mode. */
export function view(id: string, en: string, ko: string, when: View["when"], answer: View["answer"]): View {
  return { id, title: { en, ko }, when, answer };
}
