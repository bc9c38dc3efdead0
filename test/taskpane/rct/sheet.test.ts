import { MODEL } from "../../../taskpane/games/rct/model";
import { withChanges, withSettings } from "../../../taskpane/state/inputs";
import { cellsOf, sheetOf } from "../support";

test("advice too long for its column gets a row tall enough to wrap in", () => {
  const example = MODEL.example("en");
  const longName = { name: "The longest name that a ride could have", status: "closed" };
  const inputs = [0, 1, 2].reduce((changed, ride) => withChanges(changed, "rides", ride, longName), example);
  const { blocks, tallRows, columnWidths } = sheetOf(MODEL, inputs);
  const advice = cellsOf(blocks).find(({ formula }) => formula?.startsWith("=RCT.ADVICE"));
  const tall = tallRows.filter(({ row }) => row > advice.row && row <= advice.row + 6);
  // Three names of 39 letters are over 800 pixels in any usual font: at least three lines, of 18 pixels each.
  expect(columnWidths[1]).toBe(400);
  expect(tall).toHaveLength(1);
  expect(tall[0].height).toBeGreaterThanOrEqual(54);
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

test("without a target, the sheet has no GOALPROB, and says so", () => {
  const { leftOut, blocks } = sheetOf(MODEL, withSettings(MODEL.example("en"), { target: "" }));
  expect(leftOut).toEqual([expect.stringContaining('It needs a valid "target')]);
  expect(JSON.stringify(blocks)).not.toContain("GOALPROB");
});
