import { forecastRows, goalChance } from "../../../src/rct/formulas/forecasts";
import type { Answer } from "../../answers/answer";
import type { Point, Series } from "../../charts/chart";
import type { FilledForm } from "../../forms/filled-form";
import { shown } from "../../number-formats";
import { SETTINGS } from "./fields";
import { chosenPlan, ridesOf } from "./plan";

export function forecast(form: FilledForm): Answer {
  const { say } = form;
  const [target, months] = [form.setting(SETTINGS.target), form.setting(SETTINGS.months)];
  const [plan, rides] = [chosenPlan(form), ridesOf(form)];
  const rows = forecastRows([plan], rides, months);
  const column = (key: "expected" | "low" | "high"): Point[] => rows.map((row) => [row.month, row[key]]);
  const series: Series[] = [
    { name: say("Expected", "예상"), color: 0, points: column("expected") },
    { name: say("Low", "하한"), color: 0, style: "edge", points: column("low"), isUnlisted: true },
    { name: say("90% band", "90% 범위"), color: 0, style: "band", points: column("high") },
  ];
  const last = rows.at(-1)!;
  const [expected, low, high] = [last.expected, last.low, last.high].map((guests) => shown(guests, "whole"));
  const span = months === 1 ? "1 month" : `${months} months`;
  let sentence = say(
    `Expect ${expected} guests after ${span}; 9 times in 10, ${low} to ${high}.`,
    `${months}개월 뒤 손님은 ${expected}명으로 예상되며, 열에 아홉은 ${low}~${high}명입니다.`,
  );
  if (target > 0) {
    const [goal, odds] = [shown(target), shown(goalChance(plan, rides, target, months), "chance")];
    series.push({
      name: say("Target", "목표"),
      color: 1,
      style: "dashed",
      points: [
        [0, target],
        [months, target],
      ],
    });
    sentence = `${sentence} ${say(`The chance of at least ${goal} by then is ${odds}.`, `그때 목표 ${goal}명을 채울 확률은 ${odds}입니다.`)}`;
  }
  return {
    charts: [
      {
        kind: "lines",
        title: say("Forecast of guests", "손님 수 예측"),
        x: { title: say("Months from now", "지금부터 개월"), format: "whole" },
        y: { title: say("Guests", "손님"), format: "whole" },
        series,
      },
    ],
    sentence,
  };
}
