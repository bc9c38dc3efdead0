import fc from "fast-check";
import * as ELS from "../../src/elsword/formulas";
import { errorCell, run, value } from "../support/formulas";
import { seededRandom } from "../support/random";
import { between, builds, near, rotations } from "./arbitraries";
import { drawRoll, hitsOf, modelOf, rotationOf, SIGMA, skillModelOf, tableOf } from "./reference";

const PLAIN = tableOf({ attack: 1_000 });
const TWO_SKILLS = tableOf({ skill: 1 }, { skill: 2 });

function drawTotal(build, skills, random) {
  let total = 0;
  for (const skill of skills) {
    const model = skillModelOf(build, skill);
    for (let hit = 0; hit < hitsOf(skill); hit++) {
      total += model.damage(drawRoll(model, random), random() < model.critical ? model.multiplier : 1);
    }
  }
  return total;
}

test("it agrees with a seeded simulation", () => {
  fc.assert(
    fc.property(builds, rotations, (build, skills) => {
      const random = seededRandom(3);
      const totals = Array.from({ length: 1_500 }, () => drawTotal(build, skills, random));
      const hps = [0.93, 1.0003, 1.04].map((share) => share * rotationOf(build, skills).expected);
      const simulated = hps.map((hp) => totals.filter((total) => total >= hp).length / totals.length);
      // 0.05 is four standard errors.
      const [chances] = run(ELS.CLEARPROB, [tableOf(build), tableOf(...skills), [hps]]);
      expect(chances).toEqual(simulated.map((chance) => expect.closeTo(chance, 1)));
    }),
    { numRuns: 10 },
  );
});

test("with every roll the maximum, it is the sum over the critical hits, just outside 0.01% of each jump", () => {
  fc.assert(
    fc.property(
      between(0.001, 0.999),
      fc.constantFrom(1.01, 1.5, 10),
      rotations,
      fc.nat(),
      (critical, multiplier, skills, pick) => {
        const build = { attack: 10_000, maximize: 1, additional: 0.3, critical, "critical damage": multiplier };
        let outcomes = new Map([[0, 1]]);
        for (const skill of skills) {
          const [plain, heavy] = [1, multiplier].map((times) =>
            Math.round(1e4 * skillModelOf(build, skill).damage(1.55, times)),
          );
          for (let hit = 0; hit < hitsOf(skill); hit++) {
            const next = new Map();
            const add = (total, chance) => chance > 1e-9 && next.set(total, (next.get(total) ?? 0) + chance);
            outcomes.forEach((chance, total) => [
              add(total + plain, chance * (1 - critical)),
              add(total + heavy, chance * critical),
            ]);
            outcomes = next;
          }
        }
        const likeliest = [...outcomes].sort((a, b) => b[1] - a[1]).slice(0, 4);
        const chanceOf = (hp) =>
          [...outcomes].reduce((sum, [total, chance]) => sum + (total >= hp * 1e4 ? chance : 0), 0);
        for (const side of [1 - 1.01e-4, 1 + 1.01e-4]) {
          const hp = (likeliest[pick % likeliest.length][0] / 1e4) * side;
          const chance = value(ELS.CLEARPROB, tableOf(build), tableOf(...skills), hp);
          // Other jumps may lie nearer, and may then count or not.
          expect(chance).toBeGreaterThan(chanceOf(hp * (1 + 1e-4)) - 1e-3);
          expect(chance).toBeLessThan(chanceOf(hp * (1 - 1e-4)) + 1e-3);
        }
      },
    ),
    { numRuns: 15 },
  );
});

