import type { Formula } from "../../../src/cells";
import * as RCT from "../../../src/rct/formulas";
import type { FilledForm } from "../../forms/filled-form";
import {
  type Argument,
  cellAt,
  leftOutSection,
  namesRow,
  type Section,
  settingsSection,
  tableSection,
  titleSection,
} from "../../workbook/sections";
import { PARKS_TABLE, RIDES_TABLE, SETTINGS, TITLE } from "./fields";

/** The kinds of action that RCT.ADVICE can list for a park. */
const ACTIONS = 6;
/** Months of room below a forecast, so that the player can look further ahead. */
const SPARE_MONTHS = 16;
/** More rides than this go last, so that the answers are not pushed far down. */
const FEW_RIDES = 15;

export function sheet(form: FilledForm): Section[] {
  const { language, say } = form;
  const plans = form.typed(PARKS_TABLE).length;
  const rideCount = form.typed(RIDES_TABLE).length;
  const ridesTable = rideCount > 0 ? [tableSection(RIDES_TABLE, form.typed(RIDES_TABLE), language)] : [];
  const parks: Argument = { section: "parks" };
  const rides: Argument = rideCount > 0 ? { section: "rides" } : null;
  const [months, target] = [cellAt("settings", 0, 1), cellAt("settings", 1, 1)];
  // A blank target is 0 guests, which every park is certain to have.
  const hasTarget = form.setting(SETTINGS.target) > 0;
  const horizon = form.setting(SETTINGS.months);
  const goal = say("Chance of the target", "목표 달성 확률");
  const perPlan = (heading: string, formula: Formula, args: Argument[]): Section => ({
    heading,
    cells: [namesRow(say("Plan", "계획"), "parks", plans), [{ value: heading, style: "label" }]],
    calls: [{ formula, args, row: 1, column: 1 }],
  });

  return [
    titleSection(TITLE, language),
    tableSection(PARKS_TABLE, form.typed(PARKS_TABLE), language),
    ...(rideCount <= FEW_RIDES ? ridesTable : []),
    settingsSection(form, hasTarget ? [SETTINGS.months, SETTINGS.target] : [SETTINGS.months]),
    { heading: say("The park now", "현재의 공원"), calls: [{ formula: RCT.PARK, args: [parks, rides] }] },
    {
      heading: say("What to fix first", "먼저 고칠 것"),
      calls: [{ formula: RCT.ADVICE, args: [parks, rides], room: 1 + ACTIONS * plans }],
    },
    {
      heading: say("The threshold, step by step", "단계별 생성 기준값"),
      calls: [{ formula: RCT.EXPLAIN, args: [parks, rides] }],
      chart: { kind: "column" },
    },
    perPlan(say("Best fee", "최적 입장료"), RCT.BESTFEE, [parks, rides]),
    hasTarget
      ? perPlan(goal, RCT.GOALPROB, [parks, rides, target, months])
      : leftOutSection(form, goal, SETTINGS.target),
    { heading: say("Campaigns by cost", "비용순 마케팅"), calls: [{ formula: RCT.CAMPAIGNS, args: [parks] }] },
    {
      heading: say("Forecast", "손님 수 예측"),
      calls: [{ formula: RCT.FORECAST, args: [parks, rides, months], room: 1 + plans * (horizon + 1 + SPARE_MONTHS) }],
      // The first plan's months, without the column of its name.
      chart: { kind: "line", area: { column: 1, rows: horizon + 2 } },
    },
    ...(rideCount > FEW_RIDES ? ridesTable : []),
  ];
}
