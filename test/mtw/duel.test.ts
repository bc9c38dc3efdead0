import fc from "fast-check";
import * as MTW from "../../src/mtw/formulas";
import { errorCell, rowsOf, run, value } from "../support/formulas";
import { seededRandom } from "../support/random";
import * as reference from "./reference";
import { anySoldier, anyTerrain, tableOf } from "./soldiers";

const duel = (a, b, terrain) => rowsOf(MTW.DUEL, tableOf(a), tableOf(b), terrain)[0];
const forAnyFight = (check, numRuns = 100) =>
  fc.assert(fc.property(anySoldier, anySoldier, anyTerrain, check), { numRuns });
const peasants = (count) => Array(count).fill(["Peasants"]);

describe("DUEL", () => {
  test("has a row for each pair, under fixed headers", () => {
    const grid = run(MTW.DUEL, [[["Lancers"], ["Peasants"]], [["Spearmen", "Berserkers, wedge"]]]);
    expect(grid[0].join()).toBe(
      "Soldier,Enemy,CTK,Enemy CTK,Win,Lose,Both die,Mean cycles,Cycles to kill,Damage taken,Valour to even",
    );
    expect(grid.slice(1).map(([soldier, enemy]) => `${soldier} v ${enemy}`)).toEqual([
      "Lancers v Spearmen",
      "Lancers v Berserkers, wedge",
      "Peasants v Spearmen",
      "Peasants v Berserkers, wedge",
    ]);
  });

  test("agrees with a cycle-by-cycle sum in every column", () => {
    forAnyFight((a, b, terrain) => {
      const row = duel(a, b, terrain);
      for (const [header, expected] of Object.entries(reference.duel(a, b, terrain))) {
        expect(row[header]).toBeCloseTo(expected, 8);
      }
    }, 300);
  });

  test("Win, Lose and Both die sum to 1", () => {
    forAnyFight((a, b, terrain) => {
      const row = duel(a, b, terrain);
      expect(row.Win + row.Lose + row["Both die"]).toBeCloseTo(1, 12);
    });
  });

  test("swapping the soldiers swaps Win and Lose", () => {
    forAnyFight((a, b, terrain) => {
      const [ours, theirs] = [duel(a, b, terrain), duel(b, a, terrain)];
      expect(theirs.Win).toBeCloseTo(ours.Lose, 12);
      expect(theirs.Lose).toBeCloseTo(ours.Win, 12);
    });
  });

  test("the exact odds agree with a simulation", () => {
    const TRIALS = 4_000;
    const random = seededRandom(1066);
    forAnyFight((a, b, terrain) => {
      const chancesIn = reference.chancesByCycle(a, b, terrain);
      const counts = { Win: 0, Lose: 0, "Both die": 0 };
      for (let trial = 0; trial < TRIALS; trial++) {
        let [kills, dies] = [false, false];
        for (let cycle = 1; !kills && !dies; cycle++) {
          kills = random() < chancesIn(cycle)[0];
          dies = random() < chancesIn(cycle)[1];
        }
        counts[kills && dies ? "Both die" : kills ? "Win" : "Lose"]++;
      }
      const row = duel(a, b, terrain);
      for (const [outcome, count] of Object.entries(counts)) {
        const expected = TRIALS * row[outcome];
        // Four standard deviations, and two trials for an outcome too rare to be normal.
        expect(Math.abs(count - expected)).toBeLessThan(4 * Math.sqrt(expected * (1 - row[outcome])) + 2);
      }
    }, 20);
  });

  test("Valour to even, once given, evens the fight", () => {
    // He strikes at 0 - 20 and his enemy at 30 - 0, past the limit: (30 + 20) / 2.
    const enemy = { attack: 30, defense: 20 };
    expect(duel({}, enemy)["Valour to even"]).toBe(25);
    const even = duel({ valour: 25 }, enemy);
    expect(even.Win).toBeCloseTo(even.Lose, 12);
  });

  test("is refused past the limit on a result", () => {
    expect(value(MTW.DUEL, peasants(302), peasants(302))).toEqual(errorCell("#VALUE!", "1,000,000"));
  });
});

describe("MATCHUP", () => {
  test("each measure agrees with the cycle-by-cycle sum", () => {
    forAnyFight((a, b, terrain) => {
      const cell = (measure) => run(MTW.MATCHUP, [tableOf(a), tableOf(b), measure, terrain])[1][1];
      const { CTK, Win, Lose, "Both die": both } = reference.duel(a, b, terrain);
      expect(cell(null)).toBeCloseTo(Win, 9);
      expect(cell("ctk")).toBeCloseTo(CTK, 9);
      const [destroyed, lost] = [((Win + both) * b.cost) / b.men, ((Lose + both) * a.cost) / a.men];
      expect(cell("value") / (destroyed / lost)).toBeCloseTo(1, 8);
    });
  });

  test("soldiers default to every built-in unit, and enemies to the soldiers", () => {
    const shapeOf = (...args) => run(MTW.MATCHUP, args).map((row) => row.length);
    for (const blank of [null, 0, [[""]]]) expect(shapeOf(blank, blank)).toEqual(Array(33).fill(33));
    expect(shapeOf(null, "Peasants")).toEqual(Array(33).fill(2));
    expect(run(MTW.MATCHUP, [[["Lancers", "Peasants"]]])[0]).toEqual(["Soldier", "Lancers", "Peasants"]);
  });

  test("value is #N/A only in a cell that lacks cost or men", () => {
    const [noCost, noMen] = [errorCell("#N/A", "Lancers: cost"), errorCell("#N/A", "Berserkers, men 0: men")];
    const grid = run(MTW.MATCHUP, [[["Peasants", "Lancers"]], [["Peasants", "Berserkers, men 0"]], "value"]);
    expect(grid.slice(1)).toEqual([
      ["Peasants", 1, noMen],
      ["Lancers", noCost, noCost],
    ]);
  });

  test("follows the terrain from call to call on one table", () => {
    const riders = tableOf({ mount: "horse" });
    const chanceIn = (terrain) => run(MTW.MATCHUP, [riders, tableOf({}), "ctk", terrain])[1][1];
    expect(["open", "숲", "open"].map(chanceIn)).toEqual([0.019, expect.closeTo(0.019 / 1.2 ** 2, 12), 0.019]);
  });

  test("counts its headers towards the limit on a result", () => {
    expect(value(MTW.MATCHUP, peasants(1000), peasants(999))).toEqual(errorCell("#VALUE!", "1,001,000"));
  });

  test("refuses an unknown measure or terrain", () => {
    expect(value(MTW.MATCHUP, null, null, "odds")).toEqual(errorCell("#VALUE!", "measure", "win, ctk, value"));
    expect(value(MTW.MATCHUP, null, null, 0, "hill")).toEqual(errorCell("#VALUE!", "terrain", "open, forest"));
  });
});
