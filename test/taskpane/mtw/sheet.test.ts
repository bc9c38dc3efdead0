import fc from "fast-check";
import { MODEL } from "../../../taskpane/games/mtw/model";
import { inMode } from "../../../taskpane/games/mtw/modes";
import { shown } from "../../../taskpane/number-formats";
import { columnOf, sheetResults } from "../created-sheet";
import { answerOf, cellsOf, inputsOf, sheetOf } from "../support";

const oneOf = fc.constantFrom;
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const names = oneOf("", "0", "007", "=1+1", "Attack", "total", "#1", "Spearmen", "Red, blue", "창병 A", "x".repeat(40));
const states = some({
  name: names,
  attack: oneOf("", "0", "-2", "5"),
  defense: oneOf("", "0", "3"),
  morale: oneOf("", "0", "-6"),
  valour: oneOf("", "0", "2"),
  routAt: oneOf("", "0", "30"),
  shieldFactor: oneOf("", "0", "0.5"),
  supportingRanks: oneOf("", "0", "2"),
  chargeCycles: oneOf("", "0", "yes", "2"),
  direction: oneOf("", "flank"),
  moraleBonus: fc.array(oneOf("", "0", "2"), { maxLength: 2 }),
});
const base = oneOf(
  { unit: "Berserkers" },
  { unit: "Spearmen", men: "15" },
  { unit: "Royal Knights (Late)", men: "0" },
  { unit: "Levy" },
  { name: "Mine", attack: "0", men: "9", cost: "80" },
);
const anySoldier = fc
  .tuple(base, states)
  .map(([base, states]) => ({ ...base, ...states, ...(!base.unit && { attack: "0" }) }));
const soldiers = (minLength) => fc.array(anySoldier, { minLength, maxLength: 4 });
const units = [
  { name: "Levy", attack: "0", defense: "0", cost: "40", men: "12", morale: "0" },
  { name: "Pikes", attack: "1", defense: "0", weapon: "pike", cost: "90", men: "14", morale: "2" },
];
const terrain = oneOf("", "forest", "desert");
const languages = oneOf("en", "ko");
const shownUnder = (grid, column, format) => grid.slice(1).map((row) => shown(row[column] || Number.EPSILON, format));

test("a fight's figures in the pane are those of its created sheet", () => {
  const settings = some({ terrain, frontage: oneOf("", "0", "5") });
  fc.assert(
    fc.property(soldiers(2), settings, languages, (soldiers, settings, language) => {
      const inputs = inputsOf({ soldiers, units }, settings);
      const { melee, duel } = sheetResults(MODEL, inputs, language);
      const [, , win, lose, , losses, enemyLosses] = melee[1];
      const { table } = answerOf(MODEL, "melee", inputs, language);
      expect(table[1].slice(1)).toEqual([win, lose].map((chance) => shown(chance || Number.EPSILON, "roughChance")));
      expect(table[3].slice(1)).toEqual([losses, enemyLosses].map((men) => shown(men, "tenths")));
      expect(answerOf(MODEL, "odds", inputs, language).table[1][1]).toBe(shown(duel[1][4], "chance"));
    }),
    { numRuns: 40 },
  );
});

test("an army's figures in the pane are those of its created sheet", () => {
  const swaps = some({ facedBy: oneOf("", "Pikes"), facedWith: oneOf("", "valour 0", "valour 1") });
  const enemies = fc.array(
    fc.tuple(anySoldier, swaps).map(([soldier, swap]) => ({ ...soldier, ...swap })),
    { minLength: 1, maxLength: 4 },
  );
  const settings = fc.record({ terrain, armyBudget: oneOf("2700", "4,000") });
  fc.assert(
    fc.property(enemies, soldiers(0), settings, languages, (enemies, faction, settings, language) => {
      const inputs = inMode(
        inputsOf(
          {
            soldiers: [{}, {}],
            enemies,
            faction: [...faction, ...faction.slice(0, 1).map(() => ({ unit: "Levy" }))],
            units,
          },
          settings,
        ),
        true,
      );
      const { army } = sheetResults(MODEL, inputs, language);
      const rows = answerOf(MODEL, "army", inputs, language).table.slice(1, -1);
      expect(rows.map((row) => row[2])).toEqual(shownUnder(army, 2, "whole"));
      expect(rows.map((row) => row[3])).toEqual(shownUnder(army, 3, "whole"));
      expect(rows.map((row) => row[4])).toEqual(shownUnder(army, 4, "roughChance"));
    }),
    { numRuns: 25 },
  );
});

test("a sheet shows each unit's own figures, whatever is typed over them", () => {
  const { figures } = sheetResults(
    MODEL,
    inputsOf({ soldiers: [{ unit: "Berserkers", attack: "1" }, { unit: "Pikes" }], units }),
  );
  expect([columnOf(figures, "attack"), columnOf(figures, "Morale")]).toEqual([
    [6, 1],
    [12, 2],
  ]);
});

test("an army's budget is on the first screen, however long the enemies' names", () => {
  const enemies = [{ unit: "Janissary Heavy Infantry" }];
  const inputs = inMode(inputsOf({ soldiers: [{}, {}], enemies }, { armyBudget: "777" }), true);
  const [{ blocks, columnWidths }] = sheetOf(MODEL, inputs).sheets;
  const { column } = cellsOf(blocks).find(({ value }) => value === 777);
  // A window of 1,400 px leaves the grid 940 beside the pane.
  expect(columnWidths.slice(0, column + 1).reduce((sum, width) => sum + width)).toBeLessThan(940);
});

test("a mod of 1,000 units is not too large for the sheet", () => {
  const mod = Array.from({ length: 1_000 }, (_, at) => ({ ...units[0], name: `Levy ${at}`, men: "2" }));
  const inputs = inputsOf({ soldiers: [{ unit: "Levy 1" }, { unit: "Levy 999" }], units: mod });
  expect(sheetOf(MODEL, inputs).leftOut).toEqual([]);
});