test("a skill that is listed twice kills as KILLPROB says, which has another method", () => {
  const awkward = fc.record({
    attack: fc.constant(10_000),
    "weapon attack": fc.constantFrom(10_000, 4_000, 300),
    critical: fc.constantFrom(0, 0.001, 0.4, 0.98, 1),
    maximize: fc.constantFrom(0, 0.5, 0.9, 0.99, 0.9999),
    "critical damage": fc.constantFrom(1, 1.01, 1.5, 10),
    sigma: fc.constantFrom(0.02, SIGMA, 1),
    rules: fc.constantFrom("v2015.10", "v2015.11", "v2016.04"),
  });
  fc.assert(
    fc.property(awkward, fc.constantFrom(1, 2, 9, 70, 500), (build, hits) => {
      const skills = [
        { skill: 1, hits },
        { skill: 1, hits },
      ];
      const hp = drawTotal(build, skills, seededRandom(hits)) * 1.00013;
      const [[above, at, below]] = run(ELS.KILLPROB, [tableOf(build), [[hp * 1.0001, hp, hp * 0.9999]], 2 * hits]);
      const chance = value(ELS.CLEARPROB, tableOf(build), tableOf(...skills), hp);
      // With Maximize up to 50%, no total of 18 hits or more has a chance of its own that is worth counting.
      const isSmooth = build.maximize <= 0.5 && build.sigma < 1 && hits >= 9;
      expect(chance).toBeGreaterThan((isSmooth ? at : above) - 1e-3);
      expect(chance).toBeLessThan((isSmooth ? at : below) + 1e-3);
    }),
    { numRuns: 60 },
  );
});

test("one skill has exact jumps, and rounds repeat it", () => {
  // Four hits of 1,550 with two or more critical deal 7,750: (6 + 4 + 1) ÷ 16.
  const table = tableOf({ attack: 1_000, maximize: 1, critical: 0.5 });
  expect(run(ELS.CLEARPROB, [table, tableOf({ skill: 1, hits: 2 }), 7_750, [[0, 2]]])).toEqual([[0, near(11 / 16)]]);
});

test("it is a half at the middle of 2,000 symmetric hits", () => {
  expect(value(ELS.CLEARPROB, PLAIN, TWO_SKILLS, 3e6, 1_000)).toBeCloseTo(0.5, 4);
});

test("it handles no hp, no damage and no spread", () => {
  expect(run(ELS.CLEARPROB, [tableOf({ attack: 1, defense: 1 }), TWO_SKILLS, [[0, 1]]])).toEqual([[1, 0]]);
  expect(run(ELS.CLEARPROB, [tableOf({ attack: 1_000, maximize: 1 }), TWO_SKILLS, [[4_650, 4_651]]])).toEqual([[1, 0]]);
  const steady = { attack: 1_000, sigma: 5e-324, "weapon attack": 1e-300, critical: 0.5 };
  expect(value(ELS.CLEARPROB, tableOf(steady), TWO_SKILLS, 3_700)).toBeCloseTo(0.5, 3);
  // Full defense stops all but the skill that ignores it.
  const piercing = tableOf({ skill: 5 }, { skill: 1, "defense ignore": 1 });
  expect(
    value(ELS.CLEARPROB, tableOf({ attack: 1_000, defense: 1 }), piercing, modelOf({ attack: 1_000 }).expected),
  ).toBeCloseTo(0.5, 3);
});

test("it follows the normal curve up to its limit of a million hits, and refuses more", () => {
  // A round of two hits has a variance of 1,000² × (1 + 2²) × the roll's, which is a clamped normal's.
  const end = 0.55 / SIGMA;
  const roll = SIGMA ** 2 * (0.96 - (2 * end * Math.exp(-(end ** 2) / 2)) / Math.sqrt(2 * Math.PI) + 0.04 * end ** 2);
  const hp = 1.5e9 + 1_000 * Math.sqrt(500_000 * 5 * roll);
  expect(run(ELS.CLEARPROB, [PLAIN, TWO_SKILLS, hp, [[500_000, 500_001]]])).toEqual([
    [expect.closeTo(0.1587, 3), errorCell("#VALUE!", "1,000,002", "1,000,000")],
  ]);
});

test("it takes any number of skills and results", () => {
  const [chances] = run(ELS.CLEARPROB, [PLAIN, tableOf(...Array(31).fill({ skill: 1 })), [Array(201).fill(31_000)]]);
  expect(chances).toEqual(Array(201).fill(expect.closeTo(0.5, 3)));
});
