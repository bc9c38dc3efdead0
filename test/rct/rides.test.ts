import * as RCT from "../../src/rct/formulas";
import { errorCell, rowsOf, run, transpose, value } from "../support/formulas";
import { RULES, tableOf } from "./reference";

/** Worth 34 + 18 + 2 = 54 steps of $0.10 alone, and 54 − 13 = 41 beside another. */
const GIGA = { type: "Giga Coaster", excitement: 7, intensity: 6, nausea: 3, age: 20, length: 900 };

describe("CAPACITY", () => {
  test("gives the guide's figures", () => {
    expect(value(RCT.CAPACITY, [["Name"], ["Giga Coaster 1"], ["Merry-Go-Round 1"], ["화장실 1"]])).toBe(170);
    expect(run(RCT.CAPACITY, [tableOf(GIGA), [[false, true]]])).toEqual([[120, 360]]);
    expect(value(RCT.CAPACITY, transpose(tableOf(GIGA, { type: "Carousel", count: 30 })), true)).toBe(1_240);
  });

  test("reads a name as a type, less a trailing number", () => {
    const bonusOf = (name) => value(RCT.CAPACITY, tableOf({ name, type: "" }));
    const names = ["3D Cinema", "3D Cinema 12", "Burger Bar #3", "기가 코스터２", "1950s Rockets (2)"];
    expect(names.map(bonusOf)).toEqual([45, 45, 15, 120, 90]);
    expect(bonusOf("Big Dipper 2")).toEqual(errorCell("#VALUE!", "Big Dipper 2", "type"));
    expect(bonusOf("Mine Cars 2")).toEqual(errorCell("#VALUE!", "Steel Wild Mouse"));
    expect(value(RCT.CAPACITY, tableOf(GIGA, { count: 2 }))).toEqual(errorCell("#VALUE!", "Ride 2", "type"));
  });

  test.each([
    ["open", 360, 360],
    ["closed", 240, 0],
    ["testing", 240, 0],
    ["broken", 0, 0],
    ["crashed", 0, 0],
  ])("in a difficult park a coaster that is %s gives %d, and %d in OpenRCT2", (status, original, open) => {
    expect(run(RCT.CAPACITY, [tableOf({ ...GIGA, status }), true, [RULES]])).toEqual([[original, original, open]]);
  });

  test("the difficult bonus needs 600 m, 6.00 excitement and the right type", () => {
    const changes = [
      { length: "600m" },
      { length: "1,969 ft" },
      { length: "1,968 ft" },
      { excitement: 6 },
      { excitement: 5.99 },
      { type: "Go-Karts" },
    ];
    const capacities = changes.map((change) => value(RCT.CAPACITY, tableOf({ ...GIGA, ...change }), true));
    expect(capacities).toEqual([360, 360, 120, 360, 120, 55]);
  });

  test("a typed bonus replaces the type's, and the sum stops at 65,535", () => {
    expect(value(RCT.CAPACITY, tableOf({ ...GIGA, bonus: 10 }), true)).toBe(30);
    expect(run(RCT.CAPACITY, [tableOf({ ...GIGA, count: 1e15, bonus: 1e15 }), [[false, true]]])).toEqual([
      [65_535, 65_535],
    ]);
  });
});

describe("FEELIMIT", () => {
  const limits = (...rides) => run(RCT.FEELIMIT, [tableOf(...rides), [["guide", "openrct2"]]])[0];

  test("is twice what the open rides are worth beyond their price", () => {
    expect(limits({ ...GIGA, price: 2 })).toEqual([6.8, 6.8]);
    expect(limits({ ...GIGA, price: 9 })).toEqual([0, 0]);
    expect(limits({ ...GIGA, count: 2 })).toEqual([16.4, 16.4]);
  });

  test("the rulesets differ on what is another ride of the type", () => {
    expect(limits(GIGA, { ...GIGA, status: "closed" })).toEqual([8.2, 10.8]);
    expect(limits(GIGA, { ...GIGA, status: "crashed" })).toEqual([8.2, 8.2]);
    // 700 × 50 ÷ 1024 = 34, 600 × 30 ÷ 1024 = 17 and 2 make 53, or 40 as a duplicate.
    expect(limits({ ...GIGA, type: "Hypercoaster" }, { type: "Corkscrew Roller Coaster" })).toEqual([8, 10.6]);
  });

  test("a stored value is taken as it is", () => {
    expect(limits({ ...GIGA, value: 3 }, GIGA)).toEqual([14.2, 14.2]);
    expect(limits({ type: "Maze", value: 3, count: 2 }, { type: "Toilets" })).toEqual([12, 12]);
  });

  test("is refused where values are unknown, naming the missing labels", () => {
    const [refusal] = limits({ type: "Maze", excitement: 2, nausea: 1 });
    expect(refusal).toEqual(errorCell("#VALUE!", 'lacks "intensity", "age".'));
  });
});

