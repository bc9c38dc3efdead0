import { checkDeadline } from "../../../math/deadline";
import { type Action, costOf, type Timeline } from "../actions";
import { admitted, campaignStream } from "../admissions";
import { type Campaign, CAMPAIGNS } from "../data/campaigns";
import { isOffered, type Park } from "../park";
import { FRAMES } from "../time";
import { Flow, startOf } from "./estimate";
import { type Drive, merged, Schedule, unbeaten } from "./schedule";

/** Weeks that the search takes as one. Its lists have an entry for each offered campaign. */
interface Stage {
  from: number;
  weeks: number;
  park: Park;
  /** The guests that the campaign would add each week. */
  gains: number[];
  /** Of a drive from this stage on. */
  costs: number[];
  /** A bit for each campaign that brings as many guests for as little from here on, and so should start no later. */
  betters: number[];
}

const SHORTEST_RUN = 2;
/** A stage is about this share of the time from it to the deadline, and at least a week. */
const STAGE_SHARE = 1 / 16;
/** So many of the park's last changes start a stage of their own. */
const CHANGES_HEEDED = 24;

/** Finds the best campaigns to buy before a deadline, beside those that run anyway. */
export class Marketing {
  private readonly offered: Campaign[];
  private readonly stages: Stage[] = [];

  constructor(
    private readonly timeline: Timeline,
    private readonly weeks: number,
    private readonly confidence: number,
  ) {
    this.offered = CAMPAIGNS.filter((campaign) => isOffered(timeline.start, campaign));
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
      if (end > week) end = Math.max(end, week + SHORTEST_RUN);
      for (let left = Math.ceil((end - week) / this.timeline.start.rules.longestRun); left > 0; left--) {
        const amount = Math.ceil((end - week) / left);
        runs.push({ week, kind: "campaign", what: campaign, amount });
        week += amount;
      }
    }
    return runs;
  }

  /** Every useful campaign throughout, in the park as `change` leaves it. */
  withEveryCampaign(change: (park: Park) => Park): Schedule {
    const { offered, stages } = this;
    let schedule = new Schedule(startOf(this.timeline.start));
    offered.forEach((campaign, index) => {
      const first = stages.find(({ gains }) => gains[index]! > 0);
      if (first) schedule = schedule.plus({ campaign, from: first.from }, first.costs[index]!);
    });
    for (const { park, weeks, gains } of stages) {
      new Flow(change(park), this.confidence).advance(schedule, weeks, sumOfChosen(gains, ~0));
    }
    return schedule;
  }

  /**
   * For each cost the schedule that reaches the most guests, cheapest first. Stage by stage it keeps, for each set of
   * campaigns under way, those that no cheaper one with that set beats.
   */
  schedules(change: (park: Park) => Park): Schedule[] {
    const bySet: Schedule[][] = [[new Schedule(startOf(this.timeline.start))]];
    let flow: Flow | undefined;
    this.stages.forEach(({ from, weeks, park, gains, costs, betters }, stage) => {
      checkDeadline();
      if (!flow || park !== this.stages[stage - 1]?.park) flow = new Flow(change(park), this.confidence);
      for (let set = 0; set < bySet.length; set++) {
        const schedules = bySet[set];
        if (!schedules) continue;
        this.offered.forEach((campaign, index) => {
          if (set & (1 << index) || betters[index]! & ~set || gains[index] === 0) return;
          const larger = set | (1 << index);
          bySet[larger] = merged(bySet[larger] ?? [], schedules, { campaign, from }, costs[index]!);
        });
        const extra = sumOfChosen(gains, set);
        for (const schedule of schedules) flow.advance(schedule, weeks, extra);
      }
    });
    return unbeaten(bySet.flat());
  }

  /** Whether a run can be bought for the week. A single week between two runs is too short for one. */
  private isFree(campaign: Campaign, week: number): boolean {
    const isIdle = (at: number): boolean => at >= 0 && !this.timeline.during(at).campaigns.includes(campaign);
    return isIdle(week) && (isIdle(week - 1) || isIdle(week + 1));
  }

  private stageBefore(from: number, next: Stage | undefined): Stage {
    const { offered } = this;
    const weeks = (next?.from ?? this.weeks) - from;
    const middle = from + Math.floor(weeks / 2);
    const park = this.timeline.during(middle);
    const gains = offered.map((campaign) =>
      this.isFree(campaign, middle) ? admitted(campaignStream(park, campaign), FRAMES.week) : 0,
    );
    const costs = offered.map((campaign) => costOf(this.runsOf({ campaign, from })));
    const betters = offered.map(({ weeklyCost }, index) => {
      const bits = offered.map((other, at) => {
        const [lead, saving] = [gains[at]! - gains[index]!, weeklyCost - other.weeklyCost];
        return lead >= 0 && saving >= 0 && (lead + saving > 0 || at < index) ? 1 << at : 0;
      });
      return sumOfChosen(bits, next?.betters[index] ?? ~0);
    });
    return { from, weeks, park, gains, costs, betters };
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
