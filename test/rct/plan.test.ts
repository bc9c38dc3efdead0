import fc from "fast-check";
import * as RCT from "../../src/rct/formulas";
import { errorCell, rowsOf, run, value } from "../support/formulas";
import { tableOf } from "./reference";

/** The game's prices in dollars, for a ride or for a week of a campaign. */
const PRICES = {
  "Space Rings": 288,
  "Ferris Wheel": 450,
  "Free entry": 50,
  "Free ride": 50,
  "Half-price entry": 50,
  "Free food": 50,
  "Park advert": 350,
  "Ride advert": 200,
};
const [TYPES, CAMPAIGNS] = [Object.keys(PRICES).slice(0, 2), Object.keys(PRICES).slice(2)];

const whole = (min, max) => fc.integer({ min, max });
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);
const costOf = (rows) => sum(rows.map(({ Cost }) => Cost));
const steps = (rows) => rows.map(({ Week, Action, What, Amount }) => [Week, Action, What, Amount]);
const plan = (park, ...args) => rowsOf(RCT.PLAN, tableOf(park), 0, ...args);
const chanceWith = (park, target, months, actions) => value(RCT.GOALPROB, tableOf(park), 0, target, months, actions);
/** A target that lies so many guests past what the park is expected to have. */
const beyond = (park, months, extra) =>
  Math.round(rowsOf(RCT.FORECAST, tableOf(park), 0, months).at(-1).Expected + extra);

const smallPark = fc.record({
  rating: whole(300, 900),
  guests: whole(20, 200),
  capacity: whole(20, 250),
  stay: fc.constantFrom(2, 8, 40, "never"),
  difficult: fc.boolean(),
  pricing: fc.constantFrom("both", "entry", "rides"),
  fee: fc.constantFrom(0, 5, 45),
  "guest cash": fc.constant(40),
  "ride price": fc.constantFrom(0, 3),
  rules: fc.constantFrom("guide", "openrct2"),
});

test("any plan, passed to GOALPROB as it is, reaches its confidence by steps that the game allows", () => {
  const more = fc.record({
    "stay spread": fc.constantFrom(1, 1, 2.5),
    "min rating": fc.constantFrom(0, 700),
    campaign: fc.subarray(CAMPAIGNS, { maxLength: 2 }),
    "campaign weeks": whole(1, 9),
  });
  const request = fc.tuple(whole(1, 16), whole(0, 25), fc.constantFrom(0.3, 0.8, 0.99));
  let bought = 0;
  fc.assert(
    fc.property(smallPark, more, request, (small, extras, [weeks, perWeek, confidence]) => {
      const [park, months] = [{ ...small, ...extras }, weeks / 4];
      const target = beyond(park, months, perWeek * weeks);
      const grid = run(RCT.PLAN, [tableOf(park), 0, target, months, confidence]);
      fc.pre(grid[0][0].error !== "#N/A");
      expect(chanceWith(park, target, months, grid)).toBeGreaterThanOrEqual(confidence);

      const offered = rowsOf(RCT.CAMPAIGNS, tableOf(park)).flatMap((row) => (row.Offered ? row.Campaign : []));
      const freeFrom = Object.fromEntries(park.campaign.map((name) => [name, park["campaign weeks"]]));
      for (const [week, action, what, amount, cost] of grid.slice(1)) {
        if (action === "build") expect(amount).toBeLessThanOrEqual(3);
        if (action === "fee") expect(park.pricing).not.toBe("rides");
        if (action !== "campaign") continue;
        expect(offered).toContain(what);
        expect([amount >= 2, amount <= (park.rules === "guide" ? 6 : 12)]).toEqual([true, true]);
        expect(week).toBeGreaterThanOrEqual(freeFrom[what] ?? 0);
        expect(cost).toBe(amount * PRICES[what]);
        freeFrom[what] = week + amount;
        bought++;
      }
    }),
    { numRuns: 25 },
  );
  expect(bought).toBeGreaterThan(25);
});

