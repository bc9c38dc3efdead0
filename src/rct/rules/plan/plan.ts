import { type Action, inOrder, Timeline } from "../actions";
import type { Forecast } from "../forecast/forecast";
import { chargesEntry } from "../park";
import { handymenFor, pathFor, stallsFor } from "../upkeep";
import { Catalogue, choicesOfTypes } from "./builds";
import { FeeOption, feesToTry, type Groundwork, type Objective, type Plan } from "./options";
import { type Check, Search } from "./search";

interface Request extends Objective {
  mostOfType: number;
  /** Not where the fee limit is unknown. */
  maySetFee: boolean;
}

/** The best failing plan leaves room for so many guests more than it can hope for. */
const SPARE_CAPACITY = 100;

/**
 * A cheapest plan that the forecast confirms, on top of the actions of `decided`. Where none is enough it is the best
 * there is, and `failed` is the check of buying everything.
 */
export function cheapestPlan(decided: Forecast, request: Request): Plan & { failed?: Check } {
  const { target, weeks, confidence, maySetFee } = request;
  if (decided.goalChance(target, weeks) >= confidence) return { forecast: decided, gateGivenUp: 0 };

  const { park } = decided;
  const isFeeDecided = decided.actions.some(({ kind, week }) => kind === "fee" && week === 0);
  const fees = [park.fee, ...(maySetFee && chargesEntry(park) && !isFeeDecided ? feesToTry(park) : [])];
  const groundwork = groundworkFor(decided, target, weeks);
  const options = fees.map((fee) => new FeeOption(groundwork, request, fee));
  const search = new Search(request, options);
  let check: Check | undefined;
  for (const catalogue of cataloguesFor(groundwork, request)) {
    check = search.run(catalogue);
    if (check.passes) return check;
  }
  return { ...withoutWaste(decided, request, check!), failed: check };
}

/** Mechanics are left to each purchase, since its rides need them too. */
function groundworkFor({ park, actions: decided }: Forecast, guests: number, weeks: number): Groundwork {
  const timeline = new Timeline(park, decided);
  const now = timeline.during(0);
  const needed = [handymenFor, stallsFor, pathFor].flatMap((stepsFor) => stepsFor(now, guests));
  if (timeline.atDeadline(weeks).rating >= park.minRating) return { park, decided, needed };
  // The rating is raised at once, or else just after the last decided step that would lower it again.
  const lowering = inOrder(decided).filter(({ kind, week }) => kind === "rating" && week < Math.max(1, weeks));
  const raise: Action = { week: lowering.at(-1)?.week ?? 0, kind: "rating", amount: park.minRating };
  return { park, decided, needed: [...needed, raise] };
}

function cataloguesFor({ park, decided, needed }: Groundwork, { weeks, mostOfType }: Request): Catalogue[] {
  const timeline = new Timeline(park, [...decided, ...needed]);
  const start = { ...timeline.during(0), open: timeline.atDeadline(weeks).open };
  return choicesOfTypes(park).map((types) => new Catalogue(start, types, mostOfType, weeks));
}

/** The plan that buys everything, less the staff and the rides for guests who would never come. */
function withoutWaste(decided: Forecast, request: Request, { candidate, forecast }: Check): Plan {
  const { park } = decided;
  const hopedFor = Math.min(request.target, forecast.after(request.weeks).quantile(0.95));
  const groundwork = groundworkFor(decided, hopedFor, request.weeks);
  const catalogues = cataloguesFor(groundwork, request);
  const wanted = Math.max(0, Math.max(park.guests, hopedFor) + SPARE_CAPACITY - catalogues[0]!.park.capacity);
  const bonus = Math.min(wanted, catalogues.at(-1)!.mostBonus);
  const purchase = catalogues.find(({ mostBonus }) => mostBonus >= bonus)!.cheapest(bonus);
  const option = new FeeOption(groundwork, request, candidate.option.fee);
  return option.planOf(option.withEveryCampaign(purchase));
}
