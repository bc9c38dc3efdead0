import * as RCT from "../../../../src/rct/formulas";
import type { Argument, FilledForm, Live, Section, SectionCell } from "../../../contract";
import { excelFormat } from "../../../number-formats";
import { fx, inputOf, under } from "../../../workbook/references";
import { PARKS_TABLE, SETTINGS } from "../fields";
import { situationOf } from "../situation";
import { argumentsOf, MONTHS, nameOfPlan, TARGET } from "./inputs";

const COLUMNS = { park: 0, month: 1, expected: 2, low: 3, high: 4 };

/** The formulas that read a forecast go on working until the months are raised past this. */
const ROOM_IN_MONTHS = 80;
const MOST_POINTS = 25;

/** RCT.FORECAST searches a plan for every park, though only the first one's is drawn. More would slow each edit. */
const MOST_PLANS_SEARCHED = 3;

export function showsPlanned(form: FilledForm): boolean {
  return form.setting(SETTINGS.target) > 0 && form.typed(PARKS_TABLE).length <= MOST_PLANS_SEARCHED;
}

/** One figure of a plan's forecast, at the deadline or at a share of the way there. A plan has a row for each month. */
export function forecastAt(id: "forecast" | "planned", column: keyof typeof COLUMNS, plan = 0, share = 1): Live {
  const firstRow = fx`XMATCH(${nameOfPlan(plan)}&"",${under(id, COLUMNS.park)})`;
  return fx`INDEX(${under(id, COLUMNS[column])},${firstRow}+ROUND(${share}*ROUNDUP(${MONTHS},0),0))`;
}

const figure = (formulaOf: Live): SectionCell => ({
  formulaOf,
  value: 0,
  format: excelFormat("whole"),
  style: "result",
});

/** The months of every plan, and the chart that is drawn from them. */
export function forecastSections(form: FilledForm): { stacks: (Section | false)[][]; chart: Section } {
  const { say } = form;
  const { parks, rides, months, steps } = argumentsOf(form);
  const names = form.typed(PARKS_TABLE).map((_, place) => situationOf(form, place).plan.name);
  const lastMonth = Math.ceil(form.setting(SETTINGS.months));
  const room = 1 + names.length * (1 + Math.max(ROOM_IN_MONTHS, lastMonth));
  const report = (id: string, heading: string, more: Argument[]): Section => ({
    id,
    heading,
    calls: [{ formula: RCT.FORECAST, args: [parks, rides, months, steps, ...more], room }],
  });
  const planned = say("With the plan", "계획대로");
  const [isPlanned, hasTarget] = [showsPlanned(form), form.setting(SETTINGS.target) > 0];
  const headers = [
    { value: say("Months from now", "지금부터 개월") },
    ...names.map((value, plan) => ({ value, repeats: nameOfPlan(plan) })),
    ...(isPlanned ? [{ value: names.length > 1 ? `${names[0]}: ${planned}` : planned }] : []),
    ...(hasTarget ? [{ value: say("Target", "목표") }] : []),
  ].map((header): SectionCell => ({ ...header, style: "header", align: "right" }));

  // A fixed number of rows, spread over however many months there come to be, so that the chart's range never changes.
  const gaps = Math.min(MOST_POINTS - 1, Math.max(SETTINGS.months.field.default, lastMonth));
  const shares = Array.from({ length: gaps + 1 }, (_, row) => Number((row / gaps).toFixed(4)));
  const points = shares.map((share) => [
    { ...figure(forecastAt("forecast", "month", 0, share)), format: excelFormat("auto") },
    ...names.map((_, plan) => figure(forecastAt("forecast", "expected", plan, share))),
    ...(isPlanned ? [figure(forecastAt("planned", "expected", 0, share))] : []),
    ...(hasTarget ? [figure(fx`${TARGET}`)] : []),
  ]);
  const targetColumn = hasTarget && headers.length - 1;
  const series = headers.map((_, column) => ({ y: under("points", column), isTarget: column === targetColumn }));
  return {
    stacks: [
      [report("forecast", say("With your own steps only", "내 단계만 했을 때"), [])],
      [isPlanned && report("planned", planned, [TARGET, inputOf(SETTINGS.confidence), inputOf(SETTINGS.mostOfType)])],
      [{ id: "points", heading: say("The chart's points", "차트의 값"), cells: [headers, ...points] }],
    ],
    chart: {
      heading: say("Forecast of guests", "손님 수 예측"),
      chart: { kind: "line", x: under("points", 0), series: series.slice(1) },
    },
  };
}
