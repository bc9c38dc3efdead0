import { clip, inEachLanguage, type Language, type Wording } from "./wording";

/** The errors that a custom function may return. Excel shows a message for the first two only. */
export const ERROR_CODES = ["#VALUE!", "#N/A", "#DIV/0!", "#NUM!", "#NULL!"] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

/** Where a fault lies: the name of its record, and the key of its field. */
interface Origin {
  record?: string;
  field?: string;
}

const MESSAGE_LENGTH = 500;

/** What a cell shows in place of an answer. It is both thrown and held in results, so it has no stack trace. */
export class CellError {
  constructor(
    readonly code: ErrorCode,
    readonly text: Wording,
    /** Finds near misses for an unknown name. That is slow, so it waits until the message is wanted. */
    readonly suggest?: () => Wording,
    readonly origin: Origin = {},
  ) {}

  /** The same error, said of one record or argument. */
  within(place: string): CellError {
    const text = inEachLanguage((language) => `${clip(place, 60)}: ${this.text[language]}`);
    return new CellError(this.code, text, this.suggest, { record: place, ...this.origin });
  }

  /** The same error, blamed on the field with this key, whose box a form then marks. */
  at(field: string): CellError {
    return new CellError(this.code, this.text, this.suggest, { ...this.origin, field });
  }

  message(language: Language, withSuggestion = true): string {
    const suggestion = withSuggestion && this.suggest ? this.suggest()[language] : "";
    return clip(`${this.text[language]} ${suggestion}`.trimEnd(), MESSAGE_LENGTH);
  }
}

/** Why a file, a saved game, a link or a stored workbook cannot be used, and what to do about it. */
export class Failure extends Error {
  constructor(readonly text: Wording) {
    super(text.en);
  }
}

/** Bad input. Name the argument, the value and the fix. */
export function badInput(text: Wording): CellError {
  return new CellError("#VALUE!", text);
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
    if (thrown instanceof CellError) return thrown;
    throw thrown;
  }
}

export function orThrow<T>(value: T | CellError): T {
  if (value instanceof CellError) throw value;
  return value;
}
