import fc from "fast-check";
import * as MTW from "../../src/mtw/formulas";
import { bestArmy, shortlist } from "../../src/mtw/rules/army";
import { errorCell, rowsOf, value } from "../support/formulas";
import { tableOf } from "./soldiers";

const whole = (min, max) => fc.integer({ min, max });
const column = (...cells) => cells.map((cell) => [cell]);
const sum = (rows, key) => rows.reduce((total, row) => total + row[key], 0);
const VALOURS = [0, 1, 2, 3, 4];

/** The most wins of every army within the budget. Each enemy's options have a kind, a cost and a win. */
function bruteForce(options, budget) {
  const bought = {};
  function best(enemy, left) {
    if (enemy === options.length) return 0;
    let most = -Infinity;
    for (const { kind, cost, win } of options[enemy]) {
      if (cost > left + 1e-9 || bought[kind] === 4) continue;
      bought[kind] = (bought[kind] ?? 0) + 1;
      most = Math.max(most, win + best(enemy + 1, left - cost));
      bought[kind]--;
    }
    return most;
  }
  return best(0, budget);
}

const leastAllowed = (most, enemies) => most - Math.max(0.03 * most, 0.005 * enemies);

const anyUnit = fc.record({
  attack: whole(-2, 6),
  defense: whole(-3, 6),
  charge: whole(0, 8),
  mount: fc.constantFrom("none", "horse"),
  weapon: fc.constantFrom("spear", "pike", "other"),
  morale: whole(-6, 8),
  men: whole(4, 20),
  cost: whole(2, 12).map((steps) => 25 * steps),
});

test("is within 3% of brute force over MELEE's own figures, which it shows", () => {
  const drawnUp = (unit) => ({ ...unit, "supporting ranks": 4, "charge cycles": Number(unit.mount !== "none") });
  const lists = [
    fc.array(anyUnit, { minLength: 1, maxLength: 5, size: "max" }),
    fc.array(anyUnit, { minLength: 2, maxLength: 3 }),
  ];
  fc.assert(
    fc.property(...lists, whole(300, 1_200), (enemies, kinds, each) => {
      const budget = each * enemies.length;
      const offers = kinds.flatMap((unit, kind) =>
        VALOURS.map((valour) => ({ ...drawnUp(unit), valour, name: `Man ${kind + 1}` })),
      );
      const options = enemies.map((enemy) =>
        rowsOf(MTW.MELEE, tableOf(...offers), tableOf(drawnUp(enemy))).map(({ Win, Losses }, at) => {
          const { name, valour, cost } = offers[at];
          return { kind: name, valour, cost: cost * 1.7 ** valour, win: Win, losses: Losses };
        }),
      );
      const rows = rowsOf(MTW.ARMY, tableOf(...enemies), budget, tableOf(...kinds));
      expect(sum(rows, "Cost")).toBeLessThanOrEqual(budget + 1e-6);
      expect(sum(rows, "Win")).toBeGreaterThanOrEqual(leastAllowed(bruteForce(options, budget), enemies.length));
      rows.forEach(({ Unit, Valour, Cost, Win, Losses }, at) => {
        const { cost, win, losses } = options[at].find(({ kind, valour }) => kind === Unit && valour === Valour);
        expect([Cost, Win, Losses]).toEqual([expect.closeTo(cost, 9), win, losses]);
        expect(rows.filter((row) => row.Unit === Unit).length).toBeLessThanOrEqual(4);
      });
    }),
    { numRuns: 20 },
  );
});

