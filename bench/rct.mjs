import { listOf, worst } from "./runner/inputs.mjs";

const CAMPAIGNS = ["Free entry", "Free ride", "Half-price entry", "Free food", "Park advert", "Ride advert"];
const RULES = ["guide", "classic", "openrct2"];
const TYPES = ["Giga Coaster", "Log Flume", "Merry-Go-Round", "Hypercoaster", "Burger Bar", "Monorail"];
const STATUSES = ["open", "open", "closed", "broken"];

const MONTH = 16_384;
const [MONTHS, STAY, CAPACITY, SIMULATIONS] = [32, 12, 1_500, 100];

/**
 * The mean guests at the end of frame-by-frame runs. One xorshift draw a frame decides both the arrival and the
 * departure, and the rates are refreshed every 512 frames.
 * @type {(input: { guests: number, seed: number }) => number}
 */
function simulate({ guests: start, seed }) {
  let state = seed | 1;
  let total = 0;
  for (let run = 0; run < SIMULATIONS; run++) {
    let guests = start;
    for (let step = 0; step < (MONTHS * MONTH) / 512; step++) {
      const arrives = guests > CAPACITY ? 175 : 700;
      const leaves = Math.round((guests * 65_536) / (STAY * MONTH));
      for (let frame = 0; frame < 512; frame++) {
        state ^= state << 13;
        state ^= state >>> 17;
        state ^= state << 5;
        if ((state & 0xffff) < arrives) guests++;
        if (state >>> 16 < leaves) guests--;
      }
    }
    total += guests;
  }
  return total / SIMULATIONS;
}

/**
 * Parks with the most arrivals that a forecast allows: four good awards and every campaign. No two are alike.
 * @type {(count: number, park: { guests: number, stay: number | string, capacity: number, difficult?: boolean }) => unknown[][]}
 */
function busyParks(count, { guests, stay, capacity, difficult = false }) {
  const labels = ["rating", "guests", "stay", "capacity", "difficult", "rules", "good awards", "fee", "ride price"];
  return [
    [...labels, ...CAMPAIGNS.map(() => "campaign")],
    ...listOf(count, (index) => [999, guests - index, stay, capacity, difficult, "openrct2", 4, 10, 5, ...CAMPAIGNS]),
  ];
}

/** @type {(table: unknown[][], more: Record<string, unknown>) => unknown[][]} an array is a list */
function withFields([labels, ...records], more) {
  const cells = Object.entries(more).flatMap(([label, value]) => [value].flat().map((cell) => [label, cell]));
  return [
    [...labels, ...cells.map(([label]) => label)],
    ...records.map((record) => [...record, ...cells.map(([, cell]) => cell)]),
  ];
}

/** @type {(spread: number, random?: () => number) => unknown[][]} a park of 2,000 guests that is about to fill, with a fee to choose */
function usualPark(spread, random = () => 0) {
  const park = {
    guests: 2_000,
    capacity: 2_100,
    "fee limit": 50,
    "guest cash": 50,
    "ride price": 2,
    stay: 30 + random(),
  };
  return withFields([["rating"], [800]], { ...park, "stay spread": spread, rules: "openrct2" });
}

/** @type {(count: number, park: { guests: number, stay: number, spread: number }) => unknown[][]} each has every fault that ADVICE knows */
function faultyParks(count, { guests, stay, spread }) {
  const faults = {
    rating: 800,
    stay,
    "stay spread": spread,
    fee: 45,
    "guest cash": 50,
    "good awards": 3,
    "bad awards": 1,
  };
  const sizes = listOf(count, (index) => [guests - index, guests - 100]);
  return withFields([["guests", "capacity"], ...sizes], { ...faults, rules: "openrct2", campaign: CAMPAIGNS.slice(1) });
}

/** @type {(weeks: number) => unknown[][]} the most actions, which change the park in every week */
function restlessActions(weeks) {
  const actions = listOf(1_000, (index) => [index % weeks, "rating", "", 850 - ((index % weeks) % 2) * 5]);
  return [["week", "action", "what", "amount"], ...actions];
}

/** @type {(count: number, random?: () => number) => unknown[][]} */
function manyParks(count, random = () => 0.5) {
  const labels = ["rating", "guests", "fee", "guest cash", "bad awards", "difficult", "rules", "campaign"];
  const park = (index) => [Math.floor(300 + 500 * random()), 7 * index, index % 60, 50, index % 3, index % 2];
  return [labels, ...listOf(count, (index) => [...park(index), RULES[index % 3], CAMPAIGNS[index % 6]])];
}

