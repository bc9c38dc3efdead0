// Small saved games for tests. `buildSv6(park())` and `buildPark(park())` each give a file's bytes.

export { buildPark } from "./builders-park";
export { buildSv6 } from "./builders-sv6";

export const PARK_FLAGS = {
  open: 1,
  noMarketing: 1 << 7,
  noMoney: 1 << 11,
  difficult: 1 << 12,
  freeEntry: 1 << 13,
  harderRating: 1 << 14,
  allPrices: 2 ** 31,
};
export const RIDE_FLAGS = { tested: 1 << 1, broken: 1 << 7, crashed: 1 << 10 };
export const STATUS = { closed: 0, open: 1, testing: 2, simulating: 3 };

/** A Giga Coaster, in the game's units: money in $0.10 steps, ratings in hundredths. A value of null is none. */
export function ride(changes = {}) {
  return {
    id: 0,
    type: 68,
    vehicle: "INTST",
    name: "Goliath",
    number: 1,
    status: STATUS.open,
    flags: RIDE_FLAGS.tested,
    metres: 1200.5,
    excitement: 752,
    intensity: 681,
    nausea: 333,
    value: 120,
    price: 45,
    buildDate: 3,
    downtime: 6,
    ...changes,
  };
}

/** Toilets, unrated and unnamed. */
export function stall(changes = {}) {
  const unrated = { flags: 0, metres: 0, excitement: -1, intensity: 0, nausea: 0, value: null, downtime: 0 };
  return ride({ type: 36, vehicle: "TLT1", name: "", number: 2, price: 1, ...unrated, ...changes });
}

/** A contented guest, who came 5,000 ticks ago. */
export function guest(changes = {}) {
  return {
    name: "",
    outside: 0,
    energy: 120,
    happiness: 200,
    cash: 400,
    spent: 150,
    ticks: 5_000,
    flags: 0,
    lost: 200,
    ...changes,
  };
}

/** A researched ride type. `vehicle` is a slot: this one is in use in `park()`, in every format. */
export const invention = (type, changes = {}) => ({ kind: 1, type, vehicle: 1, ...changes });

/** Each tile's elements from the lowest up. Four of these paths are on the park's land and are no queue. */
const TILES = [
  ["owned", "path"],
  ["path", "owned", "track", "path"],
  ["rights", "path"],
  ["owned", "queue"],
  ["outside", "path"],
  ["owned"],
];

/**
 * A park that charges for both entry and rides. Its capacity is 120 + 45 + 5 = 170, its fee limit
 * 2 × (($12.00 − $4.50) + ($3.00 − $1.00)) = $19, and its threshold (50 + 785 − 200) + 635 ÷ 4 for the award = 793.
 */
export function park(changes = {}) {
  const carousel = { type: 33, vehicle: "MGR1", name: "", metres: 0, excitement: 174, intensity: 60, nausea: 75 };
  return {
    name: "Maple Grove",
    scenarioName: "Forest Frontiers",
    flags: PARK_FLAGS.open + PARK_FLAGS.allPrices,
    fee: 150,
    cash: 123_456,
    guestCash: 500,
    rating: 785,
    guests: 140,
    heading: 9,
    months: 10,
    progress: 20_000,
    ticks: 168_840,
    objective: { type: 1, year: 3, guests: 950, amount: 500_000 },
    casualties: 25,
    // Two handymen, a mechanic and an entertainer.
    staff: [0, 1, 0, 3],
    litterAges: [7_679, 7_680, 20_000],
    tiles: TILES,
    people: [guest(), guest({ outside: 1 }), guest({ name: "Katie", happiness: 30, flags: 1, lost: 89 })],
    research: { stage: 0, next: null, invented: [invention(33), invention(0, { kind: 0 }), invention(36)] },
    awards: [{ type: 6, monthsLeft: 3 }],
    campaigns: [{ type: 5, weeksLeft: 4, firstWeek: true, target: 0 }],
    stored: { capacity: 170, feeLimit: 190, threshold: 793 },
    rides: [ride(), ride({ id: 2, ...carousel, value: 30, price: 10, buildDate: -7 }), stall({ id: 5 })],
    ...changes,
  };
}
