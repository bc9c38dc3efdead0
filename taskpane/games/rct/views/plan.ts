// What to do: the cheapest plan for a target, or single changes for more guests.

import type { Wording } from "../../../../src/cells";
import type { AdviceRow } from "../../../../src/rct/formulas/advice";
import { type Action, MONTHS_AHEAD } from "../../../../src/rct/formulas/scenario";
import type { Answer, Inputs } from "../../../contract";
import { shown } from "../../../number-formats";
import { unusedName, withAdded, withSettings } from "../../../state/inputs";
import { whenIs } from "../dates";
import { PARKS_TABLE, SETTINGS, STEPS_TABLE } from "../fields";
import { objectiveOf } from "../objective";
import { offerOf, recordOfStep, withOwn, withPlansChanged } from "../ownership";
import type { Situation } from "../situation";
import { badRows, filledColumns, paragraph, roughChance, roughOutcome, shownCost, stepInWords } from "../words";
import { ABOUT_THE_BAND, planChart } from "./forecast";
import { whatTheRatingLacks } from "./rating";

type Offers = NonNullable<Answer["actions"]>;

/** A target that is offered lies this far above the forecast. */
const AMBITION = 1.1;

const TRIALS: Partial<Record<AdviceRow["kind"], Wording>> = {
  rating: { en: "Try the rating", ko: "공원 등급 올려 보기" },
  capacity: { en: "Try the rides", ko: "놀이기구 지어 보기" },
  fee: { en: "Try the fee", ko: "입장료 내려 보기" },
  campaign: { en: "Try the campaign", ko: "마케팅 해 보기" },
  hire: { en: "Try the handymen", ko: "미화원 고용해 보기" },
  stalls: { en: "Try the stalls", ko: "상점 지어 보기" },
};

const ADDED = { en: 'Added under "Your steps", where you can change it.', ko: '"내 단계"에 넣었으니 거기서 고치세요.' };
const KEPT = { en: 'Kept as a new plan. See it in "Plans compared".', ko: '보관했습니다. "계획 비교"에서 보세요.' };
const AIMED = {
  en: 'Set the target. You can change it under "Objective".',
  ko: '정했습니다. "목표"에서 바꿀 수 있습니다.',
};

export function doThisNow(situation: Situation): Answer {
  const answer = situation.setting(SETTINGS.target) > 0 ? cheapestPlan(situation) : adviceWithForecast(situation);
  return { ...answer, isTableFirst: true, footnote: ABOUT_THE_BAND[situation.language] };
}

/** The cheapest steps that reach the target, or else the best there are. */
function cheapestPlan(situation: Situation): Answer {
  const { language, say } = situation;
  const { added, bill, outlook } = situation.cheapest();
  const toDo = bill.steps.filter(({ isRunning }) => !isRunning);
  const charts = [planChart(situation, added.length > 0 ? outlook() : undefined)];
  const answer = { sentence: aboutPlan(situation, toDo.length > 0), charts, actions: offersOfPlan(situation) };
  if (toDo.length === 0) return answer;

  const rows = toDo.map(({ step, cost, isFromPrice, mustRenew, objection }) => {
    const words = [
      stepInWords(step, language),
      mustRenew && say(", and renew it whenever it ends", ", 끝날 때마다 다시 시작"),
      added.length > 0 && !added.includes(step) && say(" (yours)", " (내 단계)"),
      objection && `. ${objection[language]}`,
    ];
    return [whenIs(situation, step.week), words.filter(Boolean).join(""), shownCost(cost, isFromPrice)];
  });
  const total = rows.length > 1 && shownCost(bill.total, bill.isFromPrice);
  if (total) rows.push([say("Total", "합계"), "", total]);
  const notes = [
    bill.isFromPrice &&
      say(
        "A cost with a + or a ? leaves out most of a track.",
        "+나 ?가 붙은 비용에는 트랙 값이 대부분 빠져 있습니다.",
      ),
    toDo.some(({ step, cost }) => step.kind === "hire" && cost > 0) &&
      say("The cost of staff is their wages up to the deadline.", "직원의 비용은 기한까지의 임금입니다."),
    toDo.some(({ step }) => step.what?.key === "freeRide") &&
      say("Give the free rides on your dearest ride.", "무료 탑승권은 가장 비싼 놀이기구에 쓰세요."),
  ];
  return {
    ...answer,
    table: filledColumns([say("When", "날짜"), say("Step", "할 일"), say("Cost", "비용")], rows),
    marks: { ...badRows(toDo, ({ objection }) => objection), ...(total && { [rows.length]: "total" }) },
    notes: notes.filter((note) => note !== false),
  };
}

