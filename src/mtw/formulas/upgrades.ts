import { type Column, type Figure, type Formula, report, single } from "../../cells";
import { reaches } from "../../math/rounding";
import { firstPassing } from "../../math/search";
import { TERRAIN } from "../fields";
import { oddsOf, phasesOf } from "../rules/duel";
import { isWithinBudget, priceOf, type Upgrades, UPGRADES_ON_SALE, VALOURS_ON_SALE } from "../rules/prices";
import type { Terrain } from "../rules/soldier";
import { pricePerMan, tradeOf } from "./duel";
import { HEADERS } from "./headers";
import { type Ground, hasMeleeMen, meleeOf } from "./melee";
import { onlyMember, rosterOf } from "./roster";
import { type NamedSoldier, unknownFigure } from "./soldier";
import { readUnits } from "./unit-list";

/** The chance to win a melee that is worth paying for. */
const RELIABLE = 0.8;
/** Of two mixes whose chances in a melee are this close, the better duellist is the stronger. */
const SAME_CHANCE = 0.01;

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
function upgrades(
  member: NamedSoldier,
  enemies: readonly NamedSoldier[],
  terrain: Terrain,
  mixes = UPGRADES_ON_SALE,
): UpgradeRow[] {
  const unpriced = unknownFigure(member, "cost");
  if (unpriced) throw unpriced;
  const enemyPrices = enemies.map((enemy) => pricePerMan(enemy));
  const rows: UpgradeRow[] = [];
  for (const mix of mixes) {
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
  const onSale = UPGRADES_ON_SALE.filter((mix) => isWithinBudget(priceOf({ ...his.soldier, ...mix }), budget));
  const rows = upgrades(his, [enemy], ground.terrain, onSale);
  if (rows.length === 0) return undefined;
  // Numbers can outweigh any duel, so the whole unit decides where it can.
  const isMelee = hasMeleeMen(his) && hasMeleeMen(enemy);
  const winOf = (row: UpgradeRow): number =>
    isMelee ? meleeOf({ ...his.soldier, ...row }, enemy.soldier, ground).win : row.win;
  const isEnough = (win: number): boolean => (isMelee ? win >= RELIABLE : win > 0.5);

  // Valour also raises morale, so only at one valour does the better duellist make the better unit.
  const finalists = VALOURS_ON_SALE.flatMap((valour) => {
    const mixes = onSale.filter((mix) => mix.valour === valour);
    const own = upgrades(his, [enemy], ground.terrain, mixes);
    const row = own[budget > 0 ? own.length - 1 : firstPassing(0, own.length - 1, (at) => isEnough(winOf(own[at]!)))];
    return row ? { row, win: winOf(row) } : [];
  }).sort((a, b) => a.row.cost - b.row.cost);
  const most = Math.max(...finalists.map(({ win }) => win));
  const [strongest] = finalists.filter(({ win }) => win > most - SAME_CHANCE).sort((a, b) => b.row.win - a.row.win);
  const { row: pick, win } = (budget === 0 && finalists.find((each) => isEnough(each.win))) || strongest!;
  const listed = [...rows.filter(({ cost }) => cost !== pick.cost), pick].sort((a, b) => a.cost - b.cost);
  return { rows: listed, pick, isEnough: isEnough(win), meleeWin: isMelee ? win : undefined };
}

function meanOf(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
}
