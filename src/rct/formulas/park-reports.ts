import {
  badInput,
  type Formula,
  LIMITS,
  perRecord,
  ratio,
  recordsOf,
  report,
  type ReportCell,
  sortedBy,
  type Wording,
} from "../../cells";
import { admitted, bestFee, campaignStream, campaignStreams, monthlyTakings, ownStream } from "../rules/admissions";
import { CAMPAIGNS as ALL_CAMPAIGNS } from "../rules/data/campaigns";
import { type Step, thresholdOf } from "../rules/threshold";
import { FRAMES } from "../rules/time";
import { PARK_HEADER, THRESHOLD_HEADER } from "./headers";
import { readPlans } from "./parks-table";
import { parkOf, readOptionalRides } from "./rides-table";
import { toDollars } from "./units";

const PARK_HEADERS: Wording[] = [
  PARK_HEADER,
  { en: "Capacity", ko: "수용량" },
  { en: "Fee limit", ko: "입장료 한계" },
  THRESHOLD_HEADER,
  { en: "Campaign threshold", ko: "마케팅 기준값" },
  { en: "Can pay", ko: "지불 가능 비율" },
  { en: "Guests per month", ko: "월간 입장 손님" },
  { en: "Fee income per month", ko: "월간 입장료 수입" },
];

const CAMPAIGNS_HEADERS: Wording[] = [
  PARK_HEADER,
  { en: "Campaign", ko: "마케팅" },
  THRESHOLD_HEADER,
  { en: "Guests per week", ko: "주간 입장 손님" },
  { en: "Cost per week", ko: "주간 비용" },
  { en: "Cost per guest", ko: "손님당 비용" },
];

const STEP_NAMES: Record<Step, Wording> = {
  rating: { en: "Rating", ko: "공원 등급" },
  overCapacity: { en: "Over capacity", ko: "수용량 초과" },
  difficult: { en: "Difficult generation", ko: "손님 생성 난이도 상승" },
  crowd: { en: "Crowd", ko: "손님 과밀" },
  feeOverLimit: { en: "Fee over limit", ko: "입장료 한계 초과" },
  feeOverTwice: { en: "Fee over twice the limit", ko: "입장료 한계 2배 초과" },
  awards: { en: "Awards", ko: "상" },
  hardStop: { en: "Hard stop", ko: "생성 중단" },
};

const ADMITTED: Wording = { en: "the number of guests who can pay to get in", ko: "입장료를 낼 수 있는 손님 수" };

const NEEDS_CASH = badInput(
  'The best fee depends on what guests carry. Add the label "guest cash" with the scenario\'s figure in dollars, such as 50.',
  '최적 입장료를 구하려면 손님이 가진 돈을 알아야 합니다. "손님 소지금" 항목에 시나리오의 값을 달러로(예: 50) 입력하세요.',
);

export const PARK: Formula = (parks, rides) => {
  const [plans, ridesTable] = [readPlans(parks), readOptionalRides(rides)];
  const unlessNone = (limit: number): number | string => (limit === Infinity ? "" : limit);
  const rows = recordsOf(plans).map((plan) => {
    const park = parkOf(plan, ridesTable);
    const { threshold, canPay } = ownStream(park);
    const { guests, income } = monthlyTakings(park);
    const fromCampaigns = campaignStreams(park).reduce((sum, stream) => sum + stream.threshold, 0);
    const limits = [park.capacity, toDollars(park.feeLimit)].map(unlessNone);
    return [park.name, ...limits, threshold, fromCampaigns, canPay, guests, toDollars(income)];
  });
  return report(plans.language, PARK_HEADERS, rows);
};

export const EXPLAIN: Formula = (parks, rides) => {
  const [plans, ridesTable] = [readPlans(parks), readOptionalRides(rides)];
  const headers: ReportCell[] = [{ en: "Step", ko: "단계" }];
  const rows: Partial<Record<Step, ReportCell[]>> = {};
  for (const plan of recordsOf(plans)) {
    headers.push(plan.name);
    thresholdOf(parkOf(plan, ridesTable), (step, threshold) => (rows[step] ??= [STEP_NAMES[step]]).push(threshold));
  }
  return report(plans.language, headers, Object.values(rows));
};

export const CAMPAIGNS: Formula = (parks) => {
  const plans = readPlans(parks);
  const rows = recordsOf(plans).flatMap((plan) => {
    const offers = ALL_CAMPAIGNS.map((campaign) => {
      const stream = campaignStream(plan, campaign);
      const guests = admitted(stream, FRAMES.week);
      const costPerGuest = ratio(campaign.weeklyCost, guests, ADMITTED);
      return [plan.name, campaign.name, stream.threshold, guests, campaign.weeklyCost, costPerGuest] as const;
    });
    return sortedBy(offers, ([, , , , , costPerGuest]) => costPerGuest);
  });
  return report(plans.language, CAMPAIGNS_HEADERS, rows);
};

export const BESTFEE: Formula = (parks, rides) => {
  const [plans, ridesTable] = [readPlans(parks), readOptionalRides(rides)];
  return perRecord(
    plans,
    [],
    [],
    (plan) => {
      const park = parkOf(plan, ridesTable, true);
      return park.guestCash === Infinity ? NEEDS_CASH.within(park.name) : toDollars(bestFee(park));
    },
    LIMITS.slowResults,
  );
};
