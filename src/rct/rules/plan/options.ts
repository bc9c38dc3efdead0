import { memoized } from "../../../math/memoized";
import { type Action, costOf, hire, inOrder, MECHANIC, Timeline, withBonus } from "../actions";
import { campaignStream, feesBeforeDrops, ownStream, pursesOf } from "../admissions";
import { CAMPAIGNS } from "../data/campaigns";
import { Forecast } from "../forecast/forecast";
import { isDependable, VOUCHER_FEES } from "../offers";
import type { Park } from "../park";
import { MAX_RATING } from "../rating";
import type { Purchase } from "./builds";
import { Marketing, type Schedule } from "./marketing";

export interface Objective {
  target: number;
  weeks: number;
  /** The chance with which it is to be met. */
  confidence: number;
}

/** What every candidate starts from. */
export interface Groundwork {
  park: Park;
  /** The player's own steps. */
  decided: readonly Action[];
  /** The rating and the upkeep. */
  needed: readonly Action[];
}

/** One way to meet an objective. */
export interface Candidate {
  option: FeeOption;
  purchase: Purchase;
  schedule: Schedule;
  /** What it is ranked by: dollars, with the gate money given up, and a little more if it changes the fee. */
  cost: number;
}

export interface Plan {
  /** Its actions are the decided ones and then the plan's own. */
  forecast: Forecast;
  /** In dollars: what its guests pay less than today's fee. */
  gateGivenUp: number;
}

/** A fee is changed only to save more than this share. */
const RELUCTANCE = 0.01;
/** A raised fee leaves every guest this much, $20. The forecast does not know that one who runs out of cash goes home. */
const POCKET_MONEY = 200;

/** The other fees that a plan may set, the nearest first, without those that are no better than a nearer one. */
export function feesToTry(park: Park): number[] {
  // Guests who paid to enter value rides at a quarter, and so would refuse the present prices.
  if (park.fee === 0 && park.hasPricedRides) return [];
  const lower = feesBeforeDrops(park).filter((fee) => fee < park.fee);
  // At twice today's fee a half-price voucher gives up nothing at the gate.
  // The fee limit falls as rides age or break down, which the forecast does not know, so half of it is kept spare.
  const highest = Math.min(Math.floor(park.feeLimit / 2), pursesOf(park)[0]! - POCKET_MONEY, park.rules.mostFee);
  const doubled = Math.min(2 * park.fee, highest);
  const higher = doubled > park.fee && !park.hasPricedRides ? [doubled] : [];
  const distance = (fee: number): number => Math.abs(fee - park.fee);
  const fees = [park.fee, ...lower, ...higher, VOUCHER_FEES.freeEntry, VOUCHER_FEES.halfPriceEntry];
  fees.sort((a, b) => distance(a) - distance(b));
  const merits = fees.map((fee) => meritsOf(park, fee));
  const isBeaten = (index: number): boolean =>
    merits.slice(0, index).some((nearer) => nearer.every((merit, at) => merit >= merits[index]![at]!));
  return fees.filter((_, index) => index > 0 && !isBeaten(index));
}

/** All that a fee changes: how many the park and each campaign get in, and how much of today's fee they pay. */
function meritsOf(today: Park, fee: number): number[] {
  const park = { ...today, fee, rating: MAX_RATING, guests: 0, heading: 0 };
  const streams = [ownStream(park), ...CAMPAIGNS.map((campaign) => campaignStream(park, campaign))];
  return [
    ...streams.flatMap((stream) => [stream.threshold * stream.canPay, Math.min(today.fee, stream.fee)]),
    ...CAMPAIGNS.map((campaign) => Number(isDependable(park, campaign))),
  ];
}

/** One entrance fee to try, and the candidates that go with it. */
export class FeeOption {
  private readonly opening: Action[];
  private readonly openingCost: number;
  private readonly candidatesByBonus = new Map<number, { candidates: Candidate[]; ceiling: number }>();

  constructor(
    private readonly groundwork: Groundwork,
    private readonly objective: Objective,
    readonly fee: number,
  ) {
    const { park, needed } = groundwork;
    this.opening = fee === park.fee ? [...needed] : [...needed, { week: 0, kind: "fee", amount: fee }];
    this.openingCost = costOf(needed, park, objective.weeks);
  }

  /** Those that have been worked out so far. */
  get known(): Candidate[] {
    return [...this.candidatesByBonus.values()].flatMap(({ candidates }) => candidates);
  }

  /** Those whose marketing costs less than `ceiling`, and maybe more. The least marketing first. */
  candidates(purchase: Purchase, ceiling: number): Candidate[] {
    const known = this.candidatesByBonus.get(purchase.bonus);
    if (known && known.ceiling >= ceiling) return known.candidates;
    // A plan that fails its check raises the ceiling a little.
    const roomy = 1.2 * ceiling;
    const change = (park: Park): Park => withBonus(park, purchase.bonus);
    const schedules = this.marketingWith(purchase).schedules(change, roomy - this.openingCost);
    const candidates = schedules.map((schedule) => this.candidate(purchase, schedule));
    this.candidatesByBonus.set(purchase.bonus, { candidates, ceiling: roomy });
    return candidates;
  }

  /** What a candidate is ranked by, given the cost of its purchase and of its guests. */
  costWith(cost: number): number {
    const change = Math.abs(this.fee - this.groundwork.park.fee);
    return (this.openingCost + cost) * (1 + RELUCTANCE * Math.sign(change)) + change / 1e5;
  }

  /** `change` is for asking what else would help. */
  withEveryCampaign(purchase: Purchase, change = (park: Park): Park => park): Candidate {
    const schedule = this.marketingWith(purchase).withEveryCampaign((park) => change(withBonus(park, purchase.bonus)));
    return this.candidate(purchase, schedule);
  }

  planOf({ purchase, schedule }: Candidate): Plan {
    const { park, decided } = this.groundwork;
    const steps = joined([...hire(MECHANIC, purchase.mechanics), ...this.opening, ...purchase.builds]);
    const runs = schedule.drives.flatMap((drive) => this.marketingWith(purchase).runsOf(drive));
    return {
      forecast: new Forecast(park, inOrder([...decided, ...steps, ...runs])),
      gateGivenUp: Math.round(schedule.cost + schedule.gateLoss - costOf(runs, park, this.objective.weeks)),
    };
  }

  /** A park's first ride opens the campaigns that promote one. */
  private marketingWith({ rides }: Purchase): Marketing {
    const { listsRides, open } = this.groundwork.park;
    return this.marketing(rides > 0 && listsRides && !open.ride);
  }

  private readonly marketing = memoized((hasFirstRide: boolean): Marketing => {
    const { park, decided } = this.groundwork;
    const start = hasFirstRide ? { ...park, open: { ...park.open, ride: 1 } } : park;
    const timeline = new Timeline(start, [...decided, ...this.opening]);
    return new Marketing(timeline, this.objective.weeks, this.objective.confidence);
  });

  private candidate(purchase: Purchase, schedule: Schedule): Candidate {
    return { option: this, purchase, schedule, cost: this.costWith(purchase.cost + schedule.cost + schedule.gateLoss) };
  }
}

/** A stall may be both needed and bought for its capacity, and is then one step. */
function joined(steps: readonly Action[]): Action[] {
  const byThing = new Map<unknown, Action>();
  for (const step of steps) {
    const thing = step.what ?? step.kind;
    byThing.set(thing, { ...step, amount: step.amount + (byThing.get(thing)?.amount ?? 0) });
  }
  return [...byThing.values()];
}
