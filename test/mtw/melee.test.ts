import fc from "fast-check";
import * as MTW from "../../src/mtw/formulas";
import { errorCell, rowsOf, run, value } from "../support/formulas";
import { seededRandom } from "../support/random";
import * as reference from "./reference";
import { anySoldier, anyTerrain, tableOf } from "./soldiers";

const melee = (a, b, ...rest) => rowsOf(MTW.MELEE, tableOf(a), tableOf(b), ...rest)[0];

test("has a row for each pair, under fixed headers", () => {
  const grid = run(MTW.MELEE, [[["Lancers"], ["Peasants"]], "Spearmen"]);
  expect(grid[0].join()).toBe("Soldier,Enemy,Win,Lose,Both break,Losses,Enemy losses,Mean cycles,Florins");
  expect(grid.slice(1).map(([name]) => name)).toEqual(["Lancers", "Peasants"]);
});

test("one man against one, to the death, is DUEL", () => {
  fc.assert(
    fc.property(anySoldier, anySoldier, anyTerrain, (a, b, terrain) => {
      const tables = [a, b].map((soldier) => tableOf({ ...soldier, men: 1, "rout at": 1 }));
      const [[fight], [duel]] = [MTW.MELEE, MTW.DUEL].map((formula) => rowsOf(formula, ...tables, terrain));
      expect(fight.Win).toBeCloseTo(duel.Win, 10);
      expect(fight.Lose).toBeCloseTo(duel.Lose, 10);
      expect(fight["Both break"]).toBeCloseTo(duel["Both die"], 10);
      expect(fight.Losses).toBeCloseTo(duel.Lose + duel["Both die"], 10);
      expect(fight["Mean cycles"]).toBeCloseTo(duel["Mean cycles"], 8);
    }),
  );
});

test("agrees with a simulation in every column", () => {
  const TRIALS = 500;
  const random = seededRandom(1087);
  const small = anySoldier.map((soldier) => ({ ...soldier, men: 1 + (soldier.men % 24) }));
  fc.assert(
    fc.property(small, small, anyTerrain, fc.integer({ min: 1, max: 30 }), (a, b, terrain, frontage) => {
      const chancesIn = reference.chancesByCycle(a, b, terrain);
      const plays = Array.from({ length: TRIALS }, () => reference.playMelee(a, b, chancesIn, frontage, random));
      const row = melee(a, b, terrain, frontage);
      for (const header of Object.keys(plays[0])) {
        const mean = plays.reduce((sum, play) => sum + play[header], 0) / TRIALS;
        const variance = plays.reduce((sum, play) => sum + (play[header] - mean) ** 2, 0) / TRIALS;
        // Four standard errors, and a few trials for an outcome too rare to have been seen.
        expect(Math.abs(row[header] - mean)).toBeLessThan(4 * Math.sqrt(variance / TRIALS) + 8 / TRIALS);
      }
    }),
    { numRuns: 25 },
  );
});

test("at most two strike one man", () => {
  // Two strikers at 1.9% each against one at 1.9%, whatever the crowd behind them.
  const row = melee({ men: 1, "rout at": 1 }, { men: 400 });
  expect(row["Mean cycles"]).toBeCloseTo(1 / (1 - 0.981 ** 2), 9);
  expect(row["Enemy losses"]).toBeCloseTo(0.019 / (1 - 0.981 ** 2), 9);
  expect(row.Lose).toBeCloseTo(1, 12);
});

test("a unit that is a point ahead wins about 8 times in 10, and two points ahead nearly always", () => {
  // Puzz3D's tests in the game, forums.totalwar.org thread 29187.
  const wins = [1, 2].map((attack) => melee({ attack, men: 60, morale: 4 }, { men: 60, morale: 4 }).Win);
  expect(wins).toEqual([expect.closeTo(0.8, 1), expect.closeTo(1, 1)]);
});

test("a unit can break in the first cycle without a death, and then counts at its whole price", () => {
  // Its own morale, −2 for the flank and −6 for the riders' charge. Each lone striker kills with the least chance, 1.9% ÷ 1.2²⁰.
  const foot = { men: 10, defense: 40, cost: 100 };
  const riders = { men: 10, defense: 40, mount: "horse", direction: "flank", "charge cycles": 1, cost: 400 };
  const row = melee({ ...foot, morale: -11 }, riders, null, 1);
  expect([row.Lose, row["Mean cycles"]]).toEqual([expect.closeTo(1, 9), 1]);
  expect(row.Florins).toBeCloseTo((400 * (0.019 / 1.2 ** 20 / 10)) / 100, 9);
  expect(melee({ ...foot, morale: -9 }, riders, null, 1)["Mean cycles"]).toBeGreaterThan(100);
});

test("Florins is blank without both costs", () => {
  expect(rowsOf(MTW.MELEE, "Lancers", "Berserkers")[0].Florins).toBe("");
});

test("a unit breaks at its share of losses, rounded up but not for floating-point dust", () => {
  // On a frontage of 1 men fall one at a time, and these cannot hope to win. 7% of 100 is 7.000000000000001.
  const losses = (share) =>
    melee({ men: 100, "rout at": share }, { attack: 20, defense: 20, men: 100 }, null, 1).Losses;
  expect([0.07, 0.071].map(losses)).toEqual([expect.closeTo(7, 6), expect.closeTo(8, 6)]);
});

test("a blank frontage is 20", () => {
  const fight = (frontage) => melee({ men: 30 }, { men: 45 }, null, frontage);
  for (const blank of [null, 0, ""]) expect(fight(blank)).toEqual(fight(20));
  expect(fight(21)).not.toEqual(fight(20));
});

test.each([
  [["Berserkers, men 0", "Peasants"], "Berserkers, men 0: men is blank"],
  [["Peasants", "Peasants, men 401"], "400"],
  [["Peasants", "Peasants", null, 2.5], "frontage"],
  [["Peasants, rout at 50", "Peasants"], "50%"],
  [[Array(201).fill(["Peasants"]), Array(100).fill(["Peasants"])], "20,000"],
  [["Peasants, attack +1", "Peasants"], '"attack 1" to replace the unit\'s figure, or "attack bonus 1"'],
  [[tableOf({ class: "Heavy Cavalry" }), "Peasants"], "mount"],
])("refusal %# names its cause", (args, cause) => {
  expect(value(MTW.MELEE, ...args)).toEqual(errorCell("#VALUE!", cause));
});
