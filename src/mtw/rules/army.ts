// One purchase for each enemy, so as to win the most fights for a budget.
import { checkDeadline } from "../../math/deadline";
import { reaches } from "../../math/rounding";
import { type Outlook, outlookOf } from "./outlook";
import { countOf, MOST_OF_A_KIND, type Option, type Purchase, sumOf } from "./purchases";

/** Of a win. A smaller gain is worth no florin. */
const LEAST_GAIN = 0.005;
/** The share of an army's wins that saving on such gains may cost in all. */
const MOST_FORGONE = 0.01;
/** How many part-bought armies the search follows. */
const DRAFTS_FOLLOWED = 200;

/** The cheapest army from each enemy's purchases, which are cheapest first. Undefined if there are too few kinds. */
export function cheapestArmy<P extends Purchase>(
  offers: readonly (readonly P[])[],
  bought: readonly Purchase[] = [],
): P[] | undefined {
  const isOneKind = offers.map((purchases) => Number(purchases.every(({ kind }) => kind === purchases[0]!.kind)));
  // Those without a choice go first, and then those whose valour makes a cheap kind save most.
  const order = [...offers.keys()].sort(
    (a, b) => isOneKind[b]! - isOneKind[a]! || (offers[b]![0]?.cost ?? 0) - (offers[a]![0]?.cost ?? 0),
  );
  const army: P[] = [];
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
    if (bar > 1 - LEAST_GAIN) break;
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

/** The picks for the first few enemies. */
interface Draft<P extends Purchase> {
  picks: Option<P>[];
  cost: number;
}

/** The pick from each enemy's shortlist. The budget must buy the cheapest army. */
export function bestArmy<P extends Purchase>(shortlists: readonly Option<P>[][], budget: number): Option<P>[] {
  const outlook = outlookOf(shortlists, budget);
  let drafts: Draft<P>[] = [{ picks: [], cost: 0 }];
  for (const enemy of shortlists.keys()) drafts = extended(drafts, shortlists.slice(enemy), budget, outlook);
  return economised(drafts[0]!.picks, shortlists);
}

/** The most promising drafts with a pick from the first of the shortlists that are left. The best is first. */
function extended<P extends Purchase>(
  drafts: readonly Draft<P>[],
  [options = [], ...later]: readonly Option<P>[][],
  budget: number,
  { worthOf, bestWorth }: Outlook,
): Draft<P>[] {
  checkDeadline();
  const worth = later.length > 0 ? worthOf : ({ win }: Option): number => win;
  const steps = drafts.flatMap((draft) => {
    const soFar = draft.picks.reduce((sum, pick) => sum + worth(pick), 0);
    return options
      .filter(({ kind, cost }) => reaches(budget, draft.cost + cost) && countOf(kind, draft.picks) < MOST_OF_A_KIND)
      .map((pick) => ({ draft, pick, promise: soFar + worth(pick) + bestWorth(later.length, draft.cost + pick.cost) }));
  });
  // Of drafts with the same kinds for the same price, only the best is worth following.
  const followed = new Map<string, Draft<P>>();
  for (const { draft, pick } of steps.sort((a, b) => b.promise - a.promise)) {
    const [picks, cost] = [[...draft.picks, pick], draft.cost + pick.cost];
    const key = `${cost.toFixed(2)} ${picks.map(({ kind }) => kind).sort()}`;
    const rest = followed.has(key) ? undefined : cheapestArmy(later, picks);
    if (rest && reaches(budget, cost + sumOf(rest, "cost"))) followed.set(key, { picks, cost });
    if (followed.size === DRAFTS_FOLLOWED) break;
  }
  return [...followed.values()];
}

/** The army with a cheaper unit wherever the dearer one gains too little. */
function economised<P extends Purchase>(best: readonly Option<P>[], shortlists: readonly Option<P>[][]): Option<P>[] {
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
