import type { Wording } from "../../cells";
import { type Action, costOf, inOrder } from "../rules/actions";
import { isRunning, type Objection, objectionsTo, SHORTEST_RUN } from "../rules/offers";
import type { Park } from "../rules/park";
import { WEEKS_PER_MONTH } from "../rules/time";
import { parkOf, type RidesTable } from "./rides-table";

export { isRunning };

export interface BilledStep {
  step: Action;
  /** What is still to be paid for it, with wages up to the deadline. */
  cost: number;
  /** Its cost is only the least that such a ride can cost. */
  isFromPrice: boolean;
  isRunning: boolean;
  /** It is longer than the game sells at once. */
  mustRenew: boolean;
  /** Why the game would not offer it on its date. */
  objection: Wording | undefined;
}

/** Money is in dollars, and is all 0 in a park without any. */
export interface Bill {
  /** By week. */
  steps: BilledStep[];
  total: number;
  isFromPrice: boolean;
  /** Today's rides and paths, and the first month of today's campaigns. */
  dueNow: number;
  /** Campaigns, wages, and later rides and paths, in the dearest four weeks. */
  mostInAMonth: number;
}

const OBJECTIONS: Record<Objection, Wording> = {
  noMoney: { en: "A park without money has no campaigns.", ko: "돈이 없는 공원에는 마케팅이 없습니다." },
  noMarketing: { en: "This scenario forbids campaigns.", ko: "이 시나리오에서는 마케팅이 금지되어 있습니다." },
  noEntryFee: { en: "This park cannot charge for entry.", ko: "이 공원은 입장료를 받을 수 없습니다." },
  noRidePrices: { en: "This park cannot charge for rides.", ko: "이 공원은 탑승료를 받을 수 없습니다." },
  noStall: { en: "It needs an open Food or Drink Stall.", ko: "영업 중인 음식 상점이나 음료수 상점이 있어야 합니다." },
  noRide: { en: "It needs an open ride.", ko: "운행 중인 놀이기구가 있어야 합니다." },
  tooShort: {
    en: `The game sells a campaign for at least ${SHORTEST_RUN} weeks.`,
    ko: `마케팅은 최소 ${SHORTEST_RUN}주부터 살 수 있습니다.`,
  },
  stillRunning: { en: "That campaign is still running then.", ko: "그때는 같은 마케팅이 아직 진행 중입니다." },
  notResearched: { en: "That type is not researched yet.", ko: "아직 연구되지 않은 종류입니다." },
  feeTooHigh: { en: "The game allows no fee that high.", ko: "게임에서는 입장료를 그렇게 높게 정할 수 없습니다." },
};

export function billOf(plan: Park, rides: RidesTable | undefined, actions: readonly Action[], months: number): Bill {
  const [park, weeks] = [parkOf(plan, rides, false), months * WEEKS_PER_MONTH];
  const objections = objectionsTo(park, actions, weeks);
  const steps = inOrder(actions.filter(({ kind }) => kind !== "wait")).map((step): BilledStep => {
    const { kind, what, amount } = step;
    const [isFree, objection] = [park.pricing === "none" || isRunning(park, step), objections.get(step)];
    return {
      step,
      cost: isFree ? 0 : costOf([step], park, weeks),
      isFromPrice: !isFree && (kind === "buildLong" || (kind === "build" && what.isFromPrice)),
      isRunning: isRunning(park, step),
      mustRenew: kind === "campaign" && !isFree && amount > park.rules.longestRun,
      objection: objection && OBJECTIONS[objection],
    };
  });

  function paidInMonth(from: number, paying: readonly BilledStep[]): number {
    const shares = paying.map(({ step: { week, kind, amount }, cost }) => {
      const lasts = kind === "campaign" ? amount : kind === "hire" ? Math.max(1, weeks - week) : 1;
      return (cost * Math.max(0, Math.min(from + WEEKS_PER_MONTH, week + lasts) - Math.max(from, week))) / lasts;
    });
    return shares.reduce((sum, share) => sum + share, 0);
  }
  const today = steps.filter(({ step }) => step.week === 0 && step.kind !== "hire");
  const ongoing = steps.filter(({ step }) => step.week > 0 || step.kind === "hire" || step.kind === "campaign");
  // The dearest month is one in which some step starts.
  const starts = new Set(ongoing.flatMap(({ step }) => [0, 1, 2, 3].map((earlier) => step.week - earlier)));
  return {
    steps,
    total: steps.reduce((sum, { cost }) => sum + cost, 0),
    isFromPrice: steps.some(({ isFromPrice }) => isFromPrice),
    dueNow: paidInMonth(0, today),
    mostInAMonth: Math.max(0, ...[...starts].map((from) => paidInMonth(from, ongoing))),
  };
}
