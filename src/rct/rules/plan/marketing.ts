import { type Action, costOf, type Timeline } from "../actions";
import { admitted, campaignStream } from "../admissions";
import { type Campaign, CAMPAIGNS } from "../data/campaigns";
import { isOffered, type Park } from "../park";
import { FRAMES } from "../time";
import { type Estimate, Flow, startOf } from "./estimate";

/** A campaign that is kept running from one week to the deadline. A later week is never worth less than an earlier. */
export interface Drive {
  campaign: Campaign;
  from: number;
}

/** Drives, their cost in dollars, and the estimate of the guests that they reach. */
export interface Schedule extends Estimate {
  drives: readonly Drive[];
  cost: number;
}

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
/** Schedules of the same campaigns whose costs differ by less than this share count as costing the same. */
const COST_GRAIN = 0.02;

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
    const { timeline, weeks } = this;
    const runs: Action[] = [];
    for (let week = from; week < weeks; week++) {
      let end = week;
      while (end < weeks && !timeline.during(end).campaigns.includes(campaign)) end++;
      // A single week can be bought only where its run may go on past the deadline.
      if (end === weeks) end = Math.max(end, week + SHORTEST_RUN);
      if (end - week < SHORTEST_RUN) continue;
      for (let left = Math.ceil((end - week) / timeline.start.rules.longestRun); left > 0; left--) {
        const amount = Math.ceil((end - week) / left);
        runs.push({ week, kind: "campaign", what: campaign, amount });
        week += amount;
      }
    }
    return runs;
  }

  /** Every useful campaign throughout, in the park as `change` leaves it. */
  utmost(change: (park: Park) => Park): Schedule {
    const { offered, stages } = this;
    const schedule = { ...startOf(this.timeline.start), drives: [] as Drive[], cost: 0 };
    offered.forEach((campaign, index) => {
      const first = stages.find(({ gains }) => gains[index]! > 0);
      if (!first) return;
      schedule.drives.push({ campaign, from: first.from });
      schedule.cost += first.costs[index]!;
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
    const bySet: Schedule[][] = [[{ ...startOf(this.timeline.start), drives: [], cost: 0 }]];
    let [flow, flowPark] = [] as [Flow?, Park?];
    for (const { from, weeks, park, gains, costs, betters } of this.stages) {
      if (park !== flowPark) [flow, flowPark] = [new Flow(change(park), this.confidence), park];
      for (let set = 0; set < bySet.length; set++) {
        if (!bySet[set]) continue;
        const schedules = (bySet[set] = unbeaten(bySet[set]!, COST_GRAIN));
        this.offered.forEach((campaign, index) => {
          if (set & (1 << index) || betters[index]! & ~set || gains[index] === 0) return;
          const larger = (bySet[set | (1 << index)] ??= []);
          for (const { guests, variance, sensitivity, drives, cost } of schedules) {
            const more = [...drives, { campaign, from }];
            larger.push({ guests, variance, sensitivity, drives: more, cost: cost + costs[index]! });
          }
        });
        const extra = sumOfChosen(gains, set);
        for (const schedule of schedules) flow!.advance(schedule, weeks, extra);
      }
    }
    return unbeaten(bySet.flat(), 0);
  }

  private stageBefore(from: number, next: Stage | undefined): Stage {
    const { offered } = this;
    const weeks = (next?.from ?? this.weeks) - from;
    const park = this.timeline.during(from + Math.floor(weeks / 2));
    const gains = offered.map((campaign) =>
      park.campaigns.includes(campaign) ? 0 : admitted(campaignStream(park, campaign), FRAMES.week),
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

/** Those that reach more guests than any that is cheaper, and of those within one `grain` of cost only the best. */
function unbeaten(schedules: Schedule[], grain: number): Schedule[] {
  const kept: Schedule[] = [];
  let sameUpTo = -1;
  for (const schedule of schedules.sort((a, b) => a.cost - b.cost)) {
    if (schedule.guests <= (kept.at(-1)?.guests ?? -1)) continue;
    if (schedule.cost <= sameUpTo) kept.pop();
    else sameUpTo = schedule.cost * (1 + grain);
    kept.push(schedule);
  }
  return kept;
}
