import {
  badInput,
  type Column,
  type Figure,
  type Formula,
  isAbsent,
  noAnswer,
  recordsOf,
  report,
  single,
} from "../../../cells";
import { reaches } from "../../../math/rounding";
import { ARGUMENTS, STONES } from "../../fields";
import { type Character, powerOf } from "../../rules/today/power";
import { bestSockets, resocketed, type Stone } from "../../rules/today/sockets";
import { CHARACTER, GAIN, namedColumns } from "../columns";
import { gainOver, sum } from "../figures";
import { charactersReader } from "./characters";
import { OWN_POWER } from "./power";
import { checkStones, stonesOf, stonesReader, usualStones } from "./stones";

/** A character as he is, and at his best stones. */
export interface Socketing {
  name: string;
  /** Those to fill. With none, he stays as he is. */
  slots: number;
  powerNow: number;
  powerAtBest: number;
  gain: Figure;
  /** Each stone's slots now, and in the best filling. */
  held: number[];
  figures: number[];
}

/** A `given` number of slots of 0 is those that hold a stone now. */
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

export function socketColumns(stones: readonly Stone[]): Column<Socketing>[] {
  return [CHARACTER, GAIN, ...namedColumns<Socketing>(stones, "whole")];
}

export const SOCKETS: Formula = (characters, slots, stones) => {
  const table = charactersReader.read(characters);
  const kinds = isAbsent(stones, STONES.argument) ? usualStones(table.language) : recordsOf(stonesReader.read(stones));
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
