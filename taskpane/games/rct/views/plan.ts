import type { PlanOutcome } from "../../../../src/rct/formulas/plan";
import type { Action } from "../../../../src/rct/formulas/scenario";
import type { Bill } from "../../../../src/rct/formulas/steps";
import type { Answer, FilledForm, Inputs } from "../../../contract";
import { shown } from "../../../number-formats";
import { unusedName, withAdded } from "../../../state/inputs";
import { whenIs } from "../dates";
import { PARKS_TABLE, SETTINGS } from "../fields";
import { withPlansChanged } from "../ownership";
import { type Situation, situationOf } from "../situation";
import { offerOfSteps, shownCost, stepInWords } from "../steps";
import { planChart, roughChance, roughOutcome } from "./outlook";
import { whatTheRatingLacks } from "./rating";

/** The cheapest steps that reach the target, or else the best there are. */
export function planOfSteps(form: FilledForm): Answer {
  const { say } = form;
  const situation = situationOf(form);
  const outcome = situation.cheapest();
  const { added, bill } = outcome;
  const toDo = { ...bill, steps: bill.steps.filter(({ isRunning }) => !isRunning) };
  const charts = [planChart(form, situation, added.length > 0 ? outcome.outlook() : undefined)];
  const actions = offersOf(form, outcome);
  if (toDo.steps.length > 0) {
    const sentence = sentenceOf(form, situation, outcome);
    return { sentence, ...tableOf(form, toDo, added), charts, actions, notes: notesOf(form, toDo), isTableFirst: true };
  }
  if (outcome.kind === "shortfall")
    return { sentence: outcome.text[form.language], charts, actions, isTableFirst: true };
  const confidence = shown(form.setting(SETTINGS.confidence), "percent");
  const sentence = say(
    `You need do nothing: the chance is already ${confidence} or more. Keep the rating up and the rides running.`,
    `아무것도 하지 않아도 됩니다. 확률이 이미 ${confidence} 이상입니다. 공원 등급을 유지하고 놀이기구를 계속 운행하세요.`,
  );
  return { sentence, charts };
}

function sentenceOf(form: FilledForm, situation: Situation, outcome: PlanOutcome): string {
  const { say } = form;
  const { added, bill, chance, needsRating } = outcome;
  if (bill.steps.some(({ objection }) => objection)) {
    return say(
      'The game will not offer the marked steps. Change or remove them under "Your steps".',
      '표시된 단계는 게임에서 할 수 없습니다. "내 단계"에서 고치거나 지우세요.',
    );
  }
  const [odds, guests] = [roughChance(chance, say), roughOutcome(outcome.outlook().end, say)];
  const proviso =
    needsRating &&
    `${say(
      `This holds only once the rating is ${needsRating}, and it is ${situation.plan.rating} now.`,
      `공원 등급이 ${needsRating}까지 올라야 맞는 이야기이며, 지금은 ${situation.plan.rating}입니다.`,
    )} ${whatTheRatingLacks(form, situation)}`.trimEnd();
  if (outcome.kind === "shortfall") {
    const best = say(
      `The best plan's steps are below, and its chance is ${odds}. Its line on the chart is that average.`,
      `아래가 최선의 계획이며 확률은 ${odds}입니다. 차트의 선은 평균입니다.`,
    );
    return [outcome.text[form.language], best, proviso].filter(Boolean).join(" ");
  }
  if (proviso)
    return `${say(`These steps lead to ${guests}.`, `아래 단계대로 하면 손님은 ${guests}이 됩니다.`)} ${proviso}`;
  if (added.length === 0) return say("Your steps are enough.", "내 단계만으로 충분합니다.");
  return say(
    `This is the cheapest way found. It raises the chance to ${odds}, with ${guests}.`,
    `찾은 것 가운데 가장 싼 방법입니다. 확률은 ${odds}로 오르고, 손님은 ${guests}이 됩니다.`,
  );
}

function tableOf(form: FilledForm, bill: Bill, added: readonly Action[]): Pick<Answer, "table" | "marks"> {
  const { language, say } = form;
  const rows = bill.steps.map(({ step, cost, isFromPrice, mustRenew, objection }) => {
    const words = [
      stepInWords(step, language),
      mustRenew && say(", and renew it whenever it ends", ", 끝날 때마다 다시 시작"),
      added.length > 0 && !added.includes(step) && say(" (yours)", " (내 단계)"),
      objection && `. ${objection[language]}`,
    ];
    return [whenIs(form, step.week), words.filter(Boolean).join(""), shownCost(cost, isFromPrice)];
  });
  const table = [[say("When", "날짜"), say("Step", "할 일"), say("Cost", "비용")], ...rows];
  const marks: Record<number, "bad" | "total"> = Object.fromEntries(
    bill.steps.flatMap(({ objection }, row) => (objection ? [[row + 1, "bad"]] : [])),
  );
  if (bill.total === 0 && !bill.isFromPrice) return { table: table.map((row) => row.slice(0, -1)), marks };
  if (rows.length > 1)
    marks[table.push([say("Total", "합계"), "", shownCost(bill.total, bill.isFromPrice)]) - 1] = "total";
  return { table, marks };
}

function notesOf({ say }: FilledForm, { steps, isFromPrice }: Bill): string[] {
  const notes = [
    isFromPrice &&
      say(
        'A cost with a + or a ? leaves out most of a track: the game gives only its "from" price.',
        "+나 ?가 붙은 비용에는 트랙 값이 대부분 빠져 있습니다. 게임에는 최소 가격만 나옵니다.",
      ),
    steps.some(({ step, cost }) => step.kind === "hire" && cost > 0) &&
      say("The cost of staff is their wages up to the deadline.", "직원의 비용은 기한까지의 임금입니다."),
    steps.some(({ step }) => step.what?.key === "freeRide") &&
      say("Give the free rides on your dearest ride.", "무료 탑승권은 가장 비싼 놀이기구에 쓰세요."),
    say(
      "Open a newer save now and then, since the park will stray from any forecast.",
      "공원은 예측에서 벗어나기 마련이니 가끔 새 저장 파일을 열어 확인하세요.",
    ),
  ];
  return notes.filter((note) => note !== false);
}

function offersOf(form: FilledForm, outcome: PlanOutcome): Answer["actions"] {
  const { inputs, say } = form;
  const longRides = (outcome.kind === "shortfall" && outcome.longRides) || [];
  return [
    ...offerOfSteps(inputs, [longRides].flat(), say("Add the long coasters", "긴 코스터 추가")),
    ...offerOfSteps(inputs, outcome.added, say("Edit these steps", "이 단계 고치기")),
    ...offerOfSteps(withCopiedPlan(form), outcome.added, say("Keep as a new plan", "새 계획으로 보관"), {
      en: 'Kept as a new plan. "Plans compared" shows it beside the others.',
      ko: '새 계획으로 보관했습니다. "계획 비교"에서 다른 계획과 함께 볼 수 있습니다.',
    }),
  ];
}

function withCopiedPlan(form: FilledForm): Inputs {
  const { inputs, language } = form;
  const plans = form.typed(PARKS_TABLE);
  const copy = { ...plans[inputs.selected], name: unusedName(plans, PARKS_TABLE.noun[language], plans.length + 1) };
  return withPlansChanged(inputs, { ...withAdded(inputs, PARKS_TABLE.key, copy), selected: plans.length });
}
