import { badInput, type Wording } from "../../cells";

/** Only hundreds of compounded bonuses come near this, and past it totals could overflow. */
const GREATEST_FACTOR = 1e100;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** What the bonuses in a record's list multiply by, one on top of another. */
export function compounded<Key extends string>(
  fields: Record<NoInfer<Key>, { label: Wording }>,
  values: Record<NoInfer<Key>, readonly number[]>,
  key: Key,
): number {
  const factor = values[key].reduce((total, bonus) => total * (1 + bonus), 1);
  if (factor <= GREATEST_FACTOR) return factor;
  const { en, ko } = fields[key].label;
  throw badInput({
    en: `${en} is repeated so often that it multiplies damage by over 1e100. Remove some of them.`,
    ko: `${ko} 항목이 너무 많아 데미지가 1e100배를 넘습니다. 일부를 지우세요.`,
  }).at(key);
}

/** The share of something that is left after each of these shares of it is taken in turn. */
export function leftAfter(shares: readonly number[]): number {
  return shares.reduce((left, share) => left * (1 - share), 1);
}

/** A computed figure, short enough for a message. */
export function toHundredths(figure: number): number {
  return figure < 1 ? figure : Math.round(figure * 100) / 100;
}
