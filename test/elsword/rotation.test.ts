import fc from "fast-check";
import * as ELS from "../../src/elsword/formulas";
import { errorCell, rowsOf, run, transpose, value } from "../support/formulas";
import { builds, near, rotations } from "./arbitraries";
import { armedTableOf, exhaustiveBest, hitsOf, rotationOf, shown, skillModelOf, STATS, tableOf } from "./reference";

const PLAIN = armedTableOf({ attack: 1_000 });

describe("ROTATION", () => {
  test("is the sum of each skill's hits, whichever way the skills lie", () => {
    fc.assert(
      fc.property(builds, builds, rotations, (first, second, skills) => {
        const [headers, , row] = run(ELS.ROTATION, [tableOf(first, second), transpose(tableOf(...skills))]);
        const [before, total] = [first, second].map((build) => rotationOf(build, skills).expected);
        const each = skills.map((skill) => near(hitsOf(skill) * skillModelOf(second, skill).expected));
        expect(headers).toEqual(["Build", "Total", "Gain", ...skills.map((_, index) => `Skill ${index + 1}`)]);
        expect(row).toEqual(["Build 2", near(total), near(total / before - 1, 1e-7), ...each]);
      }),
      { numRuns: 30 },
    );
  });

  test("reverses one big skill's verdict when the damage comes in small hits", () => {
    // A 100% hit deals 1,500 with full Critical and 1,562.5 with full Additional.
    const table = tableOf({ attack: 1_000, skill: 15, critical: 1 }, { attack: 1_000, skill: 15, additional: 1 });
    expect(rowsOf(ELS.COMPARE, table)[1].Gain).toBeLessThan(0);
    expect(rowsOf(ELS.ROTATION, table, tableOf({ skill: 1, hits: 5, uses: 3 }))[1]).toMatchObject({
      Total: near(15 * 1_562.5),
      Gain: near(62.5 / 1_500),
    });
  });

  test("answers Korean tables in Korean", () => {
    expect(
      run(ELS.ROTATION, [
        [["공격력", 100]],
        [
          ["이름", "퍼뎀", "타수", "횟수"],
          ["난사", "250%", 4, ""],
        ],
      ]),
    ).toEqual([
      ["빌드", "합계", "증가율", "난사"],
      ["Build 1", 1_000, 0, 1_000],
    ]);
  });

  test.each([
    [{ name: "Slash", skill: "", hits: 2 }, "Slash", "skill"],
    [{ skill: 150 }, "150%"],
    [{ skill: 1, hits: 1.5 }, "hits", "whole"],
    [{ skill: 1, uses: -1 }, "uses"],
    [{ skill: 1, hits: 0 }, "hits", "at least 1"],
    [{ skill: 1, uses: 0 }, "uses", "at least 1"],
    [{ name: "Total", skill: 7 }, "Total"],
  ])("refuses the skill %j", (skill, ...words) => {
    expect(value(ELS.ROTATION, PLAIN, tableOf({ skill: 1, hits: 2, uses: 2 }, skill))).toEqual(
      errorCell("#VALUE!", ...words),
    );
  });
});

test("WEIGHTS are differences over the whole rotation", () => {
  fc.assert(
    fc.property(builds, rotations, (any, skills) => {
      const points = { "critical points": 300, "maximize points": 200, "additional points": 400 };
      const build = { ...any, critical: undefined, additional: undefined, ...points };
      const [row] = rowsOf(ELS.WEIGHTS, tableOf(build), 250, tableOf(...skills));
      const gainOf = (change) =>
        rotationOf({ ...build, ...change }, skills).expected / rotationOf(build, skills).expected - 1;
      for (const [index, header] of ["Critical", "Maximize", "Additional"].entries()) {
        const stat = STATS[index];
        expect(row[header]).toBeCloseTo(gainOf({ [stat]: shown(stat, points[`${stat} points`] + 250, build) }), 9);
      }
      expect(row.Attack).toBeCloseTo(gainOf({ attack: build.attack + 250 }), 9);
    }),
    { numRuns: 30 },
  );
});

describe("OPTIMIZE", () => {
  const locks = fc.record(Object.fromEntries(STATS.map((stat) => [`locked ${stat}`, fc.nat(200)])), {
    requiredKeys: [],
  });

  test("equals exhaustive search over a rotation, around locked points", () => {
    fc.assert(
      fc.property(builds, rotations, locks, fc.integer({ min: 1, max: 300 }), (any, skills, locked, free) => {
        const build = { ...any, ...locked, level: 1 };
        const pool = Object.values(locked).reduce((sum, points) => sum + points, free);
        const [row] = rowsOf(ELS.OPTIMIZE, tableOf(build), pool, tableOf(...skills));
        const best = exhaustiveBest(build, pool, (tried) => rotationOf(tried, skills));
        expect(row.Expected).toEqual(near(best));
        expect(row.Gain).toBeCloseTo(best / rotationOf(build, skills).expected - 1, 8);
        expect(row["Maximize points"]).toBeGreaterThanOrEqual(locked["locked maximize"] ?? 0);
      }),
      { numRuns: 15 },
    );
  });

  test("keeps locked points that lie past the cap", () => {
    const [row] = rowsOf(ELS.OPTIMIZE, armedTableOf({ attack: 1, "locked critical": 30_000 }), 30_000);
    expect(row).toMatchObject({ "Critical points": 30_000, "Maximize points": 0, "Additional points": 0 });
  });

  test("refuses a pool that is smaller than the locked points", () => {
    const table = armedTableOf({ name: "Mine", attack: 1, "고정 크리티컬": 3_000, "locked add": 2_000 });
    expect(value(ELS.OPTIMIZE, table, 4_999)).toEqual(errorCell("#VALUE!", "Mine", "5,000", "locked", "4,999"));
  });

  test("takes a blank cell for no skills", () => {
    expect(run(ELS.OPTIMIZE, [PLAIN, 900, 0])).toEqual(run(ELS.OPTIMIZE, [PLAIN, 900]));
  });
});

test("a percentage typed where points belong is refused, with the fix", () => {
  const refusal = errorCell("#VALUE!", "points", "ELS.POINTS(75%)");
  expect(value(ELS.STAT, "75%")).toEqual(refusal);
  expect(run(ELS.STAT, [[[0, 0.75, 1, 2.5]]])).toEqual([[0, refusal, near(1 / 14_300), near(2.5 / 14_300)]]);
  expect(value(ELS.COMPARE, tableOf({ attack: 1, "critical points": 0.75 }))).toEqual(refusal);
});
