import {
  type CellError,
  checkResultSize,
  clip,
  type Formula,
  inEachLanguage,
  isAbsent,
  noAnswer,
  report,
  single,
} from "../../cells";
import { MEASURE, TERRAIN } from "../fields";
import { duelOf, exchangeValue, strikesOf } from "../rules/duel";
import type { Fighter } from "../rules/strike";
import { SOLDIER_HEADER } from "./headers";
import { BUILT_IN_SOLDIERS, rosterOf } from "./roster";
import { fielded, type NamedSoldier } from "./soldier";

const MEASURED = {
  win: (fighter: Fighter, enemy: Fighter): number => duelOf(fighter, enemy).odds.win,
  ctk: (fighter: Fighter, enemy: Fighter): number => strikesOf(fighter, enemy).firstChance,
  value: exchangeValue,
};

export const MATCHUP: Formula = (soldiers, enemies, measure, terrain) => {
  const ours = isAbsent(soldiers, "soldiers") ? undefined : rosterOf(soldiers, "soldiers");
  const theirs = isAbsent(enemies, "enemies") ? ours : rosterOf(enemies, "enemies");
  const wanted = single(MEASURE, measure);
  const ground = single(TERRAIN, terrain);
  const down = fielded(ours?.members ?? BUILT_IN_SOLDIERS, ground);
  const across = fielded(theirs?.members ?? BUILT_IN_SOLDIERS, ground);
  checkResultSize(down.length + 1, across.length + 1);

  const measured = MEASURED[wanted];
  const faultOf = (member: NamedSoldier): CellError | undefined => (wanted === "value" ? unpriced(member) : undefined);
  const enemyFaults = across.map(faultOf);
  const rows = down.map((member) => {
    const fault = faultOf(member);
    const cells = across.map((enemy, at) => fault ?? enemyFaults[at] ?? measured(member.fighter, enemy.fighter));
    return [member.name, ...cells];
  });
  return report((ours ?? theirs)?.language ?? "en", [SOLDIER_HEADER, ...across.map(({ name }) => name)], rows);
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
