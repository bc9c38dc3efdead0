import { admitted, campaignStream, monthlyTakings } from "./admissions";
import { type Campaign, CAMPAIGNS } from "./data/campaigns";
import { isOwnFigure, type Park, withRides } from "./park";
import { DIFFICULT_CEILING, type Lineup, MAX_CAPACITY, type Ride } from "./rides";
import { FULL_RATING, thresholdOf } from "./threshold";
import { FRAMES } from "./time";

export type Action =
  | { kind: "rating"; from: number; to: number }
  /** `pastCeiling` is the part of `amount` that only the difficult bonus can give. */
  | { kind: "capacity"; amount: number; pastCeiling: number }
  | { kind: "fee"; from: number; to: number }
  | { kind: "rides"; idle: readonly Ride[] }
  | { kind: "awards"; count: number }
  | { kind: "campaign"; campaign: Campaign }
  | { kind: "nothing" };

interface Advice {
  action: Action;
  /** After the change. */
  threshold: number;
  extraGuestsPerMonth: number;
}

type Change = [action: Action, after: Park];

/** Each single change that brings more guests in, best first. Each is judged by calculating the changed park. */
export function advise(plan: Park, lineup: Lineup | undefined): Advice[] {
  const park = withRides(plan, lineup);
  const { rating, fee, feeLimit, badAwards, awards } = park;
  const goodOnes = awards.filter(({ good }) => good);
  const changes: (Change | undefined)[] = [
    [
      { kind: "rating", from: rating, to: FULL_RATING },
      { ...park, rating: FULL_RATING },
    ],
    moreCapacity(park, isOwnFigure(plan.capacity) ? undefined : lineup),
    fee > feeLimit
      ? [
          { kind: "fee", from: fee, to: feeLimit },
          { ...park, fee: feeLimit },
        ]
      : undefined,
    lineup && [{ kind: "rides", idle: lineup.idle }, withRides(plan, lineup.allOpen())],
    [
      { kind: "awards", count: badAwards + awards.length - goodOnes.length },
      { ...park, badAwards: 0, awards: goodOnes },
    ],
    bestCampaign(park),
  ];

  const guestsNow = monthlyTakings(park).guests;
  const judge = ([action, after]: Change): Advice => ({
    action,
    threshold: thresholdOf(after),
    extraGuestsPerMonth: monthlyTakings(after).guests - guestsNow,
  });
  const helpful = changes
    .flatMap((change) => (change ? judge(change) : []))
    .filter(({ extraGuestsPerMonth }) => extraGuestsPerMonth > 0)
    .sort((a, b) => b.extraGuestsPerMonth - a.extraGuestsPerMonth);
  return helpful.length > 0 ? helpful : [judge([{ kind: "nothing" }, park])];
}

/** Enough for every guest. Without the rides that make up the capacity, all of it is taken for ordinary bonuses. */
function moreCapacity(park: Park, lineup: Lineup | undefined): Change | undefined {
  const capacity = Math.min(MAX_CAPACITY, park.guests + park.heading);
  const amount = capacity - park.capacity;
  if (amount <= 0) return undefined;
  const ordinary = lineup?.totals(park.rules).bonus ?? park.capacity;
  const room = park.difficult ? Math.max(0, DIFFICULT_CEILING - ordinary) : Infinity;
  return [
    { kind: "capacity", amount, pastCeiling: Math.max(0, amount - room) },
    { ...park, capacity },
  ];
}

/** Of those not running, the one that gets the most guests in, and then the cheapest. */
function bestCampaign(park: Park): Change | undefined {
  const guestsFrom = (campaign: Campaign): number => admitted(campaignStream(park, campaign), FRAMES.week);
  const [campaign] = CAMPAIGNS.filter((other) => !park.campaigns.includes(other)).sort(
    (a, b) => guestsFrom(b) - guestsFrom(a) || a.weeklyCost - b.weeklyCost,
  );
  return (
    campaign && [
      { kind: "campaign", campaign },
      { ...park, campaigns: [...park.campaigns, campaign] },
    ]
  );
}
