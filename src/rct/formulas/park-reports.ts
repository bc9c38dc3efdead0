import {
  badInput,
  CellError,
  type Column,
  type Figure,
  type Formula,
  noAnswer,
  perRecord,
  ratio,
  recordsOf,
  report,
  sortedBy,
  type Wording,
} from "../../cells";
import { admitted, bestFee, campaignStream, campaignStreams, monthlyTakings, ownStream } from "../rules/admissions";
import { CAMPAIGNS as ALL_CAMPAIGNS } from "../rules/data/campaigns";
import { isOffered } from "../rules/offers";
import { chargesEntry, type Park } from "../rules/park";
import { type Step, thresholdSteps } from "../rules/threshold";
import { FRAMES } from "../rules/time";
import { parkOf, type RidesTable } from "./rides-table";
import { PARK_COLUMN, parksReport, readTables, THRESHOLD_COLUMN } from "./tables";
import { toDollars } from "./units";

/** Money is in dollars. A limit is "" where there is none, or it is unknown. */
interface ParkRow {
  park: string;
  capacity: number | "";
  feeLimit: number | "";
  threshold: number;
  campaignThreshold: number;
  canPay: number;
  guestsPerMonth: number;
  incomePerMonth: number;
}

interface CampaignRow {
  park: string;
  campaign: Wording;
  threshold: number;
  guestsPerWeek: number;
  costPerWeek: number;
  costPerGuest: Figure;
  /** Less what he pays at the gate, so below 0 where the campaign pays for itself. */
  netCostPerGuest: Figure;
  offered: boolean;
}

/** A step, and each park's threshold after it. */
interface StepRow {
  step: Wording;
  thresholds: number[];
}

const PARK_COLUMNS: Column<ParkRow>[] = [
  PARK_COLUMN,
  { key: "capacity", header: { en: "Capacity", ko: "수용량" }, format: "whole" },
  { key: "feeLimit", header: { en: "Fee limit", ko: "입장료 한계" }, format: "money" },
  THRESHOLD_COLUMN,
  { key: "campaignThreshold", header: { en: "Campaign threshold", ko: "마케팅 기준값" }, format: "whole" },
  { key: "canPay", header: { en: "Can pay", ko: "지불 가능 비율" }, format: "percent" },
  { key: "guestsPerMonth", header: { en: "Guests per month", ko: "월간 입장 손님" }, format: "tenths" },
  { key: "incomePerMonth", header: { en: "Fee income per month", ko: "월간 입장료 수입" }, format: "money" },
];

export const CAMPAIGN_COLUMNS: Column<CampaignRow>[] = [
  PARK_COLUMN,
  { key: "campaign", header: { en: "Campaign", ko: "마케팅" } },
  THRESHOLD_COLUMN,
  { key: "guestsPerWeek", header: { en: "Guests per week", ko: "주간 입장 손님" }, format: "tenths" },
  { key: "costPerWeek", header: { en: "Cost per week", ko: "주간 비용" }, format: "money" },
  { key: "costPerGuest", header: { en: "Cost per guest", ko: "손님당 비용" }, format: "money" },
  { key: "netCostPerGuest", header: { en: "Net cost per guest", ko: "손님당 순비용" }, format: "money" },
  { key: "offered", header: { en: "Offered", ko: "진행 가능" } },
];

/** In the game's order. */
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

const NEEDS_CASH = badInput({
  en: 'The best fee depends on what guests carry. Add the label "guest cash" with the scenario\'s figure in dollars, such as 50.',
  ko: '최적 입장료를 구하려면 손님이 가진 돈을 알아야 합니다. "손님 소지금" 항목에 시나리오의 값을 달러로(예: 50) 입력하세요.',
});

const NO_ENTRY_FEE = noAnswer({
  en: 'There is no best fee, because this park cannot charge for entry: its "pricing" is rides or none.',
  ko: '이 공원은 입장료를 받을 수 없어("요금 방식"이 탑승료만 또는 돈 없음) 최적 입장료가 없습니다.',
});

export const PARK = parksReport(PARK_COLUMNS, parkRow);
export const CAMPAIGNS = parksReport(CAMPAIGN_COLUMNS, campaignRows);

export const EXPLAIN: Formula = (parks, rides) => {
  const { plans, ridesTable } = readTables(parks, rides);
  const records = recordsOf(plans);
  const columns: Column<StepRow>[] = [{ key: "step", header: { en: "Step", ko: "단계" } }];
  records.forEach(({ name }, index) =>
    columns.push({ key: "thresholds", header: name, format: "whole", of: ({ thresholds }) => thresholds[index]! }),
  );
  return report(plans.language, columns, stepRows(records, ridesTable));
};

export const BESTFEE: Formula = (parks, rides) => {
  const { plans, ridesTable } = readTables(parks, rides);
  return perRecord(plans, [], [], (plan) => bestFeeOf(plan, ridesTable), { format: "money" });
};

export function parkRow(plan: Park, rides: RidesTable | undefined): ParkRow {
  const park = parkOf(plan, rides);
  const { threshold, canPay } = ownStream(park);
  const { guests, income } = monthlyTakings(park);
  return {
    park: park.name,
    ...limitsOf(plan, rides),
    threshold,
    campaignThreshold: campaignStreams(park).reduce((sum, stream) => sum + stream.threshold, 0),
    canPay,
    guestsPerMonth: guests,
    incomePerMonth: toDollars(income),
  };
}

/** These are known, as far as they are, even for a plan whose fee is refused for want of a fee limit. */
export function limitsOf(plan: Park, rides: RidesTable | undefined): Pick<ParkRow, "capacity" | "feeLimit"> {
  const { capacity, feeLimit } = parkOf(plan, rides, false);
  return {
    capacity: capacity === Infinity ? "" : capacity,
    feeLimit: feeLimit === Infinity ? "" : toDollars(feeLimit),
  };
}

export function stepRows(plans: readonly Park[], rides: RidesTable | undefined): StepRow[] {
  const figures = plans.map((plan) => thresholdSteps(parkOf(plan, rides)));
  const steps = Object.keys(STEP_NAMES) as Step[];
  return steps.map((step) => ({ step: STEP_NAMES[step], thresholds: figures.map((ofPark) => ofPark[step]) }));
}

/** The cheapest guest first. */
export function campaignRows(plan: Park, rides?: RidesTable): CampaignRow[] {
  const park = parkOf(plan, rides, false);
  const rows = ALL_CAMPAIGNS.map((campaign) => {
    const stream = campaignStream(park, campaign);
    const [guestsPerWeek, costPerWeek] = [admitted(stream, FRAMES.week), campaign.weeklyCost];
    const costPerGuest = ratio(costPerWeek, guestsPerWeek, ADMITTED);
    return {
      park: plan.name,
      campaign: campaign.name,
      threshold: stream.threshold,
      guestsPerWeek,
      costPerWeek,
      costPerGuest,
      netCostPerGuest: costPerGuest instanceof CellError ? costPerGuest : costPerGuest - toDollars(stream.fee),
      offered: isOffered(park, campaign),
    };
  });
  return sortedBy(rows, ({ costPerGuest }) => costPerGuest);
}

export function bestFeeOf(plan: Park, rides: RidesTable | undefined): number {
  if (!chargesEntry(plan)) throw NO_ENTRY_FEE.within(plan.name);
  const park = parkOf(plan, rides, true);
  if (park.guestCash === Infinity) throw NEEDS_CASH.at("guestCash").within(park.name);
  return toDollars(bestFee(park));
}
