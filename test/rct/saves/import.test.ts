import fc from "fast-check";
import { FORECAST, PARK, RIDES } from "../../../src/rct/formulas";
import { RIDE_TYPES } from "../../../src/rct/rules/data/ride-types";
import { importSave } from "../../../src/rct/saves";
import { rowsOf, run } from "../../support/formulas";
import { buildPark, buildSv6, invention, park, PARK_FLAGS, ride, RIDE_FLAGS, stall, STATUS } from "./builders";

const { open, noMarketing, noMoney, freeEntry, allPrices, difficult } = PARK_FLAGS;

/** The import of a park that, unless told otherwise, has nothing to warn of. */
function imported(changes, build = buildPark) {
  const result = importSave(build(park({ fee: 0, campaigns: [], ...changes })), "en");
  const [labels, ...rows] = result.rides;
  return {
    ...result,
    line: Object.fromEntries(result.parks),
    column: (label) => rows.map((row) => row[labels.indexOf(label)]),
    report: rowsOf(PARK, result.parks, result.rides)[0],
    warnings: result.warnings.map(({ en }) => en),
  };
}

const numbered = (...rides) => rides.map((changes, id) => ride({ id, ...changes }));
const warning = (pattern) => expect.stringMatching(pattern);

test("gives both tables, the objective and nothing that a worker cannot post", () => {
  const result = importSave(buildSv6(park()), "en");
  expect(result).toEqual({
    name: "Maple Grove",
    parks: [
      ["name", "Maple Grove"],
      ["rating", 785],
      ["guests", 140],
      ["heading", 9],
      ["fee", 15],
      ["guest cash", 50],
      ["cash", 12_345.6],
      // A ride is priced and there is no Cash Machine, which would hold the stay at 15. Of two guests one is restless,
      // (1.5 × 2 + 84) ÷ (1 + 2) = 29, and they came 0.305 months ago: 1.5 × 9.546 × 0.837 = 11.98.
      ["stay", 12],
      ["stay spread", 3],
      ["difficult", false],
      ["pricing", "both"],
      ["no marketing", false],
      ["award", "Safest park award"],
      ["award months", 3],
      ["campaign", "Ride advert"],
      // Four, plus the first week, less the 22% of this one that is gone.
      ["campaign weeks", 5],
      ["ride price", 4.5],
      ["rules", "classic"],
      ["min rating", 600],
      ["handymen", 2],
      ["mechanics", 1],
      ["path tiles", 4],
      ["happy guests", 1],
      ["lost guests", 1],
      ["casualty penalty", 25],
      ["harder rating", false],
      // The stored rating is above either sum, so the smaller count is nearer.
      ["litter", 2],
      ["buildable", "Merry-Go-Round"],
      ["buildable", "Toilets"],
    ],
    rides: [
      ["name", "type", "status", "excitement", "intensity", "nausea", "length", "age", "price", "value", "downtime"],
      ["Goliath", "Giga Coaster", "open", 7.52, 6.81, 3.33, 1200.5, 7, 4.5, 12, 0.06],
      ["Merry-Go-Round 1", "Merry-Go-Round", "open", 1.74, 0.6, 0.75, "", 17, 1, 3, 0.06],
      ["Toilets 2", "Toilets", "open", "", "", "", "", 7, 0.1, "", 0],
    ],
    actions: undefined,
    // Month 10 is May of year 2, and 20,000 ÷ 65,536 of its 31 days are 9.46.
    date: { year: 2, month: 2, day: 10 },
    // 24 − 10.305 months are 54.8 weeks.
    objective: { guests: 950, minRating: 600, year: 3, monthsLeft: 13.5, isPast: false },
    warnings: [],
  });
  expect(structuredClone(result)).toEqual(result);
});

test.each([
  ["en", ["Capacity", "Fee limit"], "openrct2", "Toilets 2"],
  ["ko", ["수용량", "입장료 한계"], "OpenRCT2", "화장실 2"],
])("in %s, RCT.PARK gives the figures worked out beside park()", (language, headers, rules, name) => {
  const { parks, rides } = importSave(buildPark(park()), language);
  const [header, row] = run(PARK, [parks, rides]);
  expect([header.slice(1, 3), row.slice(0, 5)]).toEqual([headers, ["Maple Grove", 170, 19, 793, 200]]);
  expect([parks.find(([label]) => /rules|규칙/.test(label))[1], rides[3][0]]).toEqual([rules, name]);
});

