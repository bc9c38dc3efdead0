import fc from "fast-check";
import * as RCT from "../../src/rct/formulas";
import { rowsOf, run } from "../support/formulas";
import { anyPark, BAD_AWARD, CAMPAIGN_NAMES, tableOf } from "./reference";

const anyRides = fc
  .array(
    fc.record({
      type: fc.constantFrom("Giga Coaster", "Hypercoaster", "Corkscrew Roller Coaster", "Maze", "Burger Bar"),
      count: fc.integer({ min: 1, max: 5 }),
      status: fc.constantFrom("open", "open", "open", "closed", "testing", "broken", "crashed"),
      excitement: fc.integer({ min: 0, max: 9 }),
      intensity: fc.constant(5),
      nausea: fc.constant(2),
      length: fc.constantFrom(300, 900),
      age: fc.integer({ min: 0, max: 220 }),
      price: fc.integer({ min: 0, max: 4 }),
    }),
    { minLength: 1, maxLength: 8 },
  )
  .map((rides) => rides.map((ride, index) => ({ name: `Number ${index}`, ...ride })));

const numberIn = (text = "0") => Number(text.replace(/,/g, ""));

/** What a player would change on reading each kind of action. */
const READINGS = {
  "^Raise the rating by (\\d+), to 850$": (park, rides, by) => [{ ...park, rating: park.rating + numberIn(by) }, rides],
  "^Add ([\\d,]+) capacity(?:.* get ([\\d,]+) of it.*)?$": (park, rides, amount, past) => {
    if (!rides || park.capacity) return [{ ...park, capacity: park.capacity + numberIn(amount) }, rides];
    // Priced out of the fee limit, and of types that the park has none of.
    const stalls = { type: "Shop", bonus: numberIn(amount) - numberIn(past) };
    const coaster = {
      type: "Hybrid Coaster",
      bonus: Math.ceil(numberIn(past) / 2),
      length: 600,
      excitement: 6,
      price: 999,
    };
    return [park, [...rides, ...[stalls, coaster].filter(({ bonus }) => bonus > 0)]];
  },
  "^Lower the fee by \\$([\\d.]+), to \\$([\\d.]+)$": (park, rides, by, to) => {
    expect(park.fee - numberIn(by)).toBeCloseTo(numberIn(to), 9);
    return [{ ...park, fee: numberIn(to) }, rides];
  },
  "^Open or fix (.*)$": (park, rides, names) => [
    park,
    rides.map((ride) => (names.includes(ride.name) ? { ...ride, status: "open" } : ride)),
  ],
  "^Lose the (\\d+) bad awards?$": (park, rides, count) => {
    const award = park.award.filter((name) => name !== BAD_AWARD);
    expect(numberIn(count)).toBe((park["bad awards"] ?? 0) + park.award.length - award.length);
    return [{ ...park, award, "bad awards": 0 }, rides];
  },
  '^Run the campaign "(.*)"': (park, rides, name) => [{ ...park, campaign: [...park.campaign, name] }, rides],
  "^Nothing helps": (park, rides) => [park, rides],
};

const reportOn = (formula, park, rides) => rowsOf(formula, tableOf(park), rides && tableOf(...rides));
const actionsFor = (park, rides) =>
  reportOn(RCT.ADVICE, park, rides).map(({ Action, Threshold }) => [Action, Threshold]);
const ALL_RUNNING = { campaign: CAMPAIGN_NAMES };

test("each action, applied as it reads, gives the threshold and the guests that it promised", () => {
  const kindsSeen = new Set();
  fc.assert(
    fc.property(anyPark, fc.option(anyRides, { freq: 3 }), (park, rides) => {
      const [before] = reportOn(RCT.PARK, park, rides);
      const advice = reportOn(RCT.ADVICE, park, rides);
      for (const { Action, Threshold, "Extra guests per month": extra } of advice) {
        const kind = Object.keys(READINGS).find((pattern) => Action.match(pattern));
        const [after] = reportOn(RCT.PARK, ...READINGS[kind](park, rides, ...Action.match(kind).slice(1)));
        expect([after.Threshold, after["Guests per month"] - before["Guests per month"]]).toEqual([Threshold, extra]);
        expect(extra > 0).toBe(!Action.startsWith("Nothing"));
        kindsSeen.add(kind);
      }
      const extras = advice.map((row) => row["Extra guests per month"]);
      expect(extras).toEqual([...extras].sort((a, b) => b - a));
    }),
    { numRuns: 400 },
  );
  expect(kindsSeen.size).toBe(Object.keys(READINGS).length);
});

test("past the difficult 1,000 it says how much must come from the difficult bonus", () => {
  // 20 carousels give 900, so ordinary rides can add only 100 of the 300 that are missing.
  const park = { rating: 850, guests: 1_200, difficult: true, ...ALL_RUNNING };
  expect(actionsFor(park, [{ type: "Carousel", count: 20 }])).toEqual([
    [expect.stringMatching(/^Add 300 capacity.*1,000.* 200 of it.*600 m.*6\.00/), 700],
  ]);
});

test("under a hard stop it leaves out the changes that do nothing alone", () => {
  const park = { rating: 500, guests: 400, capacity: 100, difficult: true, "bad awards": 1, fee: 9, "fee limit": 5 };
  // 350 ÷ 4 = 87, less 21 for the award.
  expect(actionsFor(park)).toEqual([
    ['Run the campaign "Free entry", at $50 a week', 0],
    ["Add 300 capacity", 66],
  ]);
});

test("rides are named only if opening them is enough to help", () => {
  const rides = [{ name: "Maze 1" }, { type: "Maze", status: "broken", count: 2 }];
  const actionsAt = (guests) => actionsFor({ rating: 850, guests, ...ALL_RUNNING }, rides).map(([action]) => action);
  expect(actionsAt(120)).toEqual(["Add 80 capacity", "Open or fix Ride 2 (Maze) ×2"]);
  expect(actionsAt(121)).toEqual(["Add 81 capacity"]);
});

test("a long list of rides is cut short", () => {
  const rides = Array.from({ length: 25 }, (_, index) => ({ name: `Maze ${index + 1}`, status: "closed" }));
  const [, [action]] = actionsFor({ rating: 850, guests: 900, ...ALL_RUNNING }, rides);
  expect(action).toMatch(/Maze 10 and the 15 more that are not running$/);
});

test("no capacity is enough for more than 65,535 guests", () => {
  expect(actionsFor({ rating: 850, guests: 70_000, capacity: 100, ...ALL_RUNNING })).toEqual([
    [expect.stringMatching(/^Nothing helps/), 43],
  ]);
});

test("a Korean table is advised in Korean", () => {
  expect(run(RCT.ADVICE, [tableOf({ 이름: "현재", "공원 등급": 500 })]).slice(0, 2)).toEqual([
    ["공원", "조치", "생성 기준값", "월간 추가 손님"],
    ["현재", "공원 등급을 350 올려 850으로 만드세요", 700, 87.5],
  ]);
});