/** Whether any choice of builds, fee and runs, each of any start and length, meets the goal for less than `budget`. */
function hasCheaperPlan(park, target, weeks, budget) {
  const runsOf = (what) =>
    Array.from({ length: weeks - 1 }, (_, week) =>
      Array.from({ length: weeks - week - 1 }, (_, extra) => ({ week, action: "campaign", what, amount: 2 + extra })),
    ).flat();
  const offered = rowsOf(RCT.CAMPAIGNS, tableOf(park)).flatMap((row) => (row.Offered ? row.Campaign : []));
  const choices = [
    ...TYPES.map((what) => [1, 2].map((amount) => ({ week: 0, action: "build", what, amount }))),
    ...offered.map(runsOf),
  ];
  const priceOf = (actions) => sum(actions.map(({ what, amount }) => amount * (PRICES[what] ?? 0)));
  const passes = (actions) => chanceWith(park, target, weeks / 4, tableOf(...actions)) >= 0.8;
  function search(chosen, [options, ...later]) {
    if (priceOf(chosen) >= budget) return false;
    if (!options) return passes(chosen);
    // Buying more never loses guests, so a branch is hopeless if it fails with all that it could still afford.
    const affordable = [options, ...later].flat().filter((option) => priceOf([...chosen, option]) < budget);
    return (
      passes([...chosen, ...affordable]) &&
      (search(chosen, later) || options.some((option) => search([...chosen, option], later)))
    );
  }
  const fees = park.pricing === "rides" ? [park.fee] : [park.fee, 30, 4, 6];
  return fees.some((amount) => search([{ week: 0, action: "fee", amount }], choices));
}

test("a small park's plan costs at most 5% more than the cheapest that a search of every plan finds", () => {
  let compared = 0;
  fc.assert(
    fc.property(smallPark, whole(2, 4), whole(1, 22), (small, weeks, perWeek) => {
      const park = { ...small, buildable: TYPES };
      const target = beyond(park, weeks / 4, perWeek * weeks);
      const grid = run(RCT.PLAN, [tableOf(park), 0, target, weeks / 4, null, 2]);
      const cost = grid[0][0].error ? Infinity : sum(grid.slice(1).map((row) => row[4]));
      expect(hasCheaperPlan(park, target, weeks, cost / 1.05)).toBe(false);
      // The search can succeed: it finds the plan itself.
      if (cost < Infinity) expect(hasCheaperPlan(park, target, weeks, cost + 1)).toBe(true);
      if (cost > 0 && cost < Infinity) compared++;
    }),
    { numRuns: 20 },
  );
  expect(compared).toBeGreaterThan(9);
});

// With nobody leaving, this park gains 175 ± 13 guests a month.
const PARK = { rating: 850, guests: 100, stay: "never" };

test("a park that will make it anyway is told to wait", () => {
  expect(run(RCT.PLAN, [tableOf(PARK), 0, 200, 1])).toEqual([
    ["Week", "Action", "What", "Amount", "Cost"],
    [0, "wait", "", "", 0],
  ]);
});

test("the rating is raised to the objective's, at no price, after any decided step that lowers it", () => {
  const park = { ...PARK, rating: 400, guests: 600, "min rating": 600 };
  expect(plan(park, 650, 8)).toEqual([{ Week: 0, Action: "rating", What: "", Amount: 600, Cost: 0 }]);
  const lowered = tableOf({ week: 3, action: "rating", amount: 300 });
  expect(steps(plan(park, 650, 8, 0, 0, lowered))).toEqual([
    [3, "rating", "", 300],
    [3, "rating", "", 600],
  ]);
});

test("campaigns end at the deadline, in runs that the game sells", () => {
  // Free entry is the cheapest guest, at 25 a week. Only the leaving makes a later week better.
  const park = { ...PARK, stay: 500, fee: 10, pricing: "entry", campaign: ["Half-price entry", "Free food"] };
  const rows = plan(park, beyond(park, 4, 7.5 * 25), 4, 0.5);
  expect(steps(rows)).toEqual([
    [8, "campaign", "Free entry", 4],
    [12, "campaign", "Free entry", 4],
  ]);
});

test("the fee changes only where that saves money, and by as little as does", () => {
  const feesFor = (park, target) =>
    plan({ ...PARK, ...park }, target, 1).flatMap((row) => (row.Action === "fee" ? row.Amount : []));
  expect(feesFor({ fee: 60, "guest cash": 30 }, 250)).toEqual([20]);
  expect(feesFor({ fee: 0, "fee limit": 50 }, 300)).toEqual([4]);
  expect(feesFor({ fee: 5, "fee limit": 50 }, 300)).toEqual([]);
  expect(feesFor({ fee: 0, pricing: "rides" }, 300)).toEqual([]);
  // Without the rides' values no fee is known to be harmless.
  const unrated = tableOf({ type: "Maze", count: 20 });
  expect(rowsOf(RCT.PLAN, tableOf(PARK), unrated, 300, 1).map((row) => row.Action)).not.toContain("fee");
});

