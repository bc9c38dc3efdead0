import type { Asking } from "../../answers/asking";
import {
  type Argument,
  cellAt,
  lacking,
  namesRow,
  type Section,
  settingsSection,
  tableSection,
  titleSection,
} from "../../workbook/sections";

/** The kinds of action that RCT.ADVICE can list for a park. */
const ACTIONS = 6;
/** Months of room below a forecast, so that the player can look further ahead. */
const SPARE_MONTHS = 16;
/** More rides than this go last, so that the answers are not pushed far down. */
const FEW_RIDES = 15;

export async function sheet(asking: Asking): Promise<Section[]> {
  const { say } = asking;
  const plans = asking.records("parks").length;
  const rideCount = asking.records("rides").length;
  const ridesTable = rideCount > 0 ? [tableSection(asking, "rides")] : [];
  const parks: Argument = { section: "parks" };
  const rides: Argument = rideCount > 0 ? { section: "rides" } : null;
  const [months, target] = [cellAt("settings", 0, 1), cellAt("settings", 1, 1)];
  // A blank target is 0 guests, which every park is certain to have.
  const hasTarget = Boolean(asking.setting("target"));
  const horizon = Number(asking.setting("months"));
  const goal = say("Chance of the target", "목표 달성 확률");
  const perPlan = (heading: string, formula: string, args: Argument[]): Section => ({
    heading,
    cells: [namesRow(say("Plan", "계획"), "parks", plans), [{ value: heading, style: "label" }]],
    calls: [{ formula, args, row: 1, column: 1 }],
  });

  return [
    titleSection(asking),
    tableSection(asking, "parks"),
    ...(rideCount <= FEW_RIDES ? ridesTable : []),
    settingsSection(asking, hasTarget ? ["months", "target"] : ["months"]),
    { heading: say("The park now", "현재의 공원"), calls: [{ formula: "RCT.PARK", args: [parks, rides] }] },
    {
      heading: say("What to fix first", "먼저 고칠 것"),
      calls: [{ formula: "RCT.ADVICE", args: [parks, rides], room: 1 + ACTIONS * plans }],
    },
    {
      heading: say("The threshold, step by step", "단계별 생성 기준값"),
      calls: [{ formula: "RCT.EXPLAIN", args: [parks, rides] }],
      chart: { kind: "column" },
    },
    perPlan(say("Best fee", "최적 입장료"), "RCT.BESTFEE", [parks, rides]),
    hasTarget ? perPlan(goal, "RCT.GOALPROB", [parks, rides, target, months]) : lacking(asking, goal, "target"),
    { heading: say("Campaigns by cost", "비용순 마케팅"), calls: [{ formula: "RCT.CAMPAIGNS", args: [parks] }] },
    {
      heading: say("Forecast", "손님 수 예측"),
      calls: [
        { formula: "RCT.FORECAST", args: [parks, rides, months], room: 1 + plans * (horizon + 1 + SPARE_MONTHS) },
      ],
      // The first plan's months, without the column of its name.
      chart: { kind: "line", area: { column: 1, rows: horizon + 2 } },
    },
    ...(rideCount > FEW_RIDES ? ridesTable : []),
  ];
}
