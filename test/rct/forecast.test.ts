import fc from "fast-check";
import * as RCT from "../../src/rct/formulas";
import { errorCell, rowsOf, run, value } from "../support/formulas";
import { seededRandom } from "../support/random";
import { anyPark, tableOf } from "./reference";
import { chain, simulate } from "./reference-forecast";

const forecast = (park, months) => rowsOf(RCT.FORECAST, tableOf(park), null, months);
const goalChance = (park, target, months) => value(RCT.GOALPROB, tableOf(park), 0, target, months);

function expectToMatchChain(park, months) {
  const rows = forecast(park, months);
  chain(park, months).forEach((chances, month) => {
    const atLeast = (target) => chances.subarray(target).reduce((sum, chance) => sum + chance, 0);
    const { Expected, Low, High } = rows[month];
    const mean = chances.reduce((sum, chance, guests) => sum + chance * guests, 0);
    expect(Math.abs(Expected - mean)).toBeLessThan(1e-7 * mean + 1e-9);
    expect([Low, Low + 1].map((guests) => atLeast(guests) > 0.95)).toEqual([true, false]);
    expect([High, High + 1].map((guests) => atLeast(guests) > 0.05)).toEqual([true, false]);
    for (const target of [Low, Math.round(mean), High])
      expect(goalChance(park, target, month)).toBeCloseTo(atLeast(target), 6);
  });
}

describe("FORECAST and GOALPROB match the Markov chain worked out plainly", () => {
  test.each([
    ["settling at its capacity", { rating: 850, guests: 100, capacity: 300, stay: 3 }, 8],
    ["filling up to the hard stop", { rating: 850, guests: 220, capacity: 100, difficult: true, stay: "never" }, 8],
    ["held at the hard stop", { rating: 850, guests: 150, capacity: 0, difficult: true, stay: 40 }, 6],
    [
      "with the crowd inside the hard stop's margin",
      { rating: 999, guests: 6_995, capacity: 6_855, difficult: true, stay: 900 },
      2,
    ],
    ["falling through the crowd", { rating: 850, guests: 7_100, stay: 20 }, 1],
    [
      "settling, then losing its campaign",
      { rating: 400, guests: 9, capacity: 9, stay: 0.05, campaign: ["Free food"], "campaign weeks": 14 },
      7,
    ],
    ["whose guests all leave at once", { rating: 850, guests: 500, capacity: 5, stay: 1e-9 }, 3],
  ])("for a park %s", (_, park, months) => expectToMatchChain(park, months));

  test("for any small park", () => {
    const small = fc.record({
      guests: fc.integer({ min: 0, max: 300 }),
      capacity: fc.integer({ min: 0, max: 300 }),
      stay: fc.constantFrom(0.1, 0.7, 4, 60, "never"),
      "campaign weeks": fc.integer({ min: 0, max: 7 }),
    });
    fc.assert(
      fc.property(anyPark, small, (park, size) => expectToMatchChain({ ...park, ...size }, 2)),
      { numRuns: 20 },
    );
  });
});

describe("the forecast is within its stated error of a frame-by-frame simulation", () => {
  const [RUNS, MONTHS] = [300, 3];

  test.each([
    ["a short stay", { rating: 850, guests: 100, stay: 0.5 }, 700],
    ["a park that outgrows its capacity", { rating: 850, guests: 200, capacity: 450, stay: 12 }, 700],
    [
      "a campaign at the hard stop",
      {
        rating: 850,
        guests: 230,
        capacity: 100,
        difficult: true,
        stay: 30,
        campaign: ["Free food"],
        "campaign weeks": 2,
      },
      900,
    ],
  ])("for %s", (_, park, thresholds) => {
    const random = seededRandom(2002);
    const ends = Array.from({ length: RUNS }, () => simulate(park, MONTHS, random()));
    const mean = ends.reduce((sum, guests) => sum + guests, 0) / RUNS;
    const standardError = Math.sqrt(ends.reduce((sum, guests) => sum + (guests - mean) ** 2, 0)) / RUNS;
    const { Expected, Low, High } = forecast(park, MONTHS).at(-1);
    // The model errs upward only, by at most half of a step's arrivals.
    expect(Expected - mean).toBeGreaterThan(-3 * standardError);
    expect(Expected - mean).toBeLessThan(thresholds / 256 + 3 * standardError);
    expect(ends.filter((guests) => guests >= Low && guests <= High).length / RUNS).toBeGreaterThan(0.83);
  });
});

