import * as v from "valibot";
import { BUILD_FIELDS } from "../../src/elsword/fields";
import { PARK_FIELDS } from "../../src/rct/fields";
import { firstFault } from "../../taskpane/forms/filled-form";
import { summaryOf } from "../../taskpane/forms/fold";
import { cellOf, faultOf, formFields } from "../../taskpane/forms/typed";
import { shortNames } from "../../taskpane/forms/names";
import { readSelected, recordsFrom, withSelected } from "../../taskpane/workbook/selection";
import { shown } from "../../taskpane/number-formats";
import { withChanges } from "../../taskpane/state/inputs";
import { inputsSchema } from "../../taskpane/state/inputs-schema";
import { tableSection } from "../../taskpane/workbook/sections";
import { ELSWORD, GAMES, MEDIEVAL, ROLLERCOASTER, tableOf } from "./games";
import { formOf, headlineOf, inputsOf, refusalOf } from "./support";

const valuesOf = (...args) =>
  tableSection(...args, { spare: 0 }).cells.map((row) => row.map(({ value = "" }) => value));

// Expected values are worked by hand from docs/pane.md.

test("a percentage is typed as a percentage, with or without its sign", () => {
  expect(["80", "80%", " 80,0 ", "0.5", "-14.4"].map((text) => cellOf(BUILD_FIELDS.critical, text))).toEqual([
    0.8, 0.8, 0.8, 0.005, -0.144,
  ]);
  expect(cellOf(BUILD_FIELDS.attack, "17,373")).toBe(17373);
  expect(cellOf(PARK_FIELDS.stay, "Never", "ko")).toBe("무한");
});

test("a bad value is named with the range that it must lie in", () => {
  expect(faultOf(BUILD_FIELDS.critical, "500")).toEqual({
    en: "Type a number that is at least 0% and at most 200%.",
    ko: "0% 이상 200% 이하인 숫자를 입력하세요.",
  });
  expect(faultOf(BUILD_FIELDS.attack, "").en).toContain("required");
  expect(faultOf(BUILD_FIELDS.critical, "")).toBeUndefined();
  const inputs = withChanges(ELSWORD.example("en"), "builds", 1, { buff: ["10", "lots"] });
  expect(firstFault(ELSWORD.tables, inputs, "en")).toEqual({ box: "Add build: buff", isBlank: false });
});

test.each([
  ["Add build: weapon attack", ELSWORD, "builds", 1, { attack: "9000", weaponAttack: "9001" }],
  ["Add build: included bonus", ELSWORD, "builds", 1, { includedBonus: ["-60", "-40"] }],
  ["Add build: critical points", ELSWORD, "builds", 1, { critical: "20", criticalPoints: "3000" }],
  ["My park: campaign", ROLLERCOASTER, "parks", 0, { campaign: ["Free food", "Free food"] }],
  ["My park: bad awards", ROLLERCOASTER, "parks", 0, { goodAwards: "10", badAwards: "8" }],
  [undefined, ELSWORD, "builds", 1, { attack: "9000", weaponAttack: "9000" }],
])("values that are good alone but not together are blamed on one box: %s", (blamed, game, key, index, changes) => {
  expect(firstFault(game.tables, withChanges(game.example("en"), key, index, changes), "en")?.box).toBe(blamed);
});

test("a chance is never rounded to a certainty, and nothing but a figure is shown as one", () => {
  expect([0, 1e-9, 0.5, 1 - 1e-9, 1].map((chance) => shown(chance, "chance"))).toEqual([
    "0.00%",
    "<0.01%",
    "50.00%",
    ">99.99%",
    "100.00%",
  ]);
  expect([NaN, Infinity, undefined, { error: "#N/A" }].map((cell) => shown(cell))).toEqual(["–", "–", "–", "–"]);
});

test.each(GAMES.map((game) => [game.id, game]))("an empty start of %s holds no figure of the example's", (_, game) => {
  const empty = game.empty("en", game.example("en"));
  // A link leaves out the modes that are not in use, which keep their inputs.
  const { tables, settings } = game.forLink?.(empty) ?? empty;
  const texts = [...Object.values(tables).flat(), settings].flatMap((record) => Object.values({ ...record, name: "" }));
  expect(texts.flat().filter((text) => /\d/.test(text))).toEqual([]);
  expect(v.is(inputsSchema(game), empty)).toBe(true);
});

