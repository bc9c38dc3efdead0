import { checkDeadline } from "../../../math/deadline";
import { type Action, costOf, type Timeline } from "../actions";
import { admitted, campaignStream } from "../admissions";
import { type Campaign, CAMPAIGNS } from "../data/campaigns";
import { mayStart, SHORTEST_RUN } from "../offers";
import type { Park } from "../park";
import { FRAMES } from "../time";
import { type Estimate, Flow, startOf } from "./estimate";

/** A campaign that is kept running from one week to the deadline. A later week is never worth less than an earlier. */
interface Drive {
  campaign: Campaign;
  from: number;
}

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
/** Schedules of the same campaigns whose costs differ by less than about this share count as costing the same. */
const COST_GRAIN = 0.02;

/** Drives, their cost in dollars with the gate money that they give up, and the estimate of the guests that they reach. */
export class Schedule implements Estimate {
  guests: number;
  variance: number;
  sensitivity: number;
  /** In dollars: what the guests who come without the drives pay less than today's fee. */
  gateLoss: number;
  readonly grade: number;

  /** It has the drives of `earlier`, and then `drive`. */
  constructor(
    estimate: Estimate,
    readonly cost = 0,
    private readonly earlier?: Schedule,
    private readonly drive?: Drive,
  ) {
    this.guests = estimate.guests;
    this.variance = estimate.variance;
    this.sensitivity = estimate.sensitivity;
    this.gateLoss = earlier?.gateLoss ?? 0;
    this.grade = Math.floor(Math.log1p(cost) / COST_GRAIN);
  }

  get drives(): Drive[] {
    return this.earlier && this.drive ? [...this.earlier.drives, this.drive] : [];
  }

  plus(drive: Drive, cost: number): Schedule {
    return new Schedule(this, this.cost + cost, this, drive);
  }
}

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
    const isIdle = (at: number): boolean => at >= 0 && mayStart(this.timeline.during(at), campaign);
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

/**
 * `own` schedules, and `others` with one more drive, both cheapest first. It keeps those that reach more guests than any
 * that is cheaper, and of those that cost about the same only the best.
 */
function merged(own: readonly Schedule[], others: readonly Schedule[], drive: Drive, cost: number): Schedule[] {
  const kept: Schedule[] = [];
  let last: Schedule | undefined;
  for (let at = 0, otherAt = 0; at < own.length || otherAt < others.length;) {
    const isOwn = otherAt === others.length || (at < own.length && own[at]!.cost <= others[otherAt]!.cost + cost);
    const next = isOwn ? own[at++]! : others[otherAt++]!;
    if (last && next.guests <= last.guests) continue;
    const schedule = isOwn ? next : next.plus(drive, cost);
    if (schedule.grade === last?.grade) kept.pop();
    kept.push((last = schedule));
  }
  return kept;
}

/** Those that reach more guests than any that is cheaper, cheapest first. */
function unbeaten(schedules: Schedule[]): Schedule[] {
  const kept: Schedule[] = [];
  for (const schedule of schedules.sort((a, b) => a.cost - b.cost || b.guests - a.guests)) {
    if (schedule.guests > (kept.at(-1)?.guests ?? -1)) kept.push(schedule);
  }
  return kept;
}
