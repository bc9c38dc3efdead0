import { priceOf } from "../rules/prices";
import { isWithinBudget } from "./cost";
import { drawnUp, type Ground, hasMeleeMen, isOnSale, meleeBetween, type MeleeRow } from "./melee";
import type { NamedSoldier } from "./soldier";

interface Counter extends MeleeRow {
  /** As it is drawn up for the fight. */
  unit: NamedSoldier;
  cost: number;
}

/** The units within the budget against one enemy: the best trade first, or the likeliest win if his cost is unknown. */
export function counters(units: readonly NamedSoldier[], enemy: NamedSoldier, ground: Ground, budget = 0): Counter[] {
  return units
    .filter((unit) => isOnSale(unit) && hasMeleeMen(unit) && isWithinBudget(priceOf(unit.soldier), budget))
    .map(drawnUp)
    .map((unit) => ({ ...meleeBetween(unit, enemy, ground), unit, cost: priceOf(unit.soldier) }))
    .sort((a, b) => Number(b.florins) - Number(a.florins) || b.win - a.win);
}

/** Each one's Florins against each, or NaN where a cost or men are unknown. */
export function trades(members: readonly NamedSoldier[], ground: Ground): number[][] {
  const grid = members.map(() => members.map(() => NaN));
  for (const [row, his] of members.entries()) {
    for (const [column, enemy] of members.entries()) {
      if (column < row || !hasMeleeMen(his) || !hasMeleeMen(enemy)) continue;
      const florins = meleeBetween(his, enemy, ground).florins || NaN;
      [grid[row]![column], grid[column]![row]] = [florins, 1 / florins];
    }
  }
  return grid;
}
