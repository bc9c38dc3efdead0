import type { Campaign } from "../data/campaigns";
import type { Estimate } from "./estimate";

/** A campaign that is kept running from one week to the deadline. A later week is never worth less than an earlier. */
export interface Drive {
  campaign: Campaign;
  from: number;
}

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

/**
 * `own` schedules, and `others` with one more drive, both cheapest first. It keeps those that reach more guests than any
 * that is cheaper, and of those that cost about the same only the best.
 */
export function merged(own: readonly Schedule[], others: readonly Schedule[], drive: Drive, cost: number): Schedule[] {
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
export function unbeaten(schedules: Schedule[]): Schedule[] {
  const kept: Schedule[] = [];
  for (const schedule of schedules.sort((a, b) => a.cost - b.cost || b.guests - a.guests)) {
    if (schedule.guests > (kept.at(-1)?.guests ?? -1)) kept.push(schedule);
  }
  return kept;
}
