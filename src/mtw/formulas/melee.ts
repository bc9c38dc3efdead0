import { badInput, checkLimit, clip, type Column, type Formula, LIMITS, report, showNumber, single } from "../../cells";
import { FRONTAGE, TERRAIN } from "../fields";
import { type Melee, meleeOf, type Rout, typicalRout } from "../rules/melee";
import { isMounted, mostRanks } from "../rules/modifiers";
import { priceOf } from "../rules/prices";
import type { Terrain } from "../rules/soldier";
import { fighterOf } from "../rules/strike";
import {
  ENEMY_HEADER,
  ENEMY_LOSSES_HEADER,
  FLORINS_HEADER,
  LOSE_HEADER,
  LOSSES_HEADER,
  MEAN_CYCLES_HEADER,
  SOLDIER_HEADER,
  WIN_HEADER,
} from "./headers";
import { rosterOf } from "./roster";
import { type NamedSoldier, wordingOf } from "./soldier";
import { readUnits } from "./unit-list";

export { BREAKING_MORALE, type Morale } from "../rules/morale";

export interface Ground {
  terrain: Terrain;
  frontage: number;
}

export interface MeleeRow extends Melee {
  soldier: NamedSoldier["name"];
  enemy: NamedSoldier["name"];
  /** The enemy's florins put out of the fight over his own. It needs both costs. */
  florins: number | "";
}

const COLUMNS: Column<MeleeRow>[] = [
  { key: "soldier", header: SOLDIER_HEADER },
  { key: "enemy", header: ENEMY_HEADER },
  { key: "win", header: WIN_HEADER, format: "roughChance" },
  { key: "lose", header: LOSE_HEADER, format: "roughChance" },
  { key: "bothBreak", header: { en: "Both break", ko: "동시 붕괴" }, format: "roughChance" },
  { key: "losses", header: LOSSES_HEADER, format: "tenths" },
  { key: "enemyLosses", header: ENEMY_LOSSES_HEADER, format: "tenths" },
  { key: "meanCycles", header: MEAN_CYCLES_HEADER, format: "tenths" },
  { key: "florins", header: FLORINS_HEADER, format: "precise" },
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

export function meleeBetween(his: NamedSoldier, enemy: NamedSoldier, { terrain, frontage }: Ground): MeleeRow {
  const melee = meleeOf(fighterOf(his.soldier, terrain), fighterOf(enemy.soldier, terrain), frontage);
  const [out, enemyOut] = [priceOf(his.soldier) * melee.shareOut, priceOf(enemy.soldier) * melee.enemyShareOut];
  return { soldier: his.name, enemy: enemy.name, ...melee, florins: out > 0 && enemyOut > 0 ? enemyOut / out : "" };
}

/** How his unit typically breaks, when it does. */
export function routOf(his: NamedSoldier, enemy: NamedSoldier, { terrain, frontage }: Ground): Rout | undefined {
  return typicalRout(fighterOf(his.soldier, terrain), fighterOf(enemy.soldier, terrain), frontage);
}

export const MELEE: Formula = (soldiers, enemies, terrain, frontage, units) => {
  const list = readUnits(units);
  const { members: ours, language } = rosterOf(soldiers, "soldiers", list);
  const theirs = rosterOf(enemies, "enemies", list).members;
  const ground = { terrain: single(TERRAIN, terrain), frontage: single(FRONTAGE, frontage) };
  checkLimit(ours.length * theirs.length, LIMITS.pairs, { en: "pairs in MTW.MELEE", ko: "MTW.MELEE의 대진" });
  [...ours, ...theirs].forEach(checkMen);
  const rows = ours.flatMap((his) => theirs.map((enemy) => meleeBetween(his, enemy, ground)));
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
