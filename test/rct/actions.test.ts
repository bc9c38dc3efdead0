import * as RCT from "../../src/rct/formulas";
import { errorCell, rowsOf, transpose, value } from "../support/formulas";
import { GOOD_AWARD, tableOf } from "./reference";

// With nobody leaving, a month brings a quarter of the threshold: 12.5 guests at this rating, and 175 at 850.
const PARK = { rating: 200, guests: 0, stay: "never" };
const RAISE = { week: 0, action: "rating", amount: 850 };

const guestsAfterAMonth = (parks, actions) =>
  rowsOf(RCT.FORECAST, parks, 0, 1, actions)
    .filter(({ Month }) => Month === 1)
    .map(({ Expected }) => Number(Expected.toFixed(4)));

test("an action with a park belongs to that plan alone", () => {
  const parks = tableOf({ name: "Now", ...PARK }, { name: "Plan B", ...PARK });
  expect(guestsAfterAMonth(parks, tableOf({ ...RAISE, park: "plan b" }))).toEqual([12.5, 175]);
  expect(guestsAfterAMonth(parks, tableOf({ ...RAISE, park: "" }))).toEqual([175, 175]);
});

test("actions count by week, and within a week as listed", () => {
  const actions = [
    { ...RAISE, week: 2 },
    { ...RAISE, amount: 450 },
    { ...RAISE, amount: 250 },
  ];
  expect(guestsAfterAMonth(tableOf(PARK), tableOf(...actions))).toEqual([(25 + 175) / 2]);
});

test.each([
  ["labels down", transpose(tableOf(RAISE)), 175],
  [
    "in Korean, with a cost",
    [
      ["주", "조치", "대상", "수량", "비용"],
      [0, "공원 등급", "", 850, "?"],
    ],
    175,
  ],
  [
    "with labels and blank rows",
    [
      ["Week", "Action", "What", "Amount"],
      ["", "", "", ""],
      [0, 0, 0, 0],
    ],
    12.5,
  ],
  ["that is a blank cell", [[""]], 12.5],
])("an actions table %s is read", (_, actions, guests) => {
  expect(guestsAfterAMonth(tableOf(PARK), actions)).toEqual([guests]);
});

test.each([
  [{ action: "biuld" }, ["biuld", "build"]],
  [{ action: "build", what: "Free food", amount: 1 }, ["what", "Free food"]],
  [{ action: "build", what: "Maze" }, ["amount", "required"]],
  [{ action: "build", what: "Maze", amount: 1.5 }, ["amount", "whole"]],
  [{ action: "build long", what: "Maze", amount: 1 }, ["Maze", "difficult bonus"]],
  [{ action: "campaign", amount: 4 }, ["what", "required"]],
  [{ action: "fee", amount: 20_000 }, ["amount", "₩1,000"]],
  [{ action: "fee", what: 20 }, ['"amount"']],
  [{ action: "rating", amount: 1_000 }, ["amount", "999"]],
  [{ action: "hire", what: "guard", amount: 1 }, ["guard", "handyman", "mechanic"]],
  [{ action: "path" }, ["amount", "required"]],
  [{ action: "wait", week: 0.5 }, ["week", "whole"]],
  [{ action: "wait", park: "Park 2" }, ['"Park 2"', "no park"]],
])("the action %j is refused", (action, words) => {
  const refusal = errorCell("#VALUE!", "Action 1", ...words);
  expect(value(RCT.FORECAST, tableOf(PARK), 0, 1, tableOf({ week: 0, ...action }))).toEqual(refusal);
});

test("months that are no whole weeks are refused", () => {
  expect(value(RCT.GOALPROB, tableOf(PARK), 0, 9, 2.3)).toEqual(errorCell("#VALUE!", "months", "0.25"));
});

test("a new fee needs the fee limit, as a typed one does", () => {
  const fee = tableOf({ action: "fee", amount: 5 });
  expect(value(RCT.FORECAST, tableOf(PARK), tableOf({ type: "Maze" }), 1, fee)).toEqual(
    errorCell("#VALUE!", "fee limit"),
  );
});

test("award months pair with the award in the same place, across blanks", () => {
  const parks = tableOf(
    { ...PARK, rating: 550, award: ["", GOOD_AWARD], "award months": ["", 0.5] },
    { ...PARK, rating: 550, award: ["", GOOD_AWARD], "award months": [0.5, ""] },
  );
  // 400, and 500 with the award.
  expect(guestsAfterAMonth(parks)).toEqual([112.5, 125]);
  const uncounted = tableOf({ ...PARK, "good awards": 1, "award months": 2 });
  expect(value(RCT.FORECAST, uncounted)).toEqual(errorCell("#VALUE!", "award months", "by name"));
});
