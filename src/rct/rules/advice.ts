import { type Action, Timeline } from "./actions";
import { admitted, campaignStream, feesBeforeDrops, monthlyTakings, ownStream } from "./admissions";
import { type Campaign, CAMPAIGNS } from "./data/campaigns";
import { Forecast } from "./forecast/forecast";
import { isDependable, isOffered } from "./offers";
import { type Park, withoutBadAwards, withRides } from "./park";
import { buildAction } from "./plan/builds";
import { type Expansion, expansionFor } from "./plan/expansion";
import type { Lineup, Ride } from "./rides";
import { awardCount, FULL_RATING, isOverCapacity, thresholdOf } from "./threshold";
import { arrivals, FRAMES, WEEKS_PER_MONTH } from "./time";
import { CASH_MACHINE, handymenFor, lacksCashMachine, mechanicsFor, pathFor, stallsFor } from "./upkeep";

export type Change =
  | { kind: "rating"; from: number; to: number }
  | ({ kind: "capacity"; isFull: boolean } & Expansion)
  /** `turnedAway` is the share of the guests who cannot pay. */
  | { kind: "fee"; from: number; to: number; turnedAway: number; turnedAwayPerMonth: number }
  | { kind: "rides"; idle: readonly Ride[] }
  | { kind: "awards"; count: number }
  /** `discount` is how much less than the fee its guests pay. */
  | { kind: "campaign"; campaign: Campaign; discount: number }
  /** Their steps say how many. */
  | { kind: "hire" | "stalls" | "path" | "cashMachine" }
  /** `leaving` and `mostArriving` are guests a month. */
  | { kind: "stay"; to: number; leaving: number; mostArriving: number }
  | { kind: "nothing" };

export interface Advice {
  change: Change;
  /** The change as actions. It has none if it is a change to the park's own record or its rides. */
  steps: readonly Action[];
  /** After the change. */
  threshold: number;
  /** Neither gain has a figure where the forecast does not know the change. */
  extraGuestsPerMonth: number | undefined;
  /** What the change adds to the forecast for `MONTHS_AHEAD`, where there is one. */
  extraGuestsLater: number | undefined;
}

interface Proposal {
  change: Change;
  steps?: Action[];
  changed?: Park;
  hasNoFigure?: boolean;
}

export const MONTHS_AHEAD = 8;
export const WEEKS_AHEAD = MONTHS_AHEAD * WEEKS_PER_MONTH;
/** One for each kind of change, and two for the two kinds of staff. */
const MOST_ADVICE = 12;
/** Sheets from before there were labels for staff and paths leave room for only this many rows a park. */
const MOST_WITHOUT_UPKEEP = 6;

/** Each single change that brings more guests, best first. Each is judged by calculating the changed park. */
export function advise(plan: Park, lineup: Lineup | undefined, isForecast: boolean): Advice[] {
  const park = withRides(plan, lineup);
  const guestsLater = (start: Park, steps: readonly Action[]): number =>
    new Forecast(start, steps).after(WEEKS_AHEAD).expected;
  const [now, later] = [monthlyTakings(park).guests, isForecast ? guestsLater(park, []) : undefined];
  function judge({ change, steps = [], changed = park, hasNoFigure }: Proposal): Advice {
    const after = new Timeline(changed, steps).during(0);
    return {
      change,
      steps,
      threshold: thresholdOf(after),
      extraGuestsPerMonth: hasNoFigure ? undefined : monthlyTakings(after).guests - now,
      extraGuestsLater: hasNoFigure || later === undefined ? undefined : guestsLater(changed, steps) - later,
    };
  }

  const proposals = [
    higherRating(park),
    moreCapacity(park),
    lowerFee(park),
    lineup && openRides(plan, lineup),
    loseAwards(park),
    bestCampaign(park),
    longerStay(park),
    ...upkeep(park, later ?? park.guests),
  ];
  const gainOf = (advice: Advice): number => advice.extraGuestsLater ?? advice.extraGuestsPerMonth ?? -Number.MAX_VALUE;
  const helpful = proposals
    .flatMap((proposal) => (proposal ? judge(proposal) : []))
    .filter(isWorthSaying)
    .sort((a, b) => gainOf(b) - gainOf(a));
  const knowsUpkeep = Math.min(park.handymen, park.mechanics, park.pathTiles) < Infinity;
  const excess = helpful.length - (knowsUpkeep ? MOST_ADVICE : MOST_WITHOUT_UPKEEP);
  const weakest = excess > 0 ? helpful.filter(({ change }) => !isWarning(change)).slice(-excess) : [];
  if (helpful.length === 0) return [judge({ change: { kind: "nothing" } })];
  return helpful.filter((advice) => !weakest.includes(advice));
}

