import type { Column, Wording } from "../../cells";
import { type Action, costOf, Timeline } from "../rules/actions";
import { monthlyTakings } from "../rules/admissions";
import { Forecast } from "../rules/forecast/forecast";
import type { Park } from "../rules/park";
import { thresholdOf } from "../rules/threshold";
import { whyNoForecast } from "./forecasts";
import { type Proposal, proposalsFor, WEEKS_AHEAD } from "./proposals";
import { parkOf, type RidesTable } from "./rides-table";
import { PARK_COLUMN, parksReport, THRESHOLD_COLUMN } from "./tables";

export interface AdviceRow extends Proposal {
  park: string;
  steps: Action[];
  /** Of its steps over the months ahead, in dollars. */
  cost: number;
  /** After the change. */
  threshold: number;
  extraGuestsPerMonth: number | undefined;
  /** What the change adds to the forecast for the months ahead, where there is one. */
  extraGuestsLater: number | undefined;
}

/** Sheets from before there were labels for staff and paths leave room for only this many rows a park. */
const MOST_WITHOUT_UPKEEP = 6;

const NOTHING_HELPS: Wording = {
  en: "Nothing helps: no single change brings more guests",
  ko: "한 가지만 바꿔서 손님을 늘릴 방법은 없습니다",
};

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

export const ADVICE = parksReport(ADVICE_COLUMNS, adviceFor);

/** Each single change that brings more guests, best first. Each is judged by calculating the changed park. */
export function adviceFor(plan: Park, rides: RidesTable | undefined): AdviceRow[] {
  const park = parkOf(plan, rides);
  const guestsLater = (start: Park, steps: readonly Action[]): number =>
    new Forecast(start, steps).after(WEEKS_AHEAD).expected;
  const [now, later] = [monthlyTakings(park).guests, whyNoForecast(plan) ? undefined : guestsLater(park, [])];
  function judge(proposal: Proposal): AdviceRow {
    const { steps = [], changed = park, hasNoFigure } = proposal;
    const after = new Timeline(changed, steps).during(0);
    return {
      ...proposal,
      park: park.name,
      steps,
      cost: park.pricing === "none" ? 0 : costOf(steps, park, WEEKS_AHEAD),
      threshold: thresholdOf(after),
      extraGuestsPerMonth: hasNoFigure ? undefined : monthlyTakings(after).guests - now,
      extraGuestsLater: hasNoFigure || later === undefined ? undefined : guestsLater(changed, steps) - later,
    };
  }

  const gainOf = (row: AdviceRow): number => row.extraGuestsLater ?? row.extraGuestsPerMonth ?? -Number.MAX_VALUE;
  const judged = proposalsFor(plan, rides?.of(plan.name), later ?? park.guests).map(judge);
  const helpful = judged.filter(isWorthSaying).sort((a, b) => gainOf(b) - gainOf(a));
  if (helpful.length === 0) return [judge({ kind: "other", action: NOTHING_HELPS })];
  const knowsUpkeep = Math.min(park.handymen, park.mechanics, park.pathTiles) < Infinity;
  if (knowsUpkeep || helpful.length <= MOST_WITHOUT_UPKEEP) return helpful;
  const weakest = helpful.filter(({ isWarning }) => !isWarning).slice(MOST_WITHOUT_UPKEEP - helpful.length);
  return helpful.filter((row) => !weakest.includes(row));
}

function isWorthSaying({ kind, isWarning, extraGuestsPerMonth = 0, extraGuestsLater }: AdviceRow): boolean {
  if (isWarning && extraGuestsPerMonth >= 0) return true;
  if (extraGuestsLater !== undefined) return extraGuestsLater >= 0.5;
  return extraGuestsPerMonth > 0 || kind === "capacity";
}
