import type { Outlook } from "../../../src/rct/formulas/forecasts";
import { planFor } from "../../../src/rct/formulas/plan";
import type { Action, Park } from "../../../src/rct/formulas/scenario";
import { type Bill, type BilledStep, isRunning } from "../../../src/rct/formulas/steps";
import type { Answer } from "../../contract/answer";
import type { LineChart } from "../../contract/chart";
import type { FilledForm } from "../../contract/form";
import type { Inputs } from "../../contract/inputs";
import { shown } from "../../number-formats";
import { unusedName, withAdded, withSettings } from "../../state/inputs";
import { whenIs } from "./dates";
import { PARKS_TABLE, SETTINGS } from "./fields";
import { forecastChart, type Line, outlookOf, roughChance, roughGuests, roughRange } from "./outlook";
import { withPlansChanged } from "./ownership";
import { type Situation, situationOf } from "./situation";
import { offerOfSteps, shownMoney, stepInWords } from "./steps";

export const PLAN_TITLE = { en: "The cheapest way to win", ko: "가장 싸게 이기는 방법" };

export function cheapestWay(form: FilledForm): Answer {
  const { say } = form;
  const situation = situationOf(form);
  const { plan, rides, steps } = situation;
  const target = form.setting(SETTINGS.target);
  if (target === 0) return offerOfTarget(form, situation);

  const options = {
    target,
    months: form.setting(SETTINGS.months),
    confidence: form.setting(SETTINGS.confidence),
    mostOfType: form.setting(SETTINGS.mostOfType),
  };
  const outcome = planFor(plan, rides, options, steps);
  const { added, bill } = outcome;
  const planned = outcome.outlook();
  const charts = [chartOf(form, situation, added.length > 0 ? planned : undefined)];
  const actions = offersOf(form, added);
  if (outcome.kind === "shortfall") {
    return {
      sentence:
        `${outcome.text[form.language]} ${costInWords(form, plan, bill, say("The best plan costs", "최선의 계획은"))}`.trimEnd(),
      charts,
      actions,
    };
  }

  const toDo = bill.steps.filter(({ isRunning }) => !isRunning);
  if (toDo.length === 0) {
    const sentence = say(
      `You need do nothing: the chance is already ${shown(options.confidence, "percent")} or more. Keep the rating up and the rides running.`,
      `아무것도 하지 않아도 됩니다. 확률이 이미 ${shown(options.confidence, "percent")} 이상입니다. 공원 등급을 유지하고 놀이기구를 계속 운행하세요.`,
    );
    return { sentence, charts };
  }
  const [odds, guests, range] = [
    roughChance(outcome.chance, say),
    roughGuests(planned.end.expected),
    roughRange(planned.end, say),
  ];
  const gain =
    added.length > 0
      ? say(
          `These steps raise the chance to ${odds}, with about ${guests} guests (likely ${range}).`,
          `아래 단계대로 하면 확률이 ${odds}로 오르고, 손님은 약 ${guests}명(${range}명)이 됩니다.`,
        )
      : say("Your steps are enough.", "내 단계만으로 충분합니다.");
  return {
    sentence: `${gain} ${costInWords(form, plan, bill, say("They cost", "비용은"))}`.trimEnd(),
    table: tableOf(form, plan, toDo, added),
    isTableFirst: true,
    charts,
    actions,
    footnote: footnoteOf(form, toDo),
  };
}

/** Most saves have no guest objective. */
function offerOfTarget(form: FilledForm, situation: Situation): Answer {
  const { say } = form;
  const target = 100 * Math.floor(outlookOf(form, situation).end.expected / 100 + 1);
  return {
    sentence: say(
      "There is no guest target. Set one to see its chance, and the cheapest way to reach it.",
      "목표 손님 수가 없습니다. 목표를 정하면 달성 확률과 가장 싼 방법을 알려 드립니다.",
    ),
    isTableFirst: true,
    actions: [
      {
        label: say(`Aim for ${shown(target)} guests`, `손님 ${shown(target)}명을 목표로`),
        done: {
          en: 'Set the target. You can change it under "Objective".',
          ko: '목표를 정했습니다. "목표"에서 바꿀 수 있습니다.',
        },
        inputs: withSettings(form.inputs, { target: String(target) }),
      },
    ],
    charts: [chartOf(form, situation)],
  };
}

/** The park as it is, with the player's own steps, and with the `planned` ones too. The last has the band. */
function chartOf(form: FilledForm, situation: Situation, planned?: Outlook): LineChart {
  const { say } = form;
  const running = situation.steps.filter((step) => isRunning(situation.plan, step));
  const lines: Line[] = [
    { name: say("As it is", "그대로 두면"), color: "neutral", outlook: outlookOf(form, situation, running) },
  ];
  if (running.length < situation.steps.length) {
    lines.push({
      name: say("With your steps", "내 단계대로"),
      color: form.inputs.selected,
      outlook: outlookOf(form, situation),
    });
  }
  if (planned) lines.push({ name: say("With the plan", "계획대로"), color: "good", outlook: planned });
  const banded = lines.map((line) => ({ ...line, hasBand: line === lines.at(-1) }));
  return forecastChart(form, say("Forecast of guests", "손님 수 예측"), banded);
}

