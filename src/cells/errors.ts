import { clip, inEachLanguage, type Language, type Wording } from "./wording";

/** The errors that a custom function may return. Excel shows a message for the first two only. */
export const ERROR_CODES = ["#VALUE!", "#N/A", "#DIV/0!", "#NUM!", "#NULL!"] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

/** Where a fault lies: the name of its record, and the key of its field. */
interface Origin {
  record?: string;
  field?: string;
}

const NOWHERE: Origin = {};
const MESSAGE_LENGTH = 500;

/**
 * What a cell shows in place of an answer. It is both thrown and held in results, and is no `Error`, because a call
 * may make a million of them and a stack trace for each would take seconds.
 */
export class CellError {
  constructor(
    readonly code: ErrorCode,
    /** As a function, where every cell of a range may have its own: a million texts at once take a gigabyte. */
    private readonly wording: Wording | (() => Wording),
    /** Finds near misses for an unknown name. That is slow, so it waits until the message is wanted. */
    readonly suggest?: () => Wording,
    readonly origin: Origin = NOWHERE,
  ) {}

  get text(): Wording {
    return typeof this.wording === "function" ? this.wording() : this.wording;
  }

  /** The same error, said of one record or argument. */
  within(place: string): CellError {
    const text = inEachLanguage((language) => `${clip(place, 60)}: ${this.text[language]}`);
    return new CellError(this.code, text, this.suggest, { record: place, ...this.origin });
  }

  /** The same error, blamed on the field with this key, whose box a form then marks. */
  at(field: string): CellError {
    return new CellError(this.code, this.wording, this.suggest, { ...this.origin, field });
  }

  message(language: Language, withSuggestion = true): string {
    const suggestion = withSuggestion && this.suggest ? this.suggest()[language] : "";
    // Trimming also makes the engine join the message's pieces, which would otherwise all be kept.
    return clip(`${this.text[language]} ${suggestion}`.trimEnd(), MESSAGE_LENGTH);
  }
}

/** Bad input. Name the argument, the value and the fix. */
export function badInput(text: Wording): CellError {
  return new CellError("#VALUE!", text);
}

/** Bad input that is put into words only if it is shown. */
export function lateError(make: () => CellError): CellError {
  return new CellError("#VALUE!", () => make().text);
}

/** A fair question that has no answer. */
export function noAnswer(text: Wording): CellError {
  return new CellError("#N/A", text);
}

/** The result of `work`, or the CellError that it threw. */
export function attempt<T>(work: () => T): T | CellError {
  try {
    return work();
  } catch (thrown) {
    return asCellError(thrown);
  }
}

/** For a catch block: lets anything but a CellError fly on. */
export function asCellError(thrown: unknown): CellError {
  if (thrown instanceof CellError) return thrown;
  throw thrown;
}

export function orThrow<T>(value: T | CellError): T {
  if (value instanceof CellError) throw value;
  return value;
}
