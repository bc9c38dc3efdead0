import { type Campaign, CAMPAIGNS } from "./data/campaigns";
import type { RideType } from "./data/ride-types";
import type { Staff } from "./data/staff";
import type { Park } from "./park";
import { DIFFICULT_CEILING, MAX_CAPACITY } from "./rides";
import { WEEKS_PER_MONTH } from "./time";

/** Something that the player does at the start of a week. `amount` is how many, or the new fee or rating. */
export type Action = { week: number; amount: number } & (
  | { kind: "build" | "buildLong"; what: RideType }
  | { kind: "campaign"; what: Campaign }
  | { kind: "hire"; what: Staff }
  | { kind: "fee" | "rating" | "path" | "wait"; what?: undefined }
);

/** By week, and within a week as listed. */
export function inOrder<T extends { week: number }>(actions: readonly T[]): T[] {
  return [...actions].sort((a, b) => a.week - b.week);
}

/** In dollars. What a long ride costs is unknown, and the rest is free. */
export function costOf(actions: readonly Action[]): number {
  const each = ({ kind, what }: Action): number =>
    kind === "build" ? what.price : kind === "campaign" ? what.weeklyCost : 0;
  return actions.reduce((sum, action) => sum + action.amount * each(action), 0);
}

type Size = Pick<Park, "capacity" | "bonusSum" | "difficult">;

/** The park with more rides, whose bonuses come to `bonus`. Long ones earn the difficult bonus too. */
export function withBonus<P extends Size>(park: P, bonus: number, areLong = false): P {
  if (park.capacity === Infinity) return park;
  const room = Math.max(0, DIFFICULT_CEILING - park.bonusSum);
  const gain = park.difficult ? Math.min(room, bonus) + (areLong ? 2 * bonus : 0) : bonus;
  return { ...park, bonusSum: park.bonusSum + bonus, capacity: Math.min(MAX_CAPACITY, park.capacity + gain) };
}

/** A park week by week, as its awards and campaigns run out and the player acts. */
export class Timeline {
  private readonly weeks: Park[] = [];
  private readonly pending: Action[];
  private readonly campaignEnds: Map<Campaign, number>;

  constructor(
    readonly start: Park,
    actions: readonly Action[] = [],
  ) {
    this.pending = inOrder(actions).reverse();
    this.campaignEnds = new Map(start.campaigns.map((campaign) => [campaign, start.campaignWeeks]));
  }

  /** The park during a week. It is the same object for as long as nothing changes. */
  during(week: number): Park {
    while (this.weeks.length <= week) this.weeks.push(this.nextWeek());
    return this.weeks[week]!;
  }

  /** The park at a deadline so many weeks away. What is done at the deadline itself is too late, unless that is now. */
  atDeadline(weeks: number): Park {
    return this.during(Math.max(0, weeks - 1));
  }

  private nextWeek(): Park {
    const week = this.weeks.length;
    let park = this.weeks.at(-1) ?? this.start;
    // A park is slow to copy, so a week's actions change only this part of it.
    const { capacity, bonusSum, difficult, fee, rating } = park;
    const before = { capacity, bonusSum, difficult, fee, rating };
    let changed = before;
    while (this.pending.at(-1)?.week === week) changed = this.after(changed, this.pending.pop()!);
    if (changed !== before) park = { ...park, ...changed };
    const campaigns = CAMPAIGNS.filter((campaign) => week < (this.campaignEnds.get(campaign) ?? 0));
    const awards = park.awards.filter(({ months }) => week < months * WEEKS_PER_MONTH);
    const isSame =
      awards.length === park.awards.length &&
      campaigns.length === park.campaigns.length &&
      campaigns.every((campaign) => park.campaigns.includes(campaign));
    return isSame ? park : { ...park, campaigns, awards };
  }

  private after<P extends Size>(park: P, { week, kind, what, amount }: Action): P {
    switch (kind) {
      case "build":
      case "buildLong":
        return withBonus(park, amount * this.start.rules.bonusOf(what), kind === "buildLong");
      case "campaign":
        this.campaignEnds.set(what, Math.max(week + amount, this.campaignEnds.get(what) ?? 0));
        return park;
      case "fee":
        return { ...park, fee: amount };
      case "rating":
        return { ...park, rating: amount };
      case "hire":
      case "path":
      case "wait":
        return park;
    }
  }
}
