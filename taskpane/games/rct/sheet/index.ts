import type { Formula } from "../../../../src/cells";
import * as RCT from "../../../../src/rct/formulas";
import { CHECKED_COLUMNS } from "../../../../src/rct/formulas/plan";
import { chargesEntry, chargesRides } from "../../../../src/rct/formulas/scenario";
import type { Argument, Call, FilledForm, Page, Section } from "../../../contract";
import { fx, inputOf } from "../../../workbook/references";
import { namesRow, settingsSection } from "../../../workbook/sections";
import { monthsNow, TODAY } from "../dates";
import { PARK, PARKS_TABLE, SETTINGS } from "../fields";
import { situationOf } from "../situation";
import { TITLES } from "../views/arrivals";
import { RATING_TITLE } from "../views/rating";
import { forecastPage, targetPage } from "./first-page";
import { forecastSections } from "./forecast";
import { argumentsOf, inputSections, TARGET } from "./inputs";

/** The answer and its main inputs, and then a sheet for each long table. */
export function sheet(form: FilledForm): (Page | false)[] {
  const { language, say } = form;
  const [inputs, forecast] = [inputSections(form), forecastSections(form)];
  const { parks, rides, months, steps } = argumentsOf(form);
  const plans = form.typed(PARKS_TABLE).map((_, place) => situationOf(form, place).plan);
  const [hasTarget, hasOthers] = [form.setting(SETTINGS.target) > 0, plans.length > 1];
  const hasPrices = chargesRides(plans[0]!) && rides !== null && !situationOf(form, 0).rides?.lacksValues;

  const page = (tab: string, title: string, ...stacks: Page["stacks"]): Page => ({ tab, title, stacks });
  const call = (formula: Formula, args: Argument[] = [parks, rides]): Call => ({ formula, args, ifNoAnswer: "–" });
  const report = (id: string, formula: Formula, args?: Argument[]): Section => ({ id, calls: [call(formula, args)] });
  const perPlan = (id: string, heading: string, label: string, figures: Call): Section => ({
    id,
    heading,
    cells: [namesRow("", PARKS_TABLE.key, plans.length), [{ value: label, style: "label" }]],
    calls: [{ ...figures, row: 1, column: 1 }],
  });
  const chances = { formula: RCT.GOALPROB, args: [parks, rides, TARGET, months, steps] };
  const chance = perPlan("chance", say("Chance of the target", "목표 달성 확률"), say("Chance", "확률"), chances);
  const bestFee = perPlan("best fee", say("Best fee", "최적 입장료"), say("Fee", "입장료"), call(RCT.BESTFEE));
  const paidEntry = { live: fx`N(${inputOf(PARK.fee, 0)})>0`, value: plans[0]!.fee > 0 };
  const prices = report("prices", RCT.PRICES, [rides, inputOf(PARK.rules, 0), null, paidEntry]);
  const today = monthsNow(form) === undefined ? [] : Object.values(TODAY);
  const lesserSettings = hasTarget && settingsSection(form, [SETTINGS.confidence, SETTINGS.mostOfType, ...today]);

  return [
    hasTarget
      ? targetPage(form, [inputs.main, hasOthers && chance, forecast.chart])
      : forecastPage(form, [inputs.main, forecast.chart]),
    page(say("Park", "공원"), say("The park in full", "공원의 모든 입력"), [lesserSettings], [inputs.parks]),
    rides !== null && page(say("Rides", "기구"), say("Rides and stalls", "놀이기구와 상점"), [inputs.rides]),
    page(say("Steps", "단계"), say("Steps", "단계"), [planReport(form)], [inputs.steps]),
    page(say("Forecast", "예측"), say("Guests by month", "달마다의 손님 수"), ...forecast.stacks, [
      hasTarget && !hasOthers && chance,
    ]),
    page(say("Advice", "조언"), say("What each change brings", "조치별 효과"), [report("advice", RCT.ADVICE)]),
    plans.every(({ happyGuests }) => happyGuests < Infinity) &&
      page(say("Rating", "등급"), RATING_TITLE[language], [report("rating", RCT.RATING)]),
    hasPrices && page(say("Prices", "탑승료"), say("Ride prices", "놀이기구 탑승료"), [prices]),
    page(say("Now", "현재"), say("The park now", "현재의 공원"), [report("park", RCT.PARK)]),
    page(say("Threshold", "기준값"), TITLES.threshold[language], [
      plans.some(chargesEntry) && bestFee,
      report("explain", RCT.EXPLAIN),
    ]),
  ];
}

/** RCT.PLAN for the first of the plans. Without a target it only prices and checks the player's own steps. */
function planReport(form: FilledForm): Section {
  const [{ say }, { rides, months, steps }] = [form, argumentsOf(form)];
  const hasTarget = form.setting(SETTINGS.target) > 0;
  const park = { section: PARKS_TABLE.key, area: { column: 1, columns: 1 }, withLabels: true };
  const args = hasTarget
    ? [park, rides, TARGET, months, inputOf(SETTINGS.confidence), inputOf(SETTINGS.mostOfType), steps, true]
    : [park, rides, 0, months, null, null, steps, true];
  const note = say(
    "For the first plan only. The pane checks the others.",
    "첫 계획의 것입니다. 나머지는 계산기 창에서 보세요.",
  );
  return {
    id: "plan",
    heading: hasTarget ? say("The cheapest plan", "가장 싼 계획") : say("Your steps, checked", "내 단계 확인"),
    note: form.typed(PARKS_TABLE).length > 1 ? note : undefined,
    calls: [{ formula: RCT.PLAN, args, ifNoAnswer: "–", shape: CHECKED_COLUMNS }],
  };
}
