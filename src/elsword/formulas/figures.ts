import { badInput, type Figure, ratio, type Wording } from "../../cells";
import { reaches } from "../../math/rounding";

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** What these bonuses multiply by, one on top of another. Hundreds of them could make a total overflow. */
export function compounded(bonuses: readonly number[]): number {
  const factor = bonuses.reduce((total, bonus) => total * (1 + bonus), 1);
  if (factor <= 1e100) return factor;
  throw badInput({
    en: "A buff or a bonus is repeated so often that it multiplies damage by over 1e100. Remove some of its lines.",
    ko: "버프나 보너스가 너무 많아 데미지가 1e100배를 넘습니다. 일부를 지우세요.",
  });
}

/** The share of something that is left after each of these shares of it is taken in turn. */
export function leftAfter(shares: readonly number[]): number {
  return shares.reduce((left, share) => left * (1 - share), 1);
}

/** A computed figure, short enough for a message. */
export function toHundredths(figure: number): number {
  return figure < 1 ? figure : Math.round(figure * 100) / 100;
}

/** As a fraction of `before`. `beforeName` says what was 0, if it was. */
export function gainOver(before: number, after: number, beforeName: Wording): Figure {
  return ratio(after - before, before, beforeName);
}

/** A build or a character, with its damage or its power. */
export interface Contender {
  name: string;
  figure: number;
}

/** The strongest, the next, and the first's lead as a share: 0 for a tie, and Infinity over no damage. */
export function standingOf<T extends Contender>(contenders: readonly T[]): { best: T; next?: T; lead: number } {
  const [best, next] = [...contenders].sort((a, b) => b.figure - a.figure) as [T, T?];
  return { best, next, lead: !next || reaches(next.figure, best.figure) ? 0 : best.figure / next.figure - 1 };
}