test('a type with a "from" price is built only when the others are not enough', () => {
  const park = { ...PARK, capacity: 100, "no marketing": true, buildable: ["Maze", "Ferris Wheel"] };
  // Each guest's worth of capacity adds three quarters of a guest to the 144 that the month would bring.
  expect(steps(plan(park, 165, 1))).toEqual([[0, "build", "Ferris Wheel", 1]]);
  expect(steps(plan(park, 190, 1, 0, 1))).toEqual([
    [0, "build", "Maze", 1],
    [0, "build", "Ferris Wheel", 1],
  ]);
});

test("decided actions stand in the plan at no cost, and are not bought twice", () => {
  const park = { name: "Mine", ...PARK, fee: 10 };
  const decided = tableOf(
    { week: 2, action: "campaign", what: "Free entry", amount: 2, park: "Mine" },
    { week: 0, action: "rating", amount: 0, park: "Another" },
  );
  expect(steps(plan(park, 300, 1, 0, 0, decided))).toEqual([
    [0, "wait", "", ""],
    [2, "campaign", "Free entry", 2],
  ]);
  const rows = plan(park, 350, 1, 0, 0, decided);
  expect(steps(rows)).toEqual([
    [0, "campaign", "Free entry", 2],
    [2, "campaign", "Free entry", 2],
  ]);
  expect(costOf(rows)).toBe(100);
});

describe("where no plan is enough", () => {
  const refusal = (park, target, months) =>
    value(RCT.PLAN, tableOf({ ...PARK, "no marketing": true, ...park }), 0, target, months);

  test.each([
    [{}, 900, "time is too short"],
    [{ capacity: 50, buildable: "Toilets" }, 400, "too little capacity."],
    [{ rating: 400 }, 400, "a rating under 850."],
    [{ rating: 400, capacity: 50, buildable: "Toilets" }, 400, "too little capacity and a rating under 850."],
    [{ "bad awards": 2 }, 400, "its bad awards."],
    [{ stay: 1 }, 400, "guests who leave"],
  ])("it says what holds back a park with %j", (park, target, cause) => {
    expect(refusal(park, target, 2)).toEqual(errorCell("#N/A", cause));
  });

  test.each([1, 2.5])("with a spread of %d it names the highest target that has a plan", (spread) => {
    const park = { stay: 9, "stay spread": spread, capacity: 100, buildable: "Twist", "no marketing": true };
    const reached = Number(refusal(park, 900, 2).message.match(/best reaches (\d+)/)[1]);
    expect(costOf(plan({ ...PARK, ...park }, reached, 2))).toBe(3 * 360);
    expect(refusal(park, reached + 1, 2)).toEqual(errorCell("#N/A"));
  });

  test("past the difficult 1,000 it says how many long rides would do", () => {
    const park = {
      ...PARK,
      guests: 1_000,
      capacity: 1_000,
      difficult: true,
      buildable: "Giga Coaster",
      "no marketing": true,
    };
    // Each adds 240, and the park creeps on past its capacity at 11 guests a month.
    expect(refusal(park, 1_400, 4)).toEqual(errorCell("#N/A", "2 × Giga Coaster", "600 m"));
    const chances = [1, 2].map((amount) =>
      chanceWith(park, 1_400, 4, tableOf({ action: "build long", what: "Giga Coaster", amount })),
    );
    expect(chances.map((chance) => chance >= 0.8)).toEqual([false, true]);
  });

  test("a deadline of now allows nothing", () => {
    expect(refusal({}, 101, 0)).toEqual(errorCell("#N/A", "reaches 100", "time"));
  });
});

test("a Korean park's plan is in Korean, and is an actions table too", () => {
  const park = { "공원 등급": 850, 손님: 100, "체류 기간": "무한", 입장료: 10 };
  const grid = run(RCT.PLAN, [tableOf(park), 0, 300, 1]);
  expect(grid).toEqual([
    ["주", "조치", "대상", "수량", "비용"],
    [2, "마케팅", "공원 무료 입장권", 2, 100],
  ]);
  expect(chanceWith(park, 300, 1, grid)).toBeGreaterThan(0.8);
});

test("several parks, too many months, a certainty or no stay are refused", () => {
  const refusal = (...words) => errorCell("#VALUE!", ...words);
  expect(value(RCT.PLAN, tableOf(PARK, PARK), 0, 300, 1)).toEqual(refusal("2 parks", "one"));
  expect(value(RCT.PLAN, tableOf(PARK), 0, 300, 81)).toEqual(refusal("81", "80"));
  expect(value(RCT.PLAN, tableOf(PARK), 0, 300, 1, 1)).toEqual(refusal("confidence"));
  expect(value(RCT.PLAN, tableOf({ rating: 850 }), 0, 300, 1)).toEqual(refusal("stay"));
});
