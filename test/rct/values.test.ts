import fc from "fast-check";
import { nameKey } from "../../src/cells";
import * as RCT from "../../src/rct/formulas";
import { RIDE_TYPES } from "../../src/rct/rules/data/ride-types";
import { VEHICLE_NAMES } from "../../src/rct/rules/data/vehicles";
import { RIDE_TYPE_NAMES } from "../../src/rct/fields/vocabularies";
import { errorCell, run, value } from "../support/formulas";
import { anyPark, threshold } from "./reference";

describe("SPAWNTHRESH", () => {
  test("gives the guide's figures", () => {
    expect(run(RCT.SPAWNTHRESH, [[[0, 200, 850, 999]]])).toEqual([[50, 50, 700, 700]]);
    expect(run(RCT.SPAWNTHRESH, [850, [[170, 171, 7_001]], 170])).toEqual([[700, 175, 43]]);
    expect(run(RCT.SPAWNTHRESH, [850, [[360, 361, 510, 511]], 360, null, null, null, null, true])).toEqual([
      [700, 43, 43, 0],
    ]);
  });

  test("agrees with the rules written out plainly", () => {
    fc.assert(
      fc.property(anyPark, (park) => {
        const labels = [
          "rating",
          "guests",
          "capacity",
          "fee",
          "fee limit",
          "good awards",
          "bad awards",
          "difficult",
          "rules",
        ];
        const got = value(RCT.SPAWNTHRESH, ...labels.map((label) => park[label]));
        expect(got).toBe(threshold({ ...park, award: [], heading: 0 }));
      }),
      { numRuns: 2_000 },
    );
  });

  test("an omitted limit is none, and a blank one is 0", () => {
    expect(value(RCT.SPAWNTHRESH, 850, 2, null, 2, null)).toBe(700);
    expect(run(RCT.SPAWNTHRESH, [850, 2, [[0, "", null]]])).toEqual([[175, 175, 175]]);
    expect(run(RCT.SPAWNTHRESH, [850, 0, null, 2, [[0, "", null]]])).toEqual([[43, 43, 43]]);
  });

  test("holds a typed capacity at 65,535", () => {
    // 700 ÷ 4 for the crowd, then ÷ 4 again.
    expect(run(RCT.SPAWNTHRESH, [850, [[65_535, 65_536]], 99_999])).toEqual([[175, 43]]);
  });

  test("halves the fee in steps of $0.10, rounding down", () => {
    expect(run(RCT.SPAWNTHRESH, [850, 0, null, [[10, 10.1, 20.1, 20.2]], 10])).toEqual([[700, 175, 175, 43]]);
  });

  test("rounds half a step up, even where floating point falls short of it", () => {
    // 4.35 − 0.3 is 4.049999999999999…
    expect(run(RCT.SPAWNTHRESH, [850, 0, null, [[4.04, 4.05, 4.35 - 0.3]], 4])).toEqual([[700, 175, 175]]);
  });

  test("refuses what the game cannot have", () => {
    expect(value(RCT.SPAWNTHRESH, 1_000)).toEqual(errorCell("#VALUE!", "rating", "999"));
    expect(value(RCT.SPAWNTHRESH, 850, 0, null, 40_000)).toEqual(errorCell("#VALUE!", "fee", "₩1,000"));
    expect(value(RCT.SPAWNTHRESH, 850, 0, null, 0, null, 9, 9)).toEqual(errorCell("#VALUE!", "18", "17"));
  });
});

test("a threshold of 700 is the guide's 1.07% a frame, a guest every 2.34 s", () => {
  const chance = 700 / 65_536;
  expect(run(RCT.ARRIVALS, [700, [["frame", "초", "minute", "week", "", "year"]]])).toEqual([
    [1, 40, 2_400, 4_096, 16_384, 131_072].map((frames) => chance * frames),
  ]);
  expect(value(RCT.INTERVAL, 700)).toBeCloseTo(2.34, 2);
  expect(value(RCT.INTERVAL, 0)).toEqual(errorCell("#N/A"));
  expect(value(RCT.ARRIVALS, 65_537)).toEqual(errorCell("#VALUE!", "threshold", "65,536"));
});