/** @type {(count: number, random?: () => number) => unknown[][]} */
function manyRides(count, random = () => 0.5) {
  const labels = ["name", "status", "excitement", "intensity", "nausea", "length", "age"];
  const ratings = (index) => [9 * random(), 5, 3, 100 * (index % 10), index % 220];
  return [
    labels,
    ...listOf(count, (index) => [`${TYPES[index % 6]} ${index}`, STATUSES[index % 4], ...ratings(index)]),
  ];
}

export const comparisons = [
  {
    name: "RCT.FORECAST, 32 months, stay 12, capacity 1,500",
    baselineName: "100 frame-by-frame simulations",
    timesFaster: 10,
    input: (random) => ({ guests: Math.floor(1_000 * random()), seed: Math.floor(2 ** 31 * random()) }),
    ours: (call, { guests, seed }) => {
      const labels = ["name", "rating", "guests", "stay", "capacity"];
      return call("RCT.FORECAST", [labels, [`Park ${seed}`, 850, guests, STAY, CAPACITY]], null, [[MONTHS]]);
    },
    baseline: simulate,
    // The mean of 100 runs has a standard error of about 0.6 guests.
    agree: (forecast, mean) => Math.abs(forecast.at(-1)[2] - mean) < 4,
  },
];

export const scalings = [
  {
    name: "RCT.SPAWNTHRESH, rows",
    size: 20_000,
    input: (size, random) => listOf(size, () => [Math.floor(1_000 * random())]),
    run: (call, ratings) => call("RCT.SPAWNTHRESH", ratings, [[200]], [[170]]),
  },
  {
    name: "RCT.ADVICE, parks and rides",
    size: 1_000,
    input: (size, random) => [manyParks(size, random), manyRides(size, random)],
    run: (call, tables) => call("RCT.ADVICE", ...tables),
  },
  {
    name: "RCT.FORECAST, months",
    size: 40,
    input: (size, random) => [
      [
        ["rating", "guests", "stay", "capacity"],
        [850, 500, 6 + random(), CAPACITY],
      ],
      null,
      [[size]],
    ],
    run: (call, args) => call("RCT.FORECAST", ...args),
  },
];

export const deadlines = [
  ...[
    { stay: "a known stay", spread: 1, milliseconds: 1_000 },
    { stay: "a spread of 2.5", spread: 2.5, milliseconds: 3_000 },
  ].map(({ stay, spread, milliseconds }) => ({
    name: `RCT.PLAN, 2,000 guests, 16 months, ${stay}`,
    milliseconds,
    input: (random) => usualPark(spread, random),
    run: (call, park) => call("RCT.PLAN", park, [[0]], [[3_200]], [[16]]),
  })),
  {
    name: "RCT.FORECAST, 2,000 guests, 16 months, a spread of 2.5",
    milliseconds: 300,
    input: (random) => usualPark(2.5, random),
    run: (call, park) => call("RCT.FORECAST", park, null, [[16]]),
  },
];

const HOVERING = { guests: 52_000, stay: 63, capacity: 65_535 };
const EMPTYING = { guests: 65_535, stay: 1, capacity: 30_000, difficult: true };
const CLOSED_RIDE = [
  ["type", "status", "value"],
  ["Maze", "closed", 50],
  ["Giga Coaster", "open", 10],
];

/** @type {(call: Function) => string[]} */
const everyType = (call) =>
  call("RCT.RIDETYPES")
    .slice(1)
    .map(([name]) => name);

/** @type {(what: string, park: unknown[][], ...args: unknown[]) => import("./runner/kinds.mjs").WorstCall} */
const planWithEveryType = (what, park, ...args) => ({
  name: `RCT.PLAN, ${what}`,
  input: () => park,
  run: (call) => call("RCT.PLAN", withFields(park, { buildable: everyType(call) }), [[0]], ...args),
});

