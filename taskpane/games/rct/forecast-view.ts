import { type Asking, figure } from "../../answers/asking";
import type { Point, Series } from "../../charts/chart";
import { shown } from "../../number-formats";
import type { Answer } from "../game";
import { tablesOf } from "./plan";

export async function forecast(asking: Asking): Promise<Answer> {
  const { say } = asking;
  const [target, months] = [Number(asking.setting("target")), Number(asking.setting("months"))];
  const tables = tablesOf(asking);
  const rows = await asking.rows("RCT.FORECAST", ...tables, months);
  const column = (header: string): Point[] => rows.map((row) => [figure(row.Month), figure(row[header])]);
  const series: Series[] = [
    { name: say("Expected", "예상"), color: 0, points: column("Expected") },
    { name: say("Low", "하한"), color: 0, style: "edge", points: column("Low"), isUnlisted: true },
    { name: say("90% band", "90% 범위"), color: 0, style: "band", points: column("High") },
  ];
  const [expected, low, high] = ["Expected", "Low", "High"].map((header) => shown(rows.at(-1)?.[header], "whole"));
  const span = months === 1 ? "1 month" : `${months} months`;
  let sentence = say(
    `Expect ${expected} guests after ${span}; 9 times in 10, ${low} to ${high}.`,
    `${months}개월 뒤 손님은 ${expected}명으로 예상되며, 열에 아홉은 ${low}~${high}명입니다.`,
  );
  if (target > 0) {
    const [chance] = await asking.figures("RCT.GOALPROB", ...tables, target, months);
    const [goal, odds] = [shown(target), shown(chance, "chance")];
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
