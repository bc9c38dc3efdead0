import { MODEL } from "../../../taskpane/games/rct/model";
import { withChanges, withSettings } from "../../../taskpane/state/inputs";
import { cellsOf, inputsOf, sheetOf } from "../support";

test("advice too long for its column gets a row tall enough to wrap in", () => {
  const example = MODEL.example("en");
  const longName = { name: "The longest name that a ride could have", status: "closed" };
  const inputs = [0, 1, 2].reduce((changed, ride) => withChanges(changed, "rides", ride, longName), example);
  const { blocks, tallRows, columnWidths } = sheetOf(MODEL, inputs);
  const advice = cellsOf(blocks).find(({ formula }) => formula?.startsWith("=RCT.ADVICE"));
  const tall = tallRows.filter(({ row }) => row > advice.row && row <= advice.row + 6);
  // Three names of 39 letters are over 800 pixels in any usual font: at least three lines, of 18 pixels each.
  expect(columnWidths[advice.column + 1]).toBe(400);
  expect(Math.max(...tall.map(({ height }) => height))).toBeGreaterThanOrEqual(54);
});

test("names are written as values, and never into a formula", () => {
  const inputs = withChanges(withChanges(MODEL.example("en"), "rides", 0, { name: "=1+1" }), "parks", 0, {
    name: "3-4",
  });
  const cells = cellsOf(sheetOf(MODEL, inputs).blocks);
  expect(cells.map(({ value }) => value)).toEqual(expect.arrayContaining(["=1+1", "3-4"]));
  expect(cells.filter(({ formula = "" }) => /1\+1|3-4/.test(formula))).toEqual([]);
  expect(cells.find(({ value }) => value === "broken").choices).toEqual([
    "open",
    "closed",
    "testing",
    "broken",
    "crashed",
  ]);
});

test("a part that the inputs cannot fill is left out, with the reason", () => {
  const { leftOut, blocks } = sheetOf(MODEL, withChanges(MODEL.example("en"), "parks", 0, { guestCash: "" }));
  expect(leftOut).toEqual([expect.stringMatching(/^Best fee.*guest cash/)]);
  expect(cellsOf(blocks).filter(({ formula = "" }) => formula.includes("BESTFEE"))).toEqual([]);
});

test("without a target, the sheet has no GOALPROB or PLAN, and says so", () => {
  const { leftOut, blocks } = sheetOf(MODEL, withSettings(MODEL.example("en"), { target: "" }));
  expect(leftOut).toEqual(new Array(2).fill(expect.stringContaining('It needs a valid "target')));
  expect(JSON.stringify(blocks)).not.toMatch(/GOALPROB|RCT\.PLAN/);
});

test("nothing lies below the plan or the forecast, whose lengths follow the inputs", () => {
  const { blocks, charts } = sheetOf(MODEL);
  const taken = [
    ...cellsOf(blocks).filter(({ value, formula }) => value !== undefined || formula),
    ...charts.map(({ place }) => place),
  ];
  for (const name of ["RCT.PLAN", "RCT.FORECAST"]) {
    const { row, column } = taken.find(({ formula }) => formula?.includes(name));
    expect(taken.filter((cell) => cell.row > row && cell.column >= column && cell.column < column + 5)).toEqual([]);
  }
});

test("a question that may have no answer is caught, and one that the scenario rules out is not asked", () => {
  const formulasWith = (changes) =>
    cellsOf(
      sheetOf(MODEL, withSettings(withChanges(MODEL.example("en"), "parks", 0, changes), { months: "1" })).blocks,
    ).flatMap(({ formula }) => formula ?? []);
  const mayLackAnswer = (formula) => /PLAN|BESTFEE|CAMPAIGNS/.test(formula);
  expect(formulasWith({ fee: "99" }).filter(mayLackAnswer)).toEqual(
    new Array(3).fill(expect.stringMatching(/^=IFNA\(/)),
  );
  expect(formulasWith({ pricing: "none" }).join()).not.toMatch(/BESTFEE|CAMPAIGNS|PRICES/);
});

test("the sheet spells out what the pane assumes, so that one plan's limit is not the other's", () => {
  const parks = [
    { rating: "850", stay: "9" },
    { rating: "850", stay: "9", feeLimit: "3" },
  ];
  const cells = cellsOf(sheetOf(MODEL, inputsOf({ parks })).blocks);
  const line = (label) => {
    const { row, column } = cells.find(({ value }) => value === label);
    return [1, 2].map((across) => cells.find((cell) => cell.row === row && cell.column === column + across).value);
  };
  expect([line("Fee limit"), line("Min rating")]).toEqual([
    ["no limit", 3],
    [600, 600],
  ]);
});

test("the forecast's chart lies beside it, before the ride prices", () => {
  const { charts } = sheetOf(MODEL);
  const { data, place } = charts.find(({ title }) => title === "Forecast");
  expect(place.column).toBe(data.column + data.columns + 1);
});
