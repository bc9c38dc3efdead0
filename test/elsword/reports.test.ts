import fc from "fast-check";
import * as ELS from "../../src/elsword/formulas";
import { errorCell, rowsOf, run, transpose, value } from "../support/formulas";
import { builds, near } from "./arbitraries";
import { armedTableOf, modelOf, tableOf } from "./reference";

const compared = (...records) => rowsOf(ELS.COMPARE, armedTableOf(...records));
const stepsOf = (table) => Object.fromEntries(run(ELS.EXPLAIN, [table]));

describe("the builds table", () => {
  test("gives the guide's base attack and skill, and compounds defense debuffs", () => {
    const lists = { "included bonus": [0.1, 0.02, 0.04], buff: [0.2, -0.5], "defense ignore": [0.3, 0.7] };
    const steps = stepsOf([
      ...tableOf({ attack: 17_373, skill: 32.81, trait: 0.3, defense: 0.5, red: 0.4, "ignore reduction": "yes" }),
      ...Object.entries(lists).flatMap(([label, values]) => values.map((entry) => [label, entry])),
    ]);
    expect(steps).toMatchObject({
      "Base attack": expect.closeTo(14_976.7, 1),
      "Attack in effect": near(17_373 * 1.2 * 0.5),
      "Skill in effect": near(42.653),
      "Defense in effect": near(0.5 * 0.7 * 0.3),
      "Reduction in effect": 0,
    });
  });

  test("scales the shown stats before it adds their buffs, and then holds them", () => {
    const stats = { critical: 0.8, "crit buff": 0.1, max: 0.2, "max buff": -0.3, add: 1, "add buff": 0.9 };
    expect(compared({ attack: 1, "pvp scale": 0.5, ...stats })).toMatchObject([
      { Critical: 0.5, Maximize: 0, Additional: 1.4 },
    ]);
  });

  test.each([
    [{ critical: 0.5, "critical points": 900 }, ["critical points", "both"]],
    [{ "weapon attack": 950, "included bonus": 0.1 }, ["weapon attack", "909.09"]],
    [{ "included bonus": -0.6, "added bonus": -0.4 }, ["added bonus", "-100%"]],
    [{ "skill bonus": 1.3 }, ["skill bonus", "30%"]],
    [{ attack: "17.373" }, ["attack", "thousands", "17373"]],
    [{ attack: 0 }, ["attack", "required"]],
  ])("refuses %j, naming the build", (fault, words) => {
    const table = tableOf({ name: "Mine", attack: 1_000, ...fault });
    expect(value(ELS.COMPARE, table)).toEqual(errorCell("#VALUE!", "Mine", ...words));
  });

  test("refuses a bare attack bonus, and buffs that would overflow", () => {
    expect(value(ELS.COMPARE, tableOf({ attack: 1, 공증: 0.1 }))).toEqual(
      errorCell("#VALUE!", "included bonus", "added bonus"),
    );
    expect(value(ELS.OPTIMIZE, [["attack", 1], ...Array(700).fill(["buff", 2])])).toEqual(errorCell("#VALUE!", "buff"));
  });

  test("gets Korean words back for Korean labels", () => {
    const table = tableOf({ 공격력: 100, 무공: 100, 크확: 0.95, "추뎀 수치": 20_000 });
    expect(run(ELS.WEIGHTS, [table]).map((row) => row.at(-1))).toEqual(["최고 효율", "극대화"]);
  });

  test("and its transpose agree", () => {
    fc.assert(
      fc.property(fc.array(builds, { minLength: 2, maxLength: 3 }), (records) => {
        const table = tableOf(...records);
        for (const formula of [ELS.COMPARE, ELS.EXPLAIN, ELS.CROSSOVER, ELS.OPTIMIZE, ELS.WEIGHTS, ELS.DISTRIBUTION]) {
          expect(run(formula, [transpose(table)])).toEqual(run(formula, [table]));
        }
        expect(run(ELS.KILLPROB, [transpose(table), 2e6, 5])).toEqual(transpose(run(ELS.KILLPROB, [table, 2e6, 5])));
      }),
      { numRuns: 8 },
    );
  });

  test("gives a build the same results whatever its neighbours", () => {
    fc.assert(
      fc.property(builds, builds, (build, neighbour) => {
        const [alone, beside] = [tableOf({ name: "A", ...build }), tableOf({ name: "A", ...build }, neighbour)];
        for (const formula of [ELS.COMPARE, ELS.OPTIMIZE, ELS.WEIGHTS]) {
          expect(run(formula, [beside])[1]).toEqual(run(formula, [alone])[1]);
        }
        const hp = 4 * modelOf(build).expected;
        expect(run(ELS.KILLPROB, [beside, hp, 4])[0][0]).toBe(value(ELS.KILLPROB, alone, hp, 4));
      }),
      { numRuns: 15 },
    );
  });
});

