import fc from "fast-check";
import * as RCT from "../../src/rct/formulas";
import { errorCell, rowsOf, run, value } from "../support/formulas";
import { RULES, tableOf } from "./reference";

const FLUME = { name: "Log Flume 1", excitement: 4.31, intensity: 4.67, nausea: 2.62, age: 3, price: 10 };

test("a new ride's prices drop at 5 and 13 months", () => {
  // The weights 80, 34 and 6 give 33 + 15 + 1 steps of $0.10, with 30 more under 5 months and 10 more under 13.
  expect(run(RCT.PRICES, [tableOf(FLUME, { name: "Toilets" })])).toEqual([
    ["Ride", "From month", "Max price", "Max price with entry fee", "Good value price", "Price", "Room"],
    ["Log Flume 1", 0, 15.8, 3.8, 3.9, 10, 5.8],
    ["Log Flume 1", 2, 11.8, 2.8, 2.9, 10, 1.8],
    ["Log Flume 1", 10, 9.8, 2.4, 2.4, 10, -0.2],
  ]);
  expect(rowsOf(RCT.PRICES, tableOf(FLUME), null, 2, true).map(({ Room }) => Room)).toEqual([-6.2, -7.2]);
});

test("in every month the last row so far has the price that RIDES gives at that age", () => {
  const anyRide = fc.record({ age: fc.integer({ min: 0, max: 210 }), count: fc.integer({ min: 1, max: 2 }) });
  fc.assert(
    fc.property(anyRide, fc.constantFrom(...RULES), (ride, rules) => {
      const rows = rowsOf(RCT.PRICES, tableOf({ ...FLUME, ...ride }), rules, 40);
      for (let month = 0; month <= 40; month++) {
        const [aged] = rowsOf(RCT.RIDES, tableOf({ ...FLUME, ...ride, age: ride.age + month }), rules);
        expect(rows.filter((row) => row["From month"] <= month).at(-1)["Max price"]).toBe(aged["Max price"]);
      }
      expect(rows.at(-1)["From month"]).toBeLessThanOrEqual(40);
    }),
    { numRuns: 8 },
  );
});

test("a typed value does not age, and unknown values are refused", () => {
  expect(run(RCT.PRICES, [tableOf({ ...FLUME, value: 5 })]).slice(1)).toEqual([
    ["Log Flume 1", 0, 10, 2.4, 2.5, 10, 0],
  ]);
  expect(value(RCT.PRICES, tableOf({ name: "Maze", excitement: 1 }))).toEqual(errorCell("#VALUE!", '"age"'));
});
