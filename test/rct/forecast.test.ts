import fc from "fast-check";
import * as RCT from "../../src/rct/formulas";
import { normalQuantile } from "../../src/math/normal";
import { errorCell, rowsOf, run, transpose, value } from "../support/formulas";
import { seededRandom } from "../support/random";
import { anyPark, BAD_AWARD, CAMPAIGN_NAMES, GOOD_AWARD, tableOf } from "./reference";
import { chain, simulate } from "./reference-forecast";

const stepsOf = (actions) => (actions?.length > 0 ? tableOf(...actions) : null);
/** Its stay is known, unless it has a spread. */
const sure = (park) => tableOf({ "stay spread": 1, ...park });
const forecast = (park, months, actions) => rowsOf(RCT.FORECAST, sure(park), null, months, stepsOf(actions));
const goalChance = (park, target, months, actions) =>
  value(RCT.GOALPROB, sure(park), 0, target, months, stepsOf(actions));

function expectToMatchChain(park, months, actions) {
  const weekly = chain(park, 4 * months, actions);
  const rows = forecast(park, months, actions);
  expect(rows.map(({ Month }) => Month)).toEqual([...Array(Math.ceil(months)).keys(), months]);
  for (const { Month, Expected, Low, High } of rows) {
    const chances = weekly[4 * Month];
    const atLeast = (target) => chances.subarray(target).reduce((sum, chance) => sum + chance, 0);
    const mean = chances.reduce((sum, chance, guests) => sum + chance * guests, 0);
    expect(Math.abs(Expected - mean)).toBeLessThan(1e-7 * mean + 1e-9);
    expect([Low, Low + 1].map((guests) => atLeast(guests) > 0.95)).toEqual([true, false]);
    expect([High, High + 1].map((guests) => atLeast(guests) > 0.05)).toEqual([true, false]);
    const targets = [Low, Math.round(mean), High];
    expect(run(RCT.GOALPROB, [sure(park), 0, [targets], Month, stepsOf(actions)])).toEqual([
      targets.map((target) => expect.closeTo(atLeast(target), 6)),
    ]);
  }
}