describe("COMPARE", () => {
  test("agrees with EXPLAIN, CURVE, DAMAGE and the reference", () => {
    fc.assert(
      fc.property(builds, (build) => {
        const table = tableOf(build);
        const steps = stepsOf(table);
        const damage = value(
          ELS.DAMAGE,
          ...["Attack", "Skill", "Critical", "Maximize", "Additional", "Defense"].map((s) => steps[`${s} in effect`]),
          ...[0, steps["Critical damage"], steps["Base attack"], build["weapon attack"]],
          ...[steps.Modifier, steps.Sigma, steps.Rules],
        );
        const results = [compared(build)[0].Expected, run(ELS.EXPLAIN, [table]).at(-1)[1], damage];
        results.push(run(ELS.CURVE, [table, build.skill])[1][1]);
        // DAMAGE takes an Additional of at most 200%.
        fc.pre(steps["Additional in effect"] <= 2);
        expect(results).toEqual(Array(4).fill(near(modelOf(build).expected)));
      }),
      { numRuns: 40 },
    );
  });

  test("gives only hits that can occur as Minimum and Maximum", () => {
    const rows = compared(
      { attack: 1_000 },
      { attack: 1_000, critical: 0.01, maximize: 0.5 },
      { attack: 1_000, critical: 0.7 + 0.2, "critical buff": 0.1, maximize: 1 },
      { attack: 1_000, critical: 0.1 + 0.2, "critical buff": -0.3, "weapon attack": 200 },
    );
    expect(rows.map((row) => [row.Minimum, row.Maximum])).toEqual([
      [near(450), near(1_550)],
      [near(1_000), near(2_325)],
      [near(2_325), near(2_325)],
      [near(890), near(1_110)],
    ]);
  });

  test("has no gain over a build that deals nothing", () => {
    expect(compared({ attack: 5, defense: 1 }, { attack: 5 })).toMatchObject([
      { Expected: 0, "Additional share": errorCell("#N/A") },
      { Expected: 5, Gain: errorCell("#N/A", "first build") },
    ]);
  });
});

describe("a build without a weapon attack", () => {
  const [crit, max] = [
    { name: "Crit", attack: 1_000, critical: 0.7 },
    { name: "Max", attack: 1_000, maximize: 0.7 },
  ];
  const skills = tableOf({ skill: 1 });

  test.each([["COMPARE"], ["CROSSOVER"], ["ROTATION", skills], ["WEIGHTS"], ["OPTIMIZE"]])(
    "is refused by %s, by name",
    (name, ...rest) => {
      const table = tableOf({ ...crit, "weapon attack": 400 }, max);
      expect(value(ELS[name], table, ...rest)).toEqual(errorCell("#VALUE!", "Max", "weapon attack", "tooltip"));
    },
  );

  test("is compared with one of the same Maximize in effect", () => {
    // The whole attack rolls, for a mean of 1 + 0.55 × 70%.
    const table = tableOf({ ...crit, maximize: 0.5, "maximize buff": 0.2 }, max);
    expect(rowsOf(ELS.COMPARE, table).map((row) => row.Expected)).toEqual([near(1_385 * 1.35), near(1_385)]);
    expect(value(ELS.CROSSOVER, table)).toEqual(errorCell("#N/A", "Crit always wins"));
  });
});

