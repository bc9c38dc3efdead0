import fc from "fast-check";
import { plainResult, recordsOf, TableReader } from "../../src/cells";
import { errorCell, transpose, value } from "../support/formulas";
import { HEROES } from "./sample";

// Expected values are the table's own cells, read by the conventions in docs/tables.md.

const CLEAN = [
  ["name", "Ann", "Bo"],
  ["power", 10, 20],
  ["luck", 0.5, 0.25],
];
const [NAMES, POWER, LUCK] = CLEAN;
const GAP = ["", "", ""];

const read = (table) => recordsOf(HEROES.read(table));
const essentials = (table) => read(table).map(({ name, power, luck }) => [name, power, luck]);
const refusal = (table) => value(() => plainResult([[read(table).length]]));

describe.each([
  ["with labels down", (table) => table],
  ["with labels across", transpose],
])("a table %s", (_, laid) => {
  test.each([
    ["as it is", CLEAN],
    ["in another order", [LUCK, POWER, NAMES]],
    ["with a blank corner", [["", "Ann", "Bo"], POWER, LUCK]],
    ["with an unknown corner", [["Stat", "Ann", "Bo"], POWER, LUCK]],
    ["with aliases, Korean and remarks", [NAMES, [" POW: ", "10", "20"], ["운 (%)", "50%", "0,25"]]],
    ["with a remark that only mentions a unit", [NAMES, ["power (after 2 years)", 10, 20], LUCK]],
    ["under a title", [["My heroes", 0, 0], [0, 0, 0], ...CLEAN]],
    ["under a centred title", [["", "My heroes", ""], ["", "Ann", "Bo"], POWER, LUCK]],
    ["under a title of two cells", [["Heroes", "December", ""], GAP, ["Stat", "Ann", "Bo"], POWER, LUCK]],
    ["under a title that is a label", [["Power", "", ""], ["Stat", "Ann", "Bo"], POWER, LUCK]],
    [
      "beside a title",
      [
        ["My heroes", "", ...NAMES],
        ["", "", ...POWER],
        ["", "", ...LUCK],
      ],
    ],
    ["under a title that is a label it lacks", [["Reach", "", ""], ["", "Ann", "Bo"], POWER, LUCK]],
    ["under a title and its date", [["My heroes", "2016-05-01", ""], ["", "Ann", "Bo"], POWER, LUCK]],
    ["under a title of two cells, with no gap", [["Heroes", "for the raid", ""], ...CLEAN]],
    ["with a count that is skipped beside its own label", [...CLEAN, ["copies", 1, 2], ["# copies", 3, 4]]],
    ["with an empty line of counts that arrives as zeros", [...CLEAN, ["copies", 0, 0]]],
    ["with a # before a count of no field", [...CLEAN, ["# of tries", 3, 4]]],
    ["with a remark that is another label", [NAMES, ["power (charm)", 10, 20], LUCK]],
    ["with a numbering and remarks", [["No.", 1, 2], NAMES, POWER, LUCK, ["Remarks", "old", "new"], ["번호", 7, 8]]],
    [
      "with notes beside the records",
      [
        [...NAMES, "Notes"],
        [...POWER, "from the window"],
        [...LUCK, 0],
      ],
    ],
    [
      "with notes under a blank corner",
      [
        ["", "# why", "Ann", "Bo"],
        ["power", "a guess", 10, 20],
        ["luck", "x".repeat(2000), 0.5, 0.25],
      ],
    ],
    [
      "with group headings over the labels",
      [
        ["", ...NAMES],
        ["Body", ...POWER],
        ["Mind", ...LUCK],
      ],
    ],
    ["with group headings over the names", [["", "PvE", "PvP"], ...CLEAN]],
    ["with group headings over a blank corner", [["", "PvE", "PvP"], ["", "Ann", "Bo"], POWER, LUCK]],
    [
      "with headings and a footnote among the records",
      [
        ["name", "Old", "Ann", "New", "Bo", "Source: a wiki"],
        ["power", "", 10, null, 20, ""],
        ["luck", "", 0.5, "", 0.25, " "],
      ],
    ],
    ["with dashes for nothing", [...CLEAN, ["level", "-", " — "], ["Mode", "-", "-"], ["colour", "–", "red"]]],
    ["with a gap under the names", [["", "Ann", "Bo"], GAP, POWER, LUCK]],
    ["with margins", [[null, ...GAP, null], ...CLEAN.map((row) => [null, ...row, null]), [0, 0, 0, 0, 0]]],
    [
      "with headings and notes",
      [NAMES, ["Body", 0, 0], POWER, ["# gold", 5, 7], ["비고", "a", "b"], ["Faction", "x", "y"], LUCK],
    ],
    [
      "with a note beside no record",
      [
        [...NAMES, ""],
        [...POWER, ""],
        [...LUCK, ""],
        ["note", "", "", "later"],
      ],
    ],
  ])("reads %s", (_, table) => {
    expect(essentials(laid(table))).toEqual([
      ["Ann", 10, 0.5],
      ["Bo", 20, 0.25],
    ]);
  });

  test.each([
    ["a misspelt label", [...CLEAN, ["levl", 1, 2]], "levl", "level", "#"],
    ["a misspelt first label", [["levl", 1, 2], POWER], "levl", "level"],
    ["an unknown first label over numbers", [["Speed", 1, 2], POWER], "Speed", "#"],
    ["a misspelt first label over words", [["bravee", "yes", "no"], POWER], "bravee", "brave"],
    ["an unknown label under the names", [["", "Ann", "Bo"], ["Mode", "PvP", "PvE"], POWER], "Mode"],
    ["an unknown first label over yes or no", [["fearless", "yes", ""], POWER], "fearless", '"name"'],
    ["an unknown first label over choices", [["tint", "red", "빨강"], POWER], "tint"],
    ["an unknown label above a gap", [["Lukc", 0.8, ""], GAP, NAMES, POWER], "Lukc", "luck"],
    ["a # before a count", [...CLEAN, ["# copies", 1, 2]], 'Label it "copies"'],
    ["a count of 0", [...CLEAN, ["copies", 2, 0]], "Bo: copies is 0", "at least 1", "empty"],
    ["a count of 0 as text", [...CLEAN, ["copies", "0", 2]], "Ann: copies is 0"],
    ["a whole number under (%)", [...CLEAN, ["haste (%)", 0.5, 5]], "Bo: haste is 5", "Type 5%", "take (%) off"],
    ["values with no label", [...CLEAN, ["", 1, 2]], "4 of the range", "no label"],
    ["a repeated label", [...CLEAN, ["힘", 1, 2]], "power", "twice"],
    ["an ambiguous label", [...CLEAN, ["fortune", 1, 2]], "luck, luck points"],
    ["a remark that makes a label ambiguous", [NAMES, POWER, ["luck (bonus)", 0.1, 0.2]], "luck, luck points"],
    ["free for what is no price", [NAMES, POWER, ["luck", "free", 0]], "Ann: luck", "free"],
    ["another unit", [...CLEAN, ["reach (km)", 1, 2]], "reach (km)", "in m"],
    ["another unit among words", [...CLEAN, ["reach (total km)", 1, 2]], "reach (total km)"],
    ["a unit that may not be the values'", [...CLEAN, ["reach (past 10 ft)", 1, 2]], "reach (past 10 ft)"],
    ["a unit on a plain number", [NAMES, ["power (thousands)", 1, 2]], "power (thousands)"],
    [
      "a line of totals",
      [
        ["name", "Ann", "Bo", "Total"],
        ["power", 10, 20, 30],
      ],
      '"Total" looks like a total',
    ],
    ["a header and nothing else", [["name"], ["power"], ["luck"]], "no values"],
    ["a header with a skipped label, and nothing else", [["name"], ["power"], ["luck"], ["faction"]], "no values"],
    ["a missing label", [NAMES, LUCK], '"power"'],
    ["a bad value", [NAMES, POWER, ["luck", 0.5, 80]], "Bo: luck is 80", "80%"],
    ["a record that its game refuses", [...CLEAN, ["luck points", 0, 5]], "Bo: Give luck or its points"],
    [
      "labels alone",
      [
        ["name", ""],
        ["power", ""],
      ],
      "no values",
    ],
  ])("refuses %s", (_, table, ...words) => {
    expect(refusal(laid(table))).toEqual(errorCell("#VALUE!", ...words));
  });

  test("is not turned over by records named like labels", () => {
    const table = [
      ["", "Luck", "Level", "Pow"],
      ["power", 100.5, 200.5, 300],
      ["reach", 2, 2, 2],
    ];
    expect(read(laid(table)).map(({ name }) => name)).toEqual(["Luck", "Level", "Pow"]);
  });

  test("is not turned over by many records named like one label", () => {
    const names = new Array(6).fill("Name");
    expect(
      read(
        laid([
          ["", ...names],
          ["power", 1, 2, 3, 4, 5, 6],
        ]),
      ).map(({ power }) => power),
    ).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test("collects lists, converts units, fills in defaults and numbers unnamed records", () => {
    const [first, second] = read(
      laid([POWER, ["charm", 0.1, 0], ["charm", 0.2, 0.3], ["reach (ft)", 100, "5 m"], ["luck (points)", 7, 0]]),
    );
    expect(first).toMatchObject({
      name: "Hero 1",
      charm: [0.1, 0.2],
      reach: 30.48,
      luckPoints: 7,
      level: 90,
      colour: "red",
    });
    expect(second).toMatchObject({ name: "Hero 2", charm: [0.3], reach: 5 });
  });

  test.each([
    "Luck (points)",
    "luck [points] (before buffs)",
    "Points (luck)",
    "luck (at level 3, points)",
    "운(수치)",
  ])("reads %s as the label that its words make", (label) => {
    expect(read(laid([POWER, [label, 1, 0.5]]))).toMatchObject([
      { luck: 0, luckPoints: 1 },
      { luck: 0, luckPoints: 0.5 },
    ]);
  });

  test("reads # of as a count, and an empty count or a dash as 1", () => {
    const table = [
      ["power", 1, 1, 1, 1],
      ["# of copies", 3, "", null, "-"],
    ];
    expect(read(laid(table)).map(({ copies }) => copies)).toEqual([3, 1, 1, 1]);
  });

  test("takes a percentage under (%), and a whole number without it", () => {
    expect(read(laid([POWER, ["haste (%)", "500%", 2.5]])).map(({ haste }) => haste)).toEqual([5, 2.5]);
    expect(read(laid([POWER, ["haste", 5, 2]])).map(({ haste }) => haste)).toEqual([5, 2]);
  });

  test("takes kinds of record for names", () => {
    expect(essentials(laid([["Who", "elf", "Bo"], POWER])).map(([name]) => name)).toEqual(["elf", "Bo"]);
  });

  test("refuses a last Total, whatever its figures, where records are added up", () => {
    const party = new TableReader({ ...HEROES.kind, addsUp: true }, ({ name }) => name);
    const table = laid([
      ["name", "Ann", "총합"],
      ["power", 10, 7],
    ]);
    expect(value(() => party.read(table))).toEqual(errorCell("#VALUE!", "총합", "Leave it out"));
  });

  test("refuses a skipped label that shows a field to be missing", () => {
    const hints = { labels: ["faction"], needs: ["race"], refusal: { en: "Give the race.", ko: "" } };
    const reader = new TableReader({ ...HEROES.kind, hints }, ({ name }) => name);
    const table = [NAMES, POWER, ["Faction", "wood", "hill"]];
    expect(value(() => reader.read(laid(table)))).toEqual(errorCell("#VALUE!", "Give the race"));
    expect(reader.read(laid([...table, ["race", "elf", ""]])).slots).toEqual(["Ann", "Bo"]);
  });

  test("takes free for a price of 0", () => {
    expect(
      read(
        laid([
          ["toll", "Free", " 무료", "$2"],
          ["power", 1, 1, 1],
        ]),
      ).map(({ toll }) => toll),
    ).toEqual([0, 0, 2]);
  });

  test("keeps the place of a heading, and keeps a record that is only named like a note", () => {
    const { slots } = HEROES.read(
      laid([
        ["name", "Heroes", "#1", "Memo", "Zeros"],
        ["power", "", 10, "20", 0],
      ]),
    );
    expect(slots.map((slot) => slot?.name ?? slot?.origin)).toEqual([
      undefined,
      "#1",
      "Memo",
      { record: "Zeros", field: "power" },
    ]);
  });

  test("converts a unit that stands among other words", () => {
    expect(read(laid([POWER, ["reach (ft to the target)", 100, 0]]))[0].reach).toBe(30.48);
  });

  test("tells a title that is a label from a line of zeros", () => {
    expect(HEROES.read(laid([["Reach", "", ""], GAP, ...CLEAN])).labelled.has("reach")).toBe(false);
    expect(HEROES.read(laid([["Reach", 0, 0], ...CLEAN])).labelled.has("reach")).toBe(true);
  });

  test("takes numbers for names under a corner such as Stat, and no title for a name", () => {
    expect(essentials(laid([["Stat", 1, 2], POWER])).map(([name]) => name)).toEqual(["1", "2"]);
    expect(essentials(laid([["", "My heroes", ""], GAP, POWER])).map(([name]) => name)).toEqual(["Hero 1", "Hero 2"]);
  });

  test("keeps a record that is only named Total", () => {
    expect(
      read(
        laid([
          ["name", "Ann", "Bo", "Total"],
          ["power", 10, 20, 5],
        ]),
      ),
    ).toHaveLength(3);
  });

  test("is Korean when most of its labels are, whatever its names", () => {
    expect(
      HEROES.read(
        laid([
          ["이름", "Ann"],
          ["힘", 1],
          ["luck", 1],
        ]),
      ).language,
    ).toBe("ko");
    expect(
      HEROES.read(
        laid([
          ["name", "가나"],
          ["power (힘)", 1],
          ["운", 1],
          ["level", 1],
        ]),
      ).language,
    ).toBe("en");
  });
});

test("an error in a record, or in place of the table, passes through", () => {
  expect(refusal([NAMES, ["power", 1, { code: "#DIV/0!" }]]).error).toBe("#DIV/0!");
  expect(refusal([[{ code: "#N/A" }]]).error).toBe("#N/A");
});

test("holds up to 10,000 records", () => {
  const table = (count) => [["power"], ...new Array(count).fill([1])];
  expect(read(table(10_000))).toHaveLength(10_000);
  expect(refusal(table(10_001))).toEqual(errorCell("#VALUE!", "10,001", "10,000"));
});

test("a table that was read before is read anew once a cell changes", () => {
  const table = [["power", 1]];
  expect(read(table)[0]).toBe(read([["power", 1]])[0]);
  table[0][1] = 2;
  expect(read(table)[0].power).toBe(2);
});

test("no reading depends on how a blank arrives, or on which way the table lies", () => {
  const hero = fc.tuple(
    fc.constantFrom("Ann", "Luck", "level", "constructor", "3-4"),
    fc.integer({ min: 201, max: 999 }),
    fc.constantFrom(0, 0.5, 1),
  );
  fc.assert(
    fc.property(
      fc.array(hero, { minLength: 1, maxLength: 4 }),
      fc.constantFrom(0, "", null),
      fc.boolean(),
      (heroes, blank, isDown) => {
        const rows = [["name", "power", "luck"], ...heroes, [0, 0, 0]].map((row) => row.map((cell) => cell || blank));
        expect(essentials(isDown ? transpose(rows) : rows)).toEqual(heroes);
      },
    ),
  );
});
