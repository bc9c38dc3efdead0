import { checkedSize, type Plain } from "./cell";
import { badInput, type CellError } from "./errors";
import { isFraction, type NumberField } from "./fields";
import { narrowed, parseNumber } from "./numbers";
import { unitNamed } from "./units";
import { inEachLanguage, quote, showNumber, showPercent, type Wording } from "./wording";

/** A figure that another formula computed may be this far off, relatively, from what it stands for. */
const ROUNDING = 1e-9;

/** The number in a cell, in the field's own unit. `scale` is the size of the unit that the cell's label names. */
export function numberIn(cell: Plain, field: NumberField, subject: Wording, scale: number): number | CellError {
  if (typeof cell === "number") return cell * scale;
  if (typeof cell === "boolean") {
    return field.kind === "chance" || field.kind === "count" ? Number(cell) : notANumber(cell, field, subject);
  }
  const bare = parseNumber(cell);
  const value = bare === undefined ? withOwnUnit(cell, field) : bare * scale;
  return value === undefined ? notANumber(cell, field, subject) : checkedSize(value, subject);
}

/** The value if the field allows it, less any rounding error at a bound or around a whole number. */
export function allowed(value: number, field: NumberField, subject: Wording): number | CellError {
  const { min = -Infinity, max = Infinity, step = 1 } = field;
  const nearest = Math.min(max, Math.max(min, field.kind === "count" ? Math.round(value / step) * step : value));
  if (Math.abs(value - nearest) <= ROUNDING * Math.abs(nearest) && isInBounds(nearest, field))
    return field.check?.(nearest, subject) ?? nearest;
  return isInBounds(value, field) ? notWhole(value, field, subject) : outOfBounds(value, field, subject);
}

function notWhole(value: number, field: NumberField, subject: Wording): CellError {
  const { en, ko } = numberKindOf(field);
  return badInput({
    en: `${subject.en} is ${quote(value)}, but must be ${en}. Round it.`,
    ko: `${subject.ko} 값은 ${ko}여야 하는데 ${quote(value)}입니다. ${ko}로 입력하세요.`,
  });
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
  const bounds = (
    [
      [field.min, "at least", "이상"],
      [field.above, "above", "초과"],
      [field.max, "at most", "이하"],
      [field.below, "below", "미만"],
    ] as const
  ).flatMap(([bound, en, ko]) =>
    bound === undefined ? [] : { en: `${en} ${show(bound)}`, ko: `${show(bound)} ${ko}` },
  );
  return { en: bounds.map(({ en }) => en).join(" and "), ko: bounds.map(({ ko }) => ko).join(" ") };
}
