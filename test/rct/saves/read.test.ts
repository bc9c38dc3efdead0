import { readSave } from "../../../src/rct/saves";
import { buildPark, buildSv6, invention, park, PARK_FLAGS, ride, RIDE_FLAGS, stall, STATUS } from "./builders";
import { u32 } from "./builders-bytes";
import { ZSTD_SAMPLE } from "./zstd-sample";

const OPEN = { status: "open", tested: true, brokenDown: false, crashed: false };

/** The formats have room for different numbers of stations. */
const starting = (first) => ({ asymmetricMatch: ([head, ...rest]) => head === first && !rest.some(Boolean) });

/** What `park()` describes. */
const GAME = {
  checksumOk: true,
  parkName: "Maple Grove",
  scenarioName: "Forest Frontiers",
  rating: 785,
  guestsInPark: 140,
  guestsHeading: 9,
  casualtyPenalty: 25,
  pathTiles: 4,
  entranceFee: 150,
  parkCash: 123_456,
  guestCash: 500,
  flags: {
    parkOpen: true,
    noMarketing: false,
    noMoney: false,
    difficult: false,
    freeEntry: false,
    harderRating: false,
    unlockAllPrices: true,
  },
  monthsElapsed: 10,
  monthProgress: 20_000,
  awards: [{ type: 6, monthsLeft: 3 }],
  campaigns: [{ type: 5, weeksLeft: 4, firstWeek: true, target: 0 }],
  objective: { type: 1, guests: 950, year: 3, amount: 500_000 },
  entities: {
    guests: [
      { energy: 120, happiness: 200, cash: 400, ticksInPark: 5_000, isLeaving: false, lostCountdown: 200 },
      { energy: 120, happiness: 30, cash: 400, ticksInPark: 5_000, isLeaving: true, lostCountdown: 89 },
    ],
    staff: [0, 1, 0, 3],
    litterAges: [7_679, 7_680, 20_000],
  },
  buildableTypes: [33, 36],
  rides: [
    {
      ...{ id: 0, customName: "Goliath", defaultNumber: 1, type: 68, vehicleObject: "INTST", ...OPEN },
      ...{ segmentMetres: starting(1200.5), downtime: 6, buildDate: 3, price: 45, value: 120 },
      ratings: { excitement: 752, intensity: 681, nausea: 333 },
    },
    {
      ...{ id: 2, customName: "", defaultNumber: 1, type: 33, vehicleObject: "MGR1", ...OPEN },
      ...{ segmentMetres: starting(0), downtime: 6, buildDate: -7, price: 10, value: 30 },
      ratings: { excitement: 174, intensity: 60, nausea: 75 },
    },
    {
      ...{ id: 5, customName: "", defaultNumber: 2, type: 36, vehicleObject: "TLT1", ...OPEN },
      ...{ tested: false, segmentMetres: starting(0), downtime: 0 },
      ...{ buildDate: 3, price: 1, value: undefined, ratings: undefined },
    },
  ],
};

describe(".sv6 and .sc6", () => {
  test.each([
    ["sv6", {}],
    ["sv6", { packedObjects: 3, classic: true }],
    ["sv6", { encoding: 0 }],
    ["sv6", { encoding: 1, packedObjects: 1 }],
    ["sv6", { encoding: 2 }],
    ["sv6", { encoding: 3 }],
    ["sc6", { scenario: true, packedObjects: 2 }],
    ["sc6", { scenario: true, classic: true, encoding: 0 }],
  ])("reads %s built with %j", (format, options) => {
    expect(readSave(buildSv6(park(), options))).toEqual({ ...GAME, source: { format } });
  });

  test.each([false, true])("finds no money in its own bit (scenario: %s)", (scenario) => {
    const { noMarketing, noMoney, difficult, freeEntry, harderRating } = PARK_FLAGS;
    const flags = noMarketing + noMoney + difficult + freeEntry + harderRating;
    expect(readSave(buildSv6(park({ flags }), { scenario, encoding: 0 })).flags).toEqual({
      parkOpen: false,
      noMarketing: true,
      noMoney: true,
      difficult: true,
      freeEntry: true,
      harderRating: true,
      unlockAllPrices: false,
    });
  });

  test("decodes wide characters, drops formatting codes and stops at a field's end", () => {
    const names = [
      "청룡열차",
      "\u0100\u3000x",
      "M\uffe4rchen",
      "\x8eRed\x7b\x9c z",
      "n".repeat(40),
      `${"n".repeat(30)}가`,
    ];
    const game = readSave(buildSv6(park({ name: "", rides: names.map((name, id) => ride({ id, name })) })));
    expect(game.rides.map(({ customName }) => customName)).toEqual([
      "청룡열차",
      "\u0100\u3000x",
      "Märchen",
      "Red z",
      "n".repeat(32),
      "n".repeat(30),
    ]);
    expect(game.parkName).toBe("Forest Frontiers");
  });

  test("counts no path past the map's last tile", () => {
    const tiles = [...new Array(256 * 256 - 1).fill(["owned"]), ["owned", "path"], ["owned", "path"]];
    expect(readSave(buildSv6(park({ tiles }), { encoding: 0 })).pathTiles).toBe(1);
  });

  test("tells a split type by its stock vehicle, and only in these formats", () => {
    const stored = { ARRT2: 19, ARRT1: 19, GOLTR: 51, "4X4": 11, WMSPIN: 54, BMRB: 19 };
    const rides = Object.entries(stored).map(([vehicle, type], id) => ride({ id, vehicle, type }));
    const typesIn = (bytes) => readSave(bytes).rides.map(({ type }) => type);
    expect(typesIn(buildSv6(park({ rides })))).toEqual([91, 19, 92, 93, 94, 19]);
    expect(typesIn(buildPark(park({ rides })))).toEqual(Object.values(stored));
  });
});

