// Man against man.
import { checkResultSize, type Column, type Figure, type Formula, isAbsent, report, single } from "../../cells";
import { checkDeadline } from "../../math/deadline";
import { MEASURE, TERRAIN } from "../fields";
import { cyclesToKill, damageTaken, type Odds, oddsOf, phasesOf, valourToEven } from "../rules/duel";
import { exchangeValue, priceOf } from "../rules/prices";
import type { Terrain } from "../rules/soldier";
import { HEADERS } from "./headers";
import { rosterOf } from "./roster";
import { type Name, type NamedSoldier, unknownFigure } from "./soldier";
import { readUnits } from "./unit-list";

export interface DuelRow extends Odds {
  soldier: Name;
  enemy: Name;
  ctk: number;
  enemyCtk: number;
  cyclesToKill: number;
  damageTaken: number;
  valourToEven: number;
}

const COLUMNS: Column<DuelRow>[] = [
  { key: "soldier", header: HEADERS.soldier },
  { key: "enemy", header: HEADERS.enemy },
  { key: "ctk", header: HEADERS.ctk, format: "chance" },
  { key: "enemyCtk", header: { en: "Enemy CTK", ko: "적 살상 확률" }, format: "chance" },
  { key: "win", header: HEADERS.win, format: "chance" },
  { key: "lose", header: HEADERS.lose, format: "chance" },
  { key: "bothDie", header: { en: "Both die", ko: "동시 전사" }, format: "chance" },
  { key: "meanCycles", header: HEADERS.meanCycles, format: "tenths" },
  { key: "cyclesToKill", header: { en: "Cycles to kill", ko: "처치 주기" }, format: "whole" },
  { key: "damageTaken", header: { en: "Damage taken", ko: "받은 피해" }, format: "percent" },
  { key: "valourToEven", header: { en: "Valour to even", ko: "대등해지는 용맹" }, format: "points" },
];

export function duelOf(his: NamedSoldier, enemy: NamedSoldier, terrain: Terrain): DuelRow {
  const phases = phasesOf(his.soldier, enemy.soldier, terrain);
  const [first, last] = [phases[0]!, phases.at(-1)!];
  return {
    soldier: his.name,
    enemy: enemy.name,
    ctk: first.chance,
    enemyCtk: first.enemyChance,
    cyclesToKill: cyclesToKill(last.chance),
    damageTaken: damageTaken(last.chance, last.enemyChance),
    valourToEven: valourToEven(his.soldier, enemy.soldier, terrain),
    ...oddsOf(phases),
  };
}

export const DUEL: Formula = (soldiers, enemies, terrain, units) => {
  const list = readUnits(units);
  const { members: ours, language } = rosterOf(soldiers, "soldiers", list);
  const theirs = rosterOf(enemies, "enemies", list).members;
  const ground = single(TERRAIN, terrain);
  checkResultSize(ours.length * theirs.length + 1, COLUMNS.length);
  const rows = ours.flatMap((his) => {
    checkDeadline();
    return theirs.map((enemy) => duelOf(his, enemy, ground));
  });
  return report(language, COLUMNS, rows);
};

/** Of one man, or why it is unknown. */
export function pricePerMan(member: NamedSoldier, unitPrice: number = priceOf(member.soldier)): Figure {
  return unknownFigure(member, "cost", "men") ?? unitPrice / member.soldier.men;
}

export function tradeOf(odds: Odds, price: Figure, enemyPrice: Figure): Figure {
  if (typeof price !== "number") return price;
  return typeof enemyPrice === "number" ? exchangeValue(odds, price, enemyPrice) : enemyPrice;
}

export const MATCHUP: Formula = (soldiers, enemies, measure, terrain, units) => {
  const list = readUnits(units);
  const ours = isAbsent(soldiers, "soldiers") ? undefined : rosterOf(soldiers, "soldiers", list);
  const theirs = isAbsent(enemies, "enemies") ? ours : rosterOf(enemies, "enemies", list);
  const [wanted, ground] = [single(MEASURE, measure), single(TERRAIN, terrain)];
  const [down, across] = [ours?.members ?? list.all, theirs?.members ?? list.all];
  checkResultSize(down.length + 1, across.length + 1);

  // Only the measure `value` leaves a unit's upgrades out of its price.
  const priced = (each: NamedSoldier): Figure => pricePerMan(each, wanted === "value" ? each.soldier.cost : undefined);
  const enemyPrices = across.map(priced);
  const rows = down.map((his) => {
    checkDeadline();
    const price = priced(his);
    const figures = across.map((enemy, at) => {
      const phases = phasesOf(his.soldier, enemy.soldier, ground);
      if (wanted === "ctk") return phases[0]!.chance;
      return wanted === "win" ? oddsOf(phases).win : tradeOf(oddsOf(phases), price, enemyPrices[at]!);
    });
    return [his.name, ...figures];
  });
  const format = wanted === "win" || wanted === "ctk" ? "chance" : "precise";
  const { language } = ours ?? (list.own.length > 0 ? list : (theirs ?? list));
  const columns = across.map(({ name }, at) => ({ key: at + 1, header: name, format }) as const);
  return report(language, [{ key: 0, header: HEADERS.soldier }, ...columns], rows);
};
