import type { Odds } from "./duel";
import type { Soldier } from "./soldier";

export type Upgrades = Pick<Soldier, "valour" | "weaponUpgrade" | "armourUpgrade">;

/** What each level multiplies a unit's price by, in a custom or multiplayer battle. */
const RATES: Upgrades = { valour: 1.7, weaponUpgrade: 1.33, armourUpgrade: 1.35 };

const levelsTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, level) => level);

export const VALOURS_ON_SALE: readonly number[] = levelsTo(4);

/** Every mix of upgrades that is on sale, cheapest first. */
export const UPGRADES_ON_SALE: readonly Upgrades[] = VALOURS_ON_SALE.flatMap((valour) =>
  levelsTo(3).flatMap((weaponUpgrade) =>
    levelsTo(3).map((armourUpgrade) => ({ valour, weaponUpgrade, armourUpgrade })),
  ),
).sort((a, b) => markupOf(a) - markupOf(b));

function markupOf({ valour, weaponUpgrade, armourUpgrade }: Upgrades): number {
  return RATES.valour ** valour * RATES.weaponUpgrade ** weaponUpgrade * RATES.armourUpgrade ** armourUpgrade;
}

/** Of the whole unit, with its upgrades. */
export function priceOf(soldier: Soldier): number {
  // Without the floating-point dust, which would round 722.5 down in one place and up in another.
  return Number((soldier.cost * markupOf(soldier)).toPrecision(15));
}

/** A budget of 0 is none. The pane shows whole florins, so a budget of the price that it shows is enough. */
export function isWithinBudget(price: number, budget: number): boolean {
  return budget === 0 || Math.round(price) <= budget;
}

/** The florins that he is expected to destroy in a duel, over those that he is expected to lose. */
export function exchangeValue({ win, lose, bothDie }: Odds, pricePerMan: number, enemyPricePerMan: number): number {
  return ((win + bothDie) / (lose + bothDie)) * (enemyPricePerMan / pricePerMan);
}
