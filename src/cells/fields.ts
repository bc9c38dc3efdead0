import type { Plain } from "./cell";
import type { CellError } from "./errors";
import { Vocabulary } from "./names";
import type { Unit } from "./units";
import type { Wording } from "./wording";

interface Labelled {
  /** In a table, a form and a message. */
  label: Wording;
  /** Other labels that players and the games use. */
  aliases?: readonly string[];
  /** What it is, in a few words: under its label in a form, and in the manual's tables. */
  hint?: Wording;
  /** What a form shows in its empty box, where that is not the default: "all", "own". */
  blankMeans?: Wording;
  /** Its name as a function's argument, where that is not the English label. */
  argument?: string;
  /** In a table its label may repeat; the value is then the entries that are not blank. */
  list?: true;
  /** For a list that is paired in order with another: a blank entry keeps its place. */
  keepsBlanks?: true;
  /** What 0 or a blank cell means, where it is not simply 0. For a choice it is the default unless refused. */
  blank?: "default" | "refused";
}

export interface NumberField extends Labelled {
  /**
   * percent, chance and bonus are fractions. A chance or a count takes TRUE and FALSE, and a count is whole. A bonus is
   * a percentage on top of 100%, which players may type with that 100% included.
   */
  kind: "number" | "count" | "percent" | "chance" | "bonus";
  min?: number;
  max?: number;
  /** Bounds that exclude their end. */
  above?: number;
  below?: number;
  /** For an omitted argument or an absent label; 0 unless given. It need not lie within the bounds. */
  default?: number;
  /** For a record's multiplier, such as its count: an empty cell is the default, and a typed 0 is refused. */
  refusesZero?: true;
  unit?: Unit;
  /** What a form shows after the figure, where there is no `unit` to convert and it is no percentage. */
  symbol?: Wording;
  /** A count is a multiple of this, rather than of 1. */
  step?: number;
  /** Refuses a value that lies within the bounds, but can only be a slip. */
  check?(value: number, subject: Wording): CellError | undefined;
  /** Words that stand for numbers, such as "never". */
  words?: Vocabulary<number>;
  /** A sentence added to a refusal. */
  advice?: Wording;
}

interface FlagField extends Labelled {
  kind: "flag";
}

/** Blank is "". */
export interface TextField extends Labelled {
  kind: "text";
}

interface ChoiceField<T = unknown> extends Labelled {
  kind: "choice";
  choices: Vocabulary<T>;
  /** Players name their records after these, as after units and ride types, so a line of them may be the names. */
  namesRecords?: true;
  default?: T;
}

/** For a value with a grammar of its own. `read` gets 0 for a blank or an omitted argument, and may throw. */
export interface CustomField<T = unknown> extends Labelled {
  kind: "custom";
  read(cell: Plain, subject: Wording): T;
}

/** An argument or a line of a table. Declare one `as const satisfies Field`, so that its value's type is known. */
export type Field = NumberField | FlagField | TextField | ChoiceField | CustomField;

export type ValueOf<F> = F extends { kind: "choice"; choices: Vocabulary<infer T> }
  ? T | (F extends { default: unknown } | { blank: "refused" } | { list: true } ? never : undefined)
  : F extends { kind: "custom"; read(...args: never[]): infer T }
    ? T
    : F extends { kind: "flag" }
      ? boolean
      : F extends { kind: "text" }
        ? string
        : number;

export type ValuesOf<Fields> = { -readonly [K in keyof Fields]: ValueOf<Fields[K]> };

export const YES_OR_NO = new Vocabulary([
  { value: true, name: { en: "yes", ko: "예" }, aliases: ["y", "true", "on", "o", "네"] },
  { value: false, name: { en: "no", ko: "아니요" }, aliases: ["n", "false", "off", "x", "아니오"] },
]);

export function isNumberField(field: Field): field is NumberField {
  return field.kind !== "flag" && field.kind !== "text" && field.kind !== "choice" && field.kind !== "custom";
}

export function isFraction(field: Field): boolean {
  return field.kind === "percent" || field.kind === "chance" || field.kind === "bonus";
}

export function argumentName(field: Field): string {
  return field.argument ?? field.label.en;
}

/** How a message names a field. Korean adds the English name, which is the one in a function's signature. */
export function subjectOf(field: Field, name: string = field.label.en): Wording {
  return { en: name, ko: `${field.label.ko}(${name})` };
}
