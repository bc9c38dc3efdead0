import type { Formula } from "../../../src/cells";
import * as RCT from "../../../src/rct/formulas";
import { MOST_ADVICE } from "../../../src/rct/formulas/advice";
import { chargesEntry, chargesRides, offeredCampaigns } from "../../../src/rct/formulas/scenario";
import type { FilledForm, FormTable } from "../../contract/form";
import type { Argument, Call, Section } from "../../contract/section";
import { linesOf } from "../../forms/tables";
import { recordsIn, withRecords } from "../../state/inputs";
import {
  cellAt,
  leftOutSection,
  namesRow,
  roomFor,
  settingsSection,
  tableSection,
  titleSection,
} from "../../workbook/sections";
import { withDefaults } from "./defaults";
import { PARK, PARKS_TABLE, RIDES_TABLE, SETTINGS, STEPS_TABLE, TITLE } from "./fields";
import { planNames, withPlansChanged } from "./ownership";
import { PLAN_TITLE } from "./plan-view";
import { situationOf } from "./situation";

/** A report that ends a stack may grow without limit, but only about this many rows have its number formats. */
const FORMATTED_ROWS = 100;
const SPARE_STEPS = 5;
/** These are in the table even where they are blank, for the player to fill in. */
const PARK_KEYS = [PARK.guests.key, PARK.fee.key, PARK.rules.key];

/** The answer is on the left, and the inputs beside it. A report of any length ends a stack. */
export function sheet(form: FilledForm): Section[] {
  const { language, say } = form;
  const names = planNames(form.inputs, language);
  const completed = withPlansChanged(form.inputs, withDefaults(form.inputs), language);
  const inputs = withRecords(
    completed,
    PARKS_TABLE.key,
    recordsIn(completed, PARKS_TABLE.key).map((plan, place) => ({ ...plan, name: names[place]! })),
  );
  const input = (table: FormTable, options?: Parameters<typeof tableSection>[3]): Section =>
    tableSection(table, recordsIn(inputs, table.key), language, options);
  const situations = names.map((_, place) => situationOf(form, place));
  const rideCount = form.typed(RIDES_TABLE).length;
  const [parks, steps] = [{ section: PARKS_TABLE.key }, { section: STEPS_TABLE.key }];
  const rides: Argument = rideCount > 0 ? { section: RIDES_TABLE.key } : null;
  const settings = [SETTINGS.target, SETTINGS.months, SETTINGS.confidence, SETTINGS.mostOfType];
  const cellOf = (setting: (typeof settings)[number]): Argument => cellAt("settings", settings.indexOf(setting), 1);
  const [target, months] = [cellOf(SETTINGS.target), cellOf(SETTINGS.months)];
  const report = (heading: string, formula: Formula, args: Argument[], more?: Partial<Call>): Section => ({
    heading,
    calls: [{ formula, args, ...more }],
  });
  const perPlan = (
    heading: string,
    label: string,
    formula: Formula,
    args: Argument[],
    more?: Partial<Call>,
  ): Section => ({
    heading,
    cells: [namesRow(PARKS_TABLE.noun[language], PARKS_TABLE.key, names.length), [{ value: label, style: "label" }]],
    calls: [{ formula, args, row: 1, column: 1, ...more }],
  });
  // A blank target is 0 guests, which every park is certain to have.
  const forTarget = (section: Section): Section =>
    form.setting(SETTINGS.target) > 0 ? section : leftOutSection(form, section.heading ?? "", SETTINGS.target);
  const rulesRow = linesOf(PARKS_TABLE, recordsIn(inputs, PARKS_TABLE.key), language, PARK_KEYS).findIndex(
    ({ field }) => field === PARK.rules.field,
  );
  const firstOnly = names.length > 1 ? `: ${names[0]}` : "";

  const sections: (Section | false)[] = [
    titleSection(TITLE, language),
    settingsSection(form, settings),
    forTarget(
      perPlan(say("Chance of the target", "목표 달성 확률"), say("Chance", "확률"), RCT.GOALPROB, [
        parks,
        rides,
        target,
        months,
        steps,
      ]),
    ),
    forTarget({
      ...report(
        PLAN_TITLE[language] + firstOnly,
        RCT.PLAN,
        [
          { ...parks, area: { columns: 2 } },
          rides,
          target,
          months,
          cellOf(SETTINGS.confidence),
          cellOf(SETTINGS.mostOfType),
          steps,
        ],
        {
          ifNoAnswer: say("No plan is enough. The pane says why.", "가능한 계획이 없습니다. 이유는 작업창에 나옵니다."),
          room: FORMATTED_ROWS,
        },
      ),
      note: say('A tracked ride\'s cost is only its "from" price.', "트랙이 있는 놀이기구의 비용은 최소 가격입니다."),
    }),
    { ...input(PARKS_TABLE, { keys: PARK_KEYS }), startsStack: true },
    input(STEPS_TABLE, { spare: SPARE_STEPS, keys: ["week", "what", "amount", ...(names.length > 1 ? ["park"] : [])] }),
    report(say("The park now", "현재의 공원"), RCT.PARK, [parks, rides], { room: roomFor(names.length) }),
    report(say("What to fix first", "먼저 고칠 것"), RCT.ADVICE, [parks, rides], {
      room: 1 + MOST_ADVICE * names.length,
      // Its wide column of text lies past the plans, whose figures it would push out of sight.
      column: names.length,
    }),
    {
      ...report(say("The threshold, step by step", "단계별 생성 기준값"), RCT.EXPLAIN, [parks, rides]),
      chart: { kind: "column" },
    },
    situations.some(({ plan }) => chargesEntry(plan)) &&
      perPlan(say("Best fee", "최적 입장료"), say("Fee", "입장료"), RCT.BESTFEE, [parks, rides], { ifNoAnswer: "–" }),
    situations.some(({ plan }) => offeredCampaigns(plan).length > 0) &&
      report(say("Campaigns by cost", "비용순 마케팅"), RCT.CAMPAIGNS, [parks], {
        ifNoAnswer: "–",
        // Enough for one more plan.
        room: 1 + PARK.campaign.field.choices.terms.length * (names.length + 1),
      }),
    rideCount > 0 && {
      ...input(RIDES_TABLE),
      note: say(
        "Where a ride has a value, its ratings and age do not change that. Clear the value to have it worked out.",
        "기구값이 적힌 놀이기구는 평가와 나이를 바꿔도 기구값이 그대로입니다. 지우면 새로 계산합니다.",
      ),
    },
    {
      ...report(say("Forecast", "손님 수 예측"), RCT.FORECAST, [parks, rides, months, steps], {
        room: 2 * FORMATTED_ROWS,
      }),
      // The first plan's months, without the column of its name.
      chart: { kind: "line", area: { column: 1, rows: Math.ceil(form.setting(SETTINGS.months)) + 2 } },
    },
    rideCount > 0 &&
      chargesRides(situations[0]!.plan) && {
        ...report(say("Ride prices", "놀이기구 탑승료"), RCT.PRICES, [rides, cellAt(PARKS_TABLE.key, rulesRow, 1)], {
          room: 2 * rideCount + FORMATTED_ROWS,
        }),
        startsStack: true,
      },
  ];
  return sections.flatMap((section) => section || []);
}
