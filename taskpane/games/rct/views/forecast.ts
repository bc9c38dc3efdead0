import { attempt, CellError } from "../../../../src/cells";
import { forecastOf, type Outlook, outlookBy } from "../../../../src/rct/formulas/forecasts";
import { type Bill, isRunning } from "../../../../src/rct/formulas/steps";
import type { Answer, Color, FilledForm, LineChart, Point, Series } from "../../../contract";
import { PARKS_TABLE, SETTINGS } from "../fields";
import { type Situation, situationOf } from "../situation";
import { badRows, filledColumns, paragraph, roughChance, roughGuests, roughRange, shownCost } from "../words";

export const COMPARED_TITLE = { en: "Plans compared", ko: "계획 비교" };

export const ABOUT_THE_BAND = {
  en: "The shaded band is the likely range. But for the steps, the rating and the rides are taken to stay as they are.",
  ko: "색칠한 띠가 예상 범위입니다. 단계를 빼면 공원 등급과 놀이기구는 그대로라고 가정합니다.",
};

interface Line {
  name: string;
  color: Color;
  outlook: Outlook;
}

/** The line of the colour `banded` has its likely range around it. */
function forecastChart({ say, setting }: FilledForm, title: string, lines: readonly Line[], banded: Color): LineChart {
  const series = lines.flatMap(({ name, color, outlook }): Series[] => {
    const points = (key: "expected" | "low" | "high"): Point[] => outlook.rows.map((row) => [row.month, row[key]]);
    const band: Series[] = [
      { name: say("Low", "하한"), color, style: "edge", points: points("low"), isUnlisted: true },
      { name: say("High", "상한"), color, style: "band", points: points("high"), isUnlisted: true },
    ];
    return [{ name, color, points: points("expected") }, ...(color === banded ? band : [])];
  });
  const target = setting(SETTINGS.target);
  const points = [0, setting(SETTINGS.months)].map((month): Point => [month, target]);
  if (target > 0) series.push({ name: say("Target", "목표"), color: "bad", style: "dashed", points });
  const x = { title: say("Months from now", "지금부터 개월"), format: "auto" } as const;
  return { kind: "lines", title, x, y: { title: say("Guests", "손님"), format: "whole" }, series };
}

/** The park as it is, with the player's own steps, and with the `planned` ones too. */
export function planChart(situation: Situation, planned?: Outlook): LineChart {
  const [{ say, inputs, plan, rides, steps, hasOwnSteps }, own] = [situation, situation.outlook()];
  const running = steps.filter((step) => isRunning(plan, step));
  const asItIs = hasOwnSteps ? outlookBy(forecastOf(plan, rides, running), own.end.month) : own;
  const lines: Line[] = [{ name: say("As it is", "그대로 두면"), color: "neutral", outlook: asItIs }];
  if (hasOwnSteps) lines.push({ name: say("With your steps", "내 단계대로"), color: inputs.selected, outlook: own });
  if (planned) lines.push({ name: say("With the plan", "계획대로"), color: "good", outlook: planned });
  return forecastChart(situation, say("Forecast of guests", "손님 수 예측"), lines, lines.at(-1)!.color);
}

/** Every plan with its own steps, on one chart. */
export function plansCompared(form: FilledForm): Answer {
  const { inputs, language, say } = form;
  const outcomes = form.typed(PARKS_TABLE).map((_, place) => {
    const { plan, outlook, bill } = situationOf(form, place);
    const line = (): Line & Bill => ({ name: plan.name, color: place, outlook: outlook(), ...bill() });
    // Another plan's fault must not hide the chosen one.
    return place === inputs.selected ? line() : attempt(line);
  });
  const lines = outcomes.flatMap((outcome) => (outcome instanceof CellError ? [] : outcome));
  const faults = outcomes.flatMap((outcome) => (outcome instanceof CellError ? outcome.message(language) : []));
  const isRefused = ({ steps }: Bill): boolean => steps.some(({ objection }) => objection);
  const [best] = [...lines].sort((a, b) => b.outlook.end.expected - a.outlook.end.expected);
  const [name, most] = [best!.name, roughGuests(best!.outlook.end.expected)];
  const rows = lines.map(({ name, outlook: { end, chance }, total, isFromPrice }) => [
    name,
    roughGuests(end.expected),
    roughRange(end, say),
    chance === undefined ? "" : roughChance(chance, say),
    shownCost(total, isFromPrice) || (lines.some((other) => other.total > 0) ? "$0" : ""),
  ]);
  const header = [say("Guests", "손님"), say("Likely", "예상 범위"), say("Chance", "확률"), say("Cost", "비용")];
  const warning = say(
    "A marked plan has a step that the game will not offer, so its figures do not hold.",
    "표시된 계획에는 게임에서 할 수 없는 단계가 있어 수치가 맞지 않습니다.",
  );
  return {
    sentence: say(
      `No plan has more guests than ${name}, with about ${most}.`,
      `${name}의 손님이 약 ${most}명으로 가장 많습니다.`,
    ),
    charts: [forecastChart(form, COMPARED_TITLE[language], lines, inputs.selected)],
    table: filledColumns([PARKS_TABLE.noun[language], ...header], rows),
    marks: badRows(lines, isRefused),
    footnote: paragraph(...faults, lines.some(isRefused) && warning, ABOUT_THE_BAND[language]),
  };
}
