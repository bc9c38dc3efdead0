import { badInput, type Column, type Formula, noAnswer, recordsOf, report, single } from "../../cells";
import { ARGUMENTS, CONFIDENCE, DEADLINE, MOST_OF_TYPE, TARGET } from "../fields";
import { ACTION_NAMES, nameOfValue } from "../fields/vocabularies";
import { type Action, costOf, inOrder } from "../rules/actions";
import type { Park } from "../rules/park";
import { cheapestPlan } from "../rules/plan/plan";
import { WEEKS_PER_MONTH } from "../rules/time";
import { forecastOf, type Outlook, outlookBy } from "./forecasts";
import { ownersAsTyped } from "./owners";
import { PARK_READER } from "./parks-table";
import { knowsFeeLimit, type RidesTable } from "./rides-table";
import { type Shortfall, shortfallOf } from "./shortfall";
import { type Bill, type BilledStep, billOf } from "./steps";
import { readBelongings } from "./tables";
import { toDollars } from "./units";

type PlanOptions = Record<"target" | "months" | "confidence" | "mostOfType", number>;
type PlanRow = Pick<BilledStep, "step" | "cost" | "objection">;

/** A plan that is enough, or else the best there is. Money is in dollars. */
interface Steps {
  /** Those that the planner has added. There are none where the park is on course. */
  added: Action[];
  chance: number;
  bill: Bill;
  /** What the plan's guests pay less than today's fee. */
  gateGivenUp: number;
  /** The rating that a step takes for granted, and on which the chance therefore rests. */
  needsRating: number | undefined;
  outlook(): Outlook;
}

export type PlanOutcome = Steps & ({ kind: "plan" } | ({ kind: "shortfall" } & Shortfall));

const PLAN_COLUMNS: Column<PlanRow>[] = [
  { key: "step", header: { en: "Week", ko: "주" }, format: "whole", of: ({ step }) => step.week },
  { key: "step", header: { en: "Action", ko: "조치" }, of: ({ step }) => nameOfValue(ACTION_NAMES, step.kind) },
  { key: "step", header: { en: "What", ko: "대상" }, of: ({ step }) => step.what?.name ?? "" },
  { key: "step", header: { en: "Amount", ko: "수량" }, of: ({ step }) => amountOf(step) },
  { key: "cost", header: { en: "Cost", ko: "비용" }, format: "money" },
];

export const CHECKED_COLUMNS: Column<PlanRow>[] = [
  ...PLAN_COLUMNS,
  { key: "objection", header: { en: "Problem", ko: "문제" }, of: ({ objection }) => objection ?? "" },
];

const WAIT: PlanRow = { step: { week: 0, kind: "wait", amount: 0 }, cost: 0, objection: undefined };

export const PLAN: Formula = (park, rides, target, months, confidence, mostOfType, actions, checked) => {
  const plans = PARK_READER.read(park, "park");
  const [plan, ...others] = recordsOf(plans);
  if (others.length > 0) {
    throw badInput({
      en: `park holds ${others.length + 1} parks, but a plan is for one. Select the labels and one park.`,
      ko: `park 표에 공원이 ${others.length + 1}개 있지만, 계획은 한 공원만 세웁니다. 항목 이름과 공원 하나만 선택하세요.`,
    });
  }
  const options = {
    target: single(TARGET, target),
    months: single(DEADLINE, months),
    confidence: single(CONFIDENCE, confidence),
    mostOfType: single(MOST_OF_TYPE, mostOfType),
  };
  // Rides and actions that belong to other parks are passed over.
  const { ridesTable, stepsOf } = readBelongings(rides, actions, ownersAsTyped(plan!.name));
  const decided = stepsOf(plan!);
  const isChecked = single(ARGUMENTS.checked, checked);
  // Without a target there is nothing to plan, and the decided steps are only checked.
  const outcome = isChecked && options.target === 0 ? undefined : planFor(plan!, ridesTable, options, decided);
  if (outcome?.kind === "shortfall") throw noAnswer(outcome.text);
  const [added, bill] = [outcome?.added ?? [], outcome?.bill ?? billOf(plan!, ridesTable, decided, options.months)];
  const addedCost = (step: Action): number =>
    added.includes(step) ? costOf([step], plan!, options.months * WEEKS_PER_MONTH) : 0;
  const rows: PlanRow[] = isChecked
    ? bill.steps.filter(({ isRunning }) => !isRunning)
    : bill.steps.map((row) => ({ ...row, cost: addedCost(row.step) }));
  if (added.length === 0) rows.unshift(WAIT);
  return report(plans.language, isChecked ? CHECKED_COLUMNS : PLAN_COLUMNS, rows);
};

/** `start` is the forecast with the decided steps, for a caller that has it already. */
export function planFor(
  plan: Park,
  rides: RidesTable | undefined,
  options: PlanOptions,
  decided: readonly Action[] = [],
  start = forecastOf(plan, rides, decided),
): PlanOutcome {
  const { target, months } = options;
  const weeks = months * WEEKS_PER_MONTH;
  const request = { ...options, weeks, maySetFee: knowsFeeLimit(plan, rides) };
  const { forecast, gateGivenUp, failed } = cheapestPlan(start, request);
  const [actions, own] = [inOrder(forecast.actions), new Set(decided)];
  const raise = actions.filter(({ kind, week }) => kind === "rating" && week < Math.max(1, weeks)).at(-1);
  const steps = {
    added: actions.filter((action) => !own.has(action)),
    chance: forecast.goalChance(target, weeks),
    bill: billOf(plan, rides, actions, months),
    gateGivenUp,
    needsRating: raise && raise.amount > plan.rating ? raise.amount : undefined,
    outlook: () => outlookBy(forecast, months, target),
  };
  if (!failed) return { kind: "plan", ...steps };
  return { kind: "shortfall", ...steps, ...shortfallOf(forecast.after(weeks), failed, request) };
}

function amountOf({ kind, amount }: Action): number | "" {
  return kind === "wait" ? "" : kind === "fee" ? toDollars(amount) : amount;
}
