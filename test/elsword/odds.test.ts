import fc from "fast-check";
import * as ELS from "../../src/elsword/formulas";
import { errorCell, rowsOf, run, value } from "../support/formulas";
import { seededRandom } from "../support/random";
import { between, builds, near } from "./arbitraries";
import { cdf, drawRoll, latticeKillChance, modelOf, SIGMA, tableOf } from "./reference";

const PLAIN = tableOf({ attack: 1_000 });

/** Builds whose totals are mostly spikes, or very narrow. */
const awkwardBuilds = fc.record({
  attack: fc.constant(10_000),
  "weapon attack": fc.constantFrom(10_000, 4_000, 1),
  critical: fc.constantFrom(0, 0.001, 0.4, 1),
  maximize: fc.constantFrom(0, 0.9, 0.99, 0.9999, 1),
  "critical damage": fc.constantFrom(1, 1.01, 1.5, 10),
  sigma: fc.constantFrom(1e-6, 0.02, SIGMA, 1),
  rules: fc.constantFrom("v2015.10", "v2015.11", "v2016.04"),
});
const anyBuilds = fc.oneof(builds, awkwardBuilds);

function simulatedTotals(build, hits, trials) {
  const [model, random] = [modelOf(build), seededRandom(7)];
  return Array.from({ length: trials }, () => {
    let total = 0;
    for (let hit = 0; hit < hits; hit++) {
      total += model.damage(drawRoll(model, random), random() < model.critical ? model.multiplier : 1);
    }
    return total;
  });
}

describe("KILLPROB", () => {
  test("keeps the jumps at the ends sharp", () => {
    const end = cdf(-0.1375 / SIGMA);
    // At 75% Maximize a hit of 1,000 runs from 1,275 to 1,550.
    expect(
      run(ELS.KILLPROB, [tableOf({ attack: 1_000, maximize: 0.75 }), [[3_825, 3_825.001, 4_650, 4_650.001]], 3]),
    ).toEqual([[1, expect.closeTo(1 - end ** 3, 5), expect.closeTo(end ** 3, 5), 0]]);
  });

  test("is a binomial tail when every roll is the maximum", () => {
    // Four hits of 1,550 with two or more critical deal 7,750: (6 + 4 + 1) ÷ 16. With three or more, (4 + 1) ÷ 16.
    const table = tableOf({ attack: 1_000, maximize: 1, critical: 0.5 });
    expect(run(ELS.KILLPROB, [table, [[7_750, 7_750.000001, 7_750.001]], 4])).toEqual([
      [near(11 / 16), near(11 / 16), near(5 / 16)],
    ]);
  });

  test.each([
    [1, { critical: 0.3, maximize: 0.4 }],
    [2, { critical: 0.5, maximize: 0.5, sigma: 1 }],
    [2, { critical: 0.5, maximize: 1, rules: "v2015.11", sigma: 0.001 }],
    [3, { critical: 0.2, maximize: 0.9, "critical damage": 3, additional: 0.5 }],
    [4, { critical: 0.6, maximize: 0.3, "weapon attack": 1, rules: "v2015.10" }],
    [8, { critical: 0.5, maximize: 0.9999 }],
    [20, { critical: 1, maximize: 0.97 }],
    [300, { maximize: 0.995 }],
  ])("agrees with a fine lattice over %d hits of %j, on both sides of the jumps", (hits, stats) => {
    const build = { attack: 10_000, ...stats };
    const lattice = latticeKillChance(build, hits, hits > 20 ? 200 : hits > 4 ? 600 : 1_600);
    const hps = simulatedTotals(build, hits, 60)
      .flatMap((total) => [-1, 0, 5].map((steps) => lattice.offLattice(lattice.stepsOf(total) + steps)))
      .filter((hp) => !lattice.isBlurred(hp));
    const [chances] = run(ELS.KILLPROB, [tableOf(build), [hps], hits]);
    expect(hps.length).toBeGreaterThan(60);
    expect(Math.max(...hps.map((hp, index) => Math.abs(chances[index] - lattice.chanceOf(hp))))).toBeLessThan(2e-5);
  });

  test("agrees with a seeded simulation", () => {
    fc.assert(
      fc.property(anyBuilds, fc.integer({ min: 1, max: 25 }), (build, hits) => {
        const totals = simulatedTotals(build, hits, 2_000);
        const hps = totals.slice(0, 4);
        const simulated = hps.map((hp) => totals.filter((total) => total >= hp * (1 - 1e-9)).length / totals.length);
        // 0.05 is four and a half standard errors.
        expect(run(ELS.KILLPROB, [tableOf(build), [hps], hits])).toEqual([simulated.map((p) => expect.closeTo(p, 1))]);
      }),
      { numRuns: 30 },
    );
  });

  test("never falls as hits rise", () => {
    fc.assert(
      fc.property(anyBuilds, fc.constantFrom(1.7, 6, 19.3, 980), (build, typicalHits) => {
        const hits = Array.from({ length: 40 }, (_, index) => Math.max(0, Math.round(typicalHits) - 20) + index);
        const [chances] = run(ELS.KILLPROB, [tableOf(build), typicalHits * modelOf(build).expected, [hits]]);
        expect([0, ...chances, 1]).toEqual([0, ...chances, 1].sort((a, b) => a - b));
      }),
      { numRuns: 30 },
    );
  });

  test("stays at 1 once it is there", () => {
    // A case in which a series cut too short ripples by 3e-7.
    const table = tableOf({ attack: 10_000, maximize: 0.99, sigma: 1, rules: "v2015.10" });
    expect(run(ELS.KILLPROB, [table, 54_594, [[11, 12, 13, 14]]])).toEqual([[1, 1, 1, 1]]);
  });

  test("is a half at the middle of 1,000 symmetric hits", () => {
    expect(value(ELS.KILLPROB, PLAIN, 1e6, 1_000)).toBeCloseTo(0.5, 6);
  });

  test("handles no hits, no hp, no damage and no spread", () => {
    expect(run(ELS.KILLPROB, [PLAIN, [[0, 1]], 0])).toEqual([[1, 0]]);
    expect(run(ELS.KILLPROB, [tableOf({ attack: 1, defense: 1 }), [[0, 1]], 9])).toEqual([[1, 0]]);
    const steady = tableOf({ attack: 1_000, sigma: 5e-324, "weapon attack": 1e-300, critical: 0.5 });
    expect(run(ELS.KILLPROB, [steady, [[2_500, 2_501]], 2])).toEqual([[near(0.75), near(0.25)]]);
  });

  test("refuses more than 1,000 hits", () => {
    expect(value(ELS.KILLPROB, PLAIN, 1, 1_001)).toEqual(errorCell("#VALUE!", "hits", "1,000"));
  });
});