describe("ride types", () => {
  test("go by name, key, American name or vehicle, in either language", () => {
    const names = ["Giga Coaster", "giga_rc", "Carousel", "화장실", " burger  BAR ", "햄버거 가게", "Faberge Egg Ride"];
    expect(run(RCT.BONUS, [[names]])).toEqual([[120, 120, 45, 5, 15, 15, 40]]);
    expect(run(RCT.BONUS, ["Heartline Twister Coaster", [["guide", "classic", "openrct2"]]])).toEqual([[35, 35, 70]]);
  });

  test("no vehicle takes a type's name", () => {
    const names = RIDE_TYPES.flatMap((type) =>
      [type.key, type.name.en, type.name.ko, type.americanName ?? type.key].map((name) => ({ name, type })),
    );
    for (const { name, type } of names) expect(RIDE_TYPE_NAMES.find(name).value).toBe(type);
    const taken = new Set(names.map(({ name }) => nameKey(name)));
    const vehicles = Object.values(VEHICLE_NAMES).flatMap((list) => list.split("|"));
    expect(vehicles.filter((name) => taken.has(nameKey(name)))).toEqual([]);
  });

  test("a shared, misspelt or blank name is refused", () => {
    expect(value(RCT.BONUS, "Mine Cars")).toEqual(errorCell("#VALUE!", "Wooden Wild Mouse", "Steel Wild Mouse"));
    expect(value(RCT.BONUS, "Giga Coastr")).toEqual(errorCell("#VALUE!", "Giga Coaster"));
    expect(value(RCT.BONUS, "")).toEqual(errorCell("#VALUE!", "rideType"));
  });
});

describe("RIDEVALUE and MAXPRICE", () => {
  // 700 × 51 ÷ 1024 = 34, 600 × 32 ÷ 1024 = 18 and 300 × 10 ÷ 1024 = 2 make 54.
  const giga = ["Giga Coaster", 7, 6, 3];
  const ages = [[4, 5, 12, 13, 39, 40, 64, 88, 104, 120, 128, 199, 200]];

  test("the original game rounds at each age band", () => {
    // 54 − 13, − 10, − 7, − 6, − 9, − 4
    expect(run(RCT.RIDEVALUE, [...giga, ages])).toEqual([
      [8.4, 6.4, 6.4, 5.4, 5.4, 4.1, 3.1, 2.4, 1.8, 0.9, 0.5, 0.5, 3.1],
    ]);
  });

  test("OpenRCT2 rounds once", () => {
    // 54 × 3/4, 9/16, 27/64, 81/256, 81/512, 81/1024
    expect(run(RCT.RIDEVALUE, [...giga, ages, false, "openrct2"])).toEqual([
      [8.4, 6.4, 6.4, 5.4, 5.4, 4, 3, 2.2, 1.7, 0.8, 0.4, 0.4, 3],
    ]);
  });

  test("a negative weight rounds toward minus infinity, but the value stops at 0", () => {
    // 300 × 70 ÷ 1024 = 20, and 1 × −10 ÷ 1024 = −1.
    expect(value(RCT.RIDEVALUE, "Monorail", 3, 0, 0.01, 20)).toBe(1.9);
    expect(value(RCT.RIDEVALUE, "Monorail", 0.1, 0, 9, 20)).toBe(0);
  });

  test("ratings are rounded to hundredths", () => {
    // 1.025 × 100 is 102.49999999999999. 103 × 50 ÷ 1024 = 5, where 102 gives 4.
    expect(run(RCT.RIDEVALUE, ["Maze", [[1.024, 1.025]], 0, 0, 20])).toEqual([[0.4, 0.5]]);
  });

  test("a new ride with no excitement has no value", () => {
    expect(value(RCT.RIDEVALUE, "Giga Coaster", 0, 6, 3, 0)).toBe(0);
  });

  test("guests pay twice the value, or twice a quarter of it after an entrance fee, up to $20", () => {
    // A duplicate is worth 54 − 13 = 41.
    expect(run(RCT.MAXPRICE, [...giga, 20, [[false], [true]], [[false, true]]])).toEqual([
      [10.8, 2.6],
      [8.2, 2],
    ]);
    expect(value(RCT.MAXPRICE, "Giga Coaster", 9.5, 9, 5, 0)).toBe(20);
  });
});

test.each([
  ["guide", 4, 3, 6],
  ["classic", 0.4, 0.3, 0.6],
  ["openrct2", 4, 0.3, 6],
])("under %s rules the vouchers drop to an eighth below $%d, $%d and $%d", (rules, entry, ride, half) => {
  const around = (price) => [[price, price - 0.1]];
  expect(run(RCT.CAMPAIGNTHRESH, ["Free entry", around(entry), null, rules])).toEqual([[400, 50]]);
  expect(run(RCT.CAMPAIGNTHRESH, ["Free ride", 50, around(ride), rules])).toEqual([[300, 37]]);
  expect(run(RCT.CAMPAIGNTHRESH, ["Half-price entry", around(half), null, rules])).toEqual([[200, 25]]);
  expect(run(RCT.CAMPAIGNTHRESH, [[["Free food", "공원 광고", "Ride advert"]], 0, 0, rules])).toEqual([
    [200, 250, 200],
  ]);
});
