// What the rest of a budget can still win. The limit on each kind is replaced by a toll on the kinds that would run out
// (a Lagrangian relaxation), which leaves a plain knapsack.
import { checkDeadline } from "../../math/deadline";
import { reaches } from "../../math/rounding";
import { firstPassing } from "../../math/search";
import { countOf, MOST_OF_A_KIND, type Option } from "./purchases";

const TOLL_ROUNDS = 20;
/** Of a win. Totals this close count as one, which keeps the bundles few. */
const GRAIN = 0.004;

export interface Outlook {
  /** An option's chance to win, less its kind's toll. */
  worthOf(option: Option): number;
  /** The most that picks for the last so many enemies are worth, once some of the budget is spent. */
  bestWorth(enemies: number, spent: number): number;
}

/** Picks for the last few enemies, with their totals. */
interface Bundle {
  cost: number;
  worth: number;
  pick?: Option;
  rest?: Bundle;
}

export function outlookOf(shortlists: readonly Option[][], budget: number): Outlook {
  let tolls = new Map<string, number>();
  let best = { bound: Infinity, tolls, bundles: [] as Bundle[][] };
  for (let round = 0; round < TOLL_ROUNDS; round++) {
    const bundles = bundlesOf(shortlists, tolls, budget);
    const top = bundles.at(-1)![0]!;
    // No army wins more than this, so the tolls with the lowest bound are the truest.
    const bound = [...tolls.values()].reduce((sum, toll) => sum + MOST_OF_A_KIND * toll, top.worth);
    if (bound < best.bound) best = { bound, tolls, bundles };
    const picks: Option[] = [];
    for (let bundle = top; bundle.pick; bundle = bundle.rest!) picks.push(bundle.pick);
    const excess = (kind: string): number => Math.min(MOST_OF_A_KIND, countOf(kind, picks) - MOST_OF_A_KIND);
    const kinds = [...tolls.keys(), ...picks.map(({ kind }) => kind)];
    if (round === 0 && kinds.every((kind) => excess(kind) <= 0)) break;
    const step = 0.08 * 0.85 ** round;
    tolls = new Map(kinds.map((kind) => [kind, Math.max(0, (tolls.get(kind) ?? 0) + step * excess(kind))]));
  }
  return {
    worthOf: (option) => worthOf(option, best.tolls),
    bestWorth(enemies, spent) {
      const bundles = best.bundles[enemies]!;
      const first = firstPassing(0, bundles.length - 1, (at) => reaches(budget, spent + bundles[at]!.cost));
      return bundles[first]!.worth;
    },
  };
}

function worthOf({ kind, win }: Option, tolls: ReadonlyMap<string, number>): number {
  return win - (tolls.get(kind) ?? 0);
}

/** For the last 0, 1, 2… enemies, the bundles within the budget that no cheaper one matches. The best is first. */
function bundlesOf(shortlists: readonly Option[][], tolls: ReadonlyMap<string, number>, budget: number): Bundle[][] {
  checkDeadline();
  const all: Bundle[][] = [[{ cost: 0, worth: 0 }]];
  for (const options of [...shortlists].reverse()) {
    const picks = unmatched(options.map((pick) => ({ cost: pick.cost, worth: worthOf(pick, tolls), pick })));
    const cheapest = new Map<number, Bundle>();
    for (const rest of all.at(-1)!) {
      for (const own of picks) {
        const [cost, worth] = [rest.cost + own.cost, rest.worth + own.worth];
        const level = Math.round(worth / GRAIN);
        if (reaches(budget, cost) && cost < (cheapest.get(level)?.cost ?? Infinity))
          cheapest.set(level, { cost, worth, pick: own.pick, rest });
      }
    }
    all.push(unmatched([...cheapest.values()]));
  }
  return all;
}

function unmatched(bundles: Bundle[]): Bundle[] {
  const kept: Bundle[] = [];
  for (const bundle of bundles.sort((a, b) => b.worth - a.worth)) {
    if (bundle.cost < (kept.at(-1)?.cost ?? Infinity)) kept.push(bundle);
  }
  return kept;
}
