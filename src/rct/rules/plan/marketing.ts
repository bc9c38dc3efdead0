import { checkDeadline } from "../../../math/deadline";
import { type Action, costOf, type Timeline } from "../actions";
import { admitted, campaignStream } from "../admissions";
import { type Campaign, CAMPAIGNS } from "../data/campaigns";
import { isDependable, isOffered, SHORTEST_RUN } from "../offers";
import type { Park } from "../park";
import { FRAMES } from "../time";
import { Flow, startOf } from "./estimate";
import { type Drive, merged, Schedule, unbeaten } from "./schedule";

/** Weeks that the search takes as one. Its lists have an entry for each campaign. */
interface Stage {
  from: number;
  weeks: number;
  park: Park;
  /** The guests that the campaign would add each week. */
  gains: number[];
  /** The gate money that it would give up, in dollars, from this stage on. */
  losses: number[];
  /** Of a drive from this stage on, with that. */
  costs: number[];
  /** A bit for each campaign that brings as many guests for as little from here on, and so should start no later. */
  betters: number[];
  /** In dollars, how far the fee is below today's. */
  feeCut: number;
}

/** A stage is about this share of the time from it to the deadline, and at least a week. */
const STAGE_SHARE = 1 / 16;
/** So many of the park's last changes start a stage of their own. */
const CHANGES_HEEDED = 24;

/** Finds the best campaigns to buy before a deadline, beside those that run anyway. */
export class Marketing {
  private readonly stages: Stage[] = [];

  constructor(
    private readonly timeline: Timeline,
    private readonly weeks: number,
    private readonly confidence: number,
  ) {
    for (const from of stageStarts(timeline, weeks)) this.stages.unshift(this.stageBefore(from, this.stages[0]));
  }

  /** The runs to buy for a drive: they fill the weeks in which its campaign would not be running. */
  runsOf({ campaign, from }: Drive): Action[] {
    const runs: Action[] = [];
    const isLastFreeWeek = this.isFree(campaign, from) && !this.isFree(campaign, from + 1);
    for (let week = isLastFreeWeek ? from - 1 : from; week < this.weeks; week++) {
      let end = week;
      while (end < this.weeks && this.isFree(campaign, end)) end++;
      // The last run may go on past the deadline.
      if (end > week) runs.push({ week, kind: "campaign", what: campaign, amount: Math.max(end - week, SHORTEST_RUN) });
      week = end;
    }
    return runs;
  }

  /** Every useful campaign throughout, in the park as `change` leaves it. */
  withEveryCampaign(change: (park: Park) => Park): Schedule {
    let schedule = new Schedule(startOf(this.timeline.start));
    CAMPAIGNS.forEach((campaign, index) => {
      const first = this.stages.find(({ gains }) => gains[index]! > 0);
      if (first) schedule = schedule.plus({ campaign, from: first.from }, first.costs[index]!);
    });
    for (const stage of this.stages) advance([schedule], new Flow(change(stage.park), this.confidence), stage, ~0);
    return schedule;
  }

  /**
   * For each cost up to `ceiling`, the schedule that reaches the most guests, cheapest first. Stage by stage it keeps, for each set of
   * campaigns under way, those that no cheaper one with that set beats.
   */
  schedules(change: (park: Park) => Park, ceiling: number): Schedule[] {
    const bySet: Schedule[][] = [[new Schedule(startOf(this.timeline.start))]];
    let flow: Flow | undefined;
    this.stages.forEach((stage, place) => {
      const { from, park, gains, costs, betters } = stage;
      checkDeadline();
      if (!flow || park !== this.stages[place - 1]?.park) flow = new Flow(change(park), this.confidence);
      for (let set = 0; set < bySet.length; set++) {
        const schedules = bySet[set];
        if (!schedules) continue;
        CAMPAIGNS.forEach((campaign, index) => {
          if (set & (1 << index) || betters[index]! & ~set || gains[index] === 0) return;
          const larger = set | (1 << index);
          const affordable = schedules.filter(({ cost }) => cost + costs[index]! <= ceiling);
          if (affordable.length > 0)
            bySet[larger] = merged(bySet[larger] ?? [], affordable, { campaign, from }, costs[index]!);
        });
        advance(schedules, flow, stage, set);
      }
    });
    return unbeaten(bySet.flat());
  }

  /** Whether a run can be bought for the week. A single week between two runs is too short for one. */
  private isFree(campaign: Campaign, week: number): boolean {
    const isIdle = (at: number): boolean => {
      const park = at >= 0 && this.timeline.during(at);
      return park && !park.campaigns.includes(campaign) && isOffered(park, campaign) && isDependable(park, campaign);
    };
    return isIdle(week) && (isIdle(week - 1) || isIdle(week + 1));
  }

  private stageBefore(from: number, next: Stage | undefined): Stage {
    const weeks = (next?.from ?? this.weeks) - from;
    const middle = from + Math.floor(weeks / 2);
    const park = this.timeline.during(middle);
    const lossAt = (fee: number): number => Math.max(0, this.timeline.start.fee - fee) / 10;
    const offers = CAMPAIGNS.map((campaign, index) => {
      const stream = campaignStream(park, campaign);
      const gain = this.isFree(campaign, middle) ? admitted(stream, FRAMES.week) : 0;
      const weeklyLoss = gain * lossAt(stream.fee);
      const loss = weeks * weeklyLoss + (next?.losses[index] ?? 0);
      const cost = loss + costOf(this.runsOf({ campaign, from }), park, this.weeks);
      return { gain, loss, cost, weeklyCost: campaign.weeklyCost + weeklyLoss };
    });
    const betters = offers.map(({ gain, weeklyCost }, index) => {
      const bits = offers.map((other, at) => {
        const [lead, saving] = [other.gain - gain, weeklyCost - other.weeklyCost];
        return lead >= 0 && saving >= 0 && (lead + saving > 0 || at < index) ? 1 << at : 0;
      });
      return sumOfChosen(bits, next?.betters[index] ?? ~0);
    });
    const each = (key: "gain" | "loss" | "cost"): number[] => offers.map((offer) => offer[key]);
    const [gains, losses, costs] = [each("gain"), each("loss"), each("cost")];
    return { from, weeks, park, gains, losses, costs, betters, feeCut: lossAt(park.fee) };
  }
}

/** Carries schedules through a stage, with the campaigns whose bits are in `set`. */
function advance(schedules: readonly Schedule[], flow: Flow, { weeks, gains, feeCut }: Stage, set: number): void {
  const extra = sumOfChosen(gains, set);
  for (const schedule of schedules) {
    if (feeCut === 0) flow.advance(schedule, weeks, extra);
    else schedule.gateLoss += feeCut * Math.max(0, flow.advanceCounting(schedule, weeks, extra) - extra * weeks);
  }
}

/** The last first. */
function stageStarts(timeline: Timeline, weeks: number): number[] {
  const starts: number[] = [];
  for (let week = weeks - 1, changes = 0; week >= 0; week--) {
    const isChange = week === 0 || timeline.during(week - 1) !== timeline.during(week);
    const isLongEnough = (starts.at(-1) ?? weeks) - week >= Math.floor((weeks - week) * STAGE_SHARE);
    if (week === 0 || isLongEnough || (isChange && changes++ < CHANGES_HEEDED)) starts.push(week);
  }
  return starts;
}

/** The sum of the figures whose bit is set. */
function sumOfChosen(figures: readonly number[], set: number): number {
  return figures.reduce((sum, figure, index) => (set & (1 << index) ? sum + figure : sum), 0);
}
