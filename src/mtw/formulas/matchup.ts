import {
  type CellError,
  checkResultSize,
  clip,
  type Column,
  type Figure,
  type Formula,
  inEachLanguage,
  isAbsent,
  noAnswer,
  report,
  single,
} from "../../cells";
import type { Measure } from "../choices";
import { MEASURE, TERRAIN } from "../fields";
import { duelOf, exchangeValue, strikesOf } from "../rules/duel";
import type { Terrain } from "../rules/soldier";
import { type Fighter, fighterOf } from "../rules/strike";
import { SOLDIER_HEADER } from "./headers";
import { BUILT_IN_SOLDIERS, rosterOf } from "./roster";
import type { NamedSoldier } from "./soldier";

const MEASURED = {
  win: (fighter: Fighter, enemy: Fighter): number => duelOf(fighter, enemy).odds.win,
  ctk: (fighter: Fighter, enemy: Fighter): number => strikesOf(fighter, enemy).firstChance,
  value: exchangeValue,
};

export const MEASURE_FORMATS = { win: "chance", ctk: "chance", value: "precise" } as const;

export interface MatchupRow {
  name: NamedSoldier["name"];
  /** One for each enemy. */
  figures: Figure[];
}

export function matchups(
  soldiers: readonly NamedSoldier[],
  enemies: readonly NamedSoldier[],
  measure: Measure,
  terrain: Terrain,
): MatchupRow[] {
  const measured = MEASURED[measure];
  const ready = (member: NamedSoldier): { fault?: CellError; fighter: Fighter } => ({
    fault: measure === "value" ? unpriced(member) : undefined,
    fighter: fighterOf(member.soldier, terrain),
  });
  const opponents = enemies.map(ready);
  return soldiers.map((member) => {
    const { fault, fighter } = ready(member);
    return {
      name: member.name,
      figures: opponents.map((enemy) => fault ?? enemy.fault ?? measured(fighter, enemy.fighter)),
    };
  });
}

export const MATCHUP: Formula = (soldiers, enemies, measure, terrain) => {
  const ours = isAbsent(soldiers, "soldiers") ? undefined : rosterOf(soldiers, "soldiers");
  const theirs = isAbsent(enemies, "enemies") ? ours : rosterOf(enemies, "enemies");
  const wanted = single(MEASURE, measure);
  const ground = single(TERRAIN, terrain);
  const [down, across] = [ours?.members ?? BUILT_IN_SOLDIERS, theirs?.members ?? BUILT_IN_SOLDIERS];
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
  return report((ours ?? theirs)?.language ?? "en", columns, matchups(down, across, wanted, ground));
};

function unpriced({ name, soldier }: NamedSoldier): CellError | undefined {
  if (soldier.cost > 0 && soldier.men > 0) return undefined;
  const who = inEachLanguage((language) => clip(typeof name === "string" ? name : name[language], 60));
  const [en, ko] = soldier.cost > 0 ? ["men", "인원(men)"] : ["cost", "비용(cost)"];
  return noAnswer(
    `${who.en}: ${en} is blank or 0, so there is no value. Give both the unit's cost and its men.`,
    `${who.ko}: ${ko} 값이 비어 있거나 0이어서 가성비를 구할 수 없습니다. 비용과 인원을 모두 입력하세요.`,
  );
}
