import { recordsOf } from "../../src/cells";
import * as RCT from "../../src/rct/formulas";
import { PARK_READER } from "../../src/rct/formulas/parks-table";
import { planFor } from "../../src/rct/formulas/plan";
import { errorCell, rowsOf, run, value } from "../support/formulas";
import { tableOf } from "./reference";
import { sum } from "./reference-plan";

const costOf = (rows) => sum(rows.map(({ Cost }) => Cost));
const steps = (rows) => rows.map(({ Week, Action, What, Amount }) => [Week, Action, What, Amount]);
const plan = (park, ...args) => rowsOf(RCT.PLAN, tableOf(park), 0, ...args);
const chanceWith = (park, target, months, actions) => value(RCT.GOALPROB, tableOf(park), 0, target, months, actions);
/** A target that lies so many guests past what the park is expected to have. */
const beyond = (park, months, extra) =>
  Math.round(rowsOf(RCT.FORECAST, tableOf(park), 0, months).at(-1).Expected + extra);

// With nobody leaving, this park gains 175 ± 13 guests a month.
const PARK = { rating: 850, guests: 100, stay: "never", "stay spread": 1 };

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

test("a campaign ends at the deadline, and is one row however often it is renewed", () => {
  // Free entry is the cheapest guest, at 25 a week. Only the leaving makes a later week better.
  const park = { ...PARK, stay: 500, fee: 4, "fee limit": 4, pricing: "entry", campaign: "Free food" };
  const rows = plan(park, beyond(park, 4, 7.5 * 25), 4, 0.5);
  expect(steps(rows)).toEqual([[8, "campaign", "Free entry", 8]]);
});

test("the fee changes only where that saves money, and by as little as does", () => {
  const feesFor = (park, target) =>
    plan({ ...PARK, ...park }, target, 1).flatMap((row) => (row.Action === "fee" ? row.Amount : []));
  expect(feesFor({ fee: 60, "guest cash": 30, "no marketing": true }, 250)).toEqual([20]);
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
  const park = { name: "Mine", ...PARK, fee: 4, "fee limit": 4, pricing: "entry", campaign: "Free food" };
  const decided = tableOf(
    { week: 2, action: "campaign", what: "Free entry", amount: 2, park: "Mine" },
    { week: 0, action: "rating", amount: 0, park: "Mine'" },
  );
  expect(steps(plan(park, 350, 1, 0, 0, decided))).toEqual([
    [0, "wait", "", ""],
    [2, "campaign", "Free entry", 2],
  ]);
  const rows = plan(park, 400, 1, 0, 0, decided);
  expect(steps(rows)).toEqual([
    [0, "campaign", "Free entry", 2],
    [2, "campaign", "Free entry", 2],
  ]);
  expect(costOf(rows)).toBe(100);
});

test("in a dear park adverts are bought before vouchers, whose guests skip the fee", () => {
  // A guest costs $16 by Ride advert, and $2 plus the fee by Free entry.
  const campaignsAt = (fee) =>
    plan({ ...PARK, fee, "fee limit": fee, pricing: "entry", campaign: ["Free food", "Half-price entry"] }, 400, 1).map(
      ({ What }) => What,
    );
  expect([6, 50].map(campaignsAt)).toEqual([["Free entry"], ["Ride advert"]]);
});

test("no fee is added where rides are priced, and a classic park's voucher gets the fee that OpenRCT2 wants", () => {
  const feesFor = (park, price) => {
    const rides = tableOf({ type: "Giga Coaster", count: 9, excitement: 7, value: 5, price });
    const rows = rowsOf(RCT.PLAN, tableOf({ ...PARK, ...park }), rides, 345, 1);
    return rows.flatMap((row) => (row.Action === "fee" ? row.Amount : []));
  };
  expect([feesFor({}, 0), feesFor({}, 1), feesFor({ fee: 1, rules: "classic" }, 1)]).toEqual([[4], [], [4]]);
});