test("a closed fold names what is set in it", () => {
  const fields = Object.values(formFields(BUILD_FIELDS));
  const { items } = summaryOf(fields, {
    name: "A",
    level: "80",
    buff: ["10", "", "-5"],
    critical: "",
    ignoreReduction: "yes",
  });
  expect(items.map(({ en }) => en)).toEqual(["level 80", "buff 10%", "buff -5%", "ignore reduction"]);
});

test("names are short, and no two are alike", () => {
  const long = "Rune Slayer with the full Elrianode set";
  const builds = ["A", "A", "A (2)", `${long}, old`, `${long}, new`].map((name) => ({ name }));
  expect(shortNames(tableOf(ELSWORD, "builds"), builds, "en")).toEqual([
    "A",
    "A (3)",
    "A (2)",
    "Rune Slayer with the full Elria…",
    "Rune Slayer with the full Elria… (2)",
  ]);
});

test("records become a table with a line for each entry of a list", () => {
  const builds = [
    { name: "=1+1", attack: "100", buff: ["10", "20"] },
    { attack: "200", buff: ["-5"] },
  ];
  expect(valuesOf(tableOf(ELSWORD, "builds"), builds, "ko")).toEqual([
    ["이름", "=1+1", "빌드 2"],
    ["공격력", 100, 200],
    ["버프", 0.1, -0.05],
    ["버프", 0.2, ""],
  ]);
});

describe.each(GAMES.flatMap((game) => ["en", "ko"].map((language) => [game.id, language, game])))(
  "%s in %s",
  (_, language, game) => {
    test("answers the same after its tables have been through a sheet", () => {
      const inputs = game.example(language);
      let read = inputs;
      const inUse = game.tables.filter(({ when }) => when?.(inputs) ?? true);
      for (const table of inUse.filter(({ key }) => inputs.tables[key]?.length)) {
        const selected = readSelected(inUse, valuesOf(table, inputs.tables[table.key], language));
        expect(selected.table).toBe(table);
        read = withSelected(read, selected);
      }
      expect(headlineOf(game, read, language)).toBe(headlineOf(game, inputs, language));
    });
  },
);

describe("Use selection", () => {
  test("takes a table as a formula does, in the form's units", () => {
    const cells = [
      ["Type", "Length (ft)", "Age (years)", "Status"],
      ["기가 코스터", 1000, 2, "고장"],
    ];
    expect(recordsFrom(tableOf(ROLLERCOASTER, "rides"), cells)).toEqual([
      { type: "Giga Coaster", length: "304.8", age: "16", status: "broken" },
    ]);
  });

  test("knows a list of ride names from a park", () => {
    expect(readSelected(ROLLERCOASTER.tables, [["Name"], ["Giga Coaster 1"]]).table.key).toBe("rides");
    expect(
      refusalOf(() =>
        readSelected(ROLLERCOASTER.tables, [
          ["name", "A"],
          ["guests", 5],
          ["fee", 1],
        ]),
      ),
    ).toContain('"rating"');
  });

  test("keeps a capacity of 0 apart from none", () => {
    const capacity = (...lines) => {
      const { table, records } = readSelected(ROLLERCOASTER.tables, [["rating", 850], ["guests", 9], ...lines]);
      return formOf(inputsOf({ parks: records })).records(table)[0].capacity;
    };
    expect([capacity(), capacity(["capacity", 0])]).toEqual([Infinity, 0]);
  });

  test("keeps the enemy when one soldier is selected", () => {
    const inputs = withSelected(MEDIEVAL.example("en"), readSelected(MEDIEVAL.tables, [["unit", "Peasants"]]));
    expect(inputs.tables.soldiers.map(({ unit }) => unit)).toEqual(["Peasants", "Spearmen"]);
  });

  test("refuses one cell, a bad value and too many records", () => {
    expect(refusalOf(() => readSelected(ELSWORD.tables, [[5]]))).toContain("Select a whole table");
    expect(
      refusalOf(() =>
        readSelected(ELSWORD.tables, [
          ["attack", 1],
          ["crit", 80],
        ]),
      ),
    ).toContain("80%");
    expect(refusalOf(() => readSelected(ELSWORD.tables, [["attack", ...new Array(21).fill(1)]]))).toContain(
      "limit is 20",
    );
  });
});
