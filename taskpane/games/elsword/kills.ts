import { MOST_HITS } from "../../../src/elsword/formulas/arguments";
import { type Asking, figure, isError } from "../../answers/asking";
import { ordered, pointsOf } from "../../charts/chart";
import { shown } from "../../number-formats";
import type { Answer } from "../game";

/** The hits over which a build goes from no chance to a near certainty. */
type Climb = [first: number, last: number];

/** Undefined for a build that has no chance within the most hits. */
export async function climbsOf(asking: Asking): Promise<(Climb | undefined)[]> {
  const [early = [], late = []] = await asking.grid("ELS.HITS", asking.table("builds"), asking.setting("hp"), [
    [0.002],
    [0.998],
  ]);
  return early.map((first, index) =>
    isError(first) ? undefined : [figure(first) - 2, (figure(late[index]) || MOST_HITS) + 1],
  );
}

/** At most `count` numbers of hits, which span these climbs; or all hits, if there is none. */
export function hitSteps(climbs: readonly (Climb | undefined)[], count: number): number[] {
  const ends = climbs.some(Boolean) ? climbs.flatMap((climb) => climb ?? []) : [1, MOST_HITS];
  const [first, last] = [Math.max(1, Math.min(...ends)), Math.min(MOST_HITS, Math.max(...ends))];
  const steps = Array.from({ length: count }, (_, step) => Math.round(first + ((last - first) * step) / (count - 1)));
  return ordered(steps, 1, MOST_HITS);
}

export async function killChance(asking: Asking): Promise<Answer> {
  const { say } = asking;
  const [hp, names] = [asking.setting("hp"), asking.names("builds")];
  const climbs = await climbsOf(asking);
  const shared = hitSteps(climbs, 40);
  const series = await Promise.all(
    asking.named("builds").map(async (build, index) => {
      // Beside a much weaker build, the shared steps would stride over this one's climb.
      const hits = ordered([...shared, ...(climbs[index] ? hitSteps([climbs[index]], 12) : [])], 1, MOST_HITS);
      const chances = await asking.figures("ELS.KILLPROB", asking.table("builds", [build]), hp, [hits]);
      return { name: names[index] ?? "", color: index, points: pointsOf(hits, chances) };
    }),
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
