import { type Campaign, CAMPAIGNS } from "./data/campaigns";
import type { RideType } from "./data/ride-types";
import type { Park } from "./park";
import { DIFFICULT_CEILING, MAX_CAPACITY, withOpened } from "./rides";
import { WEEKS_PER_MONTH } from "./time";

/** `key` is the park's figure that counts them. Wages are in dollars. */
export const HANDYMAN = { key: "handymen", name: { en: "handyman", ko: "미화원" }, monthlyWage: 50 } as const;
export const MECHANIC = { key: "mechanics", name: { en: "mechanic", ko: "정비 기술자" }, monthlyWage: 80 } as const;
export type Staff = typeof HANDYMAN | typeof MECHANIC;

/** Something that the player does at the start of a week. `amount` is how many, or the new fee or rating. */
export type Action = { week: number; amount: number } & (
  | { kind: "build" | "buildLong"; what: RideType }
  | { kind: "campaign"; what: Campaign }
  | { kind: "hire"; what: Staff }
  | { kind: "fee" | "rating" | "path" | "wait"; what?: undefined }
);

export type Build = Extract<Action, { what: RideType }>;

/** A ride costs the same whenever it is built, so it is built at once. */
export function build(what: RideType, amount: number, kind: Build["kind"] = "build"): Build {
  return { week: 0, kind, what, amount };
}

/** The step that hires so many at once, or no step if none are needed. */
export function hire(what: Staff, amount: number): Action[] {
  return amount > 0 ? [{ week: 0, kind: "hire", what, amount }] : [];
}

/** By week, and within a week as listed. */
export function inOrder<T extends { week: number }>(actions: readonly T[]): T[] {
  return [...actions].sort((a, b) => a.week - b.week);
}

/** In dollars. */
const TILE_PRICE = 12;

/** Fitted to played parks. Without handymen, guests stay only this share of their time, unless one is hired soon. */
const NEGLECT = { share: 0.27, weeksToHire: 4, monthsOnceTended: 15 };

/** In dollars, with wages up to a deadline so many weeks away. What a long ride costs is unknown. */
export function costOf(actions: readonly Action[], { pricing }: Park, weeks: number): number {
  function each({ week, kind, what }: Action): number {
    if (kind === "build") return what.price;
    if (kind === "campaign") return what.weeklyCost;
    if (pricing === "none") return 0;
    if (kind === "hire") return (what.monthlyWage * Math.max(0, weeks - week)) / WEEKS_PER_MONTH;
    return kind === "path" ? TILE_PRICE : 0;
  }
  return actions.reduce((sum, action) => sum + action.amount * each(action), 0);
}

/** The mean months that a guest stays, allowing for a park that has no handymen. */
function stayWith({ stay, handymen }: Park, actions: readonly Action[]): number {
  if (handymen > 0) return stay;
  const isTended = actions.some(({ what, week }) => what === HANDYMAN && week < NEGLECT.weeksToHire);
  // Hiring never shortens a stay, however long it was.
  return Math.max(NEGLECT.share * stay, isTended ? Math.min(stay, NEGLECT.monthsOnceTended) : 0);
}

/** The park with more rides, whose bonuses come to `bonus`. Long ones earn the difficult bonus too. */
export function withBonus(park: Park, bonus: number, areLong = false): Park {
  if (park.capacity === Infinity) return park;
  const room = Math.max(0, DIFFICULT_CEILING - park.bonusSum);
  const gain = park.difficult ? Math.min(room, bonus) + (areLong ? 2 * bonus : 0) : bonus;
  return { ...park, bonusSum: park.bonusSum + bonus, capacity: Math.min(MAX_CAPACITY, park.capacity + gain) };
}

/** A park week by week, as its awards and campaigns run out and the player acts. */
export class Timeline {
  readonly start: Park;
  private readonly weeks: Park[] = [];
  private readonly pending: Action[];
  private readonly campaignEnds: Map<Campaign, number>;

  constructor(park: Park, actions: readonly Action[] = []) {
    this.start = { ...park, stay: stayWith(park, actions) };
    this.pending = inOrder(actions).reverse();
    this.campaignEnds = new Map(park.campaigns.map((campaign) => [campaign, park.campaignWeeks]));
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
    while (this.pending.at(-1)?.week === week) park = this.after(park, this.pending.pop()!);
    const campaigns = CAMPAIGNS.filter((campaign) => week < (this.campaignEnds.get(campaign) ?? 0));
    const awards = park.awards.filter(({ months }) => week < months * WEEKS_PER_MONTH);
    const isSame =
      awards.length === park.awards.length &&
      campaigns.length === park.campaigns.length &&
      campaigns.every((campaign) => park.campaigns.includes(campaign));
    return isSame ? park : { ...park, campaigns, awards };
  }

  private after(park: Park, { week, kind, what, amount }: Action): Park {
    switch (kind) {
      case "build":
      case "buildLong":
        return {
          ...withBonus(park, amount * park.rules.bonusOf(what), kind === "buildLong"),
          open: withOpened(park.open, what, amount),
        };
      case "campaign":
        this.campaignEnds.set(what, Math.max(week + amount, this.campaignEnds.get(what) ?? 0));
        return park;
      case "fee":
        return { ...park, fee: amount };
      case "rating":
        return { ...park, rating: amount };
      case "hire":
        return { ...park, [what.key]: park[what.key] + amount };
      case "path":
        return { ...park, pathTiles: park.pathTiles + amount };
      case "wait":
        return park;
    }
  }
}
