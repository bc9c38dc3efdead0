import * as RCT from "../../../../src/rct/formulas";
import type { Argument, ChartSeries, FilledForm, Live, Page, Section, SectionCell } from "../../../contract";
import { excelFormat } from "../../../number-formats";
import { fx, inputOf, under } from "../../../workbook/references";
import { SETTINGS } from "../fields";
import { MONTHS, nameOfPlan, type SheetInputs } from "./inputs";

const FORECAST_COLUMN = { park: 0, month: 1, expected: 2, low: 3, high: 4 };

/** The formulas that read a forecast go on working until the months are raised past this. */
const ROOM_IN_MONTHS = 80;
const MOST_POINTS = 25;

/** RCT.FORECAST gives each plan a row for today and for each month, one plan under another. */
const LAST_MONTH = fx`ROUNDUP(${MONTHS},0)`;

/** One figure of a plan's forecast, at the deadline or at a share of the way there. */
export function forecastAt(
  id: "forecast" | "planned",
  column: keyof typeof FORECAST_COLUMN,
  plan = 0,
  share = 1,
): Live {
  const firstRow = fx`XMATCH(${nameOfPlan(plan)}&"",${under(id, FORECAST_COLUMN.park)})`;
  return fx`INDEX(${under(id, FORECAST_COLUMN[column])},${firstRow}+ROUND(${share}*${LAST_MONTH},0))`;
}

/** The months of every plan, and the chart that goes on the first sheet. */
export function forecastPage(
  form: FilledForm,
  { names, args }: SheetInputs,
  showsPlanned: boolean,
): { page: Page; chart: Section } {
  const { say } = form;
  const { parks, rides, months, steps, target, confidence, mostOfType } = args;
  const lastMonth = Math.ceil(form.setting(SETTINGS.months));
  const room = 1 + names.length * (1 + Math.max(ROOM_IN_MONTHS, lastMonth));
  const report = (id: string, heading: string, more: Argument[]): Section => ({
    id,
    heading,
    calls: [{ formula: RCT.FORECAST, args: [parks, rides, months, steps, ...more], room }],
  });
  const planned = say("With the plan", "계획대로");
  const lines: (ChartLine | false)[] = [
    {
      header: { value: say("Months from now", "지금부터 개월") },
      at: (share) => forecastAt("forecast", "month", 0, share),
    },
    ...names.map((value, plan) => ({
      header: { value, repeats: nameOfPlan(plan) },
      at: (share: number) => forecastAt("forecast", "expected", plan, share),
    })),
    showsPlanned && {
      header: { value: names.length > 1 ? `${names[0]}: ${planned}` : planned },
      at: (share) => forecastAt("planned", "expected", 0, share),
    },
    form.setting(SETTINGS.target) > 0 && {
      header: { value: say("Target", "목표") },
      at: () => fx`${inputOf(SETTINGS.target)}`,
      isTarget: true,
    },
  ];
  const drawn = lines.filter((line) => line !== false);
  const series = drawn.map(({ isTarget }, column): ChartSeries => ({ y: under("points", column), isTarget }));
  return {
    page: {
      tab: say("Forecast", "예측"),
      title: say("Guests, month by month", "달마다의 손님 수"),
      stacks: [
        [report("forecast", say("With your own steps only", "내 단계만 했을 때"), [])],
        [showsPlanned && report("planned", planned, [target, confidence, mostOfType])],
        [{ id: "points", heading: say("The chart's points", "차트의 값"), cells: pointsOf(drawn, lastMonth) }],
      ],
    },
    chart: {
      heading: say("Forecast of guests", "손님 수 예측"),
      chart: { kind: "line", x: under("points", 0), series: series.slice(1) },
    },
  };
}

interface ChartLine {
  header: SectionCell;
  at(share: number): Live;
  isTarget?: boolean;
}

/** A fixed number of rows, spread over however many months there come to be, so that the chart's range never changes. */
function pointsOf(lines: readonly ChartLine[], lastMonth: number): SectionCell[][] {
  const gaps = Math.min(MOST_POINTS - 1, Math.max(SETTINGS.months.field.default, lastMonth));
  const rows = Array.from({ length: gaps + 1 }, (_, row) =>
    lines.map(({ at }, column): SectionCell => {
      const format = excelFormat(column === 0 ? "auto" : "whole");
      return { formulaOf: at(Number((row / gaps).toFixed(4))), value: 0, format, style: "result" };
    }),
  );
  return [lines.map(({ header }) => ({ ...header, style: "header", align: "right" })), ...rows];
}