export const worstCalls = [
  planWithEveryType(
    "80 months with a spread, four fees to try and three campaigns running",
    withFields(usualPark(2.5), { fee: 60, campaign: CAMPAIGNS.slice(0, 3), "campaign weeks": 200 }),
    [[5_000]],
    [[80]],
  ),
  planWithEveryType(
    "80 months and 1,000 decided actions",
    usualPark(2.5),
    [[6_000]],
    [[80]],
    null,
    [[1_000]],
    restlessActions(320),
  ),
  planWithEveryType(
    "80 months just under the crowd, with a spread",
    withFields([["rating"], [999]], {
      ...HOVERING,
      "stay spread": 1.02,
      "good awards": 4,
      fee: 10,
      "ride price": 5,
      rules: "openrct2",
    }),
    [[50_500]],
    [[80]],
  ),
  planWithEveryType(
    "80 months at the hard stop, with a spread and no plan",
    withFields([["rating"], [999]], {
      guests: 60_000,
      capacity: 60_000,
      stay: 160,
      "stay spread": 1.1,
      difficult: true,
      fee: 10,
      "ride price": 5,
      rules: "openrct2",
    }),
    [[60_400]],
    [[80]],
  ),
  worst("RCT.FORECAST", "100 months with a spread, hovering just under the crowd", () => [
    withFields(busyParks(1, HOVERING), { "stay spread": 1.01 }),
    null,
    [[100]],
  ]),
  worst("RCT.FORECAST", "10 parks with a spread that empty through every limit", () => [
    withFields(busyParks(10, EMPTYING), { "stay spread": 1.2 }),
    null,
    [[10]],
  ]),
  worst("RCT.FORECAST", "100 parks with a spread that empty, and 1,000 actions", () => [
    withFields(busyParks(100, { ...EMPTYING, guests: 7_000, capacity: 3_500 }), { "stay spread": 1.2 }),
    null,
    [[1]],
    restlessActions(4),
  ]),
  worst("RCT.FORECAST", "400 parks that empty, and 1,000 actions", () => [
    busyParks(400, { ...EMPTYING, guests: 20_000, capacity: 10_000 }),
    null,
    [[1]],
    restlessActions(4),
  ]),
  worst("RCT.GOALPROB", "200 targets of one 100-month forecast with a spread", () => [
    withFields(busyParks(1, HOVERING), { "stay spread": 1.15 }),
    [[0]],
    listOf(200, (index) => [42_000 + 55 * index]),
    [[100]],
  ]),
  worst("RCT.GOALPROB", "200 deadlines with a spread", () => [
    withFields(busyParks(1, HOVERING), { "stay spread": 1.05 }),
    [[0]],
    [[51_900]],
    listOf(200, (index) => [99.75 - index / 2]),
  ]),
  worst("RCT.ADVICE", "12 parks with a spread and every fault", () => [
    faultyParks(12, { guests: 5_500, stay: 14, spread: 1.2 }),
    CLOSED_RIDE,
  ]),
  worst("RCT.ADVICE", "the largest park with a spread and every fault", () => [
    faultyParks(1, { guests: 52_000, stay: 90, spread: 1.2 }),
    CLOSED_RIDE,
  ]),
  worst("RCT.ADVICE", "50 parks with a stay and every fault", () => [
    faultyParks(50, { guests: 6_600, stay: 14, spread: 1 }),
    CLOSED_RIDE,
  ]),
  {
    name: "RCT.ADVICE, 4,390 full parks that can build every type",
    input: () =>
      withFields([["guests"], ...listOf(4_390, (index) => [2_000 + index])], { rating: 850, capacity: 1_000 }),
    run: (call, parks) => call("RCT.ADVICE", withFields(parks, { buildable: everyType(call) })),
  },
  worst("RCT.PRICES", "10,000 rides over 200 months", () => [manyRides(10_000), null, [[200]]]),
  worst("RCT.FORECAST", "400 months hovering just under the crowd", () => [busyParks(1, HOVERING), null, [[400]]]),
  worst("RCT.FORECAST", "400 months hovering just over the hard stop", () => [
    busyParks(1, { guests: 65_535, stay: 172, capacity: 65_535, difficult: true }),
    null,
    [[400]],
  ]),
  worst("RCT.FORECAST", "400 months in which nobody leaves", () => [
    busyParks(1, { guests: 65_535, stay: "never", capacity: 65_535 }),
    null,
    [[400]],
  ]),
  worst("RCT.FORECAST", "400 parks that empty through every limit", () => [busyParks(400, EMPTYING), null, [[1]]]),
  worst("RCT.GOALPROB", "200 targets of one 400-month forecast", () => [
    busyParks(1, { guests: 52_000, stay: 63.5, capacity: 65_535 }),
    [[0]],
    listOf(200, (index) => [51_500 + 3 * index]),
    [[400]],
  ]),
  worst("RCT.ADVICE", "10,000 parks and 10,000 rides", () => [manyParks(10_000), manyRides(10_000)]),
  worst("RCT.CAMPAIGNS", "10,000 parks", () => [manyParks(10_000)]),
  worst("RCT.BESTFEE", "200 parks and 10,000 rides", () => [manyParks(200), manyRides(10_000, () => 0.7)]),
  worst("RCT.MAXPRICE", "1,000,000 named types", () => [
    listOf(1_000_000, (index) => [TYPES[index % 6]]),
    [[7]],
    [[5]],
    [[3]],
    [[150]],
  ]),
];
