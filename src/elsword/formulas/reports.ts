import {
  badInput,
  CellError,
  checkResultSize,
  type Column,
  type Figure,
  type Formula,
  ratio,
  recordsOf,
  report,
  sequence,
  showNumber,
  single,
} from "../../cells";
import { reaches } from "../../math/rounding";
import { ARGUMENTS } from "../fields";
import { type Build, expectedOf, isPastCap, withMorePoints, workingsOf } from "../rules/build";
import { greatestDamage, leastDamage, meanDamage } from "../rules/damage";
import { optimized } from "../rules/optimize";
import { maxRollChance } from "../rules/roll";
import { overRotation, type Skill, withSkill } from "../rules/rotation";
import { type PerStat, perStat, type Stat, STATS, totalOf } from "../rules/rulesets";
import { buildsReader, optionalSkills, requireWeapon, requireWeaponsToCompare, skillsReader } from "./builds";
import { BUILD, EXPECTED, GAIN, namedColumns, STAT_HEADERS, statColumns, TOTAL } from "./columns";
import { gainOver, sum } from "./figures";

const OWN_DAMAGE = { en: "the build's expected damage", ko: "빌드의 기대 데미지" };
const FIRST_DAMAGE = { en: "the first build's expected damage", ko: "첫 빌드의 기대 데미지" };
const FIRST_TOTAL = { en: "the first build's total", ko: "첫 빌드의 합계" };

/** A build's damage, and its stats in effect. */
type Outcome = PerStat<number> & { name: string; expected: number; gain: Figure };

type Comparison = Outcome & Record<"least" | "greatest" | "maxRollChance", number> & { additionalShare: Figure };

export const COMPARISON_COLUMNS: Column<Comparison>[] = [
  BUILD,
  EXPECTED,
  GAIN,
  { key: "least", header: { en: "Minimum", ko: "최소" }, format: "whole" },
  { key: "greatest", header: { en: "Maximum", ko: "최대" }, format: "whole" },
  { key: "maxRollChance", header: { en: "Max roll chance", ko: "최댓값 확률" }, format: "chance" },
  ...statColumns<Comparison>("percent"),
  { key: "additionalShare", header: { en: "Additional share", ko: "추가 데미지 비중" }, format: "percent" },
];

export function compare(builds: readonly Build[]): Comparison[] {
  requireWeaponsToCompare(builds);
  const first = expectedOf(builds[0]!);
  return builds.map((build) => {
    const { hit, stats } = workingsOf(build);
    const expected = meanDamage(hit);
    return {
      ...stats,
      name: build.name,
      expected,
      gain: gainOver(first, expected, FIRST_DAMAGE),
      least: leastDamage(hit),
      greatest: greatestDamage(hit),
      maxRollChance: maxRollChance(hit.roll),
      additionalShare: ratio(hit.additional, expected, OWN_DAMAGE),
    };
  });
}

export const COMPARE: Formula = (builds) => {
  const table = buildsReader.read(builds);
  return report(table.language, COMPARISON_COLUMNS, compare(recordsOf(table)));
};

export const CURVE: Formula = (builds, skills) => {
  const table = buildsReader.read(builds);
  const records = recordsOf(table);
  const tooltips = sequence(ARGUMENTS.skills, skills);
  checkResultSize(tooltips.length + 1, records.length + 1);
  const rows = tooltips.map((skill) => ({
    skill,
    figures: records.map((build) => (skill instanceof CellError ? skill : expectedOf(build, skill))),
  }));
  const first = { key: "skill", header: { en: "Skill", ko: "스킬" }, format: "percent" } as const;
  return report<(typeof rows)[number]>(table.language, [first, ...namedColumns(records, "whole")], rows);
};

/** `figures` are each skill's expected damage, over all its hits and uses. */
type RotationRow = { name: string; total: number; gain: Figure; figures: number[] };

export function rotationColumns(skills: readonly Skill[]): Column<RotationRow>[] {
  return [BUILD, TOTAL, GAIN, ...namedColumns<RotationRow>(skills, "whole")];
}

