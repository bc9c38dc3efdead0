import fc from "fast-check";
import * as RCT from "../../src/rct/formulas";
import { errorCell, rowsOf, run, transpose, value } from "../support/formulas";
import { anyPark, CAMPAIGN_NAMES, campaignDraws, canPay, tableOf, threshold } from "./reference";

/** A capacity of 240 and a fee limit of $20. */
const VALUED = tableOf({ type: "Giga Coaster", count: 2, value: 5 });
const UNRATED = tableOf({ type: "Giga Coaster", count: 2 });

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe("PARK", () => {
  const limits = (park, rides) => run(RCT.PARK, [tableOf({ rating: 850, ...park }), rides])[1].slice(1, 3);

  test("agrees with the rules written out plainly, whichever way the table lies", () => {
    fc.assert(
      fc.property(fc.array(anyPark, { minLength: 1, maxLength: 8 }), (given) => {
        const parks = given.map((park) => ({ capacity: 0, "fee limit": 0, ...park }));
        const rows = rowsOf(RCT.PARK, tableOf(...parks));
        expect(rowsOf(RCT.PARK, transpose(tableOf(...parks)))).toEqual(rows);
        expect(run(RCT.EXPLAIN, [tableOf(...parks)])[8].slice(1)).toEqual(rows.map((row) => row.Threshold));
        parks.forEach((park, index) => {
          const draws = [{ chance: (threshold(park) / 65_536) * canPay(park), pays: park.fee }, ...campaignDraws(park)];
          expect(rows[index]).toMatchObject({
            Threshold: threshold(park),
            "Can pay": canPay(park),
            "Guests per month": sum(draws.map(({ chance }) => chance * 16_384)),
            "Fee income per month": expect.closeTo(sum(draws.map(({ chance, pays }) => chance * 16_384 * pays)), 8),
          });
        });
      }),
      { numRuns: 30 },
    );
  });

  test("without rides, 0 is 0 and no label is no limit", () => {
    expect(limits({}, null)).toEqual(["", ""]);
    expect(limits({ capacity: 0, "fee limit": "" }, [[0]])).toEqual([0, 0]);
  });

  test("with rides, the park's own figures replace theirs unless 0", () => {
    expect(limits({ capacity: 0, "fee limit": "" }, VALUED)).toEqual([240, 20]);
    expect(limits({ capacity: 900, "fee limit": 7.5 }, VALUED)).toEqual([900, 7.5]);
  });

  test("an unknown fee limit is left empty, and refused where it matters", () => {
    expect(limits({}, UNRATED)).toEqual([240, ""]);
    expect(limits({ fee: 10, "fee limit": 30 }, UNRATED)).toEqual([240, 30]);
    const parks = tableOf({ rating: 850, fee: 10, stay: 5, "guest cash": 50 });
    for (const formula of [RCT.PARK, RCT.EXPLAIN, RCT.ADVICE, RCT.BESTFEE, RCT.FORECAST]) {
      expect(value(formula, parks, UNRATED)).toEqual(errorCell("#VALUE!", "Park 1", "excitement", "age"));
    }
  });

  test("applies named awards in order", () => {
    const thresholdWith = (...award) => rowsOf(RCT.PARK, tableOf({ rating: 850, award }))[0].Threshold;
    // 700 + 175 − 218, and 700 − 175 + 131.
    expect(thresholdWith("Safest park", "Worst park food")).toBe(657);
    expect(thresholdWith("Worst park food", "Safest park")).toBe(656);
  });

  test("refuses a repeated campaign and too many awards", () => {
    const refusal = (park) => value(RCT.PARK, tableOf({ rating: 850, ...park }));
    expect(refusal({ campaign: ["Free food", "무료 음식 티켓"] })).toEqual(errorCell("#VALUE!", "Free food", "twice"));
    expect(refusal({ "good awards": 17, award: "Safest park" })).toEqual(errorCell("#VALUE!", "18", "17"));
  });
});

test("EXPLAIN shows each step", () => {
  const park = { name: "Full", rating: 850, guests: 7_001, capacity: 500, fee: 3, "fee limit": 2, difficult: true };
  const calm = { name: "Dear", rating: 850, guests: 1, capacity: 500, fee: 9, "fee limit": 2, "good awards": 1 };
  expect(run(RCT.EXPLAIN, [tableOf(park, calm)])).toEqual([
    ["Step", "Full", "Dear"],
    ["Rating", 700, 700],
    ["Over capacity", 175, 700],
    ["Difficult generation", 43, 700],
    ["Crowd", 10, 700],
    ["Fee over limit", 2, 175],
    ["Fee over twice the limit", 2, 43],
    ["Awards", 2, 53],
    ["Hard stop", 0, 53],
  ]);
});

test("CAMPAIGNS counts those who get in, and puts a campaign that brings nobody last", () => {
  // Guests carry $10, $20, $30 or $40: none can pay $50, and half can pay $25. A week brings threshold ÷ 16.
  const nobody = errorCell("#N/A");
  expect(run(RCT.CAMPAIGNS, [tableOf({ rating: 700, fee: 50, "guest cash": 20 })])).toEqual([
    [
      "Park",
      "Campaign",
      "Threshold",
      "Guests per week",
      "Cost per week",
      "Cost per guest",
      "Net cost per guest",
      "Offered",
    ],
    ["Park 1", "Free entry", 400, 25, 50, 2, 2, true],
    ["Park 1", "Half-price entry", 200, 6.25, 50, 8, 8 - 25, true],
    ["Park 1", "Free ride", 37, 0, 50, nobody, nobody, true],
    ["Park 1", "Free food", 200, 0, 50, nobody, nobody, true],
    ["Park 1", "Park advert", 250, 0, 350, nobody, nobody, true],
    ["Park 1", "Ride advert", 200, 0, 200, nobody, nobody, true],
  ]);
});

