import fc from "fast-check";
import * as ELS from "../../src/elsword/formulas";
import { errorCell, run, value } from "../support/formulas";
import { between, near } from "./arbitraries";
import { cdf, modelOf, RULES, shown, SIGMA, STATS } from "./reference";

const rulesets = fc.constantFrom(...RULES);

describe("DAMAGE", () => {
  test("is the guide's formula for a normal and a critical hit", () => {
    // 20,000 × 10 × 0.7 × 0.9 × 0.8 = 100,800, and 0.5625 × 16,000 × 0.5 = 4,500.
    const additional = 4_500 * 10 ** 0.65;
    const hit = (critical) => value(ELS.DAMAGE, 20_000, 10, critical, 0, 0.5, 0.3, 0.1, null, 16_000, null, 0.8);
    expect([hit(0), hit(true), hit(2)]).toEqual([100_800, 151_200, 151_200].map((first) => near(first + additional)));
  });

  test("gives each row of a column what it gives that row alone", () => {
    const base = [20_000, 10, 0.3, 0.4, 0.5, 0.2, 0.1, 1.7, 16_000, 9_000, 0.8, 0.25, "v2015.11"];
    const odd = fc.constantFrom(0, -0, "", null, 1, -5, 1e-320, 17_000, "50%", "junk", true, { code: "#DIV/0!" });
    const change = fc.record({ row: fc.nat(), argument: fc.nat(base.length - 1), cell: odd });
    const cases = [fc.constantFrom(5, 20), fc.array(change, { maxLength: 3 }), fc.nat(11)];
    fc.assert(
      fc.property(...cases, (rows, changes, stepped) => {
        const lines = Array.from({ length: rows }, (_, row) => base.with(stepped, base[stepped] * (1 + row / 1e5)));
        for (const { row, argument, cell } of changes) lines[row % rows][argument] = cell;
        const varies = (index) => index === stepped || changes.some(({ argument }) => argument === index);
        const args = base.map((cell, index) => (varies(index) ? lines.map((line) => [line[index]]) : cell));
        const results = run(ELS.DAMAGE, args);
        expect(results).toHaveLength(rows);
        for (const row of [0, 4, rows >> 1, rows - 1, ...changes.map((changed) => changed.row % rows)]) {
          expect(results[row]).toEqual([value(ELS.DAMAGE, ...lines[row].map((cell) => [[cell]]))]);
        }
      }),
    );
  });

  test("agrees with the reference, and MODIF undoes it", () => {
    const shares = between(0, 1);
    const build = fc.record({
      attack: between(5_000, 40_000),
      skill: between(0.1, 99),
      critical: shares,
      maximize: shares,
      additional: shares,
      defense: between(-1, 0.99),
      "critical damage": between(1, 10),
      "weapon attack": between(1, 5_000),
      modifier: between(0.1, 10),
      sigma: between(0.001, 1),
      rules: rulesets,
    });
    fc.assert(
      fc.property(build, (b) => {
        const hit = [b.attack, b.skill, b.critical, b.maximize, b.additional, b.defense, 0, b["critical damage"], 0];
        const { expected } = modelOf(b);
        expect(value(ELS.DAMAGE, ...hit, b["weapon attack"], b.modifier, b.sigma, b.rules)).toEqual(near(expected));
        expect(value(ELS.MODIF, expected, ...hit, b["weapon attack"], b.sigma, b.rules)).toEqual(near(b.modifier));
      }),
    );
  });

  test("is 0 for a blank attack or skill", () => {
    expect(run(ELS.DAMAGE, [[[0, 100]], [[2, ""]], 0.5, 0.5, 0.5])).toEqual([[0, 0]]);
  });

  test("refuses a weapon that is stronger than the base attack, and a percentage typed bare", () => {
    expect(value(ELS.DAMAGE, 100, 1, 0, 0, 0, 0, 0, 0, 80, 81)).toEqual(
      errorCell("#VALUE!", "weaponAttack", "81", "80"),
    );
    expect(value(ELS.DAMAGE, 100, 150)).toEqual(errorCell("#VALUE!", "skill", "150%"));
  });
});

