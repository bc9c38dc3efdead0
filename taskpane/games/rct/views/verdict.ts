import { badInput } from "../../../../src/cells";
import { limitsOf } from "../../../../src/rct/formulas/park-reports";
import { knowsFeeLimit } from "../../../../src/rct/formulas/rides-table";
import { ratingAtDeadline } from "../../../../src/rct/formulas/scenario";
import type { FilledForm } from "../../../contract";
import { described } from "../../../forms/typed";
import { shown } from "../../../number-formats";
import { shownMonths } from "../dates";
import { PARK, SETTINGS } from "../fields";
import { type Objective, objectiveOf } from "../objective";
import { hasOwnSteps, hasPark, type Situation, situationOf } from "../situation";
import { caveatOf } from "./caveats";
import { roughChance, roughOutcome } from "./outlook";

const TOSS_UP = { from: 0.35, to: 0.65 };

/** By the least chance that earns each. */
const VERDICTS = [
  { from: 0.9, en: "is on course to win", ko: "목표를 무난히 달성하겠습니다" },
  { from: TOSS_UP.to, en: "will probably win", ko: "목표를 달성할 것 같습니다" },
  { from: TOSS_UP.from, en: "could win or lose", ko: "달성 여부가 반반입니다" },
  { from: 0.1, en: "will probably lose", ko: "목표에 못 미칠 것 같습니다" },
  { from: 0, en: "is on course to lose", ko: "이대로는 목표에 못 미칩니다" },
];

const NO_PARK = badInput({
  en: "Open a saved game, or begin by typing the park's rating.",
  ko: "저장 파일을 열거나 공원 등급부터 입력하세요.",
});

/** Will the park meet its objective? Then whatever that answer should not be read without. */
export function verdict(form: FilledForm): string {
  if (!hasPark(form.inputs)) throw NO_PARK;
  const situation = situationOf(form);
  const { plan, rides } = situation;
  if (plan.fee > 0 && !knowsFeeLimit(plan, rides)) {
    const capacity = shown(limitsOf(plan, rides).capacity);
    return form.say(
      `${plan.name} has a capacity of ${capacity}. Its fee limit is unknown, so type the ratings of the marked rides.`,
      `${plan.name}의 수용량은 ${capacity}입니다. 입장료 한계는 알 수 없으니 표시된 놀이기구의 평가를 입력하세요.`,
    );
  }
  const objective = objectiveOf(form);
  const sentences =
    form.setting(SETTINGS.target) > 0
      ? withTarget(form, situation, objective)
      : withoutTarget(form, situation, objective);
  return [...sentences, caveatOf(form, situation)].filter(Boolean).join(" ");
}

export function deciders(form: FilledForm): string[] {
  const { plan, rides } = situationOf(form);
  const { capacity } = limitsOf(plan, rides);
  const figures = [
    [PARK.guests, plan.guests],
    [PARK.rating, plan.rating],
    [PARK.capacity, capacity],
    [PARK.stay, plan.stay],
  ] as const;
  return figures.flatMap(([{ field }, figure]) =>
    Number.isFinite(figure) ? described(field, String(figure), form.language) : [],
  );
}

function nameOf({ say }: FilledForm, situation: Situation): string {
  const { name } = situation.plan;
  return hasOwnSteps(situation) ? say(`${name}, with your steps,`, `${name}(내 단계 포함)`) : name;
}

function withoutTarget(form: FilledForm, situation: Situation, objective: Objective | undefined): string[] {
  const [{ end }, name] = [situation.outlook(), nameOf(form, situation)];
  const guests = roughOutcome(end, form.say);
  const forecast = form.say(
    `In ${shownMonths(end.month)} ${name} should have ${guests}.`,
    `${name}: ${end.month}개월 뒤 손님은 ${guests}으로 예상됩니다.`,
  );
  return objective?.isOfAnotherKind
    ? [objectiveInWords(form, objective), forecast]
    : [forecast, objectiveInWords(form, objective)];
}

function withTarget(form: FilledForm, situation: Situation, objective: Objective | undefined): string[] {
  const { say, language } = form;
  const { plan, steps } = situation;
  const [{ end, chance = 0 }, name] = [situation.outlook(), nameOf(form, situation)];
  const [target, months] = [shown(form.setting(SETTINGS.target)), end.month];
  const goal = objective?.isTheTarget
    ? objective.words
    : say(`${target} guests in ${shownMonths(months)}`, `${months}개월 뒤 손님 ${target}명`);
  const rating = ratingAtDeadline(plan, steps, months);
  const outcome =
    rating < plan.minRating
      ? say(`will lose as it stands: its rating is only ${rating}`, `공원 등급이 ${rating}뿐이라 이대로는 실패합니다`)
      : VERDICTS.find(({ from }) => chance >= from)![language] +
        say(`: the chance is ${roughChance(chance, say)}`, `(확률 ${roughChance(chance, say)})`);
  // Reaching a target of one's own wins no scenario.
  const isOwnTarget = objective?.isTheTarget === false;
  const worded = isOwnTarget ? outcome.replace("win", "succeed").replace("lose", "fall short") : outcome;
  const andRating =
    plan.minRating > 0 ? say(`, with a rating of ${plan.minRating}`, `, 공원 등급 ${plan.minRating} 이상`) : "";
  const isOpenEnded = objective?.isTheTarget && !objective.hasDeadline;
  const guests = roughOutcome(end, say);
  return [
    say(`${name} ${worded}.`, `${name}: ${worded}.`),
    say(`${isOwnTarget ? "Your target is" : "It needs"} ${goal}${andRating}.`, `목표는 ${goal}${andRating}입니다.`),
    say(
      `Expect ${guests}${isOpenEnded ? ` in ${shownMonths(months)}; there is no deadline` : ""}.`,
      `${isOpenEnded ? `기한은 없으며, ${months}개월 뒤` : "그때"} 손님은 ${guests}으로 예상됩니다.`,
    ),
    rating < plan.minRating ? "" : lopsidedness(form, end.expected, chance),
    isOwnTarget && !objective.isPast ? objectiveInWords(form, objective) : "",
  ];
}

function objectiveInWords({ say }: FilledForm, objective: Objective | undefined): string {
  if (!objective) return "";
  const { words, isPast, isOfAnotherKind, coasters } = objective;
  if (isPast)
    return say(`Its objective, ${words}, is past its deadline.`, `시나리오 목표(${words})는 기한이 지났습니다.`);
  const sentences = [
    say(`The scenario's objective is ${words}.`, `시나리오 목표는 ${words}입니다.`),
    coasters !== undefined &&
      say(`Open coasters that count: ${coasters}.`, `조건에 맞게 운행 중인 것은 ${coasters}개입니다.`),
    isOfAnotherKind && say("This pane plans only for guests.", "여기서는 손님 수만 계획합니다."),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A mean on the other side of the target from the verdict would read as a contradiction. */
function lopsidedness(form: FilledForm, expected: number, chance: number): string {
  const reachesTarget = expected >= form.setting(SETTINGS.target);
  if (reachesTarget && chance < TOSS_UP.from) {
    return form.say("A few very good outcomes lift that average.", "아주 잘 풀리는 일부 경우가 평균을 끌어올립니다.");
  }
  if (reachesTarget || chance < TOSS_UP.to) return "";
  return form.say("A few very bad outcomes lower that average.", "아주 나쁜 일부 경우가 평균을 끌어내립니다.");
}
