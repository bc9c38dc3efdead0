import fc from "fast-check";
import * as ELS from "../../src/elsword/formulas";
import { errorCell, rowsOf, value } from "../support/formulas";
import { seededRandom } from "../support/random";
import { between, near } from "./arbitraries";
import { drawRoll, modelOf, RULES, SIGMA, tableOf } from "./reference";

/** Its hits run from 4,500 to 15,500. */
const BUILD = tableOf({ attack: 10_000, critical: 0.5 });
const MIDDLING = [8_000, 12_000, 8_000, 12_000, 8_000, 12_000, 8_000, 12_000, 8_000, 12_000];

const fitted = (table, damages) =>
  Object.fromEntries(rowsOf(ELS.FIT, table, damages).map((row) => [row.Quantity, row]));

test("it recovers a centre and a sigma that differ from the model's, within its standard errors", () => {
  const misses = [];
  const truths = fc.record({ centre: between(1.1, 1.3), sigma: between(0.1, 0.5) });
  fc.assert(
    fc.property(truths, fc.constantFrom(...RULES), fc.noShrink(fc.nat()), (truth, rules, seed) => {
      const build = { attack: 20_000, "weapon attack": 9_000, skill: 7, maximize: 0.3, additional: 0.4, rules };
      const [model, random] = [modelOf(build), seededRandom(seed + misses.length)];
      const log = Array.from({ length: 400 }, () => [model.damage(drawRoll({ ...model, ...truth }, random), 1)]);
      const { Centre, Sigma } = fitted(tableOf(build), log);
      misses.push((Centre.Observed - truth.centre) / Centre["Standard error"]);
      misses.push((Sigma.Observed - truth.sigma) / Sigma["Standard error"]);
      expect(Math.max(...misses.slice(-2).map(Math.abs))).toBeLessThan(4.5);
    }),
  );
  // Nor are the errors too wide: the misses spread as a standard normal does.
  expect(Math.hypot(...misses) / Math.sqrt(misses.length)).toBeCloseTo(1, 0.5);
});

test("it skips blanks and zeros, and sets the model beside the log", () => {
  // Rolls of 0.8 and 1.2 have a mean of 1 and a deviation of 0.2.
  expect(rowsOf(ELS.FIT, BUILD, [MIDDLING, ["", 0, null, "0.0"]]).map(Object.values)).toEqual([
    ["Hits", 10, "", ""],
    ["Centre", near(1), near(0.2 / Math.sqrt(10)), 1],
    ["Sigma", near(0.2), near(0.2 / Math.sqrt(20)), near(SIGMA)],
    ["Max share", 0, 0, near(0.02)],
    ["Min share", 0, 0, near(0.02)],
  ]);
});

test("it counts a hit within 0.1% of an end, or up to 2% past it, as that end", () => {
  const rows = fitted(BUILD, [[...MIDDLING, 15_484, 15_484.5, 15_500, 15_810, 4_410, 4_504.5, 4_505, 9e3, 9e3, 9e3]]);
  expect(rows["Max share"]).toMatchObject({ Observed: 0.15, "Standard error": near(Math.sqrt((0.15 * 0.85) / 20)) });
  expect(rows["Min share"].Observed).toBe(0.1);
});

test("it allows 1 damage where that is more", () => {
  // These hits run from 9 to 31.
  const rows = fitted(tableOf({ attack: 20 }), [[8, 10, 11, 15, 20, 25, 29, 30, 31, 32]]);
  expect([rows["Min share"].Observed, rows["Max share"].Observed]).toEqual([0.2, 0.3]);
});

test.each([
  ["a critical hit", BUILD, [...MIDDLING, 15_811], ["15811", "critical"]],
  ["a hit that is too low", BUILD, [...MIDDLING, 4_409], ["4409", "4500"]],
  ["nine hits", BUILD, MIDDLING.slice(1), ["10 hits", "9"]],
  ["one value between the ends", BUILD, [...Array(9).fill(9_000), 15_500], ["two different"]],
  ["a build that does not roll", tableOf({ attack: 100, maximize: 1 }), Array(10).fill(155), ["two different"]],
  ["text", BUILD, [...MIDDLING, "miss"], ["damages", "miss"]],
  ["two builds", tableOf({ attack: 1 }, { attack: 2 }), MIDDLING, ["2 builds"]],
])("it refuses %s", (_, table, log, words) => {
  expect(value(ELS.FIT, table, [log])).toEqual(errorCell("#VALUE!", ...words));
});
