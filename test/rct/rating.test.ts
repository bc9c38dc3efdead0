import * as RCT from "../../src/rct/formulas";
import { errorCell, rowsOf, run, value } from "../support/formulas";
import { tableOf } from "./reference";

test("a neglected park's parts are those of the manual's table, worked out by hand", () => {
  const park = {
    rating: 100,
    guests: 900,
    "happy guests": 400,
    "lost guests": 40,
    litter: 31,
    "casualty penalty": 200,
    "harder rating": "yes",
  };
  const coasters = { type: "Giga Coaster", count: 3, status: "closed", excitement: 6.5, intensity: 7, downtime: "12%" };
  const rows = rowsOf(RCT.RATING, tableOf(park), tableOf(coasters, { type: "Toilets" }));
  expect(rows.map(({ Part, Points, Lost }) => [Part, Points, Lost])).toEqual([
    ["Harder rating", -100, 0],
    ["Guests", 69, 84],
    ["Happy guests", 2 * 133, 234],
    ["Lost guests", -7 * 15, 105],
    // (3 × 88 + 100) ÷ 4 is 91. A coaster's excitement counts 81, and its intensity 87.
    ["Uptime", 2 * 91, 18],
    ["Balance", 100 - 17 - 11, 28],
    ["Amount", 50, 150],
    ["Litter", -124, 124],
    ["Casualties", -200, 200],
    ["Total", 110, 889],
  ]);
});

test("the total is held within 0 and 999, and an empty park has no points", () => {
  const pointsOf = (park, rides = 0) =>
    rowsOf(RCT.RATING, tableOf({ rating: 0, ...park }), rides).map(({ Points }) => Points);
  const ideal = tableOf({ type: "Twist", count: 30, excitement: 3.68, intensity: 5.2 });
  expect(pointsOf({ guests: 3_000, "happy guests": 3_000 }, ideal)).toEqual([0, 153, 500, 0, 200, 100, 200, 0, 0, 999]);
  expect(pointsOf({ litter: 200 })).toEqual([0, 0, 0, 0, 0, 0, 0, -600, 0, 0]);
});

test("each plan is rated by its own rides, in the table's language", () => {
  const parks = tableOf({ 이름: "현재", "공원 등급": 0 }, { 이름: "계획", "공원 등급": 0 });
  const grid = run(RCT.RATING, [parks, tableOf({ 종류: "화장실", 공원: "계획" })]);
  expect([grid[10], grid[20]]).toEqual([
    ["현재", "합계", 0, 999],
    ["계획", "합계", 200, 799],
  ]);
});

test.each([[{}], [{ "happy guests": "unknown" }]])("with guests and %j it has no answer", (park) => {
  expect(value(RCT.RATING, tableOf({ rating: 500, guests: 10, ...park }), 0)).toEqual(
    errorCell("#N/A", "happy guests"),
  );
});
