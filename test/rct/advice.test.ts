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

/** The rides that capacity advice names, as rows of an actions table. */
const buildsIn = (text) =>
  [...text.matchAll(/([\d,]*\d) × (.+?)(, | \(| of at least|: )/g)].map(([, count, what, after]) => ({
    action: after.includes("least") ? "build long" : "build",
    what,
    amount: numberIn(count),
  }));

/** What a player would do on reading each kind of action: change the park or its rides, or take steps. */
const READINGS = {
  "^Raise the rating by (\\d+), to 850$": (park, _, by) => ({ park: { ...park, rating: park.rating + numberIn(by) } }),
  "^Add [\\d,]+ capacity(?: before the park fills)?: build (.*)$": (_park, _rides, text) => ({ steps: buildsIn(text) }),
  "^Lower the fee by \\$([\\d.]+), to \\$(\\d+\\.\\d+)": (park, _, by, to) => {
    expect(park.fee - numberIn(by)).toBeCloseTo(numberIn(to), 9);
    return { park: { ...park, fee: numberIn(to) } };
  },
  "^Open or fix (.*)$": (_, rides, names) => ({
    rides: rides.map((ride) => (names.includes(ride.name) ? { ...ride, status: "open" } : ride)),
  }),
  "^Lose the (\\d+) bad awards?$": (park, _, count) => {
    const award = park.award.filter((name) => name !== BAD_AWARD);
    expect(numberIn(count)).toBe((park["bad awards"] ?? 0) + park.award.length - award.length);
    return { park: { ...park, award, "bad awards": 0 } };
  },
  '^Run the campaign "(.*)"': (park, _, name) => ({ park: { ...park, campaign: [...park.campaign, name] } }),
  "^Keep guests twice as long, ([\\d.]+) months": (park, _, stay) => ({ park: { ...park, stay: numberIn(stay) } }),
  "^Build (\\d.*)$": (_park, _rides, text) => ({ steps: buildsIn(text) }),
  "^Hire (\\d+) handym.n: you have none": (_park, _rides, count) => ({
    steps: [{ action: "hire", what: "handyman", amount: numberIn(count) }],
  }),
  "^Nothing helps": () => ({}),
};

const reportOn = (formula, park, rides, ...rest) => rowsOf(formula, tableOf(park), rides && tableOf(...rides), ...rest);
const actionsFor = (park, rides) => reportOn(RCT.ADVICE, park, rides).map(({ Action }) => Action);
const guestsLater = ({ park, rides, steps }) =>
  reportOn(RCT.FORECAST, park, rides ?? null, 8, steps ? tableOf(...steps) : null).at(-1).Expected;
const NO_CAMPAIGNS = { "no marketing": true };
const LATER = "Extra guests after 8 months";

test("each action, applied as it reads, gives the threshold, the guests a month and the later gain that it says", () => {
  const kindsSeen = new Set();
  const size = fc.record({
    guests: fc.integer({ min: 0, max: 1_200 }),
    stay: fc.constantFrom(2, 9, 40, "never"),
    "stay spread": fc.constant(1),
    handymen: fc.constantFrom("unknown", "unknown", 0),
    "no marketing": fc.boolean(),
  });
  fc.assert(
    fc.property(anyPark, size, fc.option(anyRides, { freq: 3 }), (any, sized, rides) => {
      const park = { ...any, ...sized };
      const [[now], later] = [reportOn(RCT.PARK, park, rides), guestsLater({ park, rides })];
      const advice = reportOn(RCT.ADVICE, park, rides).filter((row) => row[LATER] !== "");
      for (const row of advice) {
        const kind = Object.keys(READINGS).find((pattern) => row.Action.match(pattern));
        const followed = { park, rides, ...READINGS[kind](park, rides, ...row.Action.match(kind).slice(1)) };
        expect(guestsLater(followed) - later).toBeCloseTo(row[LATER], 4);
        kindsSeen.add(kind);
        if (row.Action.startsWith("Build")) continue;
        // PARK takes no actions, so new rides show as the capacity that the advice says they add.
        const added = numberIn(row.Action.match(/^Add ([\d,]+)/)?.[1]);
        const changed = added > 0 ? { ...park, capacity: now.Capacity + added } : followed.park;
        const [after] = reportOn(RCT.PARK, changed, followed.rides);
        expect(after.Threshold).toBe(row.Threshold);
        expect(after["Guests per month"] - now["Guests per month"]).toBe(row["Extra guests per month"]);
      }
      const gains = advice.map((row) => row[LATER]);
      expect(gains).toEqual([...gains].sort((a, b) => b - a));
    }),
    { numRuns: 40 },
  );
  expect(kindsSeen.size).toBeGreaterThanOrEqual(Object.keys(READINGS).length - 1);
});

test("what the park is short of follows the rows that have a figure", () => {
  // Nobody leaves, so 1,001 + 8 × 175 guests are expected: they need 25 handymen, 5 of each stall and 601 tiles.
  const park = { rating: 850, guests: 1_001, stay: "never", capacity: 9_000, ...NO_CAMPAIGNS };
  const rides = [
    { type: "Twist", count: 5, excitement: 2, price: 1 },
    { type: "Food Stall", count: 5 },
    { type: "Toilets", count: 4 },
  ];
  const rows = reportOn(RCT.ADVICE, { ...park, handymen: 20, mechanics: 1, "path tiles": 400 }, rides);
  expect(rows.map((row) => [row.Action.split(":")[0], row["Extra guests per month"], row[LATER]])).toEqual([
    ["Build 5 × Drink Stall, 1 × Toilets", 0, expect.closeTo(0, 6)],
    ["Hire 5 handymen", "", ""],
    ["Hire 1 mechanic", "", ""],
    ["Lay 201 more tiles of path", "", ""],
    ["Build a Cash Machine", "", ""],
  ]);
});

describe("capacity advice", () => {
  test.each([
    ["one guest over its capacity", { guests: 171, capacity: 170, stay: 8 }],
    ["that has room now, but will fill", { guests: 100, capacity: 400, stay: 40, "stay spread": 2.5 }],
    ["past the difficult 1,000", { guests: 900, capacity: 800, difficult: true, stay: "never" }],
  ])("gives a park %s all but the guests that it would have with no limit", (_, size) => {
    const park = { rating: 850, ...size, ...NO_CAMPAIGNS };
    const [row] = reportOn(RCT.ADVICE, park);
    const followed = guestsLater({ park, steps: buildsIn(row.Action) });
    expect(followed / guestsLater({ park: { ...park, capacity: "no limit" } })).toBeGreaterThan(0.995);
    expect(followed - guestsLater({ park })).toBeCloseTo(row["Extra guests after 8 months"], 6);
  });

  test("is from the cheapest rides of a fixed price, where those are enough", () => {
    // 171 + 8 × 42.5 guests, and 1.645 × √340 for luck, are 541. The mazes' price is only a "from" price.
    const park = {
      rating: 320,
      stay: "never",
      guests: 171,
      capacity: 170,
      buildable: ["Top Spin", "Twist", "Motion Simulator", "Maze"],
    };
    expect(actionsFor({ ...park, ...NO_CAMPAIGNS })).toContain(
      "Add 375 capacity: build 3 × Twist, 2 × Motion Simulator, 3 × Top Spin ($3,700)",
    );
  });

  test("past the difficult 1,000 names the coasters that earn the difficult bonus", () => {
    // 1,200 + 8 × 50 guests and 33 for luck, less the 1,000, need three Giga Coasters at 2 × 120.
    const park = {
      rating: 350,
      guests: 1_200,
      stay: "never",
      difficult: true,
      buildable: ["Giga Coaster"],
      ...NO_CAMPAIGNS,
    };
    expect(actionsFor(park, [{ type: "Carousel", count: 20 }])).toContainEqual(
      expect.stringMatching(/^Add 820 capacity: build 3 × Giga Coaster of at least 600 m and 6.00 excitement.*1,000/),
    );
  });

  test.each([
    ["will not fill", { guests: 100, capacity: 2_000, stay: 5, "stay spread": 1 }],
    ["has more guests than any capacity", { guests: 70_000, capacity: 100, stay: "never" }],
  ])("is not given to a park that %s", (_, size) => {
    expect(actionsFor({ rating: 850, ...size, ...NO_CAMPAIGNS })).toEqual([expect.stringMatching(/^Nothing helps/)]);
  });
});

test("a fee that guests cannot pay is lowered to the poorest one's cash, and those turned away are counted", () => {
  const park = { rating: 850, "guest cash": 30, ...NO_CAMPAIGNS };
  expect([60, 35].flatMap((fee) => actionsFor({ ...park, fee }))).toEqual([
    "Lower the fee by $40.00, to $20.00: nobody can pay it, and 175 a month are turned away",
    "Lower the fee by $15.00, to $20.00: 50% of guests cannot pay it, and 88 a month are turned away",
  ]);
});

test("guests who leave faster than the highest threshold brings them are named as the cause", () => {
  const actionsAt = (guests) => actionsFor({ rating: 850, guests, stay: 4, ...NO_CAMPAIGNS });
  expect(actionsAt(700)).toEqual([expect.stringMatching(/^Nothing helps/)]);
  expect(actionsAt(1_000)).toEqual([
    expect.stringMatching(/250 leave a month.*\(175\).*tired, unhappy or out of cash/),
  ]);
});

test.each([
  [{}, "Free entry"],
  [{ pricing: "rides" }, "Free ride"],
  [{ pricing: "entry", campaign: ["Free entry"] }, "Park advert"],
  [{ pricing: "none" }, undefined],
  [NO_CAMPAIGNS, undefined],
])("of a park with %j the best campaign on offer is %s", (scenario, name) => {
  const [action] = actionsFor({ rating: 850, fee: 10, "ride price": 5, ...scenario });
  expect(action.match(/"(.*)"/)?.[1]).toBe(name);
});

test("under a hard stop it leaves out the changes that do nothing alone", () => {
  const park = {
    rating: 500,
    guests: 400,
    stay: "never",
    capacity: 100,
    difficult: true,
    "bad awards": 1,
    fee: 9,
    "fee limit": 5,
  };
  // 350 ÷ 4 = 87, less 21 for the award.
  expect(reportOn(RCT.ADVICE, park).map(({ Action, Threshold }) => [Action, Threshold])).toEqual([
    [
      'Run the campaign "Free entry", at $50 a week, and keep renewing it. Each of its guests pays $9.00 less at the gate',
      0,
    ],
    [expect.stringMatching(/^Add \d+ capacity/), 66],
  ]);
});

describe("rides to open", () => {
  const opened = (guests, rides) =>
    actionsFor({ rating: 850, guests, stay: "never", campaign: CAMPAIGN_NAMES }, rides).filter((action) =>
      action.startsWith("Open"),
    );

  test("are named only if opening them is enough to help", () => {
    const rides = [{ name: "Maze 1" }, { type: "Maze", status: "broken", count: 2 }];
    expect([120, 121].map((guests) => opened(guests, rides))).toEqual([["Open or fix Ride 2 (Maze) ×2"], []]);
  });

  test("are never ones without ratings, which are scenery or unfinished", () => {
    const rides = [
      { name: "Maze 1", status: "closed", excitement: 1.4 },
      { name: "_roof", type: "Giga Coaster", status: "closed" },
    ];
    expect([40, 41].map((guests) => opened(guests, rides))).toEqual([["Open or fix Maze 1"], []]);
  });

  test("are cut short where the list is long", () => {
    const rides = Array.from({ length: 25 }, (_, index) => ({ name: `Maze ${index + 1}`, status: "closed" }));
    expect(opened(900, rides)).toEqual([expect.stringMatching(/Maze 10 and the 15 more that are not running$/)]);
  });
});

test("a park that has no forecast is advised by the guests a month", () => {
  const [row] = reportOn(RCT.ADVICE, { rating: 700, "good awards": 5, ...NO_CAMPAIGNS });
  // Five awards make 550 into 1,675, and 700 into 2,133.
  expect([row["Extra guests per month"], row[LATER]]).toEqual([(2_133 - 1_675) / 4, ""]);
});

test("a park with every fault still fits the room that a released sheet leaves: six rows", () => {
  const park = { rating: 500, guests: 900, stay: 4, fee: 25, "guest cash": 30, "bad awards": 1 };
  const actions = actionsFor(park, [
    { type: "Maze", value: 5 },
    { type: "Maze", value: 5, count: 30, status: "closed" },
  ]);
  expect(actions).toHaveLength(6);
  expect(actions).toEqual(expect.arrayContaining([/^Keep guests/, /^Lower the fee/].map(expect.stringMatching)));
});

test("a Korean table is advised in Korean", () => {
  expect(run(RCT.ADVICE, [tableOf({ 이름: "현재", "공원 등급": 500, "체류 기간": "무한" })]).slice(0, 2)).toEqual([
    ["공원", "조치", "생성 기준값", "월간 추가 손님", "8개월 뒤 추가 손님"],
    ["현재", "공원 등급을 350 올려 850으로 만드세요", 700, 87.5, expect.closeTo(8 * 87.5, 4)],
  ]);
});
