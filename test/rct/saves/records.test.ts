import { recordsOfSave } from "../../../src/rct/saves";
import { buildPark, buildSv6, guest, park, PARK_FLAGS, ride, stall, STATUS } from "./builders";

const { open, noMoney, freeEntry, harderRating } = PARK_FLAGS;
const MONTH = 16_384;

const plainSv6 = (game) => buildSv6(game, { encoding: 0 });
const recordsOf = (changes, build = buildPark) => recordsOfSave(build(park(changes)), "en");
const crowd = (count, changes) => new Array(count).fill(guest({ ticks: MONTH, ...changes }));

describe("the stay", () => {
  // The limits are the game's. For 100 contented guests the restless give 234 ÷ 2 = 117 months, and 1.5 × 117^0.67 is
  // 36.5. For 100 restless ones they give 234 ÷ 102 = 2.294, and so 2.62.
  test.each([
    [{}, 36.5, 36.5],
    [{ energy: 55, happiness: 60, cash: 50 }, 36.5, 2.62],
    [{ energy: 70, happiness: 45 }, 36.5, 2.62],
    [{ energy: 70, happiness: 60 }, 36.5, 36.5],
    [{ energy: 54 }, 2.62, 2.62],
    [{ happiness: 44 }, 2.62, 2.62],
    [{ cash: 49 }, 2.62, 36.5],
    [{ flags: 1 }, 2.62, 2.62],
    // 10^0.15 is 1.413, and 0.3^0.15 is 0.835.
    [{ ticks: 10 * MONTH }, 51.5, 51.5],
    [{ ticks: -5 * MONTH }, 30.4, 30.4],
  ])("of guests like %j is %d months, and %d in a park without money", (changes, ...stays) => {
    const people = [...crowd(100, changes), guest({ outside: 1, energy: 0 })];
    expect([open, open + noMoney].map((flags) => recordsOf({ flags, people }).park.stay)).toEqual(stays);
  });

  const machine = (changes) => stall({ id: 1, type: 45, ...changes });
  test.each([
    ["a priced ride", [ride()], 15],
    ["a priced ride and a closed Cash Machine", [ride(), machine({ status: STATUS.closed })], 15],
    ["a priced ride and a Cash Machine", [ride(), machine()], 36.5],
    ["a free ride and a priced stall", [ride({ price: 0 }), stall({ id: 1 })], 36.5],
  ])("with %s", (_, rides, stay) => {
    expect(recordsOf({ flags: open + freeEntry, people: crowd(100), rides }).park.stay).toBe(stay);
  });

  test("is less sure under 700 guests, and a usual park's with none", () => {
    const [none, few, many] = [0, 699, 700].map((count) => recordsOf({ people: crowd(count) }).park);
    expect([none.stay, none.staySpread, few.staySpread, many.staySpread]).toEqual([9, 3, 3, 2]);
  });
});

describe("what the rating is made of", () => {
  test.each([plainSv6, buildPark])(
    "a guest is happy above 128, and lost if he is leaving and below 90 (%#)",
    (build) => {
      const people = [
        ...[128, 129].map((happiness) => guest({ happiness, lost: 0 })),
        ...[89, 90].map((lost) => guest({ happiness: 0, flags: 1, lost })),
        guest({ outside: 1, flags: 1, lost: 0 }),
      ];
      const record = recordsOf({ people, flags: open + harderRating }, build).park;
      expect(record).toMatchObject({ happyGuests: 1, lostGuests: 1, harderRating: true });
    },
  );

  test("an .sv6's litter is the count that explains its rating, and a .park's is the old pieces", () => {
    // 130 guests, all happy, give 10 + 500. Then 10 old pieces take off 40, and 20 new ones 80 more.
    const litterAges = [...new Array(10).fill(7_680), ...new Array(20).fill(7_679)];
    const game = { guests: 130, people: crowd(130), rides: [], casualties: 0, litterAges };
    const litterAt = (rating, build) => recordsOf({ ...game, rating }, build).park.litter;
    expect([litterAt(470, plainSv6), litterAt(390, plainSv6), litterAt(390, buildPark)]).toEqual([10, 30, 10]);
  });
});

describe.each([
  ["sv6", plainSv6],
  ["park", buildPark],
])("the objective of a .%s", (_, build) => {
  const goalOf = (type, changes, amount = 125_000) =>
    recordsOf({ objective: { type, year: 4, guests: 1_200, amount }, ...changes }, build).goal;

  test("has the figures that its kind uses", () => {
    expect([0, 1, 2, 3, 4, 6, 7, 10, 11, 12].map((type) => goalOf(type))).toEqual([
      { kind: "none" },
      { kind: "guestsByYear", amount: 1_200, year: 4 },
      { kind: "valueByYear", amount: 12_500, year: 4 },
      { kind: "haveFun" },
      { kind: "bestRide" },
      { kind: "guestsAndRating", amount: 1_200 },
      { kind: "rideIncome", amount: 12_500 },
      { kind: "loanAndValue", amount: 12_500 },
      { kind: "shopIncome", amount: 12_500 },
      undefined,
    ]);
    expect(goalOf(9, {}, 670)).toEqual({ kind: "fiveCoasters", amount: 6.7 });
  });

  test("counts the open coasters that are good enough, and each vehicle once", () => {
    const rides = [
      { vehicle: "A", excitement: 700, metres: 700, moreMetres: 500 },
      { vehicle: "A" },
      { vehicle: "B", excitement: 600 },
      { vehicle: "C", metres: 1_199 },
      { vehicle: "D", excitement: 599 },
      { vehicle: "E", status: STATUS.testing },
      { vehicle: "F", type: 23 },
    ].map((changes, id) => ride({ id, ...changes }));
    expect([5, 8].map((type) => goalOf(type, { rides }))).toEqual([
      { kind: "tenCoasters", coasters: 3 },
      { kind: "tenLongCoasters", amount: 1_200, coasters: 1 },
    ]);
  });
});
