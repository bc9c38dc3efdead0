// One purchase for each enemy, so as to win the most fights for a budget.
import { checkDeadline } from "../../math/deadline";
import { reaches } from "../../math/rounding";
import { firstPassing } from "../../math/search";

/** A fifth has a surcharge whose size is unknown. */
export const MOST_OF_A_KIND = 4;
/** Of a win. A smaller gain is worth no florin. */
const LEAST_GAIN = 0.005;
/** The share of an army's wins that saving on such gains may cost in all. */
const MOST_FORGONE = 0.01;
/** How many part-bought armies the search follows. */
const DRAFTS_FOLLOWED = 200;
const TOLL_ROUNDS = 20;
/** Of a win. Totals this close count as one, which keeps the bundles few. */
const GRAIN = 0.004;

export interface Purchase {
  kind: string;
  cost: number;
}

/** A purchase, with its chance to beat one enemy. */
type Option<P extends Purchase = Purchase> = P & { win: number };

/** What is taken off a win for using up one of a kind that would run out. */
type Tolls = ReadonlyMap<string, number>;

/** Picks for the last few enemies, with their totals. Its worth is its wins less its tolls. */
interface Bundle {
  cost: number;
  worth: number;
  pick?: Option;
  rest?: Bundle;
}

/** The cheapest army from each enemy's purchases, which are cheapest first. Undefined if there are too few kinds. */
export function cheapestArmy(offers: readonly Purchase[][], bought: readonly Purchase[] = []): Purchase[] | undefined {
  const isOneKind = offers.map((purchases) => Number(purchases.every(({ kind }) => kind === purchases[0]!.kind)));
  // Those without a choice go first, and then those whose valour makes a cheap kind save most.
  const order = [...offers.keys()].sort(
    (a, b) => isOneKind[b]! - isOneKind[a]! || (offers[b]![0]?.cost ?? 0) - (offers[a]![0]?.cost ?? 0),
  );
  const army: Purchase[] = [];
  for (const enemy of order) {
    const pick = offers[enemy]!.find(({ kind }) => countOf(kind, army) + countOf(kind, bought) < MOST_OF_A_KIND);
    if (!pick) return undefined;
    army[enemy] = pick;
  }
  return army;
}

/** Of the purchases for one of so many enemies, cheapest first, those that the best army may need. */
export function shortlist<P extends Purchase>(
  purchases: readonly P[],
  enemies: number,
  winOf: (purchase: P) => number,
): Option<P>[] {
  // The other enemies cannot use up this many kinds, so a purchase must beat the last of so many cheaper ones.
  const kinds = Math.ceil(enemies / MOST_OF_A_KIND);
  const bestOfKind = new Map<string, number>();
  const options: Option<P>[] = [];
  let bar = -1;
  for (const purchase of purchases) {
    const least = Math.max(bar, bestOfKind.get(purchase.kind) ?? -1);
    if (least > 1 - LEAST_GAIN) continue;
    const win = winOf(purchase);
    if (win <= least) continue;
    options.push({ ...purchase, win });
    bestOfKind.set(purchase.kind, win);
    bar = [...bestOfKind.values()].sort((a, b) => b - a)[kinds - 1] ?? -1;
  }
  return options;
}

/**
 * The pick from each enemy's shortlist. The budget must buy the cheapest army. Enemy by enemy, it follows the drafts
 * that promise most, counting what the rest of the budget can still win.
 */
export function bestArmy<O extends Option>(shortlists: readonly O[][], budget: number): O[] {
  const { tolls, bundles } = outlookOf(shortlists, budget);
  let drafts: O[][] = [[]];
  for (const [enemy, options] of shortlists.entries()) {
    checkDeadline();
    const later = shortlists.slice(enemy + 1);
    const ahead = bundles[later.length]!;
    // A whole army goes by its wins alone.
    const worth = (pick: O): number => (later.length > 0 ? worthOf(pick, tolls) : pick.win);
    const steps = drafts.flatMap((draft) => {
      const [spent, soFar] = [sumOf(draft, "cost"), draft.reduce((sum, pick) => sum + worth(pick), 0)];
      return options
        .filter(({ kind, cost }) => reaches(budget, spent + cost) && countOf(kind, draft) < MOST_OF_A_KIND)
        .map((pick) => {
          const best = firstPassing(0, ahead.length - 1, (at) => reaches(budget, spent + pick.cost + ahead[at]!.cost));
          return { draft, pick, promise: soFar + worth(pick) + ahead[best]!.worth };
        });
    });
    // Of drafts with the same kinds for the same price, only the best is worth following.
    const followed = new Map<string, O[]>();
    for (const { draft, pick } of steps.sort((a, b) => b.promise - a.promise)) {
      const picks = [...draft, pick];
      const key = `${sumOf(picks, "cost").toFixed(2)} ${picks.map(({ kind }) => kind).sort()}`;
      const rest = followed.has(key) ? undefined : cheapestArmy(later, picks);
      if (rest && reaches(budget, sumOf([...picks, ...rest], "cost"))) followed.set(key, picks);
      if (followed.size === DRAFTS_FOLLOWED) break;
    }
    drafts = [...followed.values()];
  }
  return economised(drafts[0]!, shortlists);
}

/** The army with a cheaper unit wherever the dearer one gains too little. */
function economised<O extends Option>(best: readonly O[], shortlists: readonly O[][]): O[] {
  const army = [...best];
  const most = sumOf(best, "win");
  const floor = most - Math.max(MOST_FORGONE * most, LEAST_GAIN * army.length);
  for (let before = Infinity; sumOf(army, "cost") < before;) {
    before = sumOf(army, "cost");
    for (const [enemy, pick] of army.entries()) {
      const others = army.filter((_, other) => other !== enemy);
      const least = Math.max(pick.win - LEAST_GAIN, floor - sumOf(others, "win"));
      const isEnough = ({ kind, win }: Option): boolean => win > least && countOf(kind, others) < MOST_OF_A_KIND;
      army[enemy] = shortlists[enemy]!.find((option) => option.cost < pick.cost && isEnough(option)) ?? pick;
    }
  }
  return army;
}

/** Tolls in place of the limit on each kind (a Lagrangian relaxation) leave a plain knapsack, which bundles solve. */
function outlookOf(shortlists: readonly Option[][], budget: number): { tolls: Tolls; bundles: Bundle[][] } {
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
  return best;
}

function worthOf({ kind, win }: Option, tolls: Tolls): number {
  return win - (tolls.get(kind) ?? 0);
}

/** For the last 0, 1, 2… enemies, the bundles within the budget that no cheaper one matches. The best is first. */
function bundlesOf(shortlists: readonly Option[][], tolls: Tolls, budget: number): Bundle[][] {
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

export function sumOf<Key extends string>(picks: readonly Record<Key, number>[], key: Key): number {
  return picks.reduce((sum, pick) => sum + pick[key], 0);
}

function countOf(kind: string, purchases: readonly Purchase[]): number {
  return purchases.reduce((count, purchase) => count + Number(purchase.kind === kind), 0);
}