export function compareRotations(builds: readonly Build[], skills: readonly Skill[]): RotationRow[] {
  requireWeaponsToCompare(builds);
  const rows = builds.map((build) => {
    const figures = skills.map((skill) => skill.hits * expectedOf(withSkill(build, skill)));
    return { name: build.name, total: sum(figures), figures };
  });
  return rows.map((row) => ({ ...row, gain: gainOver(rows[0]!.total, row.total, FIRST_TOTAL) }));
}

export const ROTATION: Formula = (builds, skills) => {
  const table = buildsReader.read(builds);
  const [records, rotation] = [recordsOf(table), recordsOf(skillsReader.read(skills))];
  const columns = rotationColumns(rotation);
  checkResultSize(records.length + 1, columns.length);
  return report(table.language, columns, compareRotations(records, rotation));
};

/** `moved` are the stats that the points now decide: all but any that stays past its cap. */
type Split = Outcome & { points: PerStat<number>; moved: Stat[] };

export const SPLIT_COLUMNS: Column<Split>[] = [
  BUILD,
  ...STATS.map((stat): Column<Split> => ({
    key: "points",
    header: { en: `${STAT_HEADERS[stat].en} points`, ko: `${STAT_HEADERS[stat].ko} 수치` },
    format: "whole",
    of: (row) => Math.round(row.points[stat]),
  })),
  ...statColumns<Split>("percent"),
  EXPECTED,
  GAIN,
];

/** A `pool` of 0 is the points that the build has. */
export function bestSplit(own: Build, pool: number, skills: readonly Skill[]): Split {
  requireWeapon(own);
  const build = overRotation(own, skills);
  const points = Math.round(pool || totalOf(build.points));
  const locked = totalOf(build.locked);
  if (points < locked) {
    throw badInput({
      en: `${showNumber(locked)} points are locked, but there are only ${showNumber(points)} points to split. Give more points: they include the locked ones.`,
      ko: `고정 수치의 합은 ${showNumber(locked)}인데 배분할 수치는 ${showNumber(points)}뿐입니다. 고정 수치를 포함한 전체 수치를 입력하세요.`,
    }).within(build.name);
  }
  const best = optimized(build, points);
  const [before, expected] = [expectedOf(build), expectedOf(best)];
  const gain = gainOver(before, expected, OWN_DAMAGE);
  const moved = STATS.filter((stat) => !isPastCap(best, stat));
  return { ...workingsOf(best).stats, name: build.name, points: best.points, moved, expected, gain };
}

export const OPTIMIZE: Formula = (builds, points, skills) => {
  const table = buildsReader.read(builds);
  const [records, rotation] = [recordsOf(table), optionalSkills(skills)];
  const pool = single(ARGUMENTS.pool, points);
  const rows = records.map((build) => bestSplit(build, pool, rotation));
  return report(table.language, SPLIT_COLUMNS, rows);
};

type Weighing = PerStat<Figure> & { name: string; attack: Figure; best: Stat | undefined };

export const WEIGHED_HEADERS = { ...STAT_HEADERS, attack: { en: "Attack", ko: "공격력" } };

const WEIGHING_COLUMNS: Column<Weighing>[] = [
  BUILD,
  ...statColumns<Weighing>("gain"),
  { key: "attack", header: WEIGHED_HEADERS.attack, format: "gain" },
  { key: "best", header: { en: "Best", ko: "최고 효율" }, of: ({ best }) => (best ? STAT_HEADERS[best] : "") },
];

export function weigh(own: Build, more: number, skills: readonly Skill[]): Weighing {
  requireWeapon(own);
  const build = overRotation(own, skills);
  const now = expectedOf(build);
  const rises = perStat((stat) => expectedOf(withMorePoints(build, stat, more)) - now);
  const most = Math.max(...Object.values(rises));
  return {
    ...perStat((stat) => ratio(rises[stat], now, OWN_DAMAGE)),
    name: build.name,
    attack: gainOver(now, expectedOf({ ...build, attack: build.attack + more }), OWN_DAMAGE),
    best: STATS.find((stat) => most > 0 && reaches(rises[stat], most)),
  };
}

export const WEIGHTS: Formula = (builds, points, skills) => {
  const table = buildsReader.read(builds);
  const [more, rotation] = [single(ARGUMENTS.morePoints, points), optionalSkills(skills)];
  const rows = recordsOf(table).map((build) => weigh(build, more, rotation));
  return report(table.language, WEIGHING_COLUMNS, rows);
};
