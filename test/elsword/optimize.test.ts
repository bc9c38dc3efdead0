import fc from "fast-check";
import * as ELS from "../../src/elsword/formulas";
import { rowsOf } from "../support/formulas";
import { between, builds, near } from "./arbitraries";
import { exhaustiveBest, modelOf, armedTableOf } from "./reference";

const best = (build, pool) => rowsOf(ELS.OPTIMIZE, armedTableOf(build), pool)[0];
const splitOf = (row) => [row["Critical points"], row["Maximize points"], row["Additional points"]];

test("it equals exhaustive search, with buffs and PvP scale on", () => {
  // At level 1 a percent costs 9.5 points, so small pools cross every knee and reach the caps.
  fc.assert(
    fc.property(builds, fc.integer({ min: 1, max: 2_200 }), (any, pool) => {
      const build = { ...any, level: 1 };
      const row = best(build, pool);
      const [critical, maximize, additional] = splitOf(row);
      const points = { "critical points": critical, "maximize points": maximize, "additional points": additional };
      expect(row.Expected).toEqual(near(exhaustiveBest(build, pool)));
      expect(row.Expected).toEqual(near(modelOf({ ...build, critical: null, additional: null, ...points }).expected));
      expect(splitOf(row).every(Number.isInteger) && critical + maximize + additional <= pool).toBe(true);
    }),
    { numRuns: 15 },
  );
});

test("it takes the higher of two peaks", () => {
  // Critical and Maximize feed each other, so halfway between all in them and all in Additional is worse than either.
  const build = { attack: 1_000, level: 1, "critical damage": 1.55 };
  for (const skill of [0.85, 0.9, 0.95, 1]) {
    expect(best({ ...build, skill }, 380).Expected).toEqual(near(exhaustiveBest({ ...build, skill }, 380)));
  }
  expect(splitOf(best({ ...build, skill: 0.9 }, 380))).toEqual([0, 0, 380]);
  expect(splitOf(best({ ...build, skill: 0.95 }, 380))).toEqual([190, 190, 0]);
});

test.each([
  // At level 80 a percent costs 128 points, and the caps are 140, 140 and 165 raw.
  [{}, [17_920, 17_920, 21_120]],
  [{ rules: "v2016.05" }, [17_920, 20_480, 21_120]],
  [{ "critical buff": 0.7, "maximize buff": 0.9 }, [3_840, 1_280, 21_120]],
  [{ "critical damage": 1, "pvp scale": 0.5, "maximize buff": -0.6 }, [0, 0, 21_120]],
  [{ defense: 1 }, [0, 0, 21_120]],
])("it leaves points that add nothing unspent with %j", (change, split) => {
  expect(splitOf(best({ attack: 100, level: 80, ...change }, 1e15))).toEqual(split);
});

test("it splits a build's own points by default, a percentage counting as its points", () => {
  // 30% is 4,290 points at level 90.
  const row = best({ attack: 100, skill: 9, "critical points": 1_000.4, additional: 0.3 });
  expect(splitOf(row).reduce((sum, points) => sum + points)).toBe(5_290);
  expect(best({ attack: 100 })).toMatchObject({ "Critical points": 0, Expected: 100, Gain: 0 });
});

test("it leaves a percentage that no points can show as it is, and splits the rest", () => {
  const capped = { attack: 17_373, "weapon attack": 7_000, skill: 14.52, critical: 1.2, maximize: 1, additional: 1.3 };
  expect(best(capped)).toMatchObject({
    Additional: near(1.3),
    Expected: near(modelOf(capped).expected),
    Gain: expect.closeTo(0, 12),
  });
  // With a weapon of 1, Maximize is worth nothing, and its 30% are better in Critical.
  const build = {
    attack: 1_000,
    "weapon attack": 1,
    maximize: 0.3,
    additional: 2,
    "additional buff": 0.1,
    "critical damage": 1.1,
  };
  expect(best(build).Expected).toBeGreaterThanOrEqual(modelOf({ ...build, maximize: 0, critical: 0.3 }).expected);
});

test("it never loses with the points that a build has", () => {
  const stats = fc.record({ critical: between(0, 2), additional: between(0, 2) });
  fc.assert(
    fc.property(builds, stats, (build, own) => best({ ...build, ...own }).Gain >= 0),
    { numRuns: 50 },
  );
});