describe("BESTFEE", () => {
  test("is what a search of every fee finds", () => {
    const cash = fc.oneof(fc.integer({ min: 1, max: 90 }), fc.integer({ min: 1, max: 1_200 }));
    fc.assert(
      fc.property(anyPark, cash, (given, guestCash) => {
        const park = { ...given, "guest cash": guestCash };
        let best = { fee: 0, income: 0 };
        for (
          let steps = 1;
          steps <= Math.min(park.rules === "classic" ? 1_000 : 9_990, guestCash * 10 + 200);
          steps++
        ) {
          park.fee = steps / 10;
          const income = steps * threshold(park) * canPay(park);
          if (income > best.income) best = { fee: park.fee, income };
        }
        expect(value(RCT.BESTFEE, tableOf(park))).toBe(best.fee);
      }),
      { numRuns: 40 },
    );
  });

  test("needs guest cash and a known fee limit", () => {
    const parks = tableOf({ rating: 850, "guest cash": 50 }, { rating: 850 });
    expect(run(RCT.BESTFEE, [parks, VALUED])).toEqual([[20], [errorCell("#VALUE!", "Park 2", "guest cash")]]);
    expect(run(RCT.BESTFEE, [parks, UNRATED])[0]).toEqual([errorCell("#VALUE!", "excitement")]);
  });
});

test.each([
  ["both", "", CAMPAIGN_NAMES],
  ["entry", "", CAMPAIGN_NAMES.filter((name) => name !== "Free ride")],
  ["rides", "", CAMPAIGN_NAMES.filter((name) => !name.endsWith("entry"))],
  ["none", "", []],
  ["both", "yes", []],
])("with pricing %s and no marketing '%s', CAMPAIGNS offers what the game does", (pricing, isForbidden, names) => {
  const rows = rowsOf(RCT.CAMPAIGNS, tableOf({ rating: 700, pricing, "no marketing": isForbidden }));
  expect(new Set(rows.filter((row) => row.Offered).map((row) => row.Campaign))).toEqual(new Set(names));
});

test.each([
  [{ type: "Twist" }, ["Free food"]],
  [{ type: "Drink Stall" }, ["Free ride", "Ride advert"]],
  [{ type: "Twist", status: "closed" }, ["Free ride", "Free food", "Ride advert"]],
])("with only %j, CAMPAIGNS does not offer %j", (ride, names) => {
  const rows = rowsOf(RCT.CAMPAIGNS, tableOf({ rating: 700 }), tableOf(ride));
  expect(new Set(rows.filter((row) => !row.Offered).map((row) => row.Campaign))).toEqual(new Set(names));
});

test("BESTFEE has no answer where entry cannot be charged for, even without guest cash", () => {
  const parks = ["entry", "rides", "none"].map((pricing) => ({ rating: 700, pricing }));
  parks[0]["guest cash"] = 50;
  // All four purses pay $40, which is more than three at $50.
  expect(run(RCT.BESTFEE, [tableOf(...parks)]).flat()).toEqual([40, ...Array(2).fill(errorCell("#N/A", "pricing"))]);
});

describe("a what-if belongs to its own plan", () => {
  const parks = tableOf({ name: "Now", rating: 700 }, { name: "Now +", rating: 700 });
  const rides = tableOf({ type: "Maze" }, { type: "Giga Coaster", park: "now+" });

  test("a ride with a park counts for that one alone", () => {
    expect(rowsOf(RCT.PARK, parks, rides).map((row) => row.Capacity)).toEqual([40, 160]);
  });

  test("the exact name comes first, and a name that loosely matches two plans is refused", () => {
    const alike = tableOf({ name: "Fee $2.5", rating: 700 }, { name: "Fee $25", rating: 700 });
    const coasterOf = (park) => tableOf({ type: "Maze" }, { type: "Giga Coaster", park });
    expect(rowsOf(RCT.PARK, alike, coasterOf("Fee $25")).map((row) => row.Capacity)).toEqual([40, 160]);
    expect(value(RCT.PARK, alike, coasterOf("fee $25"))).toEqual(errorCell("#VALUE!", "Ride 2", '"fee $25"'));
  });

  test("it lowers the value of a ride of its type only there", () => {
    const rated = { type: "Log Flume", excitement: 4, intensity: 3, nausea: 2, age: 20 };
    const twins = tableOf(rated, { ...rated, park: "Now +" });
    const [alone, asTwin] = [false, true].map((isTwin) => run(RCT.RIDEVALUE, ["Log Flume", 4, 3, 2, 20, isTwin])[0][0]);
    expect(rowsOf(RCT.RIDES, twins).map((row) => row.Value)).toEqual([alone, asTwin]);
    expect(rowsOf(RCT.PARK, parks, twins).map((row) => row["Fee limit"])).toEqual([2 * alone, 4 * asTwin]);
  });

  test("a park that no plan is called, or one total for several, is refused", () => {
    const stray = tableOf({ type: "Maze", park: "Nov" });
    expect(run(RCT.PARK, [parks, stray])).toEqual([[errorCell("#VALUE!", "Ride 1", '"Nov"', "Now")]]);
    expect(run(RCT.CAPACITY, [rides])).toEqual([[errorCell("#VALUE!", "RCT.PARK")]]);
  });

  test("a plan can have no limit beside one that has its own", () => {
    const limits = [{ "fee limit": 5 }, { "fee limit": "no limit" }].map((limit) => ({
      rating: 850,
      fee: 9,
      ...limit,
    }));
    expect(rowsOf(RCT.PARK, tableOf(...limits)).map((row) => [row["Fee limit"], row.Threshold])).toEqual([
      [5, 175],
      ["", 700],
    ]);
  });
});