/** These name a cause that the player must know of, however little mending it alone would bring. */
function isWarning(change: Change): boolean {
  if (change.kind === "fee") return change.turnedAway > 0;
  return ["stay", "hire", "stalls", "path", "cashMachine"].includes(change.kind);
}

function isWorthSaying({ change, extraGuestsPerMonth = 0, extraGuestsLater }: Advice): boolean {
  if (isWarning(change) && extraGuestsPerMonth >= 0) return true;
  if (extraGuestsLater !== undefined) return extraGuestsLater >= 0.5;
  return extraGuestsPerMonth > 0 || change.kind === "capacity";
}

function upkeep(park: Park, guests: number): Proposal[] {
  const short: Required<Omit<Proposal, "changed">>[] = [
    { change: { kind: "hire" }, steps: handymenFor(park, guests), hasNoFigure: park.handymen > 0 },
    { change: { kind: "stalls" }, steps: stallsFor(park, guests), hasNoFigure: false },
    { change: { kind: "hire" }, steps: mechanicsFor(park), hasNoFigure: true },
    { change: { kind: "path" }, steps: pathFor(park, guests), hasNoFigure: true },
  ];
  const proposals = short.filter(({ steps }) => steps.length > 0);
  if (!lacksCashMachine(park)) return proposals;
  const steps = park.buildable.includes(CASH_MACHINE) ? [buildAction({ type: CASH_MACHINE, count: 1 })] : [];
  return [...proposals, { change: { kind: "cashMachine" }, steps, hasNoFigure: true }];
}

function higherRating({ rating }: Park): Proposal | undefined {
  if (rating >= FULL_RATING) return undefined;
  return {
    change: { kind: "rating", from: rating, to: FULL_RATING },
    steps: [{ week: 0, kind: "rating", amount: FULL_RATING }],
  };
}

function moreCapacity(park: Park): Proposal | undefined {
  const found = expansionFor(park, MONTHS_AHEAD);
  return (
    found && { change: { kind: "capacity", isFull: isOverCapacity(park), ...found.expansion }, steps: found.steps }
  );
}

function lowerFee(park: Park): Proposal | undefined {
  const to = feesBeforeDrops(park)[0]!;
  if (park.fee <= to) return undefined;
  const { threshold, canPay } = ownStream(park);
  const turnedAway = 1 - canPay;
  const turnedAwayPerMonth = turnedAway * arrivals(threshold, FRAMES.month);
  return {
    change: { kind: "fee", from: park.fee, to, turnedAway, turnedAwayPerMonth },
    steps: [{ week: 0, kind: "fee", amount: to }],
  };
}

function openRides(plan: Park, lineup: Lineup): Proposal | undefined {
  if (lineup.idle.length === 0) return undefined;
  return { change: { kind: "rides", idle: lineup.idle }, changed: withRides(plan, lineup.withIdleOpen()) };
}

function loseAwards(park: Park): Proposal | undefined {
  const changed = withoutBadAwards(park);
  const count = awardCount(park) - awardCount(changed);
  return count > 0 ? { change: { kind: "awards", count }, changed } : undefined;
}

/** Of those offered and not running, the one that gets the most guests in, and then the cheapest. */
function bestCampaign(park: Park): Proposal | undefined {
  const guestsFrom = (campaign: Campaign): number => admitted(campaignStream(park, campaign), FRAMES.week);
  const [campaign] = CAMPAIGNS.filter(
    (other) => isOffered(park, other) && isDependable(park, other) && !park.campaigns.includes(other),
  ).sort((a, b) => guestsFrom(b) - guestsFrom(a) || a.weeklyCost - b.weeklyCost);
  return (
    campaign && {
      change: { kind: "campaign", campaign, discount: park.fee - campaignStream(park, campaign).fee },
      steps: [{ week: 0, kind: "campaign", what: campaign, amount: WEEKS_AHEAD }],
    }
  );
}

/** Where the park would shrink even with every other fault mended. Without handymen, that is the fault to name. */
function longerStay(park: Park): Proposal | undefined {
  if (park.handymen === 0) return undefined;
  const ideal = { ...withoutBadAwards(park), rating: FULL_RATING, capacity: Infinity, fee: 0 };
  const [leaving, mostArriving] = [
    (park.guests + park.heading) / park.stay,
    arrivals(thresholdOf(ideal), FRAMES.month),
  ];
  if (leaving <= mostArriving) return undefined;
  const to = 2 * park.stay;
  return { change: { kind: "stay", to, leaving, mostArriving }, changed: { ...park, stay: to } };
}
