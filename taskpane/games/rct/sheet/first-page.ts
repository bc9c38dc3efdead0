import type { FilledForm, FormField, Live, Page, Section } from "../../../contract";
import { formatted, fx, inputOf, sentence, under } from "../../../workbook/references";
import { settingsSection } from "../../../workbook/sections";
import { SETTINGS } from "../fields";
import { situationOf } from "../situation";
import { forecastAt } from "./forecast";
import { MONTHS, nameOfPlan, orDefault, type SheetInputs } from "./inputs";
import { HAS_PLAN, needsNothing, PLAN_COST, planInWords, PROBLEMS, raisesRating } from "./plan";

const NAME = nameOfPlan(0);
const TARGET = inputOf(SETTINGS.target);
const [NAMES, CHANCES] = [0, 1].map((row) => ({ section: "chance", area: { row, rows: 1 } }));
const CHANCE = fx`IF(${TARGET}>0,INDEX(${CHANCES!},1,XMATCH(${NAME}&"",${NAMES!})),NA())`;

/** To the nearest ten, as in the pane. */
const rough = (guests: Live): Live => fx`ROUND(${guests},IF(${guests}<100,0,-1))`;
const [EXPECTED, LOW, HIGH] = (["expected", "low", "high"] as const).map((key) => rough(forecastAt("forecast", key)));
/** Never a certainty, as in the pane. */
const ODDS = fx`IF(${CHANCE}>0.9,">90%",IF(${CHANCE}<0.1,"<10%",TEXT(${CHANCE},"0%")))`;
const WANTED = fx`ROUND(100*${orDefault(SETTINGS.confidence)},2)&"%"`;
const PERIOD = fx`${MONTHS}&IF(${MONTHS}=1," month"," months")`;
const PLANNED = rough(forecastAt("planned", "expected"));

/** The question, its answer for the first plan, what to do, and the main inputs. */
export function firstPage(
  form: FilledForm,
  { names, main }: SheetInputs,
  { chart, chance, showsPlanned }: { chart: Section; chance: Section; showsPlanned: boolean },
): Page {
  const { language, say } = form;
  const [guests, low, high, target] = [EXPECTED!, LOW!, HIGH!, TARGET].map((figure) => formatted(figure, "whole"));
  const forecast = {
    en: sentence`${NAME} should have about ${guests!} guests in ${PERIOD} (likely ${low!} to ${high!}).`,
    ko: sentence`${NAME}: ${MONTHS}개월 뒤 손님은 약 ${guests!}명(${low!}~${high!}명)으로 예상됩니다.`,
  }[language];
  const refused = {
    en: sentence` That does not hold yet: the game will not offer one of your steps. ${PROBLEMS}`,
    ko: sentence` 다만 내 단계 중에 게임에서 할 수 없는 것이 있습니다. ${PROBLEMS}`,
  }[language];
  const expected = { caption: say("Guests expected", "예상 손님"), live: EXPECTED!, format: "whole" } as const;
  const settings = (fields: FormField[]): Section => ({ ...settingsSection(form, fields), heading: undefined });
  if (form.setting(SETTINGS.target) === 0) {
    const columns = (names.length > 1 ? [0, 1, 2, 3, 4] : [1, 2, 3, 4]).map((column) => under("forecast", column));
    return {
      title: say("How many guests will the park have?", "공원의 손님은 몇 명이 될까?"),
      answer: fx`${forecast}&IF(${PROBLEMS}="","",${refused})`,
      figures: [
        expected,
        { caption: say("Likely at least", "예상 하한"), live: LOW!, format: "whole" },
        { caption: say("Likely at most", "예상 상한"), live: HIGH!, format: "whole" },
      ],
      stacks: [[{ columns }], [settings([SETTINGS.months]), main, chart]],
    };
  }

  const hasMoney = situationOf(form, 0).plan.pricing !== "none";
  const words = {
    en: {
      verdict: sentence`${NAME}: the chance of ${target!} guests in ${PERIOD} is ${ODDS}.`,
      plan: sentence` The steps below raise that to ${WANTED} or more.`,
      rating: sentence` The steps below hold only once the rating is there.`,
      none: sentence` No plan raises that to ${WANTED}. The pane has the steps of the best one.`,
    },
    ko: {
      verdict: sentence`${NAME}: ${MONTHS}개월 뒤 손님 ${target!}명을 모을 확률은 ${ODDS}입니다.`,
      plan: sentence` 아래 단계대로 하면 ${WANTED} 이상으로 오릅니다.`,
      rating: sentence` 아래 단계는 공원 등급이 오른 뒤에야 맞는 이야기입니다.`,
      none: sentence` ${WANTED}까지 올릴 계획은 없습니다. 최선의 계획은 계산기 창에 나옵니다.`,
    },
  }[language];
  const remedy = fx`IF(${HAS_PLAN},IF(${raisesRating(form)},${words.rating},IF(${needsNothing(form)},"",${words.plan})),${words.none})`;
  return {
    title: say("Will the park reach its target?", "공원이 목표를 달성할 수 있을까?"),
    answer: fx`IF(${TARGET}>0,${words.verdict},${forecast})&IF(${PROBLEMS}="",IF(${TARGET}>0,${remedy},""),${refused})`,
    figures: [
      { caption: say("Chance so far", "지금의 확률"), live: ODDS },
      expected,
      showsPlanned && { caption: say("With the plan", "계획대로 하면"), live: PLANNED, format: "whole" },
      hasMoney && {
        caption: say("Total cost", "비용 합계"),
        live: fx`IF(${HAS_PLAN},${PLAN_COST},NA())`,
        format: "money",
      },
    ],
    stacks: [
      [planInWords(form, hasMoney)],
      [settings([SETTINGS.target, SETTINGS.months]), main, names.length > 1 && chance, chart],
    ],
  };
}
