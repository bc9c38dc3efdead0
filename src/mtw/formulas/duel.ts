import { checkResultSize, type Column, type Formula, report, single } from "../../cells";
import { checkDeadline } from "../../math/deadline";
import { TERRAIN } from "../fields";
import { duelOf, valourToEven } from "../rules/duel";
import { cyclesToKill, damageTaken, type Odds } from "../rules/odds";
import type { Terrain } from "../rules/soldier";
import { fighterOf } from "../rules/strike";
import { CTK_HEADER, ENEMY_HEADER, LOSE_HEADER, MEAN_CYCLES_HEADER, SOLDIER_HEADER, WIN_HEADER } from "./headers";
import { rosterOf } from "./roster";
import type { NamedSoldier } from "./soldier";
import { readUnits } from "./unit-list";

export interface DuelRow extends Odds {
  soldier: NamedSoldier["name"];
  enemy: NamedSoldier["name"];
  ctk: number;
  enemyCtk: number;
  cyclesToKill: number;
  damageTaken: number;
  valourToEven: number;
}

const COLUMNS: Column<DuelRow>[] = [
  { key: "soldier", header: SOLDIER_HEADER },
  { key: "enemy", header: ENEMY_HEADER },
  { key: "ctk", header: CTK_HEADER, format: "chance" },
  { key: "enemyCtk", header: { en: "Enemy CTK", ko: "적 살상 확률" }, format: "chance" },
  { key: "win", header: WIN_HEADER, format: "chance" },
  { key: "lose", header: LOSE_HEADER, format: "chance" },
  { key: "bothDie", header: { en: "Both die", ko: "동시 전사" }, format: "chance" },
  { key: "meanCycles", header: MEAN_CYCLES_HEADER, format: "tenths" },
  { key: "cyclesToKill", header: { en: "Cycles to kill", ko: "처치 주기" }, format: "whole" },
  { key: "damageTaken", header: { en: "Damage taken", ko: "받은 피해" }, format: "percent" },
  { key: "valourToEven", header: { en: "Valour to even", ko: "대등해지는 용맹" }, format: "points" },
];

export function duels(
  soldiers: readonly NamedSoldier[],
  enemies: readonly NamedSoldier[],
  terrain: Terrain,
): DuelRow[] {
  const opponents = enemies.map(({ name, soldier }) => ({ name, fighter: fighterOf(soldier, terrain) }));
  return soldiers.flatMap(({ name, soldier }) => {
    checkDeadline();
    const fighter = fighterOf(soldier, terrain);
    return opponents.map((opponent) => {
      const duel = duelOf(fighter, opponent.fighter);
      const { his, enemy, odds } = duel;
      return {
        soldier: name,
        enemy: opponent.name,
        ctk: his.firstChance,
        enemyCtk: enemy.firstChance,
        cyclesToKill: cyclesToKill(his.lateChance),
        damageTaken: damageTaken(his.lateChance, enemy.lateChance),
        valourToEven: valourToEven(duel),
        ...odds,
      };
    });
  });
}

export const DUEL: Formula = (soldiers, enemies, terrain, units) => {
  const list = readUnits(units);
  const ours = rosterOf(soldiers, "soldiers", list);
  const theirs = rosterOf(enemies, "enemies", list);
  const ground = single(TERRAIN, terrain);
  checkResultSize(ours.members.length * theirs.members.length + 1, COLUMNS.length);
  return report(ours.language, COLUMNS, duels(ours.members, theirs.members, ground));
};
