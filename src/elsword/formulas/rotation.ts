import {
  badInput,
  checkLimit,
  checkResultSize,
  type Column,
  type Figure,
  type Formula,
  LIMITS,
  perRecord,
  recordsOf,
  report,
  type Result,
  showNumber,
} from "../../cells";
import { type Build, expectedOf } from "../rules/build";
import { type Clear, clearOf } from "../rules/clear";
import { hitsIn, type Skill, withSkill } from "../rules/rotation";
import { ARGUMENTS, MOST_HITS, MOST_ROTATION_HITS } from "./arguments";
import { buildsReader } from "./builds";
import { BUILD, GAIN, gainOver, namedColumns } from "./columns";
import { sum } from "./lists";
import { killChance } from "./odds";
import { skillsReader } from "./skills";

export const MOST_SKILLS = 30;

/** In harmonics of one skill: about two seconds' worth. */
const MOST_WORK = 40_000_000;

const FIRST_TOTAL = { en: "the first build's total", ko: "첫 빌드의 합계" };

/** `figures` are each skill's expected damage, over all its hits and uses. */
type RotationRow = { name: string; total: number; gain: Figure; figures: number[] };

export function rotationColumns(skills: readonly Skill[]): Column<RotationRow>[] {
  const total = { key: "total", header: { en: "Total", ko: "합계" }, format: "whole" } as const;
  return [BUILD, total, GAIN, ...namedColumns<RotationRow>(skills, "whole")];
}

export function compareRotations(builds: readonly Build[], skills: readonly Skill[]): RotationRow[] {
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

function checkedClear(build: Build, skills: readonly Skill[], hp: number, rounds: number): Clear {
  const hits = rounds * hitsIn(skills);
  if (hits > MOST_ROTATION_HITS) {
    const [all, most] = [showNumber(hits), showNumber(MOST_ROTATION_HITS)];
    throw badInput({
      en: `The rounds of these skills come to ${all} hits, and the limit is ${most} hits. Use fewer rounds or uses.`,
      ko: `사이클의 타수가 모두 ${all}타로, 한도인 ${most}타를 넘습니다. 사이클 수나 횟수를 줄이세요.`,
    });
  }
  // A single skill is KILLPROB's question, which is answered exactly at the jumps too.
  if (skills.length > 1 || hits > MOST_HITS) return clearOf(build, skills, hp, rounds);
  return { work: 0, chance: () => killChance(withSkill(build, skills[0]!), hp, hits) };
}

export function clearChance(build: Build, skills: readonly Skill[], hp: number, rounds: number): number {
  return checkedClear(build, skills, hp, rounds).chance();
}

export const CLEARPROB: Formula = (builds, skills, hp, rounds) => {
  const [table, rotation] = [buildsReader.read(builds), recordsOf(skillsReader.read(skills))];
  checkLimit(rotation.length, MOST_SKILLS, { en: "skills in a rotation", ko: "한 사이클의 스킬" });
  const spread = (of: (clear: Clear) => number): Result =>
    perRecord(
      table,
      [ARGUMENTS.hp, ARGUMENTS.rounds],
      [hp, rounds],
      (build, damage, count) => of(checkedClear(build, rotation, damage, count)),
      { format: "chance", maxResults: LIMITS.slowResults },
    );
  checkWork(
    spread(({ work }) => work)
      .cells.flat()
      .filter((work) => typeof work === "number"),
  );
  return spread((clear) => clear.chance());
};

/** A few hits with very large critical ones need the longest series. */
function checkWork(works: readonly number[]): void {
  if (sum(works) <= MOST_WORK) return;
  const most = Math.floor(MOST_WORK / Math.max(...works));
  throw badInput({
    en: `These ${works.length} results would take too long, because the hits are few and their damage is widely spread. The limit is ${most} such results in one call: split them over several formulas.`,
    ko: `타수가 적고 데미지의 폭이 넓어 결과 ${works.length}개를 구하는 데 너무 오래 걸립니다. 이런 결과는 한 번에 ${most}개까지 구할 수 있으니 여러 수식으로 나누세요.`,
  });
}
