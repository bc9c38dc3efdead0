import {
  badInput,
  clip,
  type Column,
  type Figure,
  type Formula,
  isAbsent,
  noAnswer,
  recordsOf,
  report,
  showPercent,
  single,
  TableReader,
} from "../../../cells";
import { reaches, ROUNDING } from "../../../math/rounding";
import { ARGUMENTS, HELD_FIELDS, STAT_TITLES, STONES, USUAL_STONES } from "../../fields";
import { attackWorth, type Character, POWER_STATS, powerOf, rawOf, windowOf } from "../../rules/today/power";
import { bestSockets, placeAmongLike, resocketed, type Stone } from "../../rules/today/sockets";
import { CHARACTER, GAIN, namedColumns } from "../columns";
import { gainOver, sum } from "../figures";
import { charactersReader } from "./characters";
import { OWN_POWER } from "./power";

export { placeAmongLike, type Stone };

/** The window rounds its figures, so the stones in it may seem to come to this much more than it shows. */
const WINDOW_ROUNDING = 0.001;

export const stonesReader = new TableReader(STONES, ({ name, values }): Stone => ({
  ...values,
  name,
  most: values.most || Infinity,
}));

/** A character as he is, and at his best stones. */
export interface Socketing {
  name: string;
  /** How many slots there are to fill. With none, he stays as he is. */
  slots: number;
  powerNow: number;
  powerAtBest: number;
  gain: Figure;
  /** Each stone's slots now, and in the best filling. */
  held: number[];
  figures: number[];
}

/** Finds the best stones for `given` slots or, if that is 0, for as many as hold a stone now. */
export function socket(character: Character, kinds: readonly Stone[], given: number): Socketing {
  const stones = stonesOf(character, kinds);
  const held = stones.map(({ now }) => now);
  const [slots, { max }] = [given || sum(held), ARGUMENTS.slots];
  if (slots > max) {
    throw badInput({
      en: `The stones held now come to ${slots} slots, and the limit is ${max} slots. Check them, or list only the stones that you would change.`,
      ko: `지금 박힌 마법석이 모두 ${slots}칸으로, 한도인 ${max}칸을 넘습니다. 값을 확인하거나 바꿀 마법석만 적으세요.`,
    }).within(character.name);
  }
  if (slots > 0) checkStones(character, stones);

  const powerWith = (filling: number[]): number => powerOf(resocketed(character, stones, filling));
  const best = bestSockets(character, stones, slots);
  // Stones cost money, so those held stay unless others are stronger.
  const canStay = sum(held) <= slots && stones.every(({ now, most }) => now <= most);
  const figures = canStay && reaches(powerWith(held), powerWith(best)) ? held : best;
  const [powerNow, powerAtBest] = [powerWith(held), powerWith(figures)];
  const gain = gainOver(powerNow, powerAtBest, OWN_POWER);
  return { name: character.name, slots, powerNow, powerAtBest, gain, held, figures };
}

/** The stones, each with the slots that this character holds: his own if he has any, and otherwise the table's. */
function stonesOf({ name, stones: own }: Character, stones: readonly Stone[]): readonly Stone[] {
  for (const [stat, slots] of own) {
    const listed = stones.filter((stone) => stone.stat === stat).length;
    if (!slots.slice(listed).some(Boolean)) continue;
    const [{ label }, { en, ko }] = [HELD_FIELDS[`${stat}Stones`], STAT_TITLES[stat]];
    throw badInput({
      en: `${label.en} has slots for a stone that the list of stones lacks. Add a stone of ${en} to that list, or clear them.`,
      ko: `${label.ko}에 칸 수가 있는데 마법석 목록에 해당하는 마법석이 없습니다. 목록에 ${ko} 마법석을 추가하거나 칸 수를 지우세요.`,
    }).within(name);
  }
  if (own.size === 0) return stones;
  return stones.map((stone, index) => ({ ...stone, now: own.get(stone.stat)?.[placeAmongLike(stones, index)] ?? 0 }));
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
  const floors: Record<string, number> = { attack: WINDOW_ROUNDING - 1 / attackWorth(character), criticalDamage: 1 };
  for (const stat of ["critical", "maximize"] as const) {
    // A window that shows 100% may hide any amount more.
    if (windowOf(stat, character.stats[stat]) === 1) floors[stat] = -Infinity;
  }
  const short = POWER_STATS.find((stat) => bare[stat] + WINDOW_ROUNDING < (floors[stat] ?? 0));
  if (!short) return;
  const [{ en, ko }, held] = [STAT_TITLES[short], showPercent(character.stats[short] - bare[short])];
  throw badInput({
    en: `The stones held now give ${held} ${en}, which is more than ${name} has. Check their slots and values, and enter the stats with them in.`,
    ko: `현재 마법석이 주는 ${ko} ${held}이(가) ${name}의 값보다 큽니다. 마법석의 현재 칸 수와 수치를 확인하고, 스탯은 마법석을 낀 상태로 입력하세요.`,
  });
}

/** What to enter for the character once he holds these slots of each stone, by field. A list's figure is its sum. */
export function figuresWith(character: Character, stones: Stone[], slots: number[]): Record<string, number> {
  const after = resocketed(character, stonesOf(character, stones), slots).stats;
  // The new stones could tip the usual share the other way.
  const figures: Record<string, number> = { strengthShare: character.strengthShare };
  for (const stat of POWER_STATS.filter((each) => Math.abs(after[each] - character.stats[each]) > ROUNDING)) {
    const total = after[stat];
    if (stat === "attack") {
      const factor = 1 + total * attackWorth(character);
      for (const key of ["attack", "maxAttack"] as const) figures[key] = Math.round(character[key] * factor);
    } else if (stat === "critical" || stat === "maximize") {
      figures[stat] = windowOf(stat, total);
      // The window stops at 0 and 100%. What it hides still counts where a raw buff pulls the other way.
      const [hidden, { raw }] = [total - rawOf(stat, figures[stat]), character.buffs[stat]];
      if (hidden * raw < -ROUNDING) figures[`${stat}RawBuff`] = raw + hidden;
    } else figures[stat] = Math.max(0, total);
  }
  return figures;
}

export function socketColumns(stones: readonly Stone[]): Column<Socketing>[] {
  return [CHARACTER, GAIN, ...namedColumns<Socketing>(stones, "whole")];
}

export const SOCKETS: Formula = (characters, slots, stones) => {
  const table = charactersReader.read(characters);
  const usual = USUAL_STONES.map((stone) => ({ ...stone, name: stone.name[table.language], now: 0, most: Infinity }));
  const kinds = isAbsent(stones, STONES.argument) ? usual : recordsOf(stonesReader.read(stones));
  const given = single(ARGUMENTS.slots, slots);
  const rows = recordsOf(table).map((character) => socket(character, kinds, given));
  if (rows.every((row) => row.slots === 0)) {
    throw noAnswer({
      en: "There are no slots to fill. Give the number of slots, or say how many hold each stone now.",
      ko: "채울 칸이 없습니다. 칸 수(slots)를 입력하거나, 마법석마다 현재 칸 수를 입력하세요.",
    });
  }
  return report(table.language, socketColumns(kinds), rows);
};
