import { checkDeadline } from "../../math/deadline";
import { reaches } from "../../math/rounding";
import { firstPassing } from "../../math/search";
import { type Build, expectedOf, isPastCap, pointsAtCap, shownAt, workingsOf } from "./build";
import { additionalTerm, critFactor, rollFactor } from "./damage";
import { meanRoll, rollOf } from "./roll";
import { type PerStat, perStat, type Stat, STATS, totalOf } from "./rulesets";
import { capOf, inEffect } from "./stats";

/** A range of one stat's points in which each point adds some damage, and no more than the point before it. */
interface Stretch {
  first: number;
  last: number;
  worth(points: number): number;
}

type Split = PerStat<number> & { expected: number };

/** A split, and how its two terms change when the first term gets one point more. */
interface Probe extends Split {
  firstTerm: number;
  growth: number;
  additionalLoss: number;
}

/** A range of splits is dropped once it cannot beat the best by this share. */
const CLOSE_ENOUGH = 1e-11;

/** The build with `pool` whole points split for the most expected damage. The pool must cover its locked points. */
export function optimized(build: Build, pool: number): Build {
  // No points give back a percentage that is past its cap, so each such stat is also tried as it is.
  const keptSets = STATS.filter((stat) => isPastCap(build, stat)).reduce<Stat[][]>(
    (sets, stat) => [...sets, ...sets.map((set) => [...set, stat])],
    [[]],
  );
  const tried = keptSets.flatMap((kept) => splitKeeping(build, pool, kept) ?? []);
  // A percentage stands for a fraction of a point, so the build itself may beat every split in whole points.
  const isAllowed = STATS.every((stat) => reaches(build.points[stat], build.locked[stat]));
  if (isAllowed && Math.round(totalOf(build.points)) <= pool) tried.push(build);
  return tried.reduce((best, other) => (expectedOf(other) > expectedOf(best) ? other : best));
}

/** The best split that leaves the `kept` stats as they are, if the pool covers them. */
function splitKeeping(build: Build, pool: number, kept: readonly Stat[]): Build | undefined {
  const isKept = (stat: Stat): boolean => kept.includes(stat);
  const excess = (stat: Stat): number => (isKept(stat) ? build.shown[stat] - capOf(build.rules.curves[stat]) : 0);
  const locked = perStat((stat) => Math.max(build.locked[stat], isKept(stat) ? Math.ceil(build.points[stat]) : 0));
  if (totalOf(locked) > pool) return undefined;
  const statBuffs = perStat((stat) => build.statBuffs[stat] + excess(stat) * build.pvpScale);
  const points = bestPoints({ ...build, locked, statBuffs }, pool);
  const shown = perStat((stat) => shownAt(build, stat, points[stat]) + excess(stat));
  return { ...build, points, shown };
}

/**
 * The damage is critical(c) × maximize(m) + additional(a). A negative buff makes a stat's first points worthless, so
 * each stat is tried both at its least and on its useful stretch, where its worth is concave.
 */
function bestPoints(build: Build, pool: number): PerStat<number> {
  checkDeadline();
  const stretches = stretchesOf(build);
  let best: Split = { critical: 0, maximize: 0, additional: 0, expected: -1 };
  for (const critical of stretches.critical) {
    for (const maximize of stretches.maximize) {
      for (const additional of stretches.additional) best = improved(best, { critical, maximize, additional }, pool);
    }
  }
  return perStat((stat) => best[stat]);
}

function stretchesOf(build: Build): PerStat<Stretch[]> {
  const { rules, pvpScale, sigma, critMultiplier } = build;
  const { baseAttack, skill, hit } = workingsOf(build);
  const effect = (stat: Stat, points: number): number =>
    inEffect(stat, shownAt(build, stat, points), pvpScale, build.statBuffs[stat]);
  const fullAdditional = additionalTerm(baseAttack, 1, skill) * build.manyHitsFactor;
  const worths: PerStat<Stretch["worth"]> = {
    critical: (points) => hit.plain * critFactor(effect("critical", points), critMultiplier),
    maximize: (points) =>
      hit.plain === 0 ? 1 : rollFactor(hit.weaponShare, meanRoll(rollOf(effect("maximize", points), sigma, rules))),
    additional: (points) => fullAdditional * effect("additional", points),
  };
  return perStat((stat) => {
    const worth = worths[stat];
    const [least, most] = [build.locked[stat], Math.ceil(pointsAtCap(build, stat))];
    const [lowest, highest] = [worth(least), worth(most)];
    const bare = { first: least, last: least, worth };
    if (!(highest > lowest)) return [bare];
    const last = firstPassing(least, most, (points) => worth(points) >= highest);
    if (build.statBuffs[stat] >= 0) return [{ first: least, last, worth }];
    return [{ first: firstPassing(least, last, (points) => worth(points) > lowest), last, worth }, bare];
  });
}

/**
 * The better of `best` and the best split within these stretches, by branch and bound on the points that the first term
 * gets. That term is log-concave in them and the additional term concave, but their sum can have several peaks.
 */
function improved(best: Split, stretches: PerStat<Stretch>, pool: number): Split {
  const { critical, maximize, additional } = stretches;
  const most = Math.min(critical.last + maximize.last, pool - additional.first);
  const least = Math.max(critical.first + maximize.first, Math.min(most, pool - additional.last));
  if (least > most) return best;

  const probe = (points: number): Probe => {
    const found = probeAt(points, stretches, pool);
    if (found.expected > best.expected) best = found;
    return found;
  };
  // Level by level, so that a good split is known early.
  const open = [{ start: probe(least), from: least, to: most }];
  for (const { start, from, to } of open) {
    if (from === to || !(ceiling(start, to - from) > best.expected * (1 + CLOSE_ENOUGH))) continue;
    const middle = Math.ceil((from + to) / 2);
    open.push({ start, from, to: middle - 1 }, { start: probe(middle), from: middle, to });
  }
  return best;
}

/** A bound on the damage with `further` more points in the first term: as if each were worth as much as the next one. */
function ceiling({ expected, firstTerm, growth, additionalLoss }: Probe, further: number): number {
  return expected + firstTerm * (growth ** further - 1) - additionalLoss * further;
}

/** The best split that gives `points` to Critical and Maximize together. */
function probeAt(points: number, { critical, maximize, additional }: PerStat<Stretch>, pool: number): Probe {
  const product = (inCritical: number, inMaximize: number): number =>
    critical.worth(inCritical) * maximize.worth(inMaximize);
  const inCritical = firstPassing(
    Math.max(critical.first, points - maximize.last),
    Math.min(critical.last, points - maximize.first),
    (tried) => product(tried, points - tried) >= product(tried + 1, points - tried - 1),
  );
  const inMaximize = points - inCritical;
  const inAdditional = Math.min(additional.last, pool - points);
  const firstTerm = product(inCritical, inMaximize);
  const next = Math.max(
    product(Math.min(critical.last, inCritical + 1), inMaximize),
    product(inCritical, Math.min(maximize.last, inMaximize + 1)),
  );
  const secondTerm = additional.worth(inAdditional);
  return {
    critical: inCritical,
    maximize: inMaximize,
    additional: inAdditional,
    expected: firstTerm + secondTerm,
    firstTerm,
    growth: next / firstTerm,
    additionalLoss: secondTerm - additional.worth(Math.max(0, inAdditional - 1)),
  };
}