test.each([buildSv6(park()), buildPark(park()), buildPark(park(), { compression: "zstd" })])(
  "progress rises to 1 (%#)",
  (bytes) => {
    const fractions = [];
    importSave(bytes, "en", (fraction) => fractions.push(fraction));
    expect(fractions.length).toBeGreaterThan(2);
    expect([0, ...fractions]).toEqual([0, ...fractions].sort((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
  },
);

test.each([
  [noMoney + allPrices, "none", 0, [0, 0], undefined],
  [allPrices + freeEntry, "both", 15, [4.5, 0.1], 4.5],
  [freeEntry, "rides", 0, [4.5, 0.1], 4.5],
  [0, "entry", 15, [0, 0.1], undefined],
])("with flags %i the pricing is %s, the fee %d, and a ride and a stall cost %j", (flags, ...expected) => {
  const { line, column } = imported({ flags, fee: 150, rides: [ride(), stall({ id: 1 })] });
  expect([line.pricing, line.fee, column("price"), line["ride price"]]).toEqual(expected);
});

describe("rides", () => {
  test("every known type comes back as itself, in both languages", () => {
    const bytes = buildPark(park({ rides: numbered(...RIDE_TYPES.map(({ id }) => ({ type: id }))) }));
    for (const language of ["en", "ko"]) {
      const types = run(RIDES, [importSave(bytes, language).rides]).map((row) => row[1]);
      expect(types.slice(1)).toEqual(RIDE_TYPES.map(({ name }) => name[language]));
    }
  });

  test("an unknown type is named and left out", () => {
    const { column, warnings } = imported({
      rides: numbered({ type: 29, name: "{RED}Odd" }, {}, { type: 200, name: "" }),
    });
    expect([column("name"), warnings]).toEqual([["Goliath"], [warning(/unknown type.*: Odd, Ride 1\.$/)]]);
  });

  test.each([[[]], [[ride({ type: 29 })]]])("with none, the capacity and fee limit are 0, not unlimited", (rides) => {
    // 635, quartered for the capacity and twice for the fee, is 9, and the award adds 2.
    expect(imported({ rides, fee: 150 }).report).toMatchObject({ Capacity: 0, "Fee limit": 0, Threshold: 11 });
  });

  test("a rated ride that the game values at nothing adds nothing to the fee limit", () => {
    const { report, warnings } = imported({ rides: numbered({ value: 0, name: "A" }, { value: null, name: "B" }) });
    expect([report["Fee limit"], warnings]).toEqual([0, [warning(/counts as \$0.*: A, B\.$/)]]);
  });

  test("a value is written only where the ratings give another", () => {
    // The manual's Giga Coaster of 7, 6 and 3 is worth $5.40 at 20 months.
    const rated = { excitement: 700, intensity: 600, nausea: 300, buildDate: -10 };
    const valueOf = (value) => imported({ rides: [ride({ ...rated, value })] }).column("value")[0];
    expect([valueOf(54), valueOf(53)]).toEqual(["", 5.3]);
  });

  test("an unrated ride keeps its value, and a closed one without a value gets a computed one", () => {
    const rides = numbered({ excitement: -1, intensity: 999 }, { value: null, status: STATUS.closed, name: "Shut" });
    const { report, column, warnings } = imported({ rides });
    expect([report["Fee limit"], column("value"), column("intensity")]).toEqual([15, [12, ""], ["", 6.81]]);
    expect(warnings).toEqual([]);
  });

  test("figures out of range are held at the nearest allowed, with a warning", () => {
    const odd = { excitement: -5, intensity: 32_767, nausea: -1, price: 20_000, metres: -3, value: -4, buildDate: 99 };
    const { rides, line, warnings } = imported({ rating: 1_200, fee: -10, rides: [ride(odd)] });
    expect([rides[1].slice(3), line.rating, line.fee]).toEqual([[0, 327, 0, "", 0, 999, "", 0.06], 999, 0]);
    expect(warnings).toContain("The saved price is above 999, so 999 is used: Goliath.");
    expect(warnings).toContain("The saved fee is below 0, so 0 is used.");
    expect(warnings).toHaveLength(9);
  });

  const { tested, broken, crashed } = RIDE_FLAGS;
  // A Giga Coaster gives 120 when open, and a difficult bonus of 240.
  test.each([
    ["open", {}, "open", 360, "open", 360],
    ["untested", { flags: 0 }, "open", 120, "open", 120],
    ["just short of 600 m", { metres: 600 - 1 / 65_536 }, "open", 120, "open", 120],
    ["closed", { status: STATUS.closed }, "closed", 240, "closed", 0],
    ["simulating", { status: STATUS.simulating }, "testing", 240, "testing", 0],
    ["broken", { flags: tested + broken }, "broken", 0, "broken", 0],
    ["broken and crashed", { flags: tested + broken + crashed }, "crashed", 0, "crashed", 0],
    ["broken and closed", { status: STATUS.closed, flags: tested + broken }, "broken", 0, "closed", 0],
    ["in an unknown state", { status: 9 }, "closed", 240, "closed", 0],
  ])("a coaster that is %s counts as in the game", (_, changes, ...expected) => {
    const found = [(game) => buildSv6(game, { encoding: 0 }), buildPark].flatMap((build) => {
      const { column, report } = imported({ flags: open + difficult, rides: [ride(changes)] }, build);
      return [column("status")[0], report.Capacity];
    });
    expect(found).toEqual(expected);
  });
});

describe("names", () => {
  test.each([
    [" {PALEGOLD}Little{NEWLINE}Needle ", "Little Needle"],
    ["{{RED}} {and} blue", "{RED} {and} blue"],
    ["tab\there\x01", "tab here"],
    ["{RED} ", "Giga Coaster"],
    ["0", "Giga Coaster"],
    ["Total", "Total (Giga Coaster)"],
    ["#1", "#1"],
    ["=1+1", "=1+1"],
    ["가".repeat(5_000), `${"가".repeat(99)}…`],
  ])("name %# is cleaned and reaches a report", (name, shown) => {
    expect(rowsOf(RIDES, imported({ rides: [ride({ name })] }).rides)[0].Ride).toBe(shown);
  });

  test("rides and parks named like labels do not turn their tables over", () => {
    const { report } = imported({ name: "Rating", rides: numbered(...new Array(15).fill({ name: "Name" })) });
    expect(report).toMatchObject({ Park: "Rating", Capacity: 15 * 120 });
  });

  test("a nameless park takes its scenario's name, or failing that a plain one", () => {
    expect([imported({ name: "{RED}" }).name, imported({ name: "", scenarioName: " " }).name]).toEqual([
      "Forest Frontiers",
      "Park",
    ]);
  });
});

describe("the park", () => {
  const campaign = (type, weeksLeft, target = 0) => ({ type, weeksLeft, firstWeek: false, target });
  const valuesOf = ({ parks }, label) => parks.filter(([first]) => first === label).map(([, value]) => value);

  test("awards keep their order, less unknown ones and any past the fourth", () => {
    const result = imported({ awards: [9, 17, 1, 0, 6, 7].map((type) => ({ type, monthsLeft: 1 })) });
    expect(valuesOf(result, "award").map((name) => name.split(" ")[0])).toEqual(["Worst", "Tidiest", "Most", "Safest"]);
    expect(result.warnings).toEqual([warning(/unknown kind/), warning(/first 4/)]);
  });

  test("campaigns run for the shortest's weeks, and the longer ones go on as actions", () => {
    const result = imported({
      progress: 0,
      campaigns: [campaign(0, 2), campaign(6, 3), campaign(3, 11), campaign(0, 9)],
    });
    expect([valuesOf(result, "campaign"), result.line["campaign weeks"]]).toEqual([["Free entry", "Free food"], 2]);
    expect(result.actions).toEqual([
      ["week", "action", "what", "amount"],
      [0, "campaign", "Free food", 11],
    ]);
    expect(result.warnings).toEqual([warning(/repeated or of an unknown kind/)]);
  });

  test.each(["en", "ko"])("in %s, each campaign brings the guests of its own weeks", (language) => {
    const guestsWith = (campaigns) => {
      const game = park({ fee: 0, progress: 0, campaigns, guests: 500 });
      const { parks, rides, actions } = importSave(buildPark(game), language);
      const staying = parks.map(([label, value]) => [label, /^(stay|체류 기간)$/.test(label) ? "never" : value]);
      return run(FORECAST, [staying, rides, 4, actions]).at(-1)[2];
    };
    // A week of 4,096 frames brings a sixteenth of the threshold: 250 for the advert, 200 for the food.
    expect(guestsWith([campaign(4, 2), campaign(3, 11)]) - guestsWith([])).toBeCloseTo((2 * 250 + 11 * 200) / 16, 2);
  });

  test("the ride price is otherwise the dearest open ride's, and no stall's", () => {
    const rides = [
      ...numbered({ price: 20 }, { price: 35 }, { price: 90, status: STATUS.closed }),
      stall({ id: 3, price: 80 }),
    ];
    expect(imported({ rides, campaigns: [campaign(5, 3, 0)] }).line["ride price"]).toBe(3.5);
  });

  test("debt and a ban on marketing are kept", () => {
    expect(imported({ cash: -5_000, flags: open + noMarketing }).line).toMatchObject({
      cash: -500,
      "no marketing": true,
    });
  });

  test.each([
    [0, 50, 50.1],
    [-1, 0, 0.2],
  ])(
    "with a guest cash of %i all can pay $%d but not all $%d, and a warning says that none can",
    (guestCash, fee, higher) => {
      const [at, above] = [fee, higher].map((dollars) => imported({ guestCash, fee: Math.round(10 * dollars) }));
      expect([at.report["Can pay"], above.report["Can pay"] < 1]).toEqual([1, true]);
      expect(at.warnings).toEqual([warning(new RegExp(`carries \\$${fee},`))]);
    },
  );

  test("without its guests and research the park still opens, with a usual park's stay", () => {
    const alter = (chunks) => [0x08, 0x31].forEach((id) => chunks.set(id, chunks.get(id).subarray(0, 30)));
    const { line, warnings } = imported({}, (game) => buildPark(game, { alter }));
    expect([line.stay, line["stay spread"], line.buildable]).toEqual([9, 3, undefined]);
    expect([line.handymen, line["happy guests"]]).toEqual([undefined, undefined]);
    expect(warnings).toEqual([warning(/guests and staff could not be read/), warning(/No researched ride/)]);
  });

  test("a researched type that is not known is left out", () => {
    const research = { stage: 0, next: null, invented: [invention(29), invention(37)] };
    expect(valuesOf(imported({ research }), "buildable")).toEqual(["Ferris Wheel"]);
  });

  test("a campaign about to end does not become one that never does", () => {
    expect(imported({ progress: 16_383, campaigns: [campaign(4, 0)] }).line["campaign weeks"]).toBe(1);
  });

  test("the ride price is the free-ride voucher's, as charged", () => {
    const campaigns = [campaign(5, 3, 0), campaign(1, 3, 2)];
    expect(imported({ campaigns }).line["ride price"]).toBe(1);
    // Rides are free here, so the voucher sends 300 ÷ 8.
    expect(imported({ campaigns, flags: open }).report["Campaign threshold"]).toBe(200 + 37);
    expect(imported({ campaigns: [campaign(1, 3, 77)] }).warnings).toEqual([warning(/no longer exists/)]);
  });

  test("a closed park is warned of", () => {
    expect(imported({ flags: 0 }).warnings).toEqual([warning(/park is closed/)]);
  });

  test.each([
    [1, 10, 0, { minRating: 600, year: 3, monthsLeft: 14, isPast: false }],
    [1, 10, 1, { minRating: 600, year: 3, monthsLeft: 13.75, isPast: false }],
    [1, 23, 49_152, { minRating: 600, year: 3, monthsLeft: 0.25, isPast: false }],
    [1, 23, 49_153, { minRating: 600, year: 3, monthsLeft: 0, isPast: false }],
    [1, 24, 0, { minRating: 600, year: 3, monthsLeft: 0, isPast: true }],
    [6, 99, 0, { minRating: 700, year: undefined, monthsLeft: undefined, isPast: false }],
    [2, 10, 0, undefined],
  ])("objective %i in month %i at progress %i", (type, months, progress, expected) => {
    const { objective, line } = imported({ objective: { type, year: 3, guests: 950 }, months, progress });
    expect(objective).toEqual(expected && { guests: 950, ...expected });
    expect(line["min rating"]).toBe(expected?.isPast ? undefined : expected?.minRating);
  });
});

test("whatever a park holds, its tables give a report and a forecast without an error", () => {
  const figure = fc.oneof(fc.integer({ min: -2, max: 12 }), fc.nat(1_100), fc.integer());
  const labelLike = fc.constantFrom("", "name", "종류", "# x", "note", "0", "0%", "TRUE", "{RED}", "rating (ft)");
  const name = fc.oneof(labelLike, fc.string({ unit: "binary" })).map((text) => text.replaceAll("\0", ""));
  const figures = (...keys) => Object.fromEntries(keys.map((key) => [key, figure]));
  const rides = fc.record({
    ...figures("id", "type", "status", "flags", "excitement", "intensity", "nausea", "price", "buildDate", "metres"),
    value: fc.option(fc.oneof(figure, fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }))),
    name,
  });
  const parks = fc.record({
    ...figures("flags", "fee", "rating", "months", "progress", "cash", "guestCash"),
    name,
    awards: fc.array(fc.record(figures("type", "monthsLeft")), { maxLength: 20 }),
    campaigns: fc.array(fc.record({ ...figures("type", "weeksLeft", "target"), firstWeek: fc.boolean() })),
    rides: fc.array(rides.map(ride), { maxLength: 14 }),
  });
  fc.assert(
    fc.property(parks, fc.constantFrom("en", "ko"), (changes, language) => {
      const { parks, rides, actions } = importSave(buildPark(park(changes), { compression: "none" }), language);
      const grids = [run(PARK, [parks, rides]), run(FORECAST, [parks, rides, 0.25, actions])];
      expect(grids.flat(2).filter((cell) => cell.error)).toEqual([]);
    }),
    { numRuns: 50 },
  );
});
