import { checkedSize, type Plain, plainOf } from "./cell";
import { attempt, badInput, CellError } from "./errors";
import { type Field, isFraction, type NumberField, subjectOf, type ValueOf, YES_OR_NO } from "./fields";
import { narrowed, parseNumber } from "./numbers";
import { unitNamed } from "./units";
import { inEachLanguage, quote, showNumber, showPercent, type Wording } from "./wording";

/** A figure that another formula computed may be this far off, relatively, from what it stands for. */
const ROUNDING = 1e-9;

const BOUNDS = [
  { key: "min", en: "at least", ko: "이상" },
  { key: "above", en: "above", ko: "초과" },
  { key: "max", en: "at most", ko: "이하" },
  { key: "below", en: "below", ko: "미만" },
] as const;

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

function readNumber(field: NumberField, cell: Plain, subject: Wording, scale: number): number | CellError {
  const word = field.words && typeof cell === "string" && parseNumber(cell) === undefined && field.words.find(cell);
  if (word) return word.value;
  const value = numberIn(cell, field, subject, scale);
  if (value instanceof CellError) return value;
  if (value === 0 && field.blank) return field.blank === "refused" ? missing(subject) : (field.default ?? 0);

  // A value that misses a bound or a whole number only by a rounding error is moved onto it.
  const { min = -Infinity, max = Infinity, step = 1 } = field;
  const nearest = Math.min(max, Math.max(min, field.kind === "count" ? Math.round(value / step) * step : value));
  if (Math.abs(value - nearest) <= ROUNDING * Math.abs(nearest) && isInBounds(nearest, field))
    return field.check?.(nearest, subject) ?? nearest;
  if (!isInBounds(value, field)) return outOfBounds(value, field, subject);
  const { en, ko } = numberKindOf(field);
  return badInput({
    en: `${subject.en} is ${quote(value)}, but must be ${en}. Round it.`,
    ko: `${subject.ko} 값은 ${ko}여야 하는데 ${quote(value)}입니다. ${ko}로 입력하세요.`,
  });
}

/** The number in a cell, in the field's own unit. `scale` is the size of the unit that the cell's label names. */
function numberIn(cell: Plain, field: NumberField, subject: Wording, scale: number): number | CellError {
  if (typeof cell === "number") return cell * scale;
  if (typeof cell === "boolean") {
    return field.kind === "chance" || field.kind === "count" ? Number(cell) : notANumber(cell, field, subject);
  }
  const bare = parseNumber(cell);
  const value = bare === undefined ? withOwnUnit(cell, field) : bare * scale;
  return value === undefined ? notANumber(cell, field, subject) : checkedSize(value, subject);
}

export function numberKindOf({ kind, step }: NumberField): Wording {
  if (kind !== "count") return { en: "a number", ko: "숫자" };
  return step ? { en: `a multiple of ${step}`, ko: `${step}의 배수` } : { en: "a whole number", ko: "정수" };
}

function isInBounds(value: number, field: NumberField): boolean {
  const { min = -Infinity, max = Infinity, above = -Infinity, below = Infinity } = field;
  return value >= min && value <= max && value > above && value < below;
}

/** Reads "1,968 ft" or "600m". */
function withOwnUnit(text: string, field: NumberField): number | undefined {
  if (!field.unit) return undefined;
  const [, amount = "", suffix = ""] = /^(.*\d)(\D+)$/.exec(narrowed(text)) ?? [];
  const [value, unit] = [parseNumber(amount), unitNamed(suffix)];
  const size = unit && field.unit.sizes[unit];
  return value === undefined || size === undefined ? undefined : value * size;
}

function notANumber(cell: Plain, field: NumberField, subject: Wording): CellError {
  const words = field.words?.terms ?? [];
  const or = inEachLanguage((language) => words.map((word) => quote(word.name[language])).join(", "));
  const example = isFraction(field) ? "50%, 0.5" : "";
  return advised(field, {
    en: `${subject.en} is ${quote(cell)}, which is not a number. Type a number${example && ` (${example})`}${or.en && `, or ${or.en}`}.`,
    ko: `${subject.ko} 값이 숫자가 아닙니다: ${quote(cell)}. 숫자를 입력하세요${example && `(예: ${example})`}.${or.ko && ` ${or.ko}도 됩니다.`}`,
  });
}

function outOfBounds(value: number, field: NumberField, subject: Wording): CellError {
  const [typed, percent, bounds] = [quote(value), showPercent(value), boundsOf(field)];
  const includingBase = [value, value / 100].find((share) => share >= 1 && share < 2);
  if (field.kind === "bonus" && includingBase !== undefined) {
    const [whole, extra] = [showPercent(includingBase), showPercent(includingBase - 1)];
    return badInput({
      en: `${subject.en} is ${percent}, but must be ${bounds.en}. Leave out the base 100%: for ${whole} in the game, type ${extra}.`,
      ko: `${subject.ko} 값은 ${bounds.ko}인 수여야 하는데 ${percent}입니다. 기본 100%는 빼고, 게임의 ${whole}는 ${extra}로 입력하세요.`,
    });
  }
  if (isFraction(field) && Math.abs(value) >= 2 && isInBounds(value / 100, field)) {
    const fraction = quote(value / 100);
    return badInput({
      en: `${subject.en} is ${typed}, which is ${percent}. Type ${typed}% or ${fraction}.`,
      ko: `${subject.ko} 값 ${typed}은(는) ${percent}입니다. ${typed}% 또는 ${fraction}(으)로 입력하세요.`,
    });
  }
  const shown = isFraction(field) ? percent : typed;
  return advised(field, {
    en: `${subject.en} is ${shown}, but must be ${bounds.en}.`,
    ko: `${subject.ko} 값은 ${bounds.ko}인 수여야 하는데 ${shown}입니다.`,
  });
}

function advised({ advice }: NumberField, text: Wording): CellError {
  return badInput(advice ? inEachLanguage((language) => `${text[language]} ${advice[language]}`) : text);
}

/** The field's range in words: "at least 0% and below 50%". */
export function boundsOf(field: NumberField): Wording {
  const show = isFraction(field) ? showPercent : showNumber;
  const bounds = BOUNDS.filter(({ key }) => field[key] !== undefined);
  return {
    en: bounds.map(({ key, en }) => `${en} ${show(field[key]!)}`).join(" and "),
    ko: bounds.map(({ key, ko }) => `${show(field[key]!)} ${ko}`).join(" "),
  };
}
