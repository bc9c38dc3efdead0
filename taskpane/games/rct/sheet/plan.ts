import { CHECKED_COLUMNS } from "../../../../src/rct/formulas/plan";
import * as RCT from "../../../../src/rct/formulas";
import { type Action, dateAt, MONTHS_PER_YEAR, WEEKS_PER_MONTH } from "../../../../src/rct/formulas/scenario";
import type { FilledForm, Live, LiveColumn, Section } from "../../../contract";
import { cellOf } from "../../../forms/typed";
import { constant, formatted, fx, inputOf, sentence, under } from "../../../workbook/references";
import { monthsNow, TODAY } from "../dates";
import { PARKS_TABLE, SETTINGS, STEP } from "../fields";
import { orDefault, type SheetInputs } from "./inputs";

const [WEEK, ACTION, WHAT] = [under("plan", 0), under("plan", 1), under("plan", 2)];
const [AMOUNT, COST, PROBLEM] = [under("plan", 3), under("plan", 4), under("plan", 5)];

export const HAS_PLAN = fx`ISNUMBER(${under("plan", 0, 0)})`;

export const PLAN_COST = fx`SUM(${COST})`;

/** Why the game would not offer some of the steps, or "". */
export const PROBLEMS = fx`TEXTJOIN(" ",TRUE,${PROBLEM})`;

const hasStep = (kind: Action["kind"], { language }: FilledForm): Live =>
  fx`COUNTIF(${ACTION},${cellOf(STEP.action.field, kind, language)})>0`;
export const needsNothing = (form: FilledForm): Live => hasStep("wait", form);
export const raisesRating = (form: FilledForm): Live => hasStep("rating", form);

/** RCT.PLAN for the first of the plans. Without a target it only prices and checks the player's own steps. */
export function planReport({ say, setting }: FilledForm, { names, args }: SheetInputs): Section {
  const { rides, months, steps } = args;
  const hasTarget = setting(SETTINGS.target) > 0;
  const [target, confidence, mostOfType] = hasTarget
    ? [args.target, args.confidence, args.mostOfType]
    : [0, null, null];
  const note = say(
    "This is for the first plan. The pane checks the steps of the others.",
    "첫 번째 계획의 것입니다. 다른 계획의 단계는 계산기 창에서 확인하세요.",
  );
  const park = { section: PARKS_TABLE.key, area: { column: 1, columns: 1 }, withLabels: true };
  return {
    id: "plan",
    heading: hasTarget ? say("The cheapest plan", "가장 싼 계획") : say("Your steps, checked", "내 단계 확인"),
    note: names.length > 1 ? note : undefined,
    calls: [
      {
        formula: RCT.PLAN,
        args: [park, rides, target, months, confidence, mostOfType, steps, true],
        ifNoAnswer: "–",
        shape: CHECKED_COLUMNS,
      },
    ],
  };
}

/** The same in the pane's words, with the game's dates. */
export function planInWords(form: FilledForm, hasMoney: boolean): Section {
  const { say } = form;
  const column = (header: string, live: Live, sample: string): LiveColumn => ({
    header,
    live: fx`IF(${WEEK}="","",${live})`,
    sample,
  });
  const columns = [
    column(
      say("When", "날짜"),
      fx`IF(${WEEK}=0,${say("Now", "지금")},${whenIs(form)})`,
      say("22 Sep, year 9", "10년 10월 22일"),
    ),
    column(
      say("Do this", "할 일"),
      fx`IF(${PROBLEM}="","","✗ ")&${stepInWords(form)}`,
      say("Build 3 × Swinging Inverter Ship", '"공원 입장료 할인권" 19주 진행'),
    ),
  ];
  const note = say(
    "Renew each campaign as it ends. Tracks cost more than shown.",
    "마케팅은 끝날 때마다 다시 시작하세요. 트랙은 표시된 값보다 비쌉니다.",
  );
  // Worked-out columns take their length from one that is repeated.
  return hasMoney ? { note, columns: [...columns, COST] } : { columns: [WEEK, ...columns] };
}

function stepInWords({ language }: FilledForm): Live {
  const fee = formatted(AMOUNT, "money");
  const staff = fx`IF(${AMOUNT}=1,${WHAT},IF(${WHAT}="handyman","handymen","mechanics"))`;
  const words: Record<Action["kind"], Record<typeof language, Live>> = {
    build: { en: sentence`Build ${AMOUNT} × ${WHAT}`, ko: sentence`${WHAT} ${AMOUNT}개 건설` },
    buildLong: { en: sentence`Build ${AMOUNT} × long ${WHAT}`, ko: sentence`긴 ${WHAT} ${AMOUNT}개 건설` },
    campaign: {
      en: sentence`Run "${WHAT}" for ${AMOUNT} ${fx`IF(${AMOUNT}=1,"week","weeks")`}`,
      ko: sentence`"${WHAT}" ${AMOUNT}주 진행`,
    },
    fee: { en: sentence`Set the fee to ${fee}`, ko: sentence`입장료를 ${fee}로 변경` },
    rating: { en: sentence`Get the rating to ${AMOUNT}`, ko: sentence`공원 등급 ${AMOUNT} 만들기` },
    hire: { en: sentence`Hire ${AMOUNT} ${staff}`, ko: sentence`${WHAT} ${AMOUNT}명 고용` },
    path: { en: sentence`Lay ${AMOUNT} tiles of path`, ko: sentence`보도 ${AMOUNT}칸 깔기` },
    wait: { en: sentence`Nothing more is needed`, ko: sentence`더 할 일 없음` },
  };
  return STEP.action.field.choices.terms.reduce(
    (otherwise, { value, name }) => fx`IF(${ACTION}=${name[language]},${words[value][language]},${otherwise})`,
    fx`""`,
  );
}

/** The date of each step's week, or how far off that is if today's date is unknown. */
function whenIs(form: FilledForm): Live {
  const { language } = form;
  const inWeeks = language === "en" ? sentence`Week ${WEEK}` : sentence`${WEEK}주 뒤`;
  if (monthsNow(form) === undefined) return inWeeks;

  const months = TODAY.month.field.choices.terms;
  const list = (values: (string | number)[]): string => values.map(constant).join(",");
  const chosen =
    (month: Live, values: (string | number)[]): Live =>
    (addressOf) =>
      `CHOOSE(${month(addressOf)},${list(values)})`;
  const lengths = months.map(({ value }) => dateAt(value + 0.999).day);
  const thisMonth: Live = (addressOf) =>
    `MATCH(${addressOf(inputOf(TODAY.month))},{${list(months.map(({ name }) => name[language]))}},0)`;
  const today = fx`(${inputOf(TODAY.year)}-1)*${MONTHS_PER_YEAR}+${thisMonth}-1+(${orDefault(TODAY.day)}-0.5)/${chosen(thisMonth, lengths)}`;
  const then = fx`${today}+${WEEK}/${WEEKS_PER_MONTH}`;
  const month = fx`MOD(INT(${then}),${MONTHS_PER_YEAR})+1`;
  const [day, year] = [fx`INT(MOD(${then},1)*${chosen(month, lengths)})+1`, fx`INT(${then}/${MONTHS_PER_YEAR})+1`];
  const name = chosen(
    month,
    months.map(({ name }) => name[language].slice(0, 3)),
  );
  const date = language === "en" ? sentence`${day} ${name}, year ${year}` : sentence`${year}년 ${name} ${day}일`;
  return fx`IF(${inputOf(TODAY.year)}>0,IFERROR(${date},${inWeeks}),${inWeeks})`;
}
