import { type Plain, plainOf } from "./cell";
import { attempt, badInput, CellError } from "./errors";
import { type Field, type NumberField, subjectOf, type ValueOf, YES_OR_NO } from "./fields";
import { allowed, numberIn } from "./number-values";
import { parseNumber } from "./numbers";
import { quote, type Wording } from "./wording";

/**
 * One cell as a value of the field, or the reason why not. `subject` names it in a message, and `scale` is the size of
 * the unit that its label names.
 */
export function readValue<F extends Field>(
  field: F,
  cell: unknown,
  subject: Wording = subjectOf(field),
  scale = 1,
): ValueOf<F> | CellError {
  const plain = plainOf(cell, subject);
  return (plain instanceof CellError ? plain : readPlain(field, plain, subject, scale)) as ValueOf<F> | CellError;
}

/** The value of an omitted argument, or of a label that a table lacks. */
export function defaultValue<F extends Field>(field: F, subject: Wording = subjectOf(field)): ValueOf<F> | CellError {
  const declared = "default" in field ? field.default : undefined;
  return declared === undefined ? readValue(field, 0, subject) : (declared as ValueOf<F>);
}

/** Whether a cell is blank or any spelling of zero, such as "0%". */
export function isZero(cell: Plain): boolean {
  return (typeof cell === "string" ? parseNumber(cell) : cell) === 0;
}

function readPlain(field: Field, cell: Plain, subject: Wording, scale: number): unknown {
  if (field.blank === "refused" && isZero(cell)) return missing(subject);
  switch (field.kind) {
    case "custom":
      return attempt(() => field.read(cell, subject));
    case "text":
      return typeof cell === "string" ? cell.trim() : cell === 0 ? "" : quote(cell);
    case "choice":
      return isZero(cell) ? field.default : field.choices.read(String(cell), subject);
    case "flag":
      return readFlag(cell, subject);
    default:
      return readNumber(field, cell, subject, scale);
  }
}

function readNumber(field: NumberField, cell: Plain, subject: Wording, scale: number): number | CellError {
  const word = field.words && typeof cell === "string" && parseNumber(cell) === undefined && field.words.find(cell);
  if (word) return word.value;
  const value = numberIn(cell, field, subject, scale);
  if (value instanceof CellError) return value;
  if (value === 0 && field.blank === "refused") return missing(subject);
  if (value === 0 && field.blank === "default") return field.default ?? 0;
  return allowed(value, field, subject);
}

function readFlag(cell: Plain, subject: Wording): boolean | CellError {
  const value = typeof cell === "string" ? (parseNumber(cell) ?? YES_OR_NO.find(cell)?.value) : cell;
  if (typeof value === "boolean") return value;
  if (value === 0 || value === 1) return value === 1;
  return badInput({
    en: `${subject.en} is ${quote(cell)}. Type yes or no (or TRUE, FALSE, 1, 0).`,
    ko: `${subject.ko} 값이 ${quote(cell)}입니다. 예 또는 아니요(TRUE, FALSE, 1, 0도 가능)로 입력하세요.`,
  });
}

function missing(subject: Wording): CellError {
  return badInput({
    en: `${subject.en} is blank or 0, but is required. Fill it in.`,
    ko: `${subject.ko} 값이 비어 있거나 0입니다. 필수 항목이니 값을 입력하세요.`,
  });
}
