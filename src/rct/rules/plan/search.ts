import { bestOf } from "../../../math/search";
import type { Catalogue, Purchase } from "./builds";
import type { Candidate, FeeOption, Objective, Plan } from "./options";

/** A candidate that was put to the forecast itself. */
export interface Check extends Plan {
  candidate: Candidate;
  passes: boolean;
  /** The guests that it reaches, less the estimate of them. */
  error: number;
}

/** The purchases from `next` up to a bonus of `most`, with the least marketing and gate loss that any of them has. */
interface Range {
  option: FeeOption;
  next: Purchase;
  most: number;
  marketing: number;
  gateLoss: number;
}

/** Candidates are not explored where they could save less than this share. */
const SAVING_WORTH_SEEKING = 0.012;
/** A corrected estimate may still be short by about this many guests. */
const DOUBT = 6;
/** The search ends after so many checks, or once they have forecast so many weeks in all. */
const MOST = { checks: 40, weeks: 384 };

/** Looks for the cheapest candidate by quick estimates, which it corrects by checking some with the forecast itself. */
export class Search {
  private readonly checks: Check[] = [];

  constructor(
    private readonly objective: Objective,
    private readonly options: readonly FeeOption[],
  ) {}

  /** The cheapest found that passes; or, if none does, the one that comes nearest. */
  run(catalogue: Catalogue): Check {
    const { target, weeks } = this.objective;
    const usualChecks = Math.min(MOST.checks, MOST.weeks / weeks);
    const everything = catalogue.cheapest(catalogue.mostBonus);
    const allOut = this.options.map((option) => option.withEveryCampaign(everything));
    const largest = bestOf(allOut, ({ schedule }) => Math.round(schedule.guests))!;
    let found: Check | undefined;
    // Each miss aims higher, so that a few checks are sure to end the search.
    for (let margin = 0; !found?.passes; margin = 4 * margin + (this.checks.length < usualChecks ? 0.5 : DOUBT)) {
      const candidate = this.cheapest(catalogue, target + margin, Infinity);
      found = this.check(candidate ?? largest);
      if (!candidate && !found.passes) return found;
    }
    // Buying everything is no answer to stop at, however long a check takes.
    const mostChecks = Math.max(usualChecks, found.candidate === largest ? this.checks.length + 2 : 0);
    while (this.checks.length < mostChecks) {
      const cost = found.candidate.cost * (1 - SAVING_WORTH_SEEKING);
      for (const option of this.options) option.candidates(found.candidate.purchase, cost);
      const candidate = this.cheapest(catalogue, target, cost) ?? this.likeliest(catalogue, cost);
      if (!candidate) break;
      const check = this.check(candidate);
      if (check.passes) found = check;
    }
    return found;
  }

  private check(candidate: Candidate): Check {
    const { target, weeks, confidence } = this.objective;
    const plan = candidate.option.planOf(candidate);
    const guests = plan.forecast.after(weeks);
    const passes = guests.chanceOfAtLeast(target) >= confidence;
    const quantile = guests.quantile(1 - confidence);
    const reached = passes ? Math.max(target, quantile) : Math.min(target - 1, quantile);
    const check = { ...plan, candidate, passes, error: reached + 0.5 - candidate.schedule.guests };
    this.checks.push(check);
    return check;
  }

  /** It is no use if it buys no more than one that failed. */
  private seemsToReach(candidate: Candidate, guests: number): boolean {
    const isHopeless = (check: Check): boolean => !check.passes && isWithin(candidate, check.candidate);
    return this.reachOf(candidate) >= guests && !this.checks.some(isHopeless);
  }

  /** Its estimate, corrected by the check that is most like it. */
  private reachOf(candidate: Candidate): number {
    const likeness = ({ candidate: { purchase, schedule } }: Check): number =>
      -Math.abs(purchase.cost - candidate.purchase.cost) - Math.abs(schedule.cost - candidate.schedule.cost);
    return candidate.schedule.guests + (bestOf(this.checks, likeness)?.error ?? 0);
  }

  /** Of those under the ceiling that seem to fall just short, the nearest. */
  private likeliest(catalogue: Catalogue, ceiling: number): Candidate | undefined {
    const least = this.objective.target - DOUBT;
    if (!this.cheapest(catalogue, least, ceiling)) return undefined;
    const known = this.options.flatMap((option) => option.known);
    const near = known.filter((candidate) => candidate.cost < ceiling && this.seemsToReach(candidate, least));
    return bestOf(near, (candidate) => this.reachOf(candidate));
  }

  /**
   * The cheapest under the ceiling that seems to reach so many guests. More capacity never needs more marketing, so
   * the purchases between two cost at least the next after the smaller, plus the marketing of the larger, plus
   * the gate money that the smaller gives up.
   */
  private cheapest(catalogue: Catalogue, guests: number, ceiling: number): Candidate | undefined {
    let found: Candidate | undefined;
    const consider = (candidates: readonly Candidate[]): { marketing: number; gateLoss: number } => {
      const candidate = candidates.find((each) => this.seemsToReach(each, guests));
      if (candidate && candidate.cost < (found?.cost ?? ceiling)) found = candidate;
      const gateLoss = (candidate ?? candidates.at(-1))?.schedule.gateLoss ?? 0;
      return { marketing: candidate?.schedule.cost ?? Infinity, gateLoss };
    };
    const tryOut = (option: FeeOption, purchase: Purchase): ReturnType<typeof consider> =>
      consider(option.candidates(purchase, found?.cost ?? ceiling));
    const ranges: Range[] = [];
    const addRange = (range: Omit<Range, "next">, above: number): void => {
      if (above < range.most) ranges.push({ ...range, next: catalogue.cheapest(above + 1) });
    };
    for (const option of this.options) {
      consider(option.known.filter(({ cost }) => cost < ceiling).sort((a, b) => a.cost - b.cost));
      const { gateLoss } = tryOut(option, catalogue.cheapest(0));
      const { marketing } = tryOut(option, catalogue.cheapest(catalogue.mostBonus));
      addRange({ option, most: catalogue.mostBonus - 1, marketing, gateLoss }, 0);
    }
    const leastCost = ({ option, next, marketing, gateLoss }: Range): number =>
      option.costWith(next.cost + marketing + gateLoss);
    for (;;) {
      const range = bestOf(ranges, (each) => -leastCost(each));
      if (!range || leastCost(range) >= (found?.cost ?? ceiling) * (1 - SAVING_WORTH_SEEKING)) return found;
      ranges.splice(ranges.indexOf(range), 1);
      const middle = Math.floor((Math.min(range.most, range.next.bonus) + range.most) / 2);
      const purchase = catalogue.cheapest(middle);
      const { marketing, gateLoss } = tryOut(range.option, purchase);
      if (range.next.bonus < middle) ranges.push({ ...range, most: middle - 1, marketing });
      addRange({ ...range, gateLoss }, purchase.bonus);
    }
  }
}

/** Whether one candidate buys nothing that the other does not. */
function isWithin(one: Candidate, other: Candidate): boolean {
  return (
    one.option === other.option &&
    one.purchase.bonus <= other.purchase.bonus &&
    one.schedule.drives.every(({ campaign, from }) =>
      other.schedule.drives.some((drive) => drive.campaign === campaign && drive.from <= from),
    )
  );
}
