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

/** @type {(table: unknown[][], more: Record<string, unknown>) => unknown[][]} an array is a list */
function withFields([labels, ...records], more) {
  const cells = Object.entries(more).flatMap(([label, value]) => [value].flat().map((cell) => [label, cell]));
  return [
    [...labels, ...cells.map(([label]) => label)],
    ...records.map((record) => [...record, ...cells.map(([, cell]) => cell)]),
  ];
}

/** @type {(count: number, random?: () => number) => unknown[][]} parks of 2,000 guests that are about to fill */
function usualParks(count, random = () => 0) {
  return withFields([["stay"], ...listOf(count, () => [30 + random()])], {
    rating: 800,
    guests: 2_000,
    capacity: 2_100,
    fee: 20,
    "fee limit": 50,
    "guest cash": 50,
    "ride price": 2,
    handymen: 10,
    mechanics: 3,
    rules: "openrct2",
  });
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
      const labels = ["name", "rating", "guests", "stay", "stay spread", "capacity"];
      return call("RCT.FORECAST", [labels, [`Park ${seed}`, 850, guests, STAY, 1, CAPACITY]], null, [[MONTHS]]);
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
    name: "RCT.PARK, parks and rides",
    size: 1_000,
    input: (size, random) => [manyParks(size, random), manyRides(size, random)],
    run: (call, tables) => call("RCT.PARK", ...tables),
  },
  {
    name: "RCT.ADVICE, parks",
    size: 2,
    input: (size, random) => usualParks(size, random),
    run: (call, parks) => call("RCT.ADVICE", parks),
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
  {
    name: "RCT.PLAN, months",
    size: 8,
    input: (size, random) => [usualParks(1, random), [[0]], [[3_200]], [[size]]],
    run: (call, args) => call("RCT.PLAN", ...args),
  },
];

export const deadlines = [
  {
    name: "RCT.PLAN, 2,000 guests, 16 months",
    milliseconds: 1_000,
    input: (random) => usualParks(1, random),
    run: (call, park) => call("RCT.PLAN", park, [[0]], [[3_200]], [[16]]),
  },
  {
    name: "RCT.FORECAST, 2,000 guests, 16 months",
    milliseconds: 300,
    input: (random) => usualParks(1, random),
    run: (call, park) => call("RCT.FORECAST", park, null, [[16]]),
  },
];

/** @type {(call: Function) => string[]} */
const everyType = (call) =>
  call("RCT.RIDETYPES")
    .slice(1)
    .map(([name]) => name);

export const worstCalls = [
  {
    name: "RCT.PLAN, 80 months, every type buildable",
    input: () => usualParks(1),
    run: (call, park) => call("RCT.PLAN", withFields(park, { buildable: everyType(call) }), [[0]], [[6_000]], [[80]]),
  },
  worst("RCT.FORECAST", "10 parks over 80 months", () => [usualParks(10), null, [[80]]]),
  worst("RCT.FORECAST", "400 months", () => [usualParks(1), null, [[400]]]),
  worst("RCT.GOALPROB", "200 targets of one 80-month forecast", () => [
    usualParks(1),
    [[0]],
    listOf(200, (index) => [1_500 + 10 * index]),
    [[80]],
  ]),
  worst("RCT.ADVICE", "10 parks and 10,000 rides", () => [usualParks(10), manyRides(10_000)]),
  worst("RCT.RATING", "10,000 parks and 10,000 rides", () => [
    withFields(manyParks(10_000), { "happy guests": 500 }),
    manyRides(10_000),
  ]),
  worst("RCT.PRICES", "10,000 rides over 200 months", () => [manyRides(10_000), null, [[200]]]),
  worst("RCT.CAMPAIGNS", "10,000 parks", () => [manyParks(10_000)]),
  worst("RCT.BESTFEE", "10,000 parks and 10,000 rides", () => [manyParks(10_000), manyRides(10_000, () => 0.7)]),
  worst("RCT.MAXPRICE", "1,000,000 named types", () => [
    listOf(1_000_000, (index) => [TYPES[index % 6]]),
    [[7]],
    [[5]],
    [[3]],
    [[150]],
  ]),
];
