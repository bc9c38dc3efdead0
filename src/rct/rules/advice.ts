import { type Action, Timeline } from "./actions";
import { admitted, campaignStream, highestHarmlessFee, monthlyTakings, ownStream } from "./admissions";
import { type Campaign, CAMPAIGNS } from "./data/campaigns";
import { Forecast } from "./forecast/forecast";
import { isOffered, type Park, withoutBadAwards, withRides } from "./park";
import { type Expansion, expansionFor } from "./plan/expansion";
import type { Lineup, Ride } from "./rides";
import { awardCount, FULL_RATING, isOverCapacity, thresholdOf } from "./threshold";
import { arrivals, FRAMES, WEEKS_PER_MONTH } from "./time";

export type Change =
  | { kind: "rating"; from: number; to: number }
  | ({ kind: "capacity"; isFull: boolean } & Expansion)
  /** `turnedAway` is the share of the guests who cannot pay. */
  | { kind: "fee"; from: number; to: number; turnedAway: number; turnedAwayPerMonth: number }
  | { kind: "rides"; idle: readonly Ride[] }
  | { kind: "awards"; count: number }
  | { kind: "campaign"; campaign: Campaign }
  /** `leaving` and `mostArriving` are guests a month. */
  | { kind: "stay"; to: number; leaving: number; mostArriving: number }
  | { kind: "nothing" };

export interface Advice {
  change: Change;
  /** The change as actions. It has none if it is a change to the park's own record or its rides. */
  steps: readonly Action[];
  /** After the change. */
  threshold: number;
  extraGuestsPerMonth: number;
  /** What the change adds to the forecast for `MONTHS_AHEAD`, where there is one. */
  extraGuestsLater: number | undefined;
}

interface Proposal {
  change: Change;
  steps?: Action[];
  changed?: Park;
}

export const MONTHS_AHEAD = 8;
const WEEKS_AHEAD = MONTHS_AHEAD * WEEKS_PER_MONTH;
/** Sheets leave room for this many rows a park below the formula. */
const MOST_ROWS = 6;

/** Each single change that brings more guests, best first. Each is judged by calculating the changed park. */
export function advise(plan: Park, lineup: Lineup | undefined, isForecast: boolean): Advice[] {
  const park = withRides(plan, lineup);
  const guestsLater = (start: Park, steps: readonly Action[]): number =>
    new Forecast(start, steps).after(WEEKS_AHEAD).expected;
  const [now, later] = [monthlyTakings(park).guests, isForecast ? guestsLater(park, []) : undefined];
  function judge({ change, steps = [], changed = park }: Proposal): Advice {
    const after = new Timeline(changed, steps).during(0);
    return {
      change,
      steps,
      threshold: thresholdOf(after),
      extraGuestsPerMonth: monthlyTakings(after).guests - now,
      extraGuestsLater: later === undefined ? undefined : guestsLater(changed, steps) - later,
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
  ];
  const gainOf = (advice: Advice): number => advice.extraGuestsLater ?? advice.extraGuestsPerMonth;
  const helpful = proposals
    .flatMap((proposal) => (proposal ? judge(proposal) : []))
    .filter(isWorthSaying)
    .sort((a, b) => gainOf(b) - gainOf(a));
  const weakest = helpful.filter(({ change }) => !isWarning(change)).at(-1);
  if (helpful.length > MOST_ROWS) return helpful.filter((advice) => advice !== weakest);
  return helpful.length > 0 ? helpful : [judge({ change: { kind: "nothing" } })];
}

/** These name a cause that the player must know of, however little mending it alone would bring. */
function isWarning(change: Change): boolean {
  return change.kind === "stay" || (change.kind === "fee" && change.turnedAway > 0);
}

function isWorthSaying({ change, extraGuestsPerMonth, extraGuestsLater }: Advice): boolean {
  if (isWarning(change) && extraGuestsPerMonth >= 0) return true;
  if (extraGuestsLater !== undefined) return extraGuestsLater >= 0.5;
  return extraGuestsPerMonth > 0 || change.kind === "capacity";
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
  const to = highestHarmlessFee(park);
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
  const [campaign] = CAMPAIGNS.filter((other) => isOffered(park, other) && !park.campaigns.includes(other)).sort(
    (a, b) => guestsFrom(b) - guestsFrom(a) || a.weeklyCost - b.weeklyCost,
  );
  return (
    campaign && {
      change: { kind: "campaign", campaign },
      steps: [{ week: 0, kind: "campaign", what: campaign, amount: WEEKS_AHEAD }],
    }
  );
}

/** Where the park would shrink even with every other fault mended. */
function longerStay(park: Park): Proposal | undefined {
  const ideal = { ...withoutBadAwards(park), rating: FULL_RATING, capacity: Infinity, fee: 0 };
  const [leaving, mostArriving] = [
    (park.guests + park.heading) / park.stay,
    arrivals(thresholdOf(ideal), FRAMES.month),
  ];
  if (leaving <= mostArriving) return undefined;
  const to = 2 * park.stay;
  return { change: { kind: "stay", to, leaving, mostArriving }, changed: { ...park, stay: to } };
}
