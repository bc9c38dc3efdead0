import { badInput, checkLimit, clip, type Column, type Formula, LIMITS, report, showNumber, single } from "../../cells";
import { FRONTAGE, TERRAIN } from "../fields";
import type { Ground } from "../rules/endings";
import { type Melee, meleeOf, typicalRout } from "../rules/melee";
import { isWithinBudget, priceOf } from "../rules/prices";
import { isMounted, mostRanks } from "../rules/soldier";
import { HEADERS } from "./headers";
import { rosterOf } from "./roster";
import { type Name, type NamedSoldier, wordingOf } from "./soldier";
import { readUnits } from "./unit-list";

export { BREAKING_MORALE, type Morale } from "../rules/morale";
export { type Ground, meleeOf, typicalRout };

const COLUMNS: Column<Melee & { soldier: Name; enemy: Name }>[] = [
  { key: "soldier", header: HEADERS.soldier },
  { key: "enemy", header: HEADERS.enemy },
  { key: "win", header: HEADERS.win, format: "roughChance" },
  { key: "lose", header: HEADERS.lose, format: "roughChance" },
  { key: "bothBreak", header: { en: "Both break", ko: "동시 붕괴" }, format: "roughChance" },
  { key: "losses", header: HEADERS.losses, format: "tenths" },
  { key: "enemyLosses", header: HEADERS.enemyLosses, format: "tenths" },
  { key: "meanCycles", header: HEADERS.meanCycles, format: "tenths" },
  { key: "florins", header: HEADERS.florins, format: "precise" },
];

export function hasMeleeMen({ soldier: { men } }: NamedSoldier): boolean {
  return men > 0 && men <= LIMITS.men;
}

export function isOnSale({ soldier: { cost, men } }: NamedSoldier): boolean {
  return cost > 0 && men > 0;
}

/** As a line of battle meets: in all the ranks that count, with riders charging, unless the player says otherwise. */
export function drawnUp(member: NamedSoldier): NamedSoldier {
  const { soldier, said = {} } = member;
  const supportingRanks = Number(said.supportingRanks ?? (soldier.supportingRanks || mostRanks(soldier)));
  const chargeCycles = Number(said.chargeCycles ?? (soldier.chargeCycles || isMounted(soldier)));
  return { ...member, soldier: { ...soldier, supportingRanks, chargeCycles } };
}

/** A unit as it is drawn up, with its price and its melee. */
type Counter = Melee & { unit: NamedSoldier; cost: number };

/** The units within the budget against one enemy: the best trade first, or the likeliest win if his cost is unknown. */
export function counters(units: readonly NamedSoldier[], enemy: NamedSoldier, ground: Ground, budget = 0): Counter[] {
  return units
    .filter((unit) => isOnSale(unit) && hasMeleeMen(unit) && isWithinBudget(priceOf(unit.soldier), budget))
    .map(drawnUp)
    .map((unit) => ({ ...meleeOf(unit.soldier, enemy.soldier, ground), unit, cost: priceOf(unit.soldier) }))
    .sort((a, b) => Number(b.florins) - Number(a.florins) || b.win - a.win);
}

/** Each one's Florins against each, or NaN where a cost or men are unknown. */
export function trades(members: readonly NamedSoldier[], ground: Ground): number[][] {
  const grid = members.map(() => members.map(() => NaN));
  for (const [row, his] of members.entries()) {
    for (const [column, enemy] of members.entries()) {
      if (column < row || !hasMeleeMen(his) || !hasMeleeMen(enemy)) continue;
      const florins = meleeOf(his.soldier, enemy.soldier, ground).florins || NaN;
      [grid[row]![column], grid[column]![row]] = [florins, 1 / florins];
    }
  }
  return grid;
}

export const MELEE: Formula = (soldiers, enemies, terrain, frontage, units) => {
  const list = readUnits(units);
  const { members: ours, language } = rosterOf(soldiers, "soldiers", list);
  const theirs = rosterOf(enemies, "enemies", list).members;
  const ground = { terrain: single(TERRAIN, terrain), frontage: single(FRONTAGE, frontage) };
  checkLimit(ours.length * theirs.length, LIMITS.pairs, { en: "pairs in MTW.MELEE", ko: "MTW.MELEE의 대진" });
  [...ours, ...theirs].forEach(checkMen);
  const rows = ours.flatMap((his) =>
    theirs.map((enemy) => ({ soldier: his.name, enemy: enemy.name, ...meleeOf(his.soldier, enemy.soldier, ground) })),
  );
  return report(language, COLUMNS, rows);
};

export function checkMen(member: NamedSoldier): void {
  if (hasMeleeMen(member)) return;
  const { men } = member.soldier;
  const [en, ko] = men > 0 ? [showNumber(men), `${showNumber(men)}명입니다`] : ["blank or 0", "비어 있거나 0입니다"];
  const name = wordingOf(member.name);
  throw badInput({
    en: `${clip(name.en, 60)}: men is ${en}. A melee needs each unit's men, from 1 to ${LIMITS.men}.`,
    ko: `${clip(name.ko, 60)}: 인원(men) 값이 ${ko}. 부대 전투에는 1명부터 ${LIMITS.men}명까지의 인원이 필요합니다.`,
  });
}