test("without limits the mean follows its closed form, even for the largest park", () => {
  // 175 ÷ 128 guests a step, each of whom stays a step with the chance s: a geometric series.
  const s = Math.exp(-1 / (32 * 500));
  const { Expected } = forecast({ rating: 850, guests: 65_535, stay: 500 }, 400).at(-1);
  expect(Expected / (65_535 * s ** 12_800 + ((175 / 128) * (1 - s ** 12_800)) / (1 - s))).toBeCloseTo(1, 7);
});

test("the mean of a park that nobody can enter stays right as it nears 0", () => {
  const last = forecast({ rating: 850, guests: 900, heading: 100, fee: 90, "guest cash": 20, stay: 1 }, 60).at(-1);
  expect(last.Expected / (1_000 * Math.exp(-60))).toBeCloseTo(1, 9);
  expect([last.Low, last.High]).toEqual([0, 0]);
});

test("FORECAST starts from guests + heading and looks 8 months ahead by default", () => {
  const parks = tableOf({ rating: 850, guests: 90, heading: 10, stay: "never" });
  for (const months of [null, 0, ""]) {
    const grid = run(RCT.FORECAST, [parks, "", months]);
    expect(grid.slice(0, 2)).toEqual([
      ["Park", "Month", "Expected", "Low", "High"],
      ["Park 1", 0, 100, 100, 100],
    ]);
    expect(grid.at(-1).slice(1, 3)).toEqual([8, expect.closeTo(100 + 8 * 175, 4)]);
  }
});

test("a remembered forecast is not reused for other rides", () => {
  const parks = tableOf({ rating: 850, guests: 200, stay: "never" });
  const after = (count) => rowsOf(RCT.FORECAST, parks, tableOf({ type: "Maze", count }), 1)[1].Expected;
  expect([1, 100, 1].map(after)).toEqual([243.75, 375, 243.75].map((guests) => expect.closeTo(guests, 5)));
});

test("GOALPROB spreads, and a bad record or target spoils only its own cells", () => {
  const parks = tableOf({ rating: 850, guests: 100, stay: 5 }, { rating: 850, guests: 100 });
  const [first, second] = run(RCT.GOALPROB, [parks, [[""]], [[100, 101, -1]], 0]);
  expect(first).toEqual([1, 0, errorCell("#VALUE!", "target")]);
  expect(second[0]).toEqual(errorCell("#VALUE!", "Park 2", "stay"));
});

test("a forecast past a limit is refused", () => {
  const park = { rating: 850, guests: 100, stay: 5 };
  const refusal = (...words) => errorCell("#VALUE!", ...words);
  expect(value(RCT.FORECAST, tableOf(park, park), 0, 201)).toEqual(refusal("402", "400"));
  expect(value(RCT.GOALPROB, tableOf(park, park), 0, 500, [[8, 201]])).toEqual(refusal("402", "400"));
  expect(value(RCT.GOALPROB, tableOf(park), 0, [Array(201).fill(500)], 1)).toEqual(refusal("201", "200"));
  expect(value(RCT.FORECAST, tableOf({ ...park, guests: 65_535, heading: 1 }))).toEqual(refusal("65,535"));
  expect(value(RCT.FORECAST, tableOf({ ...park, "good awards": 4, award: "Safest park" }))).toEqual(
    refusal("4 awards"),
  );
  expect(value(RCT.FORECAST, tableOf({ ...park, stay: "" }))).toEqual(refusal("stay", "never"));
});
