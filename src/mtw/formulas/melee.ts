import { badInput, checkLimit, clip, type Column, type Formula, LIMITS, report, showNumber, single } from "../../cells";
import { FRONTAGE, TERRAIN } from "../fields";
import { type Melee, meleeOf } from "../rules/melee";
import type { Terrain } from "../rules/soldier";
import { fighterOf } from "../rules/strike";
import { ENEMY_HEADER, LOSE_HEADER, MEAN_CYCLES_HEADER, SOLDIER_HEADER, WIN_HEADER } from "./headers";
import { rosterOf } from "./roster";
import { type NamedSoldier, wordingOf } from "./soldier";
import { readUnits } from "./unit-list";

export interface MeleeRow extends Melee {
  soldier: NamedSoldier["name"];
  enemy: NamedSoldier["name"];
}

const COLUMNS: Column<MeleeRow>[] = [
  { key: "soldier", header: SOLDIER_HEADER },
  { key: "enemy", header: ENEMY_HEADER },
  { key: "win", header: WIN_HEADER, format: "roughChance" },
  { key: "lose", header: LOSE_HEADER, format: "roughChance" },
  { key: "bothBreak", header: { en: "Both break", ko: "동시 붕괴" }, format: "roughChance" },
  { key: "losses", header: { en: "Losses", ko: "손실" }, format: "tenths" },
  { key: "enemyLosses", header: { en: "Enemy losses", ko: "적 손실" }, format: "tenths" },
  { key: "meanCycles", header: MEAN_CYCLES_HEADER, format: "tenths" },
];

export function hasMeleeMen({ soldier: { men } }: NamedSoldier): boolean {
  return men > 0 && men <= LIMITS.men;
}

export function melees(
  soldiers: readonly NamedSoldier[],
  enemies: readonly NamedSoldier[],
  terrain: Terrain,
  frontage: number,
): MeleeRow[] {
  checkLimit(soldiers.length * enemies.length, LIMITS.pairs, { en: "pairs in MTW.MELEE", ko: "MTW.MELEE의 대진" });
  for (const member of [...soldiers, ...enemies]) checkMen(member);
  return soldiers.flatMap((his) =>
    enemies.map((enemy) => ({
      soldier: his.name,
      enemy: enemy.name,
      ...meleeOf(fighterOf(his.soldier, terrain), fighterOf(enemy.soldier, terrain), frontage),
    })),
  );
}

export const MELEE: Formula = (soldiers, enemies, terrain, frontage, units) => {
  const list = readUnits(units);
  const ours = rosterOf(soldiers, "soldiers", list);
  const theirs = rosterOf(enemies, "enemies", list);
  const rows = melees(ours.members, theirs.members, single(TERRAIN, terrain), single(FRONTAGE, frontage));
  return report(ours.language, COLUMNS, rows);
};

function checkMen(member: NamedSoldier): void {
  if (hasMeleeMen(member)) return;
  const { men } = member.soldier;
  const [en, ko] = men > 0 ? [showNumber(men), `${showNumber(men)}명입니다`] : ["blank or 0", "비어 있거나 0입니다"];
  const name = wordingOf(member.name);
  throw badInput({
    en: `${clip(name.en, 60)}: men is ${en}. A melee needs each unit's men, from 1 to ${LIMITS.men}.`,
    ko: `${clip(name.ko, 60)}: 인원(men) 값이 ${ko}. 부대 전투에는 1명부터 ${LIMITS.men}명까지의 인원이 필요합니다.`,
  });
}
