import { attempt, CellError, orThrow } from "../../../../src/cells";
import type { Answer, FilledForm } from "../../../contract";
import { PARKS_TABLE } from "../fields";
import { forecastChart, roughChance, roughGuests, roughRange } from "./outlook";
import { situationOf } from "../situation";
import { shownCost, shownMoney } from "../steps";

export const COMPARED_TITLE = { en: "Plans compared", ko: "계획 비교" };

/** Every plan with its own steps, on one chart. The chosen one has the band. */
export function plansCompared(form: FilledForm): Answer {
  const { inputs, language, say } = form;
  const outcomes = form.typed(PARKS_TABLE).map((_, place) => {
    const situation = situationOf(form, place);
    const outlook = attempt(situation.outlook);
    // Another plan's fault must not hide the chosen one.
    if (outlook instanceof CellError) return place === inputs.selected ? orThrow<never>(outlook) : outlook;
    return { ...situation, name: situation.plan.name, color: place, outlook, hasBand: place === inputs.selected };
  });
  const lines = outcomes.flatMap((outcome) => (outcome instanceof CellError ? [] : outcome));
  const bills = lines.map(({ bill }) => bill());
  const costs = bills.map(({ total, isFromPrice }) => shownCost(total, isFromPrice));
  const refused = bills.flatMap(({ steps }, place) => (steps.some(({ objection }) => objection) ? place + 1 : []));
  const hasTarget = lines.some(({ outlook }) => outlook.chance !== undefined);
  const isShown = [true, true, true, hasTarget, costs.some(Boolean)];
  const table = [
    [
      PARKS_TABLE.noun[language],
      say("Guests", "손님"),
      say("Likely", "예상 범위"),
      say("Chance", "확률"),
      say("Cost", "비용"),
    ],
    ...lines.map(({ name, outlook: { end, chance = 0 } }, place) => [
      name,
      roughGuests(end.expected),
      roughRange(end, say),
      roughChance(chance, say),
      costs[place] || shownMoney(0),
    ]),
  ];
  const faults = outcomes.flatMap((outcome) => (outcome instanceof CellError ? outcome.message(language) : []));
  const assumption = say(
    "The shaded band is the likely range. The rating and the rides are taken to stay as they are, but for your steps.",
    "색칠한 띠가 예상 범위입니다. 내 단계를 빼면 공원 등급과 놀이기구는 그대로라고 가정합니다.",
  );
  const warning = say(
    "A marked plan has a step that the game will not offer, so its figures do not hold.",
    "표시된 계획에는 게임에서 할 수 없는 단계가 있어 수치가 맞지 않습니다.",
  );
  const [best] = [...lines].sort((a, b) => b.outlook.end.expected - a.outlook.end.expected);
  const most = roughGuests(best!.outlook.end.expected);
  return {
    sentence: say(
      `No plan has more guests than ${best!.name}, with about ${most}.`,
      `손님이 가장 많은 계획은 ${best!.name}(약 ${most}명)입니다.`,
    ),
    charts: [forecastChart(form, COMPARED_TITLE[language], lines)],
    table: table.map((row) => row.filter((_, column) => isShown[column])),
    marks: Object.fromEntries(refused.map((row) => [row, "bad"])),
    footnote: [...faults, ...(refused.length > 0 ? [warning] : []), assumption].join(" "),
  };
}
