import { type Asking, figure, isError } from "../../answers/asking";
import { ordered, pointsOf } from "../../charts/chart";
import { shown } from "../../number-formats";
import type { Answer } from "../game";

const MOST_HITS = 1000;

/** At most `count` numbers of hits, which span every build's climb from no chance to a near certainty. */
export async function hitSteps(asking: Asking, count: number): Promise<number[]> {
  const [early = [], late = []] = await asking.grid("ELS.HITS", asking.table("builds"), asking.setting("hp"), [
    [0.002],
    [0.998],
  ]);
  const needed = (cells: typeof early): number[] => cells.map((cell) => (isError(cell) ? MOST_HITS : figure(cell)));
  const [first, last] = [
    Math.max(0, Math.min(...needed(early)) - 2),
    Math.min(MOST_HITS, Math.max(...needed(late)) + 1),
  ];
  const steps = Array.from({ length: count }, (_, step) => Math.round(first + ((last - first) * step) / (count - 1)));
  return ordered(steps, 1, MOST_HITS);
}

export async function killChance(asking: Asking): Promise<Answer> {
  const { say } = asking;
  const [hp, names] = [asking.setting("hp"), asking.names("builds")];
  const hits = await hitSteps(asking, 40);
  const series = await Promise.all(
    asking.named("builds").map(async (build, index) => ({
      name: names[index] ?? "",
      color: index,
      points: pointsOf(hits, await asking.figures("ELS.KILLPROB", asking.table("builds", [build]), hp, [hits])),
    })),
  );
  const confidences = [0.5, 0.9, 0.99];
  const needed = await asking.grid(
    "ELS.HITS",
    asking.table("builds"),
    hp,
    confidences.map((confidence) => [confidence]),
  );
  return {
    charts: [
      {
        kind: "lines",
        title: say("Kill chance against hits", "타수에 따른 처치 확률"),
        x: { title: say("Hits", "타수"), format: "whole" },
        y: { title: say("Kill chance", "처치 확률"), format: "chance", min: 0, max: 1 },
        series,
      },
    ],
    table: [
      [say("Hits for a chance of", "이 확률에 필요한 타수"), ...names],
      ...needed.map((row, index) => [
        shown(confidences[index], "percent"),
        ...row.map((cell) => (isError(cell) ? `>${shown(MOST_HITS)}` : shown(cell))),
      ]),
    ],
  };
}
