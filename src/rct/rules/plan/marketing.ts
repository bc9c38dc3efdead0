import { checkDeadline } from "../../../math/deadline";
import { type Action, costOf, type Timeline } from "../actions";
import { admitted, campaignStream } from "../admissions";
import { type Campaign, CAMPAIGNS } from "../data/campaigns";
import { isDependable, isOffered, SHORTEST_RUN } from "../offers";
import type { Park } from "../park";
import { FRAMES } from "../time";
import { Flow, startOf } from "./estimate";
import { type Drive, merged, Schedule, unbeaten } from "./schedule";

/** Weeks that the search takes as one. */
interface Stage {
  from: number;
  weeks: number;
  park: Park;
  /** One for each campaign. A set of them is a number with the bits of their places. */
  offers: Offer[];
  /** In dollars, how far the fee is below today's. */
  feeCut: number;
}

/** What a campaign would do if it ran from one stage to the deadline. */
interface Offer {
  drive: Drive;
  /** Guests a week. */
  gain: number;
  /** In dollars: the gate money given up, and that with the price. */
  loss: number;
  cost: number;
  /** The set of campaigns that bring as many guests for as little, and so should start no later. */
  betters: number;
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
    for (const index of CAMPAIGNS.keys()) {
      const first = this.stages.map(({ offers }) => offers[index]!).find(({ gain }) => gain > 0);
      if (first) schedule = schedule.plus(first.drive, first.cost);
    }
    for (const stage of this.stages) advance([schedule], new Flow(change(stage.park), this.confidence), stage, ~0);
    return schedule;
  }

  /**
   * For each cost up to `ceiling`, the schedule that reaches the most guests, cheapest first. Stage by stage it keeps,
   * for each set of campaigns under way, those that no cheaper one with that set beats.
   */
  schedules(change: (park: Park) => Park, ceiling: number): Schedule[] {
    const bySet: Schedule[][] = [[new Schedule(startOf(this.timeline.start))]];
    let flow: Flow | undefined;
    this.stages.forEach((stage, place) => {
      checkDeadline();
      if (!flow || stage.park !== this.stages[place - 1]?.park) flow = new Flow(change(stage.park), this.confidence);
      for (let set = 0; set < bySet.length; set++) {
        const schedules = bySet[set];
        if (!schedules?.length) continue;
        stage.offers.forEach(({ drive, gain, cost, betters }, index) => {
          const larger = set | (1 << index);
          if (larger === set || betters & ~set || gain === 0) return;
          const affordable = schedules.filter((schedule) => schedule.cost + cost <= ceiling);
          bySet[larger] = merged(bySet[larger] ?? [], affordable, drive, cost);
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
    const weekly = CAMPAIGNS.map((campaign) => {
      const stream = campaignStream(park, campaign);
      const gain = this.isFree(campaign, middle) ? admitted(stream, FRAMES.week) : 0;
      return { gain, loss: gain * lossAt(stream.fee), cost: campaign.weeklyCost + gain * lossAt(stream.fee) };
    });
    const offers = CAMPAIGNS.map((campaign, index) => {
      const [own, later, drive] = [weekly[index]!, next?.offers[index], { campaign, from }];
      const betters = weekly.reduce((set, other, at) => {
        const [lead, saving] = [other.gain - own.gain, own.cost - other.cost];
        return lead >= 0 && saving >= 0 && (lead + saving > 0 || at < index) ? set | (1 << at) : set;
      }, 0);
      const loss = weeks * own.loss + (later?.loss ?? 0);
      const cost = loss + costOf(this.runsOf(drive), park, this.weeks);
      return { drive, gain: own.gain, loss, cost, betters: betters & (later?.betters ?? ~0) };
    });
    return { from, weeks, park, offers, feeCut: lossAt(park.fee) };
  }
}

/** Carries schedules through a stage, with a set of campaigns running. */
function advance(schedules: readonly Schedule[], flow: Flow, { weeks, offers, feeCut }: Stage, set: number): void {
  const extra = offers.reduce((sum, { gain }, index) => (set & (1 << index) ? sum + gain : sum), 0);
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