test("CURVE keeps a bad skill's row, and the skill bonus", () => {
  const bad = errorCell("#VALUE!", "skills");
  expect(run(ELS.CURVE, [tableOf({ attack: 100, trait: 0.5 }), [[2], ["x"], [0]]])).toEqual([
    ["Skill", "Build 1"],
    [2, 300],
    [bad, bad],
    [0, 0],
  ]);
});

describe("CROSSOVER", () => {
  const table = tableOf(
    { name: "Crit", attack: 1_000, critical: 0.5625 },
    { name: "Add", attack: 1_000, additional: 1 },
    { name: "Weak", attack: 900 },
    { name: "weak!", attack: 900 },
  );

  test("takes positions or names", () => {
    // 281.25 s = 562.5 s^0.65 where s^0.35 = 2.
    const tie = near(2 ** (1 / 0.35));
    expect(run(ELS.CROSSOVER, [table, [[0, " add", "2"]], [[0, "CRIT", 1]]])).toEqual([[tie, tie, tie]]);
  });

  test("is where the builds tie", () => {
    fc.assert(
      fc.property(builds, builds, (one, other) => {
        const skill = value(ELS.CROSSOVER, tableOf(one, other));
        fc.pre(typeof skill === "number");
        expect(modelOf({ ...one, skill }).expected).toEqual(near(modelOf({ ...other, skill }).expected));
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    [3, 2, errorCell("#N/A", "Add always wins")],
    ["Weak", 4, errorCell("#N/A", "equal")],
    ["WEAK", 1, errorCell("#VALUE!", "first", "several")],
    [1, "Ad", errorCell("#VALUE!", "second", "Add")],
    [1, 5, errorCell("#VALUE!", "second", "1 to 4")],
    [1.5, 2, errorCell("#VALUE!", "first", "1 to 4")],
  ])("explains %j against %j", (first, second, expected) => {
    expect(value(ELS.CROSSOVER, table, first, second)).toEqual(expected);
  });

  test("needs two builds, and minds a bad one only if it is asked for", () => {
    expect(value(ELS.CROSSOVER, tableOf({ attack: 1 }))).toEqual(errorCell("#VALUE!", "only one"));
    expect(run(ELS.CROSSOVER, [tableOf({ attack: 1 }, { attack: 2 }, { attack: -3 }), 1, [[2, 3]]])).toEqual([
      [errorCell("#N/A", "Build 2"), errorCell("#VALUE!", "Build 3")],
    ]);
  });
});

describe("WEIGHTS", () => {
  test("are true differences, with a given weapon attack kept as it is", () => {
    // 1,430 points are 10% at level 90.
    const build = { attack: 14_300, "weapon attack": 5_000, critical: 0.2, maximize: 0.1 };
    const gain = (change) => near(modelOf({ ...build, ...change }).expected / modelOf(build).expected - 1);
    expect(rowsOf(ELS.WEIGHTS, tableOf(build), 1_430)).toMatchObject([
      {
        Critical: gain({ critical: 0.3 }),
        Maximize: gain({ maximize: 0.2 }),
        Additional: gain({ additional: 0.1 }),
        Attack: gain({ attack: 15_730 }),
        Best: "Additional",
      },
    ]);
  });

  test("are 0 for a capped stat", () => {
    const capped = { attack: 100, "critical points": 30_000, maximize: 0.8, "max buff": 0.2, additional: 1.5 };
    expect(rowsOf(ELS.WEIGHTS, armedTableOf(capped))).toMatchObject([
      // Each 100 of attack adds 150 as a critical hit and 84.375 as Additional, and the weapon's roll adds 82.5 once.
      { Critical: 0, Maximize: 0, Additional: 0, Attack: near(234.375 / 316.875), Best: "" },
    ]);
  });
});