test("MODIF has no answer below the additional term, or without a first term", () => {
  // The additional term is 0.5625 × 1,000 = 562.5.
  expect(run(ELS.MODIF, [[[562, 562.5]], 1_000, 1, 0, 0, 1])).toEqual([[errorCell("#N/A", "562.5"), 0]]);
  expect(value(ELS.MODIF, 600, 1_000, 1, 0, 0, 1, 1)).toEqual(errorCell("#N/A", "first term"));
});

describe("the roll", () => {
  test("is the maximum 2% of the time with no Maximize, and always with all of it", () => {
    // The maximum lies 2.0537 × (1 − M) sigmas above the centre.
    const chances = [0.02, 0.0617, 0.1522, 0.3038, 1, 1].map((chance) => expect.closeTo(chance, 4));
    expect(run(ELS.MAXPROB, [[[0, 0.25, 0.5, 0.75, 0.7 + 0.2 + 0.1, 2]]])).toEqual([chances]);
  });

  test("keeps its lower half at 100% under the 2015 rules", () => {
    expect(run(ELS.MAXPROB, [1, null, [["v2015.10", 2015.1, "2015.11"]]])).toEqual([[0.5, 0.5, 0.5]]);
    // Far from the floor, half a normal lowers the mean by σ ÷ √(2π).
    expect(value(ELS.ROLLMEAN, 1, 0.1, "v2015.10")).toEqual(near(1.55 - 0.1 / Math.sqrt(2 * Math.PI)));
  });

  test("has a jump at each end", () => {
    const [[below, floor, centre, under, top]] = run(ELS.ROLLCDF, [[[0.999, 1, 1.275, 1.5499999, 1.55]], 0.5]);
    const end = cdf(-0.275 / SIGMA);
    expect([below, floor, centre, under, top]).toEqual([0, near(end), near(0.5), near(1 - end, 1e-6), 1]);
  });

  test("has a sigma that gives back the share of maximum hits", () => {
    expect(value(ELS.SIGMA)).toBeCloseTo(0.2678, 5);
    expect(value(ELS.MAXPROB, 0, value(ELS.SIGMA, 0.13))).toEqual(near(0.13));
    expect(value(ELS.SIGMA, 0.5)).toEqual(errorCell("#VALUE!", "maxShare", "50%"));
  });
});

describe("stat points", () => {
  test("give the guide's figures", () => {
    expect(run(ELS.STAT, [17_000, 80, [["크리", "raw"]]])).toEqual([[near(0.98355859375), near(1.328125)]]);
  });

  test("follow each curve, and POINTS finds the fewest that show as much", () => {
    const levels = fc.integer({ min: 1, max: 200 });
    fc.assert(
      fc.property(
        fc.oneof(fc.constant(0), between(0.25, 200)),
        levels,
        fc.constantFrom(...STATS),
        rulesets,
        (raw, level, stat, rules) => {
          const perPercent = 8 + 1.5 * level;
          const percent = shown(stat, raw * perPercent, { level, rules });
          const cap = stat === "additional" ? 165 : stat === "maximize" && rules === "v2016.05" ? 160 : 140;
          expect(value(ELS.STAT, raw * perPercent, level, stat, rules)).toEqual(near(percent));
          expect(value(ELS.POINTS, percent, level, stat, rules)).toEqual(near(Math.min(raw, cap) * perPercent, 1e-4));
        },
      ),
    );
  });

  test("cannot pass the cap", () => {
    expect(run(ELS.POINTS, [[[1.025, 1.03, 5]], 80, "additional"])).toEqual([
      [165 * 128, errorCell("#N/A", "102.5%"), errorCell("#VALUE!", "5%")],
    ]);
    expect(value(ELS.POINTS, 3, 80, "raw")).toBe(300 * 128);
  });
});