describe(".park", () => {
  test.each(["none", "gzip", "zstd"])("reads every version with compression %s", (compression) => {
    for (let version = 0; version <= 61; version++) {
      const game = readSave(buildPark(park(), { version, compression }));
      // The guests of the first versions are not described.
      const entities = version < 6 ? undefined : GAME.entities;
      expect(game).toEqual({ ...GAME, entities, source: { format: "park", fileVersion: version } });
    }
  });

  test.each([-1, 0, 12])("follows the stride of a list, and of rides of one size (padding %i)", (padding) => {
    const rides = [ride(), ride({ id: 9, price: 7 })];
    const game = readSave(buildPark(park({ rides }), { padding }));
    const expected = [GAME.rides[0], { ...GAME.rides[0], id: 9, price: 7 }];
    expect(game).toEqual({ ...GAME, rides: expected, source: { format: "park", fileVersion: 61 } });
  });

  test("unpacks compressed zstd blocks", () => {
    const { rides, checksumOk } = readSave(ZSTD_SAMPLE);
    const expected = (_, id) => ({ ...GAME.rides[0], id, customName: `Coaster ${id}`, value: 100 + id });
    expect({ rides, checksumOk }).toEqual({ rides: Array.from({ length: 24 }, expected), checksumOk: true });
  });

  test("knows each version's mark for no value, so that $6,553.50 is a value from version 20", () => {
    const valueIn = (version) =>
      readSave(buildPark(park({ rides: [ride({ value: 65_535 })] }), { version })).rides[0].value;
    expect([19, 20].map(valueIn)).toEqual([undefined, 65_535]);
  });

  test("reads UTF-8, an object's identifier and a ride's faults", () => {
    const flags = RIDE_FLAGS.broken + RIDE_FLAGS.crashed;
    const rides = [stall({ name: "{RED}화장실 🎢", vehicle: "rct2.ride.tlt1", status: STATUS.simulating, flags })];
    expect(readSave(buildPark(park({ rides })))).toMatchObject({
      rides: [{ customName: "{RED}화장실 🎢", vehicleObject: "rct2.ride.tlt1", status: "simulating" }].map(
        (fields) => ({ ...fields, tested: false, brokenDown: true, crashed: true }),
      ),
    });
  });

  test("takes the first scenario name if none is in British English", () => {
    const alter = (chunks) => chunks.get(0x03).write("ko-KR", chunks.get(0x03).indexOf("en-GB"));
    expect(readSave(buildPark(park(), { alter })).scenarioName).toBe("Iets anders");
  });

  test("does not check the hash of version 0", () => {
    const checksumOk = (version) => readSave(buildPark(park(), { version }).fill(u32(1), 36, 44)).checksumOk;
    expect([0, 1].map(checksumOk)).toEqual([true, false]);
  });
});

describe.each([
  ["sv6", (game) => buildSv6(game, { encoding: 0 })],
  ["park", buildPark],
])("in a .%s", (_, build) => {
  test("cash may be a debt", () => {
    expect(readSave(build(park({ cash: -70_001 }))).parkCash).toBe(-70_001);
  });

  test.each([
    [0, [33, 37]],
    [1, [33]],
    [2, [33]],
    [3, [33, 37]],
  ])("at research stage %i the types %j can be built, and none whose vehicle is missing", (stage, types) => {
    const invented = [invention(37), invention(33), invention(33, { vehicle: 2 }), invention(52, { vehicle: 99 })];
    expect(readSave(build(park({ research: { stage, next: invention(37), invented } }))).buildableTypes).toEqual(types);
  });
});

test("reads a file that lies within a larger buffer", () => {
  for (const bytes of [buildSv6(park()), buildPark(park(), { compression: "none" })]) {
    expect(readSave(Buffer.concat([Buffer.alloc(3), bytes, Buffer.alloc(5)]).subarray(3, -5))).toMatchObject(GAME);
  }
});
