import { type Build, expectedOf } from "./build";
import { reaches } from "../../math/rounding";
import { type PerStat, perStat, type Stat, STATS } from "./rulesets";
import { shownFor } from "./stats";

/** The expected damage with some more points in each place. */
export interface Weights extends PerStat<number> {
  attack: number;
  /** Undefined if no stat gains. */
  best: Stat | undefined;
}

export function weightsOf(build: Build, more: number): Weights {
  const raised = perStat((stat) => {
    const shownAt = (points: number): number => shownFor(points, build.level, build.rules.curves[stat]);
    // As a rise, so that a percentage typed above the cap stays as it is.
    const rise = shownAt(build.points[stat] + more) - shownAt(build.points[stat]);
    return expectedOf({ ...build, shown: { ...build.shown, [stat]: build.shown[stat] + rise } });
  });
  const now = expectedOf(build);
  const most = Math.max(...STATS.map((stat) => raised[stat] - now));
  return {
    ...raised,
    attack: expectedOf({ ...build, attack: build.attack + more }),
    best: most > 0 ? STATS.find((stat) => reaches(raised[stat] - now, most)) : undefined,
  };
}
