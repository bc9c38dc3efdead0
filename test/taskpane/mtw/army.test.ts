import { MODEL } from "../../../taskpane/games/mtw/model";
import { inMode } from "../../../taskpane/games/mtw/modes";
import { withChanges } from "../../../taskpane/state/inputs";
import { answerOf, headlineOf, inputsOf, refusalOf } from "../support";

const armyOf = (tables, armyBudget = "400") =>
  inMode(inputsOf({ soldiers: [{}, {}], ...tables }, { armyBudget }), true);
const enemies = [{ unit: "Peasants" }, { unit: "Peasants" }];
const faction = [{ unit: "Slav Warriors" }, { unit: "Spearmen" }];
const tableOf = (inputs) => answerOf(MODEL, "army", inputs).table;

test("a swap in the table moves the total, and can be undone when it is over the budget", () => {
  const inputs = armyOf({ enemies, faction });
  expect(tableOf(inputs).at(-1)).toEqual(["Total", "", "", "200", "2.0/2"]);
  expect(headlineOf(MODEL, inputs)).toMatch(/200 of your 400 florins .* Missiles and manoeuvre/);

  const { box, options } = answerOf(MODEL, "army", inputs).choices[0];
  expect(options.map(({ text }) => text)).toEqual(["", "Slav Warriors", "Spearmen"]);
  const swapped = withChanges(inputs, box.table, box.index, { [box.key]: "Spearmen" });
  expect(tableOf(swapped).at(-1)[3]).toBe("250");

  // 150 × 1.7² and 100.
  const tooDear = withChanges(swapped, box.table, box.index, { facedWith: "valour 2" });
  expect(refusalOf(() => headlineOf(MODEL, tooDear))).toMatch(/least that would is 534/);
  expect(answerOf(MODEL, "army", tooDear).actions[0].inputs).toEqual(inputs);
});

test("a link gives the sender's army whatever units either has, and leaves the reader his fight", () => {
  const units = [{ name: "Levy", attack: "3", defense: "3", cost: "60", men: "60", morale: "2" }];
  const soldiers = [{ unit: "Lancers" }, { unit: "Horsemen" }];
  for (const [sender, reader] of [
    [{ units }, {}],
    [{}, { units }],
  ]) {
    const sent = armyOf({ enemies: enemies.slice(1), ...sender }, "100");
    const opened = MODEL.fromLink(MODEL.forLink(sent), inputsOf({ soldiers, ...reader }));
    expect(tableOf(opened)).toEqual(tableOf(sent));
    expect(opened.tables.soldiers).toEqual(soldiers);
  }
});

test("an empty start clears only the mode in use", () => {
  const example = MODEL.example("en", inMode(MODEL.example("en"), true));
  expect(headlineOf(MODEL, example)).toMatch(/of its 5 melees/);
  const empty = MODEL.empty("en", example);
  expect(empty.tables).toEqual({ soldiers: example.tables.soldiers });
  expect(refusalOf(() => headlineOf(MODEL, empty))).toMatch(/budget/);
});