function aboutPlan(situation: Situation, hasSteps: boolean): string {
  const [{ language, say, plan }, outcome] = [situation, situation.cheapest()];
  const { added, bill, chance, needsRating } = outcome;
  if (bill.steps.some(({ objection }) => objection)) {
    return say(
      'The game will not offer the marked steps. Change or remove them under "Your steps".',
      '표시된 단계는 게임에서 할 수 없습니다. "내 단계"에서 고치거나 지우세요.',
    );
  }
  const [odds, guests] = [roughChance(chance, say), roughOutcome(outcome.outlook().end, say)];
  const condition = say(
    `This holds only once the rating is ${needsRating}, and it is ${plan.rating} now.`,
    `공원 등급이 ${needsRating}까지 올라야 맞는 이야기이며, 지금은 ${plan.rating}입니다.`,
  );
  const proviso = needsRating !== undefined && paragraph(condition, whatTheRatingLacks(situation));
  if (outcome.kind === "shortfall") {
    const best = say(
      `The best plan's steps are below, and its chance is ${odds}. Its line on the chart is that average.`,
      `아래가 최선의 계획이며 확률은 ${odds}입니다. 차트의 선은 평균입니다.`,
    );
    return paragraph(outcome.text[language], hasSteps && best, proviso);
  }
  if (proviso) return paragraph(say(`These steps lead to ${guests}.`, `이대로 하면 손님은 ${guests}입니다.`), proviso);
  if (added.length > 0) {
    return say(
      `This is the cheapest way found. It raises the chance to ${odds}, with ${guests}.`,
      `찾은 것 가운데 가장 싼 방법입니다. 확률은 ${odds}로 오르고, 손님은 ${guests}이 됩니다.`,
    );
  }
  return hasSteps
    ? say("Your steps are enough.", "내 단계만으로 충분합니다.")
    : say(
        "You need do nothing but keep the rating up and the rides running.",
        "공원 등급과 놀이기구만 잘 유지하면 됩니다.",
      );
}

function offersOfPlan(situation: Situation): Offers {
  const [{ inputs, language, say }, outcome] = [situation, situation.cheapest()];
  const longRides = outcome.kind === "shortfall" && outcome.longRides ? [outcome.longRides] : [];
  const plans = situation.typed(PARKS_TABLE);
  const copy = { ...plans[inputs.selected], name: unusedName(plans, PARKS_TABLE.noun[language], plans.length + 1) };
  const withCopy = withPlansChanged(inputs, { ...withAdded(inputs, PARKS_TABLE.key, copy), selected: plans.length });
  return [
    ...offerOfSteps(inputs, longRides, say("Add the long coasters", "긴 코스터 추가")),
    ...offerOfSteps(inputs, outcome.added, say("Edit these steps", "이 단계 고치기")),
    ...offerOfSteps(withCopy, outcome.added, say("Keep as a new plan", "새 계획으로 보관"), KEPT),
  ];
}

/** A button that gives the chosen plan of `inputs` these steps. */
function offerOfSteps(inputs: Inputs, steps: readonly Action[], label: string, done = ADDED): Offers {
  return steps.length === 0 ? [] : offerOf(label, done, withOwn(inputs, STEPS_TABLE, steps.map(recordOfStep)));
}

/** Single changes, those that bring the most guests first. */
export function advice({ inputs, language, say, hasOwnSteps, ...situation }: Situation): Answer {
  const rows = situation
    .advice()
    .map(({ action, extraGuestsLater = "", cost, steps }) => [
      action[language],
      shown(extraGuestsLater, "whole"),
      shownCost(Math.ceil(cost), situation.bill(steps).isFromPrice),
    ]);
  // The advice is for the park as it is, so a second piece on top of the first would not gain what it says.
  const tried = hasOwnSteps ? [] : situation.advice().filter(({ extraGuestsLater }) => extraGuestsLater);
  return {
    sentence: say(
      `For more guests: each line is one change to the park as it is now, counted over ${MONTHS_AHEAD} months.`,
      `손님을 늘리는 방법입니다. 지금의 공원에서 한 가지씩만 바꿨을 때의 ${MONTHS_AHEAD}개월 치 결과입니다.`,
    ),
    table: filledColumns([say("Step", "할 일"), say("Extra guests", "추가 손님"), say("Cost", "비용")], rows),
    actions: tried.flatMap(({ steps, kind }) => offerOfSteps(inputs, steps, TRIALS[kind]?.[language] ?? "")),
  };
}

/** For a park without a guest target, as most saves are. */
function adviceWithForecast(situation: Situation): Answer {
  const { actions = [], ...answer } = advice(situation);
  const target = 100 * Math.ceil((AMBITION * situation.outlook().end.expected) / 100 || 1);
  const label = situation.say(`Aim for ${shown(target)} guests`, `손님 ${shown(target)}명을 목표로`);
  const aim = offerOf(label, AIMED, withSettings(situation.inputs, { target: String(target) }));
  if (!objectiveOf(situation)?.isOfAnotherKind) actions.push(...aim);
  return { ...answer, actions, charts: [planChart(situation)] };
}