test("the search is within 3% of brute force where the best kinds run out", () => {
  const kinds = fc.array(fc.record({ cost: whole(1, 6), strength: whole(-3, 3) }), { minLength: 2, maxLength: 3 });
  const enemies = fc.array(whole(-2, 5), { minLength: 6, maxLength: 7 });
  fc.assert(
    fc.property(kinds, enemies, whole(6, 12), (kinds, enemies, each) => {
      const purchases = kinds
        .flatMap(({ cost, strength }, kind) =>
          [0, 2].map((valour) => ({ kind: `${kind}`, cost: cost * 1.7 ** valour, strength: strength + 2 * valour })),
        )
        .sort((a, b) => a.cost - b.cost);
      const winOf =
        (enemy) =>
        ({ strength }) =>
          1 / (1 + Math.exp(1.3 * (enemy - strength)));
      const options = enemies.map((enemy) =>
        purchases.map((purchase) => ({ ...purchase, win: winOf(enemy)(purchase) })),
      );
      const budget = each * enemies.length;
      const picks = bestArmy(
        enemies.map((enemy) => shortlist(purchases, enemies.length, winOf(enemy))),
        budget,
      );
      expect(sum(picks, "cost")).toBeLessThanOrEqual(budget + 1e-6);
      expect(sum(picks, "win")).toBeGreaterThanOrEqual(leastAllowed(bruteForce(options, budget), enemies.length));
    }),
    { numRuns: 30 },
  );
});

test("spends nothing on a fight that is already won", () => {
  const [row] = rowsOf(MTW.ARMY, "Peasants", 1e6, "Byzantine Infantry, valour 3");
  expect(row).toMatchObject({ Valour: 0, Cost: 200, Win: expect.closeTo(1, 4) });
});

test("keeps what is typed, even a 0 for the ranks or the charge", () => {
  const [ours, theirs] = ["Spearmen, supporting ranks 0, armour +1", "Feudal Knights, charging 0, flank"];
  const [{ Win, Cost }] = rowsOf(MTW.ARMY, theirs, 203, ours, "desert");
  expect([Win, Cost]).toEqual([rowsOf(MTW.MELEE, ours, theirs, "desert")[0].Win, 150 * 1.35]);
});

test("buys the unit and the valour that the player insists on, and the best with what is left", () => {
  const enemies = [
    ["unit", "faced by", "faced with"],
    ["Peasants", "Spearmen", "valour 1"],
    ["Peasants", "", "valour 0"],
    ["Peasants", "Peasants", ""],
  ];
  const rows = rowsOf(MTW.ARMY, enemies, 255 + 100 + 85, column("Peasants", "Slav Warriors"));
  expect(rows.map(({ Unit, Valour }) => `${Unit} ${Valour}`)).toEqual(["Spearmen 1", "Slav Warriors 0", "Peasants 1"]);
});

test("the least budget that a refusal names is enough, whatever the player insists on", () => {
  const insisted = fc.record({
    "faced by": fc.constantFrom("", "", "", "", "", "Man 1"),
    "faced with": fc.constantFrom("", "valour 1", "valour 3"),
  });
  const lists = [fc.array(insisted, { minLength: 5, maxLength: 9 }), fc.array(anyUnit, { minLength: 3, maxLength: 4 })];
  fc.assert(
    fc.property(...lists, (enemies, kinds) => {
      fc.pre(enemies.filter((enemy) => enemy["faced by"]).length <= 4);
      const [theirs, ours] = [tableOf(...enemies.map((enemy) => ({ ...enemy, men: 3 }))), tableOf(...kinds)];
      const least = Number(/is ([\d,]+)\.$/.exec(value(MTW.ARMY, theirs, 1, ours).message)[1].replace(/,/g, ""));
      expect(Math.ceil(sum(rowsOf(MTW.ARMY, theirs, least, ours), "Cost") - 1e-6)).toBe(least);
    }),
    { numRuns: 40 },
  );
});

const peasants = (count) => Array(count).fill(["Peasants"]);

test.each([
  // Four Peasants at 50, and one Spearmen at 150.
  ["#N/A", "least that would is 350", [peasants(5), 349, column("Peasants", "Spearmen")]],
  ["#N/A", "too few kinds", [peasants(5), 9_999, column("Peasants", "Peasants, hold", "Lancers")]],
  ["#VALUE!", "limit is 16", [peasants(17), 9_999]],
  ["#VALUE!", "Lancers cannot be bought", ["Peasants, faced by Lancers", 9_999]],
  ["#VALUE!", "men is blank", [tableOf({ attack: 1 }), 9_999]],
])("is %s, saying %s", (code, words, args) => {
  expect(value(MTW.ARMY, ...args)).toEqual(errorCell(code, words));
});
