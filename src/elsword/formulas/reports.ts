import {
  CellError,
  checkLimit,
  checkResultSize,
  type Formula,
  LIMITS,
  ratio,
  recordsOf,
  report,
  sequence,
  single,
} from "../../cells";
import { expectedOf, workingsOf } from "../rules/build";
import { greatestDamage, leastDamage, meanDamage } from "../rules/damage";
import { optimized } from "../rules/optimize";
import { maxRollChance } from "../rules/roll";
import { STATS } from "../rules/rulesets";
import { expectedAt, skillCurveOf } from "../rules/skill-curve";
import { weightsOf } from "../rules/weights";
import { ARGUMENTS } from "./arguments";
import { buildsReader } from "./builds";
import { HEADERS } from "./headers";

const STAT_HEADERS = STATS.map((stat) => HEADERS[stat]);
const OWN_DAMAGE = { en: "the build's expected damage", ko: "빌드의 기대 데미지" };
const FIRST_DAMAGE = { en: "the first build's expected damage", ko: "첫 빌드의 기대 데미지" };

export const COMPARE: Formula = (builds) => {
  const table = buildsReader.read(builds);
  let first: number | undefined;
  const rows = recordsOf(table).map((build) => {
    const { hit, stats } = workingsOf(build);
    const expected = meanDamage(hit);
    first ??= expected;
    return [
      build.name,
      expected,
      ratio(expected - first, first, FIRST_DAMAGE),
      leastDamage(hit),
      greatestDamage(hit),
      maxRollChance(hit.roll),
      ...STATS.map((stat) => stats[stat]),
      ratio(hit.additional, expected, OWN_DAMAGE),
    ];
  });
  const { build, expected, gain, minimum, maximum, maxRollChance: chance, additionalShare } = HEADERS;
  const headers = [build, expected, gain, minimum, maximum, chance, ...STAT_HEADERS, additionalShare];
  return report(table.language, headers, rows);
};

export const CURVE: Formula = (builds, skills) => {
  const table = buildsReader.read(builds);
  const records = recordsOf(table);
  const tooltips = sequence(ARGUMENTS.skills, skills);
  checkResultSize(tooltips.length + 1, records.length + 1);
  const curves = records.map(skillCurveOf);
  const rows = tooltips.map((skill) => [
    skill,
    ...curves.map((curve) => (skill instanceof CellError ? skill : expectedAt(curve, skill))),
  ]);
  return report(table.language, [HEADERS.skill, ...records.map(({ name }) => name)], rows);
};

export const OPTIMIZE: Formula = (builds, points) => {
  const table = buildsReader.read(builds);
  const records = recordsOf(table);
  const given = single(ARGUMENTS.points, points);
  checkLimit(records.length, LIMITS.slowResults, { en: "builds to optimize in one call", ko: "한 번에 최적화할 빌드" });
  const rows = records.map((build) => {
    const pool = given || STATS.reduce((total, stat) => total + build.points[stat], 0);
    const best = optimized(build, Math.round(pool));
    const { hit, stats } = workingsOf(best);
    const [before, after] = [expectedOf(build), meanDamage(hit)];
    return [
      build.name,
      ...STATS.map((stat) => best.points[stat]),
      ...STATS.map((stat) => stats[stat]),
      after,
      ratio(after - before, before, OWN_DAMAGE),
    ];
  });
  const pointHeaders = STATS.map((stat) => HEADERS[`${stat}Points`]);
  const headers = [HEADERS.build, ...pointHeaders, ...STAT_HEADERS, HEADERS.expected, HEADERS.gain];
  return report(table.language, headers, rows);
};

export const WEIGHTS: Formula = (builds, points) => {
  const table = buildsReader.read(builds);
  const more = single(ARGUMENTS.morePoints, points);
  const rows = recordsOf(table).map((build) => {
    const now = expectedOf(build);
    const weights = weightsOf(build, more);
    const gains = ([...STATS, "attack"] as const).map((place) => ratio(weights[place] - now, now, OWN_DAMAGE));
    return [build.name, ...gains, weights.best ? HEADERS[weights.best] : ""];
  });
  return report(table.language, [HEADERS.build, ...STAT_HEADERS, HEADERS.attack, HEADERS.best], rows);
};
