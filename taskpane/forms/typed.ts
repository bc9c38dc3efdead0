import {
  boundsOf,
  capitalized,
  CellError,
  type Field,
  isFraction,
  isNumberField,
  type Language,
  numberKindOf,
  parseNumber,
  type Plain,
  readValue,
  sayIn,
  showNumber,
  showPercent,
  type Vocabulary,
  type Wording,
  YES_OR_NO,
} from "../../src/cells";
import type { FormField, FormTable } from "../contract";
import { shown } from "../number-formats";

/** The names that a field accepts in place of a figure. */
export function vocabularyOf(field: Field): Vocabulary<unknown> | undefined {
  if (field.kind === "choice") return field.choices;
  if (field.kind === "flag") return YES_OR_NO;
  return isNumberField(field) ? field.words : undefined;
}

/** What a player would put in a cell for this text. In a form, 80 in a percentage's box is 80%. */
export function cellOf(field: Field, typed: string, language: Language = "en"): Plain {
  const text = typed.trim();
  if (isNumberField(field)) {
    const number = (isFraction(field) ? parseNumber(`${text}%`) : undefined) ?? parseNumber(text);
    if (number !== undefined && Number.isFinite(number)) return number;
  }
  return vocabularyOf(field)?.find(text)?.name[language] ?? text;
}

/** The text that stands for a value. Names are kept in English, whatever the form's language. */
export function typedOf(field: Field, value: unknown): string {
  const isFigure = isNumberField(field) && Number.isFinite(value);
  if (isFigure) return String(Number((Number(value) * (isFraction(field) ? 100 : 1)).toPrecision(15)));
  return vocabularyOf(field)?.terms.find((term) => term.value === value)?.name.en ?? String(value ?? "");
}

/** Whether a table gives the field its default only where it lacks the label, and takes a blank cell as 0. */
export function isZeroWhenBlank(field: Field): boolean {
  return isNumberField(field) && !field.blank && !field.list && (field.default ?? 0) !== 0;
}

/** A box's text for a sheet. Where an empty cell would not mean what the empty box does, it is the default. */
export function sheetText(field: Field, typed: string): string {
  if (typed.trim() !== "" || !isNumberField(field) || !(isZeroWhenBlank(field) || field.refusesZero)) return typed;
  // A default that depends on the record is NaN here, and its game fills it in.
  return Number.isNaN(field.default) ? typed : typedOf(field, field.default);
}

/** What is wrong with a text, short enough to stand beside its box. */
export function faultOf(field: Field, typed: string): Wording | undefined {
  // A blank line of a list is skipped.
  if (field.list && !cellOf(field, typed)) return undefined;
  const value = readValue(field, cellOf(field, sheetText(field, typed)));
  if (!(value instanceof CellError)) return undefined;
  const isOnlyChecked = isNumberField(field) && field.check && !faultOf({ ...field, check: undefined }, typed);
  if (!isNumberField(field) || isOnlyChecked) return { en: value.message("en"), ko: value.message("ko") };

  const bounds = boundsOf(field);
  const { en, ko } = numberKindOf(field);
  const isZero = field.blank === "refused" && !cellOf(field, typed);
  if (isZero) return { en: "This is required, and cannot be 0.", ko: "필수 항목이며 0일 수 없습니다." };
  return {
    en: `Type ${en}${bounds.en && ` that is ${bounds.en}`}. ${field.advice?.en ?? ""}`.trim(),
    ko: `${bounds.ko && `${bounds.ko}인 `}${ko}를 입력하세요. ${field.advice?.ko ?? ""}`.trim(),
  };
}

/** A box's label and value in a few words: "critical 80%", "fee $25", or just "piercing" for a switch that is on. */
export function described(field: Field, typed: string, language: Language): string {
  const [label, cell] = [field.label[language], cellOf(field, typed, language)];
  if (field.kind === "flag" && readValue(field, cell) === true) return label;
  // "Best value award" needs no "award" before it.
  if (typeof cell !== "number" || !isNumberField(field))
    return `${cell}`.includes(label) ? `${cell}` : `${label} ${cell}`;
  if (isFraction(field)) return `${label} ${showPercent(cell)}`;
  if (field.unit?.sizes.dollars) return `${label} ${shown(cell, "money").replace(/\.00$/, "")}`;
  const unit = field.unit?.symbol[language] ?? "";
  return `${label} ${showNumber(cell)}${label.includes(unit) ? "" : sayIn(language)(` ${unit}`, unit)}`;
}

/** Each of `fields` as a form's, by its key. Without a table they are settings. */
export function formFields<Fields extends Readonly<Record<string, Field>>>(
  fields: Fields,
  table?: FormTable,
): { [K in keyof Fields]: FormField<Fields[K]> } {
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, { key, field, table }])) as never;
}

export function asCaption(text: string): string {
  return capitalized(text.replace(/^pvp/, "PvP"));
}