describe("HITS", () => {
  test("is the first count whose KILLPROB reaches the confidence", () => {
    fc.assert(
      fc.property(anyBuilds, between(0.1, 200), between(0.001, 0.999), (build, typicalHits, confidence) => {
        const [table, hp] = [tableOf(build), typicalHits * modelOf(build).expected];
        const hits = value(ELS.HITS, table, hp, confidence);
        const [[before, at]] = run(ELS.KILLPROB, [table, hp, [[hits - 1, hits]]]);
        expect(before).toBeLessThan(confidence);
        expect(at).toBeGreaterThanOrEqual(confidence * (1 - 1e-9));
      }),
      { numRuns: 40 },
    );
  });

  test("counts the least hit for certainty", () => {
    expect(run(ELS.HITS, [PLAIN, [[0, 45_000, 45_001, 450_000, 450_001]], 1])).toEqual([
      [0, 100, 101, 1_000, errorCell("#N/A", "Build 1", "1,000")],
    ]);
  });

  test("has no answer for a build that deals nothing", () => {
    expect(value(ELS.HITS, tableOf({ attack: 1, defense: 1 }), 1)).toEqual(errorCell("#N/A"));
  });
});

describe("DISTRIBUTION", () => {
  test("spans every build, and puts a total on an edge in the bin that starts there", () => {
    const table = tableOf({ attack: 1_000 }, { attack: 1_000 / 1.55, maximize: 1 });
    const outer = cdf(-0.275 / SIGMA);
    expect(run(ELS.DISTRIBUTION, [table, 1, 4])).toEqual([
      ["From", "To", "Build 1", "Build 2"],
      [near(450), near(725), near(outer, 1e-6), 0],
      [near(725), near(1_000), near(0.5 - outer, 1e-6), 0],
      [near(1_000), near(1_275), near(0.5 - outer, 1e-6), 1],
      [near(1_275), near(1_550), near(outer, 1e-6), 0],
    ]);
  });

  test("keeps the ends in the end bins however narrow the roll", () => {
    const rows = run(ELS.DISTRIBUTION, [tableOf({ attack: 1_000, maximize: 0.9999999 }), 1, 1_000]);
    expect([rows[1][2], rows[1_000][2]]).toEqual([expect.closeTo(0.5, 5), expect.closeTo(0.5, 5)]);
  });

  test("has one row if every total is the same", () => {
    expect(run(ELS.DISTRIBUTION, [tableOf({ attack: 100, maximize: 1 }), 2]).slice(1)).toEqual([[310, 310, 1]]);
  });

  test("has chances that sum to 1, and the expected mean to within half a bin", () => {
    fc.assert(
      fc.property(anyBuilds, fc.constantFrom(1, 2, 7, 150), (build, hits) => {
        const rows = rowsOf(ELS.DISTRIBUTION, tableOf({ ...build, name: "P" }), hits, 100);
        const total = (of) => rows.reduce((sum, row) => sum + row.P * of(row), 0);
        const offset = Math.abs(total((row) => (row.From + row.To) / 2) - hits * modelOf(build).expected);
        expect(Math.min(...rows.map((row) => row.P))).toBeGreaterThanOrEqual(0);
        expect(total(() => 1)).toBeCloseTo(1, 12);
        expect(offset).toBeLessThanOrEqual(0.51 * (rows[0].To - rows[0].From) + 1e-8 * rows[0].To);
      }),
      { numRuns: 40 },
    );
  });

  test("refuses a result that is too large before it starts", () => {
    const table = [["attack", ...Array(1_000).fill(1)]];
    expect(value(ELS.DISTRIBUTION, table, 1_000, 1_000)).toEqual(errorCell("#VALUE!", "cells"));
  });
});
