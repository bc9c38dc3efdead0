import { checkResultSize, type Formula, report, type ReportCell, single } from "../../cells";
import { TERRAIN } from "../fields";
import { type Duel, duelOf, valourToEven } from "../rules/duel";
import { cyclesToKill, damageTaken } from "../rules/odds";
import { CTK_HEADER, SOLDIER_HEADER } from "./headers";
import { rosterOf } from "./roster";
import { fielded } from "./soldier";

const FIGURES: [header: ReportCell, figureOf: (duel: Duel) => number][] = [
  [CTK_HEADER, ({ his }) => his.firstChance],
  [{ en: "Enemy CTK", ko: "적 살상 확률" }, ({ enemy }) => enemy.firstChance],
  [{ en: "Win", ko: "승리" }, ({ odds }) => odds.win],
  [{ en: "Lose", ko: "패배" }, ({ odds }) => odds.lose],
  [{ en: "Both die", ko: "동시 전사" }, ({ odds }) => odds.bothDie],
  [{ en: "Mean cycles", ko: "평균 주기" }, ({ odds }) => odds.meanCycles],
  [{ en: "Cycles to kill", ko: "처치 주기" }, ({ his }) => cyclesToKill(his.lateChance)],
  [{ en: "Damage taken", ko: "받은 피해" }, ({ his, enemy }) => damageTaken(his.lateChance, enemy.lateChance)],
  [{ en: "Valour to even", ko: "대등해지는 용맹" }, valourToEven],
];

const HEADERS = [SOLDIER_HEADER, { en: "Enemy", ko: "적" }, ...FIGURES.map(([header]) => header)];

export const DUEL: Formula = (soldiers, enemies, terrain) => {
  const ours = rosterOf(soldiers, "soldiers");
  const theirs = rosterOf(enemies, "enemies");
  const ground = single(TERRAIN, terrain);
  checkResultSize(ours.members.length * theirs.members.length + 1, HEADERS.length);
  const opponents = fielded(theirs.members, ground);
  const rows = fielded(ours.members, ground).flatMap(({ name, fighter }) =>
    opponents.map((enemy) => {
      const duel = duelOf(fighter, enemy.fighter);
      return [name, enemy.name, ...FIGURES.map(([, figureOf]) => figureOf(duel))];
    }),
  );
  return report(ours.language, HEADERS, rows);
};