test("a fee that is raised for a half-price voucher leaves half of the fee limit spare", () => {
  // At $40 the voucher's guests pay today's $20, so its 50 guests a month cost only $200.
  const park = { ...PARK, fee: 20, pricing: "entry", campaign: "Free food" };
  const feesAt = (limit) =>
    plan({ ...park, "fee limit": limit }, 355, 1).flatMap((row) => (row.Action === "fee" ? row.Amount : []));
  expect([80, 70, 40].map(feesAt)).toEqual([[40], [35], []]);
});

test("a plan first keeps the park fit for its target, unless the park is on course", () => {
  const park = { ...PARK, guests: 1_000, capacity: 5_000, fee: 4, handymen: 3, mechanics: 1, "path tiles": 200 };
  const rides = tableOf({ type: "Twist", count: 9 }, { type: "Food Stall", count: 3 }, { type: "Toilets", value: 9 });
  const rowsFor = (target) => run(RCT.PLAN, [tableOf(park), rides, target, 2]).slice(1);
  // For 1,401 guests: 15 handymen, 3 of each stall and 351 tiles; and 3 mechanics for 9 rides.
  expect(rowsFor(1_401).slice(0, 5)).toEqual([
    [0, "hire", "mechanic", 2, 2 * 80 * 2],
    [0, "hire", "handyman", 12, 12 * 50 * 2],
    [0, "build", "Drink Stall", 3, 3 * 250],
    [0, "build", "Toilets", 2, 2 * 225],
    [0, "path", "", 151, 151 * 12],
  ]);
  expect(rowsFor(1_300)).toEqual([[0, "wait", "", "", 0]]);
});

test("a forecast that is given a target follows the plan for it", () => {
  const parks = tableOf({ ...PARK, stay: 9 });
  expect(run(RCT.FORECAST, [parks, 0, 1, null, 300])).toEqual(
    run(RCT.FORECAST, [parks, 0, 1, run(RCT.PLAN, [parks, 0, 300, 1])]),
  );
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

  test("the best plan buys nothing for guests who would never come, and its figures are its forecast's", () => {
    const [park] = recordsOf(PARK_READER.read(tableOf({ rating: 850, guests: 100, capacity: 200, handymen: 1 })));
    const outcome = planFor(park, undefined, { target: 9_000, months: 1, confidence: 0.8, mostOfType: 3 });
    const { end } = outcome.outlook();
    expect(outcome.text.en).toContain(`${Math.round(end.expected)} on average`);
    const reached = Number(outcome.text.en.match(/best reaches (\d+)/)[1]);
    expect([end.low < reached, reached < end.expected]).toEqual([true, true]);
    // Under 700 guests can come in a month: 175 of their own accord, and under 400 by campaigns.
    const amountOf = (kind) => sum(outcome.added.filter((step) => step.kind === kind).map(({ amount }) => amount));
    expect([amountOf("hire") <= 6, amountOf("build") <= 15]).toEqual([true, true]);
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
  const park = { "공원 등급": 850, 손님: 100, "체류 기간": "무한", 입장료: 10, 미화원: 2 };
  const grid = run(RCT.PLAN, [tableOf(park), 0, 300, 1]);
  expect(grid).toEqual([
    ["주", "조치", "대상", "수량", "비용"],
    [0, "고용", "미화원", 1, 50],
    [1, "마케팅", "무료 음식 티켓", 3, 150],
  ]);
  expect(chanceWith(park, 300, 1, grid)).toBeGreaterThan(0.8);
});

test("several parks, too many months or a certainty are refused", () => {
  const refusal = (...words) => errorCell("#VALUE!", ...words);
  expect(value(RCT.PLAN, tableOf(PARK, PARK), 0, 300, 1)).toEqual(refusal("2 parks", "one"));
  expect(value(RCT.PLAN, tableOf(PARK), 0, 300, 401)).toEqual(refusal("401", "400"));
  expect(value(RCT.PLAN, tableOf(PARK), 0, 300, 1, 1)).toEqual(refusal("confidence"));
});
