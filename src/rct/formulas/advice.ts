import { type Column, type Formula, recordsOf, report, type Wording } from "../../cells";
import { costOf } from "../rules/actions";
import { type Advice, advise, WEEKS_AHEAD } from "../rules/advice";
import type { Park } from "../rules/park";
import { adviceInWords } from "./advice-wording";
import { PARK_COLUMN, THRESHOLD_COLUMN } from "./columns";
import { whyNoForecast } from "./forecasts";
import { parkOf, type RidesTable } from "./rides-table";
import { readTables } from "./tables";

export interface AdviceRow extends Advice {
  park: string;
  action: Wording;
  /** Of its steps over 8 months, in dollars. */
  cost: number;
}

const ADVICE_COLUMNS: Column<AdviceRow>[] = [
  PARK_COLUMN,
  { key: "action", header: { en: "Action", ko: "조치" } },
  THRESHOLD_COLUMN,
  {
    key: "extraGuestsPerMonth",
    header: { en: "Extra guests per month", ko: "월간 추가 손님" },
    format: "tenths",
    of: ({ extraGuestsPerMonth }) => extraGuestsPerMonth ?? "",
  },
  {
    key: "extraGuestsLater",
    header: { en: "Extra guests after 8 months", ko: "8개월 뒤 추가 손님" },
    format: "whole",
    of: ({ extraGuestsLater }) => extraGuestsLater ?? "",
  },
];

export const ADVICE: Formula = (parks, rides) => {
  const { plans, ridesTable } = readTables(parks, rides);
  const rows = recordsOf(plans).flatMap((plan) => adviceFor(plan, ridesTable));
  return report(plans.language, ADVICE_COLUMNS, rows);
};

export function adviceFor(plan: Park, rides: RidesTable | undefined): AdviceRow[] {
  // For its refusal alone: the advice needs the plan as typed, to see what other rides would change.
  parkOf(plan, rides);
  return advise(plan, rides?.of(plan.name), !whyNoForecast(plan)).map((advice) => ({
    ...advice,
    park: plan.name,
    action: adviceInWords(advice, plan),
    cost: plan.pricing === "none" ? 0 : costOf(advice.steps, plan, WEEKS_AHEAD),
  }));
}