describe("FORECAST and GOALPROB match the Markov chain worked out plainly", () => {
  test.each([
    ["settling at its capacity", { rating: 850, guests: 100, capacity: 300, stay: 3 }, 5],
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
      { numRuns: 8 },
    );
  });

  test("for any small park with actions, awards that run out and a deadline within a month", () => {
    const whole = (min, max) => fc.integer({ min, max });
    const step = (action, what, amount) => fc.record({ week: whole(0, 5), action: fc.constant(action), what, amount });
    const anyAction = fc.oneof(
      step("build", fc.constant("Merry-Go-Round"), whole(1, 2)),
      step("build long", fc.constant("Giga Coaster"), whole(1, 1)),
      step("campaign", fc.constantFrom(...CAMPAIGN_NAMES.slice(0, 2)), whole(1, 4)),
      step("fee", fc.constant(""), whole(0, 40)),
      step("rating", fc.constant(""), whole(0, 999)),
    );
    const small = fc.record({
      guests: whole(0, 100),
      heading: whole(0, 9),
      capacity: whole(0, 150),
      stay: fc.constantFrom(0.7, 60, "never"),
      "campaign weeks": whole(0, 4),
      award: fc.constant([GOOD_AWARD, BAD_AWARD]),
      "award months": fc.constantFrom([0, 1], [1, 0], [0.5]),
    });
    fc.assert(
      fc.property(anyPark, small, fc.array(anyAction, { minLength: 2, maxLength: 6 }), (park, size, actions) =>
        expectToMatchChain({ ...park, ...size }, 1.5, actions),
      ),
      { numRuns: 8 },
    );
  });

  test.each([950, 1_020])("for a difficult park of capacity %i, where building stops counting at 1,000", (capacity) => {
    const park = { rating: 850, guests: 985, capacity, difficult: true, stay: "never" };
    expectToMatchChain(park, 0.75, [{ week: 1, action: "build", what: "Merry-Go-Round", amount: 3 }]);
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

test("GOALPROB spreads, and a bad record or target spoils only its own cells", () => {
  const parks = tableOf({ rating: 850, guests: 100, stay: 5 }, { rating: 850, guests: 70_000 });
  const [first, second] = run(RCT.GOALPROB, [parks, [[""]], [[100, 101, -1]], 0]);
  expect(first).toEqual([1, 0, errorCell("#VALUE!", "target")]);
  expect(second[0]).toEqual(errorCell("#VALUE!", "Park 2", "65,535"));
});

test("a forecast past a limit is refused", () => {
  const park = { rating: 850, guests: 100, stay: 5 };
  const refusal = (...words) => errorCell("#VALUE!", ...words);
  const eleven = tableOf(...Array(11).fill(park));
  expect(value(RCT.FORECAST, tableOf(park), 0, 401)).toEqual(refusal("401", "400"));
  expect(value(RCT.FORECAST, eleven, 0, 400)).toEqual(refusal("4,400", "4,000"));
  expect(run(RCT.GOALPROB, [eleven, 0, 500, 400])[0]).toEqual([refusal("4,400", "4,000")]);
  expect(value(RCT.FORECAST, tableOf({ ...park, "stay spread": 6 }))).toEqual(refusal("stay spread"));
  expect(value(RCT.FORECAST, tableOf({ ...park, guests: 65_535, heading: 1 }))).toEqual(refusal("65,535"));
  expect(value(RCT.FORECAST, tableOf({ ...park, "good awards": 4, award: "Safest park" }))).toEqual(
    refusal("4 awards"),
  );
});

test("ten plans with a spread are forecast for 80 months", () => {
  const parks = tableOf(...Array(10).fill({ rating: 200, guests: 10, stay: 1, fee: 90, "guest cash": 20 }));
  expect(rowsOf(RCT.FORECAST, parks, 0, 80)).toHaveLength(10 * 81);
});

const HIRE = { action: "hire", what: "handyman", amount: 1 };

test.each([
  [
    "without either is 9 months with a spread of 2",
    { stay: "", "stay spread": "" },
    undefined,
    { stay: 9, "stay spread": 2 },
  ],
  ["is 0.27 of itself without handymen", { handymen: "" }, undefined, { stay: 8.1 }],
  ["is as typed where they are unknown", { handymen: "unknown" }, undefined, { stay: 30 }],
  ["is at most 15 once one is hired", { handymen: 0 }, [{ week: 3, ...HIRE }], { stay: 15 }],
  ["is not helped by a late one", { handymen: 0 }, [{ week: 4, ...HIRE }], { stay: 8.1 }],
  ["is not helped by a mechanic", { handymen: 0 }, [{ ...HIRE, what: "mechanic" }], { stay: 8.1 }],
  ["is never shortened by hiring", { stay: 100, handymen: 0 }, [HIRE], { stay: 27 }],
])("the stay %s", (_, given, actions, outright) => {
  const park = { rating: 850, guests: 100, stay: 30 };
  const expected = forecast({ ...park, ...outright }, 2).at(-1).Expected;
  expect(forecast({ ...park, ...given }, 2, actions).at(-1).Expected).toBeCloseTo(expected, 6);
});

describe("with a stay spread", () => {
  // The mixture by its definition: 60 equally likely stays, each forecast as a known one.
  const DEVIATIONS = Array.from({ length: 60 }, (_, index) => normalQuantile((index + 0.5) / 60));

  test.each([
    ["that settles at its capacity", { rating: 800, guests: 244, capacity: 300, stay: 4, "stay spread": 2.5 }],
    [
      "that meets the hard stop",
      { rating: 850, guests: 220, capacity: 100, difficult: true, stay: 90, "stay spread": 5 },
    ],
    ["where the dice matter more", { rating: 500, guests: 150, stay: 30, "stay spread": 1.2 }],
  ])("the figures of a park %s are right to 2%%, and its chances to 0.02", (_, park) => {
    const known = tableOf(
      ...DEVIATIONS.map((z) => ({ ...park, stay: park.stay * park["stay spread"] ** z, "stay spread": 1 })),
    );
    const meanOf = (figures) => figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
    const ends = rowsOf(RCT.FORECAST, known, 0, 2).filter(({ Month }) => Month === 2);
    const { Expected, Low, High } = forecast(park, 2).at(-1);
    const edges = [Low, High].flatMap((count) => [0.98, 1.02].map((factor) => Math.ceil(factor * count)));
    const targets = [
      ...edges,
      ...Array.from({ length: 26 }, (_, step) => Low + Math.round(((High - Low) * step) / 25)),
    ];
    const exact = transpose(run(RCT.GOALPROB, [known, 0, [targets], 2])).map(meanOf);
    const [chances] = run(RCT.GOALPROB, [tableOf(park), 0, [targets], 2]);

    expect(Math.abs(Expected / meanOf(ends.map((row) => row.Expected)) - 1)).toBeLessThan(0.02);
    expect([exact[0] > 0.95, exact[1] > 0.95, exact[2] > 0.05, exact[3] > 0.05]).toEqual([true, false, true, false]);
    expect(Math.max(...chances.map((chance, index) => Math.abs(chance - exact[index])))).toBeLessThan(0.02);
  });

  test("the start is certain, and a park that nobody leaves is as without one", () => {
    const park = { rating: 850, guests: 123, stay: 5, "stay spread": 3 };
    expect(forecast(park, 1)[0]).toMatchObject({ Expected: 123, Low: 123, High: 123 });
    expect([123, 124].map((target) => goalChance(park, target, 0))).toEqual([1, 0]);
    expect(forecast({ ...park, stay: "never" }, 2)).toEqual(forecast({ rating: 850, guests: 123, stay: "never" }, 2));
  });
});

test("an objective's chance is 0 unless the rating at the deadline is high enough", () => {
  const park = { rating: 400, guests: 600, stay: "never", "min rating": 600 };
  const raised = (week) => [{ week, action: "rating", amount: 600 }];
  const chances = [undefined, raised(31), raised(32)].map((actions) => goalChance(park, 650, 8, actions));
  expect(chances).toEqual([0, 1, 0]);
});
