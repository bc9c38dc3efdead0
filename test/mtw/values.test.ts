import * as MTW from "../../src/mtw/formulas";
import { errorCell, run, value } from "../support/formulas";

describe("CTK", () => {
  test("matches the totalwar.org wiki's table", () => {
    const [chances] = run(MTW.CTK, [[[-20, -10, -5, 0, 5, 10, 20]], 0]);
    expect(chances.map((chance) => (100 * chance).toFixed(2))).toEqual(
      "0.05 0.31 0.76 1.90 4.73 11.76 72.84".split(" "),
    );
  });

  test("holds the exponent, and two on one at 100%", () => {
    expect(value(MTW.CTK, 1e15, 0)).toBeCloseTo(0.7284, 4);
    expect(value(MTW.CTK, 0, 1e15)).toBeCloseTo(0.0005, 4);
    expect(run(MTW.CTK, [[[0], [20]], 0, null, [[0, 2]]]).map((row) => row[1])).toEqual([0.038, 1]);
  });

  test("takes points or words, and any blank for none", () => {
    const eightUp = 0.019 * 1.2 ** 8;
    for (const modifier of [8, "+8", "flank, wedge", "측면，쐐기", " FLANK ,, Wedge formation, "]) {
      expect(value(MTW.CTK, 0, 0, modifier)).toBeCloseTo(eightUp, 12);
    }
    expect(run(MTW.CTK, [0, 0, [[0, "", null]], ""])).toEqual([[0.019, 0.019, 0.019]]);
  });

  test.each(["charging", "flank, squeezed", "패주"])("points %s to MODIFIER and DUEL", (words) => {
    expect(value(MTW.CTK, 0, 0, words)).toEqual(errorCell("#VALUE!", "MODIFIER", "DUEL"));
  });

  test("refuses what is neither", () => {
    expect(value(MTW.CTK, 0, 0, true)).toEqual(errorCell("#VALUE!", "modifier", "not a number"));
    expect(value(MTW.CTK, 0, 0, "flnak")).toEqual(errorCell("#VALUE!", "modifier", "nearest are: flank"));
    for (const count of [3, 1.5, -1]) expect(value(MTW.CTK, 0, 0, 0, count)).toEqual(errorCell("#VALUE!", "attackers"));
  });
});

describe("MODIFIER", () => {
  test("is the striker's attack column less the target's defense column", () => {
    expect(value(MTW.MODIFIER, "wedge, flank, charging", "very tired")).toBe(3 + 5 + 2 + 1);
  });

  test.each([
    ["wedge", "hold"],
    ["exhausted", "quite tired"],
    ["flank", "rear"],
    ["pushing", "pushing"],
  ])("refuses %s with %s", (first, second) => {
    expect(value(MTW.MODIFIER, "", `${first}, ${second}`)).toEqual(errorCell("#VALUE!", "target", first, second));
  });

  test.each([5, true, "paired", "valour 2", "wedge flank", "constructor"])("refuses %s", (striker) => {
    expect(value(MTW.MODIFIER, striker)).toEqual(errorCell("#VALUE!", "striker"));
  });
});

describe("the rule of thumb", () => {
  test("gives the guide's 17 cycles and 85%", () => {
    expect(value(MTW.CYCLES, 0.06)).toBe(17);
    expect(value(MTW.DAMAGETAKEN, "6%", "5%")).toBeCloseTo(0.85, 12);
    expect(value(MTW.DAMAGETAKEN, 0.05, 0.06)).toBe(1);
  });

  test("takes n cycles at a chance of 1/n, whatever the rounding", () => {
    const counts = [...Array.from({ length: 2000 }, (_, index) => index + 1), 1e12];
    expect(run(MTW.CYCLES, [[counts.map((count) => 1 / count)]])).toEqual([counts]);
    expect(value(MTW.CYCLES, 0.0499999)).toBe(21);
  });

  test("has no answer for a soldier who cannot kill", () => {
    expect(value(MTW.CYCLES, 0)).toEqual(errorCell("#N/A", "ctk"));
    expect(value(MTW.DAMAGETAKEN, 0, 0.05)).toEqual(errorCell("#N/A", "ctk"));
    expect(value(MTW.DAMAGETAKEN, 5e-324, 0)).toBe(0);
  });
});

describe("the exact odds", () => {
  test("KILLPROB is 1 - (1 - ctk) ^ cycles, to its corners", () => {
    expect(value(MTW.KILLPROB, 0.5, 3)).toBeCloseTo(7 / 8, 14);
    expect(run(MTW.KILLPROB, [[[0], [1]], [[0, 1e15]]])).toEqual([
      [0, 0],
      [0, 1],
    ]);
    expect(value(MTW.KILLPROB, 1e-20, 10) * 1e19).toBeCloseTo(1, 12);
    expect(value(MTW.KILLPROB, 0.5, 2.5)).toEqual(errorCell("#VALUE!", "cycles", "whole"));
  });

  test("WINPROB is p(1 - q) / (1 - (1 - p)(1 - q)), to its corners", () => {
    expect(value(MTW.WINPROB, 0.5, 0.5)).toBeCloseTo(0.25 / 0.75, 14);
    expect(value(MTW.WINPROB, 1e-300, 1e-300)).toBe(0.5);
    expect(run(MTW.WINPROB, [[[0], [1]], [[0, 1]]])).toEqual([
      [errorCell("#N/A", "never ends"), 0],
      [1, 0],
    ]);
  });

  test("a chance typed as 6 gets the fix", () => {
    expect(value(MTW.WINPROB, 0.05, 6)).toEqual(errorCell("#VALUE!", "enemyCtk", "6%", "0.06"));
  });
});
