import type { Formula } from "../../../../src/cells";
import * as RCT from "../../../../src/rct/formulas";
import { chargesEntry, chargesRides } from "../../../../src/rct/formulas/scenario";
import type { Argument, Call, FilledForm, Page, Section } from "../../../contract";
import { fx, inputOf } from "../../../workbook/references";
import { namesRow, settingsSection } from "../../../workbook/sections";
import { monthsNow, TODAY } from "../dates";
import { PARK, PARKS_TABLE, SETTINGS } from "../fields";
import { situationOf } from "../situation";
import { RATING_TITLE } from "../views/rating";
import { THRESHOLD_TITLE } from "../views/sources";
import { firstPage } from "./first-page";
import { forecastPage } from "./forecast";
import { sheetInputs } from "./inputs";
import { planReport } from "./plan";

/** RCT.FORECAST searches a plan for every park, though only the first one's is drawn. More would slow each edit. */
const MOST_PLANS_SEARCHED = 3;

/** The answer and its main inputs, and then a sheet for each long table. */
export function sheet(form: FilledForm): (Page | false)[] {
  const { language, say } = form;
  const inputs = sheetInputs(form);
  const { parks, rides, target, months, steps } = inputs.args;
  const plans = inputs.names.map((_, place) => situationOf(form, place).plan);
  const hasTarget = form.setting(SETTINGS.target) > 0;
  const showsPlanned = hasTarget && plans.length <= MOST_PLANS_SEARCHED;
  const forecast = forecastPage(form, inputs, showsPlanned);

  const page = (tab: string, title: string, ...stacks: Page["stacks"]): Page => ({ tab, title, stacks });
  const report = (id: string, formula: Formula, args: Argument[] = [parks, rides]): Section => ({
    id,
    calls: [{ formula, args, ifNoAnswer: "–" }],
  });
  const perPlan = (id: string, heading: string, label: string, call: Call): Section => ({
    id,
    heading,
    cells: [namesRow("", PARKS_TABLE.key, plans.length), [{ value: label, style: "label" }]],
    calls: [{ ...call, row: 1, column: 1 }],
  });
  const chance = perPlan("chance", say("Chance of the target", "목표 달성 확률"), say("Chance", "확률"), {
    formula: RCT.GOALPROB,
    args: [parks, rides, target, months, steps],
  });
  const bestFee = perPlan("best fee", say("Best fee", "최적 입장료"), say("Fee", "입장료"), {
    formula: RCT.BESTFEE,
    args: [parks, rides],
    ifNoAnswer: "–",
  });
  const paidEntry = { live: fx`N(${inputOf(PARK.fee, 0)})>0`, value: plans[0]!.fee > 0 };
  const lesserSettings = [
    SETTINGS.confidence,
    SETTINGS.mostOfType,
    ...(monthsNow(form) === undefined ? [] : Object.values(TODAY)),
  ];

  return [
    firstPage(form, inputs, { chart: forecast.chart, chance, showsPlanned }),
    page(
      say("Park", "공원"),
      say("The park in full", "공원의 모든 입력"),
      [hasTarget && settingsSection(form, lesserSettings)],
      [inputs.parksTable],
    ),
    inputs.ridesTable &&
      page(say("Rides", "기구"), say("Rides, shops and facilities", "놀이기구, 상점, 시설"), [inputs.ridesTable]),
    page(say("Steps", "단계"), say("Steps", "단계"), [planReport(form, inputs)], [inputs.stepsTable]),
    { ...forecast.page, stacks: [...forecast.page.stacks, [hasTarget && plans.length === 1 && chance]] },
    page(say("Advice", "조언"), say("What each change would bring", "한 가지씩 바꿨을 때의 효과"), [
      report("advice", RCT.ADVICE),
    ]),
    plans.every(({ happyGuests }) => happyGuests < Infinity) &&
      page(say("Rating", "등급"), RATING_TITLE[language], [report("rating", RCT.RATING)]),
    chargesRides(plans[0]!) &&
      situationOf(form, 0).rides?.lacksValues === undefined &&
      rides !== null &&
      page(say("Prices", "탑승료"), say("Ride prices", "놀이기구 탑승료"), [
        report("prices", RCT.PRICES, [rides, inputOf(PARK.rules, 0), null, paidEntry]),
      ]),
    page(say("Now", "현재"), say("The park now", "현재의 공원"), [report("park", RCT.PARK)]),
    page(say("Threshold", "기준값"), THRESHOLD_TITLE[language], [
      plans.some(chargesEntry) && bestFee,
      report("explain", RCT.EXPLAIN),
    ]),
  ];
}
