import { type Column, type Figure, type Formula, report, single } from "../../cells";
import { reaches } from "../../math/rounding";
import { firstPassing } from "../../math/search";
import { TERRAIN } from "../fields";
import { oddsOf, phasesOf } from "../rules/duel";
import { isWithinBudget, priceOf, type Upgrades, UPGRADES_ON_SALE } from "../rules/prices";
import type { Terrain } from "../rules/soldier";
import { pricePerMan, tradeOf } from "./duel";
import { HEADERS } from "./headers";
import { type Ground, hasMeleeMen, meleeOf } from "./melee";
import { onlyMember, rosterOf } from "./roster";
import { type NamedSoldier, unknownFigure } from "./soldier";
import { readUnits } from "./unit-list";

/** The chance to win a melee that is worth paying for. */
const RELIABLE = 0.8;

export interface UpgradeRow extends Upgrades {
  cost: number;
  /** Means over the enemies. */
  win: number;
  florins: Figure;
}

export const UPGRADE_COLUMNS: Column<UpgradeRow>[] = [
  { key: "valour", header: HEADERS.valour, format: "whole" },
  { key: "weaponUpgrade", header: { en: "Weapon", ko: "무기" }, format: "whole" },
  { key: "armourUpgrade", header: { en: "Armour", ko: "방어구" }, format: "whole" },
  { key: "cost", header: HEADERS.cost, format: "whole" },
  { key: "win", header: HEADERS.win, format: "chance" },
  { key: "florins", header: HEADERS.florins, format: "precise" },
];

/** The mixes of upgrades, in place of his own, that win more duels than every cheaper mix. The cheapest is first. */
function upgrades(member: NamedSoldier, enemies: readonly NamedSoldier[], terrain: Terrain): UpgradeRow[] {
  const unpriced = unknownFigure(member, "cost");
  if (unpriced) throw unpriced;
  const enemyPrices = enemies.map((enemy) => pricePerMan(enemy));
  const rows: UpgradeRow[] = [];
  for (const mix of UPGRADES_ON_SALE) {
    const soldier = { ...member.soldier, ...mix };
    const odds = enemies.map((enemy) => oddsOf(phasesOf(soldier, enemy.soldier, terrain)));
    const win = meanOf(odds.map((each) => each.win));
    const best = rows.at(-1);
    if (best && reaches(best.win, win)) continue;
    const price = pricePerMan({ ...member, soldier });
    const trades = odds.map((each, at) => tradeOf(each, price, enemyPrices[at]!));
    const florins = trades.find((trade) => typeof trade !== "number") ?? meanOf(trades as number[]);
    rows.push({ ...mix, cost: priceOf(soldier), win, florins });
  }
  return rows;
}

export const UPGRADES: Formula = (soldier, enemies, terrain, units) => {
  const list = readUnits(units);
  const ours = rosterOf(soldier, "soldier", list);
  const member = onlyMember(ours, "soldier", "MTW.UPGRADES");
  const rows = upgrades(member, rosterOf(enemies, "enemies", list).members, single(TERRAIN, terrain));
  return report(ours.language, UPGRADE_COLUMNS, rows);
};

/**
 * The mixes within the budget, and the one to buy: the strongest, or without a budget the cheapest that is enough.
 * `meleeWin` needs both sides' men. Undefined if the budget does not buy the plain unit.
 */
export function upgradeAdvice(
  his: NamedSoldier,
  enemy: NamedSoldier,
  ground: Ground,
  budget: number,
): { rows: UpgradeRow[]; pick: UpgradeRow; isEnough: boolean; meleeWin?: number } | undefined {
  const rows = upgrades(his, [enemy], ground.terrain).filter(({ cost }) => isWithinBudget(cost, budget));
  if (rows.length === 0) return undefined;
  const isMelee = hasMeleeMen(his) && hasMeleeMen(enemy);
  const meleeWin = (mix: Upgrades): number => meleeOf({ ...his.soldier, ...mix }, enemy.soldier, ground).win;
  // Numbers can outweigh any duel, so the whole unit decides where it can.
  const isEnough = (row: UpgradeRow): boolean => (isMelee ? meleeWin(row) >= RELIABLE : row.win > 0.5);
  const last = rows.length - 1;
  const pick = rows[budget > 0 ? last : firstPassing(0, last, (index) => isEnough(rows[index]!))]!;
  return { rows, pick, isEnough: isEnough(pick), meleeWin: isMelee ? meleeWin(pick) : undefined };
}

function meanOf(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
}
