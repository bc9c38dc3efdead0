import { firstPassing } from "../../math/search";
import { isWithinBudget } from "./cost";
import { type Ground, hasMeleeMen, meleeBetween } from "./melee";
import type { NamedSoldier } from "./soldier";
import { type UpgradeRow, upgrades } from "./upgrades";

/** The chance to win a melee that is worth paying for. */
const RELIABLE = 0.8;

export interface UpgradeAdvice {
  /** The mixes within the budget, cheapest first. */
  rows: UpgradeRow[];
  /** The strongest that a budget buys. Without one, the cheapest that is enough, or else the strongest. */
  pick: UpgradeRow;
  isEnough: boolean;
  /** The whole unit's chance to win with the pick, where both sides' men are known. */
  meleeWin?: number;
}

/** Undefined if the budget does not buy the plain unit. */
export function upgradeAdvice(
  his: NamedSoldier,
  enemy: NamedSoldier,
  ground: Ground,
  budget: number,
): UpgradeAdvice | undefined {
  const rows = upgrades(his, [enemy], ground.terrain).filter(({ cost }) => isWithinBudget(cost, budget));
  if (rows.length === 0) return undefined;
  const isMelee = hasMeleeMen(his) && hasMeleeMen(enemy);
  function meleeWin({ valour, weaponUpgrade, armourUpgrade }: UpgradeRow): number {
    const soldier = { ...his.soldier, valour, weaponUpgrade, armourUpgrade };
    return meleeBetween({ ...his, soldier }, enemy, ground).win;
  }
  // Numbers can outweigh any duel, so the whole unit decides where it can.
  const isEnough = (row: UpgradeRow): boolean => (isMelee ? meleeWin(row) >= RELIABLE : row.win > 0.5);
  const last = rows.length - 1;
  const pick = rows[budget > 0 ? last : firstPassing(0, last, (index) => isEnough(rows[index]!))]!;
  return { rows, pick, isEnough: isEnough(pick), meleeWin: isMelee ? meleeWin(pick) : undefined };
}
