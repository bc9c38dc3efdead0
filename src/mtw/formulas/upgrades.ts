import { CellError, type Column, type Figure, type Formula, report, single } from "../../cells";
import { reaches } from "../../math/rounding";
import { TERRAIN } from "../fields";
import { duelOf } from "../rules/duel";
import { priceOf, UPGRADES_ON_SALE } from "../rules/prices";
import type { Terrain, Upgrades } from "../rules/soldier";
import { COST_HEADER, FLORINS_HEADER, VALOUR_HEADER, WIN_HEADER } from "./headers";
import { contenderOf, tradeOf } from "./matchup";
import { onlyMember, rosterOf } from "./roster";
import { type NamedSoldier, unknownFigure } from "./soldier";
import { readUnits } from "./unit-list";

export interface UpgradeRow extends Upgrades {
  cost: number;
  /** Means over the enemies. */
  win: number;
  florins: Figure;
}

export const UPGRADE_COLUMNS: Column<UpgradeRow>[] = [
  { key: "valour", header: VALOUR_HEADER, format: "whole" },
  { key: "weaponUpgrade", header: { en: "Weapon", ko: "무기" }, format: "whole" },
  { key: "armourUpgrade", header: { en: "Armour", ko: "방어구" }, format: "whole" },
  { key: "cost", header: COST_HEADER, format: "whole" },
  { key: "win", header: WIN_HEADER, format: "chance" },
  { key: "florins", header: FLORINS_HEADER, format: "precise" },
];

/** The mixes of upgrades, in place of his own, that win more duels than every cheaper mix. The cheapest is first. */
export function upgrades(member: NamedSoldier, enemies: readonly NamedSoldier[], terrain: Terrain): UpgradeRow[] {
  const unpriced = unknownFigure(member, "cost");
  if (unpriced) throw unpriced;
  const opponents = enemies.map((enemy) => contenderOf(enemy, terrain));
  const rows: UpgradeRow[] = [];
  for (const mix of UPGRADES_ON_SALE) {
    const soldier = { ...member.soldier, ...mix };
    const his = contenderOf({ name: member.name, soldier }, terrain);
    const odds = opponents.map((enemy) => duelOf(his.fighter, enemy.fighter).odds);
    const win = meanOf(odds.map((each) => each.win));
    const best = rows.at(-1);
    if (best && reaches(best.win, win)) continue;
    const trades = odds.map((each, at) => tradeOf(each, his, opponents[at]!));
    const florins = trades.find((trade) => trade instanceof CellError) ?? meanOf(trades as number[]);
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

function meanOf(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
}