function tableOf(form: FilledForm, plan: Park, steps: readonly BilledStep[], added: readonly Action[]): string[][] {
  const { language, say } = form;
  const rows = steps.map(({ step, cost, isFromPrice }) => {
    const mark = added.length > 0 && !added.includes(step) ? say(" (yours)", " (내 단계)") : "";
    return [
      whenIs(form, step.week),
      stepInWords(step, language) + mark,
      cost > 0 ? shownMoney(cost) + (isFromPrice ? "+" : "") : "",
    ];
  });
  const table = [[say("When", "날짜"), say("Step", "할 일"), say("Cost", "비용")], ...rows];
  return plan.pricing === "none" ? table.map((row) => row.slice(0, -1)) : table;
}

/** `subject` starts the sentence. A park without money pays for nothing. */
function costInWords({ say }: FilledForm, plan: Park, { total: due, isFromPrice }: Bill, subject: string): string {
  if (due === 0) return "";
  const [cost, cash] = [shownMoney(due), shownMoney(Math.floor(plan.cash))];
  const sum = isFromPrice ? say(`${subject} at least ${cost}`, `${subject} 최소 ${cost}`) : `${subject} ${cost}`;
  if (plan.cash === 0) return say(`${sum}.`, `${sum}입니다.`);
  if (due <= plan.cash) return say(`${sum}, and you have ${cash}.`, `${sum}이고, 보유 현금은 ${cash}입니다.`);
  const lack = shownMoney(Math.ceil(due - plan.cash));
  return say(
    `${sum}, and you have only ${cash}: you must earn or borrow ${lack}.`,
    `${sum}인데 보유 현금은 ${cash}뿐입니다. ${lack}을 벌거나 빌려야 합니다.`,
  );
}

function footnoteOf({ say }: FilledForm, billed: readonly BilledStep[]): string {
  const steps = billed.map(({ step }) => step);
  const notes = [
    billed.some(({ mustRenew }) => mustRenew) &&
      say("Renew a campaign whenever it ends.", "마케팅은 끝날 때마다 다시 시작하세요."),
    billed.some(({ isFromPrice }) => isFromPrice) &&
      say(
        "A tracked ride's cost is only the game's \"from\" price: a track that works costs more.",
        "트랙이 있는 놀이기구의 비용은 게임에 표시되는 최소 가격일 뿐이며, 실제로 운행할 트랙은 더 비쌉니다.",
      ),
    steps.some(({ kind }) => kind === "campaign") &&
      say(
        "In played parks a campaign brought a sixth fewer guests than forecast, so add a week or two.",
        "실제로 돌려 본 공원에서는 마케팅 효과가 예측보다 6분의 1쯤 적었으니 한두 주 더 하세요.",
      ),
    steps.some(({ kind }) => kind === "build") &&
      say("A ride counts once it is open.", "놀이기구는 열어야 효과가 납니다."),
    steps.some(({ kind, what }) => kind === "campaign" && what.key === "freeRide") &&
      say("Give the free rides on your dearest ride.", "무료 탑승권은 가장 비싼 놀이기구에 쓰세요."),
    steps.some(({ kind }) => kind === "rating") &&
      say(
        "A better rating has no price here: it takes handymen, mechanics and happy guests.",
        "공원 등급을 올리는 비용은 넣지 않았습니다. 미화원과 정비사를 두고 손님을 만족시켜야 합니다.",
      ),
    say(
      "Open a newer save now and then, since the park will stray from any forecast.",
      "공원은 예측에서 벗어나기 마련이니 가끔 새 저장 파일을 열어 확인하세요.",
    ),
  ];
  return notes.filter(Boolean).join(" ");
}

function offersOf(form: FilledForm, added: readonly Action[]): Answer["actions"] {
  const { inputs, say } = form;
  return [
    ...offerOfSteps(inputs, added, say("Edit these steps", "이 단계 고치기"), {
      en: 'They are now under "Your steps", where you can change them.',
      ko: '"내 단계"에 넣었습니다. 거기서 고칠 수 있습니다.',
    }),
    ...offerOfSteps(withCopiedPlan(form), added, say("Keep as a new plan", "새 계획으로 보관"), {
      en: 'Kept as a new plan. "Forecast and plans compared" shows it beside the others.',
      ko: '새 계획으로 보관했습니다. "예측과 계획 비교"에서 다른 계획과 함께 볼 수 있습니다.',
    }),
  ];
}

function withCopiedPlan(form: FilledForm): Inputs {
  const { inputs, language } = form;
  const plans = form.typed(PARKS_TABLE);
  const copy = { ...plans[inputs.selected], name: unusedName(plans, PARKS_TABLE.noun[language], plans.length + 1) };
  return withPlansChanged(inputs, { ...withAdded(inputs, PARKS_TABLE.key, copy), selected: plans.length });
}
