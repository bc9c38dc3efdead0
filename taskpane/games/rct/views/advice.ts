import type { Wording } from "../../../../src/cells";
import type { AdviceRow } from "../../../../src/rct/formulas/advice";
import { MONTHS_AHEAD } from "../../../../src/rct/formulas/scenario";
import type { Answer, FilledForm } from "../../../contract";
import { shown } from "../../../number-formats";
import { withSettings } from "../../../state/inputs";
import { objectiveOf } from "../objective";
import { hasOwnSteps, situationOf } from "../situation";
import { offerOfSteps, shownCost } from "../steps";
import { planChart } from "./outlook";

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

/** Single changes, those that bring the most guests first. */
export function advice(form: FilledForm): Answer {
  const { inputs, language, say } = form;
  const situation = situationOf(form);
  const rows = situation.advice();
  const table = [
    [say("Step", "할 일"), say("Extra guests", "추가 손님"), say("Cost", "비용")],
    ...rows.map(({ action, extraGuestsLater = "", cost, steps }) => [
      action[language],
      shown(extraGuestsLater, "whole"),
      shownCost(Math.ceil(cost), situation.bill(steps).isFromPrice),
    ]),
  ];
  // The advice is for the park as it is, so a second piece on top of the first would not gain what it says.
  const tried = hasOwnSteps(situation) ? [] : rows.filter(({ extraGuestsLater }) => extraGuestsLater);
  return {
    sentence: say(
      `For more guests: each line is one change to the park as it is now, counted over ${MONTHS_AHEAD} months.`,
      `손님을 늘리는 방법입니다. 지금의 공원에서 한 가지씩만 바꿨을 때의 ${MONTHS_AHEAD}개월 치 결과입니다.`,
    ),
    table: table.slice(1).some((row) => row.at(-1)) ? table : table.map((row) => row.slice(0, -1)),
    actions: tried.flatMap(({ steps, kind }) => offerOfSteps(inputs, steps, TRIALS[kind]?.[language] ?? "")),
  };
}

/** What to do in a park without a guest target, as most saves are. */
export function adviceWithForecast(form: FilledForm): Answer {
  const situation = situationOf(form);
  const { actions = [], ...answer } = advice(form);
  const target = 100 * Math.ceil((AMBITION * situation.outlook().end.expected) / 100 || 1);
  const aim = {
    label: form.say(`Aim for ${shown(target)} guests`, `손님 ${shown(target)}명을 목표로`),
    done: {
      en: 'Set the target. You can change it under "Objective".',
      ko: '목표를 정했습니다. "목표"에서 바꿀 수 있습니다.',
    },
    inputs: withSettings(form.inputs, { target: String(target) }),
  };
  return {
    ...answer,
    actions: objectiveOf(form)?.isOfAnotherKind ? actions : [...actions, aim],
    charts: [planChart(form, situation)],
    isTableFirst: true,
  };
}
