import fc from "fast-check";
import * as MTW from "../../src/mtw/formulas";
import { errorCell, rowsOf, run, transpose, value } from "../support/formulas";
import * as reference from "./reference";
import { anySoldier, anyTerrain, tableOf } from "./soldiers";

function florins(a, b, terrain) {
  const { Win, Lose, "Both die": both } = reference.duel(a, b, terrain);
  return ((Win + both) * (reference.price(b) / b.men)) / ((Lose + both) * (reference.price(a) / a.men));
}

describe("COST", () => {
  test("gives the prices that Puzz3D saw at valour 2, to within the game's rounding", () => {
    // forums.totalwar.org thread 53122.
    for (const [cost, seen] of [
      [250, 722],
      [100, 288],
    ]) {
      expect(Math.abs(value(MTW.COST, tableOf({ cost, valour: 2 })) - seen)).toBeLessThanOrEqual(1);
    }
  });

  test("lies as its records do, and a bad record spoils only its own cell", () => {
    const table = tableOf({ unit: "Peasants", "weapon upgrade": 1 }, { unit: "Lancers" }, { unit: "Nobody" });
    const cells = [expect.closeTo(66.5, 9), errorCell("#N/A", "cost"), errorCell("#VALUE!", "Nobody")];
    expect(run(MTW.COST, [table])).toEqual(cells.map((cell) => [cell]));
    expect(run(MTW.COST, [transpose(table)])).toEqual([cells]);
    expect(run(MTW.COST, [[["Peasants, w1", "", "Lancers", "Nobody"]]])).toEqual([[cells[0], "", cells[1], cells[2]]]);
  });
});

describe("the measure florins", () => {
  test("is value with each side at its price", () => {
    fc.assert(
      fc.property(anySoldier, anySoldier, anyTerrain, (a, b, terrain) => {
        const cell = run(MTW.MATCHUP, [tableOf(a), tableOf(b), "florins", terrain])[1][1];
        expect(cell / florins(a, b, terrain)).toBeCloseTo(1, 8);
      }),
      { numRuns: 40 },
    );
  });

  test("falls with valour 2, which value takes to be free", () => {
    const gain = (measure) => {
      const [, [, plain], [, brave]] = run(MTW.MATCHUP, [
        [["Highland Clansmen", "Highland Clansmen, v2"]],
        "Spearmen",
        measure,
      ]);
      return brave / plain;
    };
    // Two points more on each of his attack and defense, for 1.7 squared.
    expect([gain("value"), gain("florins")]).toEqual([
      expect.closeTo(1.2 ** 4, 9),
      expect.closeTo(1.2 ** 4 / 1.7 ** 2, 9),
    ]);
  });
});

describe("UPGRADES", () => {
  test("lists the mixes that win more than every cheaper one", () => {
    const mild = anySoldier.map((soldier) => ({
      ...soldier,
      attack: soldier.attack % 4,
      defense: soldier.defense % 4,
      routing: false,
    }));
    fc.assert(
      fc.property(mild, mild, mild, anyTerrain, (his, b, c, terrain) => {
        const mixes = Array.from({ length: 80 }, (_, at) => {
          const [Valour, Weapon, Armour] = [at >> 4, (at >> 2) & 3, at & 3];
          const man = { ...his, valour: Valour, "weapon upgrade": Weapon, "armour upgrade": Armour };
          const Win = (reference.duel(man, b, terrain).Win + reference.duel(man, c, terrain).Win) / 2;
          return { man, Valour, Weapon, Armour, Cost: reference.price(man), Win };
        });
        const expected = mixes
          .filter((mix) => mixes.every((other) => other.Cost >= mix.Cost || other.Win < mix.Win * (1 - 1e-9)))
          .sort((one, other) => one.Cost - other.Cost)
          .map(({ man, Cost, Win, ...levels }) => ({
            ...levels,
            Cost: expect.closeTo(Cost, 6),
            Win: expect.closeTo(Win, 9),
            Florins: expect.closeTo((florins(man, b, terrain) + florins(man, c, terrain)) / 2, 4),
          }));
        expect(rowsOf(MTW.UPGRADES, tableOf(his), tableOf(b, c), terrain)).toEqual(expected);
      }),
      { numRuns: 6 },
    );
  });

  test("needs his cost, while an enemy without one spoils only Florins", () => {
    expect(value(MTW.UPGRADES, "Lancers", "Peasants")).toEqual(errorCell("#N/A", "Lancers: cost"));
    expect(rowsOf(MTW.UPGRADES, "Peasants", "Lancers")[0]).toMatchObject({
      Cost: 50,
      Florins: errorCell("#N/A", "Lancers"),
    });
    expect(value(MTW.UPGRADES, [["Peasants", "Spearmen"]], "Peasants")).toEqual(errorCell("#VALUE!", "holds 2"));
  });
});

test("a price that ends in a half is exact, so that everything rounds it alike", () => {
  expect(value(MTW.COST, "Armoured Spearmen, valour 2")).toBe(722.5);
});
