import fc from "fast-check";
import * as MTW from "../../src/mtw/formulas";
import { errorCell, rowsOf, run, value } from "../support/formulas";
import * as reference from "./reference";
import { anySoldier, anyTerrain, tableOf } from "./soldiers";

const pointsOf = (...args) => rowsOf(MTW.EXPLAIN, ...args).map(({ Step, Points }) => [Step, Points]);
const marked = (...args) => pointsOf(...args).flatMap(([step]) => step.match(/^(.*) \(assumed\)$/)?.[1] ?? []);

test("lists each term that is not 0", () => {
  // Feudal Knights have attack 4 and charge 8; Spearmen defense -1, a large shield and +4 against cavalry.
  expect(pointsOf("Feudal Knights, charging", "Spearmen, hold, supporting ranks 2")).toEqual([
    ["Attack", 4],
    ["Charge", 8],
    ["Enemy defense", 1],
    ["Enemy shield", -2],
    ["Enemy hold formation", -2],
    ["Enemy supporting ranks", -2],
    ["Enemy cavalry defense (assumed)", -4],
    ["Total", 3],
  ]);
});

test("its points sum to its total, with the chance so far beside each", () => {
  fc.assert(
    fc.property(anySoldier, anySoldier, anyTerrain, (a, b, terrain) => {
      const rows = rowsOf(MTW.EXPLAIN, tableOf(a), tableOf(b), terrain);
      const total = rows.pop();
      let sum = 0;
      for (const { Points, CTK } of rows) {
        sum += Points;
        expect(Points).not.toBe(0);
        expect(CTK).toBeCloseTo(0.019 * 1.2 ** Math.max(-20, Math.min(20, sum)), 10);
      }
      expect(total.Points).toBeCloseTo(sum, 9);
      expect(total.CTK).toBeCloseTo(reference.chance(a, b, terrain, 1), 10);
      expect(new Set(rows.map(({ Step }) => Step)).size).toBe(rows.length);
    }),
  );
});

test("shows the limit on the exponent as a term", () => {
  expect(pointsOf(tableOf({}), tableOf({ defense: 26 }))).toEqual([
    ["Enemy defense", -26],
    ["Held within ±20", 6],
    ["Total", -20],
  ]);
});

test("doubles only the total for two on one", () => {
  const chances = rowsOf(MTW.EXPLAIN, tableOf({ attack: 1, paired: "yes" }), tableOf({})).map(({ CTK }) => CTK);
  expect(chances).toEqual([expect.closeTo(0.0228, 12), expect.closeTo(0.0456, 12)]);
});

test.each([
  ["Spearmen", "Lancers", ["Cavalry attack"]],
  ["Spearmen", "Peasants", []],
  ["Spearmen, cavalry attack 1", "Lancers", []],
  ["Lancers", "Spearmen, cavalry attack 1", ["Enemy cavalry defense"]],
  ["Peasants, rear", "Armoured Spearmen", ["Rear of a shield or mount", "Enemy shield"]],
  ["Peasants, rear", "Armoured Spearmen, shield small", []],
  ["Peasants, rear", "Armoured Spearmen, mount horse", []],
  ["Peasants, rear", "Spearmen", []],
  ["Varangian Guard", "Lancers", ["Armour piercing"]],
  ["Varangian Guard", "Lancers, horse armour 0", []],
  ["Varangian Guard", "Crossbowmen", []],
  [tableOf({ unit: "Spearmen", "cavalry attack": 0 }), "Lancers", ["Cavalry attack"]],
  [tableOf({ unit: "Spearmen", "cavalry attack": 1 }), "Lancers", []],
])("marks only what is assumed of %s against %s", (soldier, enemy, steps) => {
  expect(marked(soldier, enemy)).toEqual(steps);
});

test("is Korean for a Korean table", () => {
  const grid = run(MTW.EXPLAIN, [[["유닛"], ["창병"]], "창기병"]);
  expect(grid.map(([step]) => step)).toEqual(["단계", "공격", "대기병 공격 (추정)", "적 방어", "합계"]);
});

test("refuses several soldiers on either side", () => {
  expect(value(MTW.EXPLAIN, tableOf({}, {}), "Peasants")).toEqual(errorCell("#VALUE!", "soldier holds 2", "DUEL"));
  expect(value(MTW.EXPLAIN, "Peasants", [["Lancers", "Lancers"]])).toEqual(errorCell("#VALUE!", "enemy holds 2"));
});
