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

export const worstCalls = [
  worst("RCT.FORECAST", "400 months hovering just under the crowd", () => [
    busyParks(1, { guests: 52_000, stay: 63, capacity: 65_535 }),
    null,
    [[400]],
  ]),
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
  worst("RCT.FORECAST", "400 parks that empty through every limit", () => [
    busyParks(400, { guests: 65_535, stay: 1, capacity: 30_000, difficult: true }),
    null,
    [[1]],
  ]),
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
