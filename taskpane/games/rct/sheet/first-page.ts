// The question, its answer for the first plan, what to do, and the main inputs.

import type { Language } from "../../../../src/cells";
import { type Action, dateAt, MONTHS_PER_YEAR, WEEKS_PER_MONTH } from "../../../../src/rct/formulas/scenario";
import type { FilledForm, KeyFigure, Live, LiveColumn, Page, Reference, Section } from "../../../contract";
import { cellOf } from "../../../forms/typed";
import { constant, figureUnder, formatted, fx, inputOf, sentence, under } from "../../../workbook/references";
import { settingsSection } from "../../../workbook/sections";
import { monthsNow, TODAY } from "../dates";
import { PARKS_TABLE, SETTINGS, STEP } from "../fields";
import { situationOf } from "../situation";
import { stepWords } from "../words";
import { forecastAt, showsPlanned } from "./forecast";
import { MONTHS, nameOfPlan, orDefault, TARGET } from "./inputs";

const [WEEK, ACTION, WHAT] = [under("plan", 0), under("plan", 1), under("plan", 2)];
const [AMOUNT, COST, PROBLEM] = [under("plan", 3), under("plan", 4), under("plan", 5)];
const HAS_PLAN = fx`ISNUMBER(${figureUnder("plan", 0)})`;
const PROBLEMS = fx`TEXTJOIN(" ",TRUE,${PROBLEM})`;

const NAME = nameOfPlan(0);
const PERIOD = fx`${MONTHS}&IF(${MONTHS}=1," month"," months")`;
const WANTED = fx`ROUND(100*${orDefault(SETTINGS.confidence)},2)&"%"`;
const chanceRow = (row: number): Reference => ({ section: "chance", area: { row, rows: 1 } });
const CHANCE = fx`IF(${TARGET}>0,INDEX(${chanceRow(1)},1,XMATCH(${NAME}&"",${chanceRow(0)})),NA())`;
/** Never a certainty, as in the pane. */
const ODDS = fx`IF(${CHANCE}>0.9,">90%",IF(${CHANCE}<0.1,"<10%",TEXT(${CHANCE},"0%")))`;

/** To the nearest ten, as in the pane. */
function guests(column: "expected" | "low" | "high", id: "forecast" | "planned" = "forecast"): Live {
  return fx`ROUND(${forecastAt(id, column)},IF(${forecastAt(id, column)}<100,0,-1))`;
}

const count = (caption: string, live: Live): KeyFigure => ({ caption, live, format: "whole" });
const whole = (figure: Live | Reference): Live => formatted(figure, "whole");
const [EXPECTED, LOW, HIGH] = [guests("expected"), guests("low"), guests("high")];

const WORDS = {
  en: {
    forecast: sentence`${NAME} should have about ${whole(EXPECTED)} guests in ${PERIOD} (likely ${whole(LOW)} to ${whole(HIGH)}).`,
    verdict: sentence`${NAME}: the chance of ${whole(TARGET)} guests in ${PERIOD} is ${ODDS}.`,
    refused: sentence` That does not hold yet: the game will not offer one of your steps. ${PROBLEMS}`,
    plan: sentence` The steps below raise that to ${WANTED} or more.`,
    rating: sentence` The steps below hold only once the rating is there.`,
    none: sentence` No plan raises that to ${WANTED}. The pane has the steps of the best one.`,
  },
  ko: {
    forecast: sentence`${NAME}: ${MONTHS}개월 뒤 손님은 약 ${whole(EXPECTED)}명(${whole(LOW)}~${whole(HIGH)}명)으로 예상됩니다.`,
    verdict: sentence`${NAME}: ${MONTHS}개월 뒤 손님 ${whole(TARGET)}명을 모을 확률은 ${ODDS}입니다.`,
    refused: sentence` 다만 내 단계 중에 게임에서 할 수 없는 것이 있습니다. ${PROBLEMS}`,
    plan: sentence` 아래 단계대로 하면 ${WANTED} 이상으로 오릅니다.`,
    rating: sentence` 아래 단계는 공원 등급이 오른 뒤에야 맞는 이야기입니다.`,
    none: sentence` ${WANTED}까지 올릴 계획은 없습니다. 최선의 계획은 계산기 창에 나옵니다.`,
  },
};

/** For a park without a target. `beside` goes under the settings. */
export function forecastPage(form: FilledForm, beside: Section[]): Page {
  const [{ say }, words] = [form, WORDS[form.language]];
  const columns = [0, 1, 2, 3, 4].map((column) => under("forecast", column));
  return {
    title: say("How many guests will the park have?", "공원의 손님은 몇 명이 될까?"),
    answer: fx`${words.forecast}&IF(${PROBLEMS}="","",${words.refused})`,
    figures: [
      count(say("Guests expected", "예상 손님"), EXPECTED),
      count(say("Likely at least", "예상 하한"), LOW),
      count(say("Likely at most", "예상 상한"), HIGH),
    ],
    stacks: [
      [{ columns: form.typed(PARKS_TABLE).length > 1 ? columns : columns.slice(1) }],
      [{ ...settingsSection(form, [SETTINGS.months]), heading: undefined }, ...beside],
    ],
  };
}