describe("RIDES", () => {
  test("reports one ride of each record, whatever its status", () => {
    const rides = tableOf({ name: "Titan", ...GIGA, count: 2, status: "broken" }, { type: "Restroom" });
    expect(run(RCT.RIDES, [rides])).toEqual([
      ["Ride", "Type", "Bonus", "Difficult bonus", "Value", "Max price", "Max price with entry fee"],
      ["Titan", "Giga Coaster", 120, 240, 4.1, 8.2, 2],
      ["Ride 2", "Toilets", 5, 0, 0, 0, 0],
    ]);
  });

  test("in OpenRCT2 a closed ride loses value to two open ones, but not to one", () => {
    const closedValue = (count) =>
      rowsOf(RCT.RIDES, tableOf({ ...GIGA, status: "closed" }, { ...GIGA, count }), "openrct2")[0].Value;
    expect([1, 2].map(closedValue)).toEqual([5.4, 4.1]);
  });

  test("counts 8 months to a year of age", () => {
    const { age, ...ratings } = GIGA;
    expect(rowsOf(RCT.RIDES, tableOf({ ...ratings, "Age (years)": age / 4 }))[0].Value).toBe(4.1);
  });

  test("leaves unknown values empty, and answers a Korean table in Korean", () => {
    const [headers, row] = run(RCT.RIDES, [tableOf({ 이름: "미로 1", 개수: 2 })]);
    expect([headers[0], row]).toEqual(["놀이기구", ["미로 1", "미로", 40, 0, "", "", ""]]);
  });
});

test("RIDETYPES lists OpenRCT2's 91 types", () => {
  const [headers, ...rows] = run(RCT.RIDETYPES, []);
  expect(headers).toEqual(["Type", "Korean name", "Category", "Bonus", "Can earn difficult bonus"]);
  expect(rows).toHaveLength(91);
  expect(rows).toContainEqual(["Heartline Twister Coaster", "하트라인 트위스터 코스터", "Roller coaster", 35, true]);
});

// By the bonuses: a Giga Coaster is 120 and a Maze 40.
test.each([
  ["a title that is also the label for names", [["Rides"], ["type"], ["Giga Coaster"]], 120],
  [
    "that title over a blank corner",
    [
      ["Rides", ""],
      ["", "count"],
      ["Giga Coaster", 2],
      ["Maze", 1],
    ],
    280,
  ],
  [
    "a blank corner, one ride and one label",
    [
      ["", "count"],
      ["Giga Coaster", 2],
    ],
    240,
  ],
  ["a name marked with #", [["name"], ["Giga Coaster"], ["# Maze"]], errorCell("#VALUE!", "# Maze")],
])("a small rides table with %s", (_, rides, expected) => {
  expect(value(RCT.CAPACITY, rides)).toEqual(expected);
});

test("Coaster stands for Roller Coaster in every type's name", () => {
  const names = rowsOf(RCT.RIDETYPES).map(({ Type }) => Type);
  const rides = tableOf(...names.map((name) => ({ type: name.replace("Roller Coaster", "Coaster") })));
  expect(rowsOf(RCT.RIDES, rides).map(({ Type }) => Type)).toEqual(names);
});

test("a count of 0 is refused, and an empty one is 1", () => {
  const capacityWith = (count) => value(RCT.CAPACITY, tableOf({ name: "Maze", count }, { name: "Toilets", count: 2 }));
  expect([0, ""].map(capacityWith)).toEqual([errorCell("#VALUE!", "count"), 50]);
});
