import {
  badInput,
  clip,
  type Column,
  type Figure,
  type Formula,
  isAbsent,
  type Language,
  recordsOf,
  report,
  showPercent,
  single,
  TableReader,
} from "../../../cells";
import { ROUNDING } from "../../../math/rounding";
import { ARGUMENTS, POWER_STAT_NAMES, STONES } from "../../fields";
import { attackWorth, type Character, POWER_STATS, powerOf, type Stats } from "../../rules/today/power";
import { bestSockets, resocketed, type Stone } from "../../rules/today/sockets";
import { CHARACTER, GAIN, gainOver, namedColumns, OWN_POWER } from "../columns";
import { sum } from "../figures";
import { charactersReader } from "./characters";

export type { Stone };

/** The window rounds its figures, so the stones in it may seem to come to this much more than it shows. */
const WINDOW_ROUNDING = 0.001;

const USUAL_STONES = [
  ["Critical", "크리티컬", "critical", 0.06],
  ["Maximize", "극대화", "maximize", 0.06],
  ["Boss", "보스", "bossDamage", 0.025],
  ["All skill", "모든 스킬", "allSkillDamage", 0.02],
  ["Strength", "강렬", "strengthSkillDamage", 0.025],
  ["Bravery", "초월", "braverySkillDamage", 0.025],
  ["Both tiers", "강렬·초월", "bothTiers", 0.02],
] as const;

export function usualStones(language: Language): Stone[] {
  return USUAL_STONES.map(([en, ko, stat, value]) => ({
    name: { en, ko }[language],
    stat,
    value,
    now: 0,
    most: Infinity,
  }));
}

export const stonesReader = new TableReader(STONES, ({ name, values: { stat, value, now, most } }): Stone => ({
  name,
  stat,
  value,
  now,
  most: most || Infinity,
}));

/** `figures` are each stone's slots. */
type Socketing = { name: string; gain: Figure; isNoChange: boolean; figures: number[] };

/** A `given` number of 0 is the slots that hold a stone now. */
export function slotsToFill(given: number, stones: readonly Stone[]): number {
  const [slots, { max }] = [given || sum(stones.map(({ now }) => now)), ARGUMENTS.slots];
  if (slots > max) {
    throw badInput({
      en: `The stones' now comes to ${slots} slots, and the limit is ${max} slots. Check it, or list only the stones that you would change.`,
      ko: `마법석의 현재 칸 수가 모두 ${slots}칸으로, 한도인 ${max}칸을 넘습니다. 값을 확인하거나 바꿀 마법석만 적으세요.`,
    });
  }
  if (slots > 0) return slots;
  throw badInput({
    en: "There are no slots to fill. Give the number of slots, or say how many hold each stone now.",
    ko: "채울 칸이 없습니다. 칸 수(slots)를 입력하거나, 마법석마다 현재 칸 수를 입력하세요.",
  });
}

export function socket(character: Character, stones: readonly Stone[], slots: number): Socketing {
  checkStones(character, stones);
  const figures = bestSockets(character, stones, slots);
  const gain = gainOver(powerOf(character), powerOf(resocketed(character, stones, figures)), OWN_POWER);
  return { name: character.name, gain, isNoChange: Math.abs(Number(gain)) <= ROUNDING, figures };
}

/** The stones that he holds now must be among his stats. */
function checkStones(character: Character, stones: readonly Stone[]): void {
  const name = clip(character.name, 60);
  if (character.weaponAttack === 0 && stones.some(({ stat }) => stat === "attack")) {
    throw badInput({
      en: `${name} needs a weapon attack, on which the worth of an Attack stone depends. Give it, or remove that stone.`,
      ko: `공격력 마법석의 효율을 구하려면 ${name}의 무기 공격력이 필요합니다. 값을 입력하거나 그 마법석을 빼세요.`,
    });
  }
  const bare = resocketed(character, stones, []).stats;
  const floors: Partial<Stats> = { attack: WINDOW_ROUNDING - 1 / attackWorth(character), criticalDamage: 1 };
  const short = POWER_STATS.find((stat) => bare[stat] + WINDOW_ROUNDING < (floors[stat] ?? 0));
  if (!short) return;
  const [{ en, ko }, held] = [POWER_STAT_NAMES[short], showPercent(character.stats[short] - bare[short])];
  throw badInput({
    en: `The stones held now give ${held} ${en}, which is more than ${name} has. Check their now and value, and enter the stats with them in.`,
    ko: `현재 마법석이 주는 ${ko} ${held}이(가) ${name}의 값보다 큽니다. 마법석의 현재 칸 수와 수치를 확인하고, 스탯은 마법석을 낀 상태로 입력하세요.`,
  });
}

export const SOCKETS: Formula = (characters, slots, stones) => {
  const table = charactersReader.read(characters);
  const records = recordsOf(table);
  const kinds = isAbsent(stones, STONES.argument) ? usualStones(table.language) : recordsOf(stonesReader.read(stones));
  const count = slotsToFill(single(ARGUMENTS.slots, slots), kinds);
  const columns: Column<Socketing>[] = [CHARACTER, GAIN, ...namedColumns<Socketing>(kinds, "whole")];
  return report(
    table.language,
    columns,
    records.map((character) => socket(character, kinds, count)),
  );
};