export function targetPage(form: FilledForm, beside: (Section | false)[]): Page {
  const [{ language, say }, words] = [form, WORDS[form.language]];
  const hasMoney = situationOf(form, 0).plan.pricing !== "none";
  const has = (kind: Action["kind"]): Live => fx`COUNTIF(${ACTION},${cellOf(STEP.action.field, kind, language)})>0`;
  const remedy = fx`IF(${HAS_PLAN},IF(${has("rating")},${words.rating},IF(${has("wait")},"",${words.plan})),${words.none})`;
  const total = fx`IF(${HAS_PLAN},SUM(${COST}),NA())`;
  const note = say(
    "Renew campaigns as they end. A track costs more than shown.",
    "마케팅은 끝나면 다시 시작하세요. 트랙은 표시보다 비쌉니다.",
  );
  return {
    title: say("Will the park reach its target?", "공원이 목표를 달성할 수 있을까?"),
    answer: fx`IF(${TARGET}>0,${words.verdict},${words.forecast})&IF(${PROBLEMS}="",IF(${TARGET}>0,${remedy},""),${words.refused})`,
    figures: [
      { caption: say("Chance so far", "지금의 확률"), live: ODDS },
      count(say("Guests expected", "예상 손님"), EXPECTED),
      showsPlanned(form) && count(say("With the plan", "계획대로 하면"), guests("expected", "planned")),
      hasMoney && { caption: say("Total cost", "비용 합계"), live: total, format: "money" },
    ],
    stacks: [
      // Worked-out columns take their length from one that is repeated.
      [hasMoney ? { note, columns: [...planInWords(form), COST] } : { columns: [WEEK, ...planInWords(form)] }],
      [{ ...settingsSection(form, [SETTINGS.target, SETTINGS.months]), heading: undefined }, ...beside],
    ],
  };
}

/** The steps of RCT.PLAN in the pane's words, with the game's dates. */
function planInWords(form: FilledForm): LiveColumn[] {
  const { language, say } = form;
  const words = stepWords<Live | Reference, Live>(sentence, {
    amount: AMOUNT,
    what: WHAT,
    fee: formatted(AMOUNT, "money"),
    weeks: fx`IF(${AMOUNT}=1,"week","weeks")`,
    staff: fx`IF(${AMOUNT}=1,${WHAT},IF(${WHAT}="handyman","handymen","mechanics"))`,
  });
  const step = STEP.action.field.choices.terms.reduce(
    (otherwise, { value, name }) => fx`IF(${ACTION}=${name[language]},${words[value][language]},${otherwise})`,
    fx`""`,
  );
  const inWeeks = language === "en" ? sentence`In ${WEEK} week${fx`IF(${WEEK}=1,"","s")`}` : sentence`${WEEK}주 뒤`;
  const dated = fx`IF(${inputOf(TODAY.year)}>0,IFERROR(${dateOfWeek(language)},${inWeeks}),${inWeeks})`;
  const later = monthsNow(form) === undefined ? inWeeks : dated;
  return [
    {
      header: say("When", "날짜"),
      live: fx`IF(${WEEK}="","",IF(${WEEK}=0,${say("Now", "지금")},${later}))`,
      sample: say("22 Sep, year 19", "10년 10월 22일"),
    },
    {
      header: say("Do this", "할 일"),
      live: fx`IF(${WEEK}="","",IF(${PROBLEM}="","","✗ ")&${step})`,
      sample: say('✗ Run "Half-price entry" for 19 weeks', '✗ "공원 입장료 할인권" 19주 진행'),
    },
  ];
}

function dateOfWeek(language: Language): Live {
  const months = TODAY.month.field.choices.terms;
  const list = (values: (string | number)[]): string => values.map(constant).join(",");
  function chosen(month: Live, values: (string | number)[]): Live {
    return (addressOf) => `CHOOSE(${month(addressOf)},${list(values)})`;
  }
  const [names, lengths] = [
    months.map(({ name }) => name[language]),
    months.map(({ value }) => dateAt(value + 0.999).day),
  ];
  const thisMonth: Live = (addressOf) => `MATCH(${addressOf(inputOf(TODAY.month))},{${list(names)}},0)`;
  const then = fx`(${inputOf(TODAY.year)}-1)*${MONTHS_PER_YEAR}+${thisMonth}-1+(${orDefault(TODAY.day)}-0.5)/${chosen(thisMonth, lengths)}+${WEEK}/${WEEKS_PER_MONTH}`;
  const month = fx`MOD(INT(${then}),${MONTHS_PER_YEAR})+1`;
  const [day, year] = [fx`INT(MOD(${then},1)*${chosen(month, lengths)})+1`, fx`INT(${then}/${MONTHS_PER_YEAR})+1`];
  const name = fx`LEFT(${chosen(month, names)},3)`;
  return language === "en" ? sentence`${day} ${name}, year ${year}` : sentence`${year}년 ${name} ${day}일`;
}
