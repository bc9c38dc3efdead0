import {
  CellError,
  checkResultSize,
  type Column,
  type Figure,
  type Formula,
  isAbsent,
  report,
  single,
} from "../../cells";
import { checkDeadline } from "../../math/deadline";
import { type Measure, MEASURE, TERRAIN } from "../fields";
import { duelOf, strikesOf } from "../rules/duel";
import type { Odds } from "../rules/odds";
import { exchangeValue, priceOf } from "../rules/prices";
import type { Terrain } from "../rules/soldier";
import { type Fighter, fighterOf } from "../rules/strike";
import { SOLDIER_HEADER } from "./headers";
import { rosterOf } from "./roster";
import { type NamedSoldier, unknownFigure } from "./soldier";
import { readUnits } from "./unit-list";

const MEASURE_FORMATS = { florins: "precise", win: "chance", ctk: "chance", value: "precise" } as const;

interface MatchupRow {
  name: NamedSoldier["name"];
  /** One for each enemy. */
  figures: Figure[];
}

/** A soldier with all that is the same in each of his duels worked out. */
export interface Contender {
  fighter: Fighter;
  pricePerMan: Figure;
}

/** Only the measure `value` leaves his upgrades out of his price. */
export function contenderOf(member: NamedSoldier, terrain: Terrain, measure: Measure = "florins"): Contender {
  const { soldier } = member;
  const price = measure === "value" ? soldier.cost : priceOf(soldier);
  return {
    fighter: fighterOf(soldier, terrain),
    pricePerMan: unknownFigure(member, "cost", "men") ?? price / soldier.men,
  };
}

export function tradeOf(odds: Odds, { pricePerMan: his }: Contender, { pricePerMan: enemy }: Contender): Figure {
  return his instanceof CellError ? his : enemy instanceof CellError ? enemy : exchangeValue(odds, his, enemy);
}

function measured(measure: Measure, his: Contender, enemy: Contender): Figure {
  if (measure === "ctk") return strikesOf(his.fighter, enemy.fighter).firstChance;
  const { odds } = duelOf(his.fighter, enemy.fighter);
  return measure === "win" ? odds.win : tradeOf(odds, his, enemy);
}

function matchups(
  soldiers: readonly NamedSoldier[],
  enemies: readonly NamedSoldier[],
  measure: Measure,
  terrain: Terrain,
): MatchupRow[] {
  const opponents = enemies.map((enemy) => contenderOf(enemy, terrain, measure));
  return soldiers.map((member) => {
    checkDeadline();
    const his = contenderOf(member, terrain, measure);
    return { name: member.name, figures: opponents.map((enemy) => measured(measure, his, enemy)) };
  });
}

export const MATCHUP: Formula = (soldiers, enemies, measure, terrain, units) => {
  const list = readUnits(units);
  const ours = isAbsent(soldiers, "soldiers") ? undefined : rosterOf(soldiers, "soldiers", list);
  const theirs = isAbsent(enemies, "enemies") ? ours : rosterOf(enemies, "enemies", list);
  const wanted = single(MEASURE, measure);
  const ground = single(TERRAIN, terrain);
  const [down, across] = [ours?.members ?? list.all, theirs?.members ?? list.all];
  checkResultSize(down.length + 1, across.length + 1);
  const format = MEASURE_FORMATS[wanted];
  const columns: Column<MatchupRow>[] = [
    { key: "name", header: SOLDIER_HEADER },
    ...across.map(({ name }, at): Column<MatchupRow> => ({
      key: "figures",
      header: name,
      format,
      of: ({ figures }) => figures[at]!,
    })),
  ];
  const { language } = ours ?? (list.own.length > 0 ? list : (theirs ?? list));
  return report(language, columns, matchups(down, across, wanted, ground));
};
