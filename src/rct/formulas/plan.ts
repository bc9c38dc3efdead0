import {
  badInput,
  type Column,
  type Formula,
  inEachLanguage,
  noAnswer,
  recordsOf,
  report,
  showNumber,
  showPercent,
  single,
  type Wording,
} from "../../cells";
import { ACTION_FIELDS, CONFIDENCE, DEADLINE, MOST_OF_TYPE, TARGET } from "../fields";
import { type Action, costOf } from "../rules/actions";
import type { Park } from "../rules/park";
import { cheapestPlan, type Holdback, type Shortfall } from "../rules/plan/plan";
import { WEEKS_PER_MONTH } from "../rules/time";
import { ACTION_NAMES } from "../fields/vocabularies";
import { type ParkAction, readActions } from "./actions-table";
import { longRidesInWords } from "./advice-wording";
import { forecastOf } from "./forecasts";
import { ownersAsTyped } from "./owners";
import { PARK_READER } from "./parks-table";
import { knowsFeeLimit, readOptionalRides, type RidesTable } from "./rides-table";
import { toDollars } from "./units";

export interface PlanOptions {
  target: number;
  months: number;
  confidence: number;
  mostOfType: number;
}

/** Money is in dollars. */
export interface PlanRow {
  week: number;
  kind: Action["kind"];
  action: Wording;
  what: Wording | "";
  amount: number | "";
  cost: number;
  isDecided: boolean;
  /** Its cost is only the least that such a ride can cost. */
  isFromPrice: boolean;
}

/** `actions` are the plan's, or the best one's, as a forecast takes them. They include the decided ones. */
export type PlanOutcome = { actions: ParkAction[] } & (
  { kind: "plan"; rows: PlanRow[]; cost: number; chance: number } | (Omit<Shortfall, "actions"> & { text: Wording })
);

const PLAN_COLUMNS: Column<PlanRow>[] = [
  { key: "week", header: { en: "Week", ko: ACTION_FIELDS.week.label.ko }, format: "whole" },
  { key: "action", header: { en: "Action", ko: ACTION_FIELDS.action.label.ko } },
  { key: "what", header: { en: "What", ko: ACTION_FIELDS.what.label.ko } },
  { key: "amount", header: { en: "Amount", ko: ACTION_FIELDS.amount.label.ko } },
  { key: "cost", header: { en: "Cost", ko: "비용" }, format: "money" },
];

const HOLDBACKS: Record<Holdback, Wording> = {
  capacity: { en: "too little capacity", ko: "부족한 수용량" },
  fee: { en: "its fee", ko: "입장료" },
  rating: { en: "a rating under 850", ko: "850 미만의 공원 등급" },
  awards: { en: "its bad awards", ko: "나쁜 상" },
  leaving: { en: "guests who leave tired, unhappy or out of cash", ko: "지치거나 불행하거나 돈이 떨어져 떠나는 손님" },
};

const WAIT: Action = { week: 0, kind: "wait", amount: 0 };

export const PLAN: Formula = (park, rides, target, months, confidence, mostOfType, actions) => {
  const plans = PARK_READER.read(park, "park");
  const [plan, ...others] = recordsOf(plans);
  if (others.length > 0) {
    throw badInput({
      en: `park holds ${showNumber(others.length + 1)} parks, but a plan is for one. Select the labels and one park.`,
      ko: `park 표에 공원이 ${showNumber(others.length + 1)}개 있지만, 계획은 한 공원만 세웁니다. 항목 이름과 공원 하나만 선택하세요.`,
    });
  }
  const options = {
    target: single(TARGET, target),
    months: single(DEADLINE, months),
    confidence: single(CONFIDENCE, confidence),
    mostOfType: single(MOST_OF_TYPE, mostOfType),
  };
  // Rides and actions that belong to other parks are passed over.
  const owners = ownersAsTyped(plan!.name);
  const outcome = planFor(plan!, readOptionalRides(rides, owners), options, readActions(actions, owners)(plan!));
  if (outcome.kind === "shortfall") throw noAnswer(outcome.text);
  return report(plans.language, PLAN_COLUMNS, outcome.rows);
};

export function planFor(
  plan: Park,
  rides: RidesTable | undefined,
  options: PlanOptions,
  actions: readonly ParkAction[] = [],
): PlanOutcome {
  const forecast = forecastOf(plan, rides, actions);
  const weeks = options.months * WEEKS_PER_MONTH;
  const found = cheapestPlan(forecast, { ...options, weeks, maySetFee: knowsFeeLimit(plan, rides) });
  const owned = found.actions.map((action) => ({ name: "", ...action, park: plan.name }));
  if (found.kind === "shortfall") return { ...found, actions: owned, text: shortfallInWords(found, options) };

  const decided = new Set(forecast.actions);
  const steps = found.actions.filter(({ kind }) => kind !== "wait");
  if (steps.every((step) => decided.has(step))) steps.unshift(WAIT);
  const rows = steps.map((step) => rowOf(step, decided.has(step)));
  return { ...found, actions: owned, rows, cost: rows.reduce((sum, { cost }) => sum + cost, 0) };
}

function rowOf(action: Action, isDecided: boolean): PlanRow {
  const { week, kind, what, amount } = action;
  return {
    week,
    kind,
    action: ACTION_NAMES.terms.find(({ value }) => value === kind)!.name,
    what: what?.name ?? "",
    amount: kind === "wait" ? "" : kind === "fee" ? toDollars(amount) : amount,
    cost: isDecided ? 0 : costOf([action]),
    isDecided,
    isFromPrice: kind === "build" && what.isFromPrice,
  };
}

function shortfallInWords({ reached, holdbacks, longRides }: Shortfall, options: PlanOptions): Wording {
  const [target, best, chance] = [showNumber(options.target), showNumber(reached), showPercent(options.confidence)];
  const causes = inEachLanguage((language) =>
    holdbacks.map((holdback) => HOLDBACKS[holdback][language]).join(language === "en" ? " and " : ", "),
  );
  const rides = longRides && longRidesInWords(longRides);
  const why: Wording = rides
    ? {
        en: `A difficult scenario holds ordinary capacity at 1,000. It would do to add ${rides.en} ("build long").`,
        ko: `손님 생성 난이도가 높은 시나리오에서는 일반 수용량이 1,000까지만 인정됩니다. ${rides.ko}를 더 지으면("긴 기구 건설") 달성할 수 있습니다.`,
      }
    : holdbacks.length > 0
      ? { en: `It is held back by ${causes.en}.`, ko: `걸림돌: ${causes.ko}.` }
      : {
          en: "The time is too short: guests cannot arrive that fast.",
          ko: "기간이 너무 짧아 손님이 그만큼 빨리 올 수 없습니다.",
        };
  return {
    en: `No plan reaches ${target} guests with a chance of ${chance}: the best reaches ${best}. ${why.en}`,
    ko: `${chance} 확률로 손님 ${target}명을 모을 계획이 없습니다. 최선의 계획으로도 ${best}명입니다. ${why.ko}`,
  };
}
