import {
  badInput,
  checkLimit,
  type Column,
  type Formula,
  isAbsent,
  LIMITS,
  noAnswer,
  orThrow,
  report,
  showNumber,
  single,
  subjectOf,
} from "../../cells";
import { reaches } from "../../math/rounding";
import { BUDGET, FRONTAGE, SOLDIER_FIELDS, TERRAIN } from "../fields";
import { bestArmy, cheapestArmy, MOST_OF_A_KIND, type Purchase, shortlist, sumOf } from "../rules/army";
import { meleeOf, roughWin } from "../rules/melee";
import { priceOf, VALOURS_ON_SALE } from "../rules/prices";
import type { Soldier, Terrain } from "../rules/soldier";
import { HEADERS } from "./headers";
import { checkMen, drawnUp, isOnSale } from "./melee";
import { rosterOf } from "./roster";
import { type Name, type NamedSoldier, wordingOf } from "./soldier";
import { readUnits, unitKey, type UnitList } from "./unit-list";

export const MOST_ENEMIES = 16;

interface ArmyRow {
  enemy: Name;
  unit: Name;
  valour: number;
  cost: number;
  win: number;
  losses: number;
}

export interface Army {
  rows: ArmyRow[];
  cost: number;
  /** The fights that it can expect to win. */
  wins: number;
}

/** A candidate at one valour. */
interface Offer extends Purchase {
  name: Name;
  soldier: Soldier;
}

export const ARMY_COLUMNS: Column<ArmyRow>[] = [
  { key: "enemy", header: HEADERS.enemy },
  { key: "unit", header: { en: "Unit", ko: "유닛" } },
  { key: "valour", header: HEADERS.valour, format: "whole" },
  { key: "cost", header: HEADERS.cost, format: "whole" },
  { key: "win", header: HEADERS.win, format: "roughChance" },
  { key: "losses", header: HEADERS.losses, format: "tenths" },
];

/** `units` finds the unit that an enemy is to be faced by, where no candidate has its name. */
export function army(
  enemies: readonly NamedSoldier[],
  budget: number,
  candidates: readonly NamedSoldier[],
  terrain: Terrain,
  units: UnitList,
): Army {
  checkLimit(enemies.length, MOST_ENEMIES, { en: "enemies for one army", ko: "한 군대가 상대할 적" });
  checkLimit(enemies.length * candidates.length, LIMITS.pairs, { en: "pairs in MTW.ARMY", ko: "MTW.ARMY의 대진" });
  enemies.forEach(checkMen);
  const market = offersOf(candidates);
  const offers = enemies.map((enemy) => offersAgainst(enemy, market, units));
  checkBudget(cheapestArmy(offers), budget, enemies.length);

  const ground = { terrain, frontage: FRONTAGE.default };
  const opponents = enemies.map((enemy) => drawnUp(enemy).soldier);
  const spare = offers.reduce((left, [first]) => left - first!.cost, budget);
  const shortlists = offers.map((all, at) => {
    const affordable = all.filter(({ cost }) => reaches(all[0]!.cost + spare, cost));
    return shortlist(affordable, enemies.length, ({ soldier }) => roughWin(soldier, opponents[at]!, ground));
  });
  const rows = bestArmy(shortlists, budget).map(({ name, soldier, cost }, at): ArmyRow => {
    const { win, losses } = meleeOf(soldier, opponents[at]!, ground);
    return { enemy: enemies[at]!.name, unit: name, valour: soldier.valour, cost, win, losses };
  });
  return { rows, cost: sumOf(rows, "cost"), wins: sumOf(rows, "win") };
}

export const ARMY: Formula = (enemies, budget, soldiers, terrain, units) => {
  const list = readUnits(units);
  const theirs = rosterOf(enemies, "enemies", list);
  const florins = single(BUDGET, budget);
  const candidates = isAbsent(soldiers, "soldiers") ? list.all : rosterOf(soldiers, "soldiers", list).members;
  const { rows } = army(theirs.members, florins, candidates, single(TERRAIN, terrain), list);
  return report(theirs.language, ARMY_COLUMNS, rows);
};

/** The cheapest is first. */
function offersOf(candidates: readonly NamedSoldier[]): Offer[] {
  const offers = candidates.filter(isOnSale).flatMap((candidate) => {
    checkMen(candidate);
    const kind = unitKey(wordingOf((candidate.unit ?? candidate).name).en);
    return VALOURS_ON_SALE.map((valour): Offer => {
      const soldier = { ...drawnUp(candidate).soldier, valour };
      return { kind, cost: priceOf(soldier), name: candidate.name, soldier };
    });
  });
  return offers.sort((a, b) => a.cost - b.cost);
}

/** Those that agree with what the player has chosen for this enemy. */
function offersAgainst({ name, said }: NamedSoldier, market: Offer[], units: UnitList): Offer[] {
  const { facedBy, facedWith } = (said ?? {}) as { facedBy?: string; facedWith?: number };
  const hasValour = ({ soldier }: Offer): boolean => facedWith === undefined || soldier.valour === facedWith;
  if (facedBy === undefined) return market.filter(hasValour);
  const listed = market.filter((offer) => unitKey(wordingOf(offer.name).en) === unitKey(facedBy));
  const offers =
    listed.length > 0 ? listed : offersOf([orThrow(units.named(facedBy, subjectOf(SOLDIER_FIELDS.facedBy)))]);
  if (offers.length > 0) return offers.filter(hasValour);
  throw badInput({
    en: `${facedBy} cannot be bought without its cost and men. Give both, or choose another unit.`,
    ko: `${facedBy}은(는) 비용과 인원이 없어 살 수 없습니다. 둘 다 입력하거나 다른 유닛을 고르세요.`,
  }).within(wordingOf(name).en);
}

function checkBudget(cheapest: readonly Purchase[] | undefined, budget: number, enemies: number): void {
  if (!cheapest) {
    throw noAnswer({
      en: `There are too few kinds of unit to face every enemy (${enemies}), with at most ${MOST_OF_A_KIND} of a kind. Offer more kinds, each with its cost and men.`,
      ko: `한 종류는 ${MOST_OF_A_KIND}개까지만 사므로, 적 ${enemies}개를 모두 상대하기에는 유닛 종류가 모자랍니다. 비용과 인원이 있는 유닛을 더 넣으세요.`,
    });
  }
  const least = sumOf(cheapest, "cost");
  if (reaches(budget, least)) return;
  const [has, needs] = [budget, Math.ceil(Number(least.toPrecision(12)))].map(showNumber);
  throw noAnswer({
    en: `A budget of ${has} florins cannot face every enemy. The least that would is ${needs}.`,
    ko: `예산 ${has}플로린으로는 모든 적을 상대할 수 없습니다. 적어도 ${needs}플로린이 필요합니다.`,
  });
}
