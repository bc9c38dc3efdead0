import { checkDeadline } from "../../../math/deadline";
import { type Character, type Factor, FACTORS, type PowerStat, type StoneStat } from "./power";

export interface Stone {
  name: string;
  stat: StoneStat;
  /** What one slot of it adds. */
  value: number;
  /** The slots that hold it now. */
  now: number;
  /** The most slots that it can have. */
  most: number;
}

/** A choice of stones, each by its place in the list, and the product of the factors that they raise. */
interface Filling {
  worth: number;
  stones: readonly number[];
}

/** A filling must beat one of fewer slots by more than rounding, so that a stone that adds nothing stays out. */
const BETTER = 1 + 1e-13;

function statsRaisedBy(stat: StoneStat): readonly PowerStat[] {
  return stat === "bothTiers" ? ["strengthSkillDamage", "braverySkillDamage"] : [stat];
}

/** How many earlier stones raise the same stat. A character's slots are matched to the stones by this. */
export function placeAmongLike(stones: readonly { stat?: unknown }[], index: number): number {
  return stones.slice(0, index).filter(({ stat }) => stat === stones[index]!.stat).length;
}

/** The character with `slots[i]` of each stone in place of those that it holds now. */
export function resocketed(character: Character, stones: readonly Stone[], slots: readonly number[]): Character {
  const stats = { ...character.stats };
  for (const [index, { stat, value, now }] of stones.entries()) {
    for (const raised of statsRaisedBy(stat)) stats[raised] += value * ((slots[index] ?? 0) - now);
  }
  return { ...character, stats };
}

/**
 * The slots of each stone in the best filling of at most `slots`. The power is a product of factors that share no stat,
 * so each factor's best use of every number of slots is found alone, and the slots are then shared out between them.
 */
export function bestSockets(character: Character, stones: readonly Stone[], slots: number): number[] {
  checkDeadline();
  const bare = resocketed(character, stones, []);
  const byFactor = FACTORS.map((factor) => fillingsOf(factor, bare, stones, slots));
  const fillings = byFactor.reduce((one, other) => combined(one, other, slots));
  const best = fillings.reduce((found, filling) => (filling.worth > found.worth * BETTER ? filling : found));
  return stones.map((_, index) => best.stones.filter((stone) => stone === index).length);
}

/** The best filling for a factor with 0, 1, 2… slots, by trying every way to share them between its kinds of stone. */
function fillingsOf(factor: Factor, bare: Character, stones: readonly Stone[], slots: number): Filling[] {
  const queues = [...new Set(stones.map(({ stat }) => stat))]
    .filter((stat) => statsRaisedBy(stat).every((raised) => factor.stats.includes(raised)))
    .map((stat) => ({ raised: statsRaisedBy(stat), queue: queueOf(stat, stones, slots) }));
  const tried = { ...bare, stats: { ...bare.stats } };
  const taken: number[] = [];
  const best: Filling[] = [];

  function search(depth: number): void {
    if (depth === queues.length) {
      const worth = factor.of(tried);
      if (worth >= (best[taken.length]?.worth ?? 0)) best[taken.length] = { worth, stones: [...taken] };
      return;
    }
    const { raised, queue } = queues[depth]!;
    const [used, before] = [taken.length, raised.map((stat) => tried.stats[stat])];
    search(depth + 1);
    for (const stone of queue.slice(0, slots - used)) {
      for (const stat of raised) tried.stats[stat] += stones[stone]!.value;
      taken.push(stone);
      search(depth + 1);
    }
    taken.length = used;
    raised.forEach((stat, index) => (tried.stats[stat] = before[index]!));
  }

  search(0);
  return best;
}

/** One stat's stones in the order in which they are worth taking: the largest first, for as many slots as it may have. */
function queueOf(stat: StoneStat, stones: readonly Stone[], slots: number): number[] {
  return [...stones.entries()]
    .filter(([, stone]) => stone.stat === stat)
    .sort(([, one], [, other]) => other.value - one.value)
    .flatMap(([index, { most }]) => Array<number>(Math.min(most, slots)).fill(index));
}

function combined(one: readonly Filling[], other: readonly Filling[], slots: number): Filling[] {
  return Array.from({ length: Math.min(slots + 1, one.length + other.length - 1) }, (_, total) => {
    const worthAt = (first: number): number => one[first]!.worth * other[total - first]!.worth;
    let best = Math.min(total, one.length - 1);
    for (let first = best - 1; first >= 0 && total - first < other.length; first--) {
      if (worthAt(first) > worthAt(best) * BETTER) best = first;
    }
    return { worth: worthAt(best), stones: [...one[best]!.stones, ...other[total - best]!.stones] };
  });
}
