/** A fifth has a surcharge whose size is unknown. */
export const MOST_OF_A_KIND = 4;

export interface Purchase {
  kind: string;
  cost: number;
}

/** A purchase, with its chance to beat one enemy. */
export type Option<P extends Purchase = Purchase> = P & { win: number };

export function sumOf<Key extends string>(picks: readonly Record<Key, number>[], key: Key): number {
  return picks.reduce((sum, pick) => sum + pick[key], 0);
}

export function countOf(kind: string, purchases: readonly Purchase[]): number {
  return purchases.reduce((count, purchase) => count + Number(purchase.kind === kind), 0);
}
