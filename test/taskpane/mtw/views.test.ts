import { MODEL as MEDIEVAL } from "../../../taskpane/games/mtw/model";
import { withChanges } from "../../../taskpane/state/inputs";
import { answerOf, inputsOf, seriesOf } from "../support";

const soldiers = [
  { name: "A", attack: "0", defense: "0", charge: "5", chargeCycles: "2" },
  { name: "B", attack: "0", defense: "0" },
];

test("survival counts the charge for its cycles only", () => {
  const alive = new Map(seriesOf(answerOf(MEDIEVAL, "survival", inputsOf({ soldiers }))).B);
  expect(alive.get(10)).toBeCloseTo((1 - 0.019 * 1.2 ** 5) ** 2 * (1 - 0.019) ** 8, 12);
});

test("the waterfall's bars run on from one another to the total", () => {
  const inputs = withChanges(inputsOf({ soldiers }), "soldiers", 1, { defense: "2" });
  expect(seriesOf(answerOf(MEDIEVAL, "modifiers", inputs)).Points.map(({ from, value }) => [from, value])).toEqual([
    [0, 5],
    [5, -2],
    [undefined, 3],
  ]);
});

test("the heat map names those whose value is unknown", () => {
  const inputs = inputsOf({ soldiers: [{ unit: "Spearmen" }, { name: "Mine" }] }, { measure: "value" });
  expect(answerOf(MEDIEVAL, "matchups", inputs).sentence).toMatch(/: Mine\.$/);
});
