import { reaches } from "../../math/rounding";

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
