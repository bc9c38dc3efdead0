import fc from "fast-check";
import { CellError, parseNumber, readValue, Vocabulary } from "../../src/cells";
import { errorCell } from "../support/formulas";
import { FIELDS } from "./sample";

// Expected values are the conventions in docs/tables.md, worked by hand.

function read(field, cell, language = "en") {
  const value = readValue(field, cell);
  return value instanceof CellError ? { error: value.code, message: value.message(language) } : value;
}

describe("numbers typed as text", () => {
  test.each([
    [" 17,373 ", 17373],
    ["17 373", 17373],
    ["17\u00a0373", 17373],
    ["17'373", 17373],
    ["1452%", 14.52],
    ["1,452 %", 14.52],
    ["12,5", 12.5],
    ["1.234,5", 1234.5],
    ["1,234.5", 1234.5],
    ["1.234", 1.234],
    ["1.234.567", 1234567],
    ["0,125", 0.125],
    ["+3", 3],
    ["−3", -3],
    ["$4.00", 4],
    ["-$4", -4],
    ["£4", 4],
    ["4 €", 4],
    ["１２．５％", 0.125],
    [".5", 0.5],
    ["1.5E+3", 1500],
  ])("%s is %d", (text, number) => expect(parseNumber(text)).toBe(number));

  test.each([
    "",
    "-",
    "lots",
    "1 2",
    "1,2,3",
    "1,23,456",
    "1.2.3",
    "0x10",
    "Infinity",
    "10²",
    "½",
    "$5%",
    "--3",
    "3-4",
    "₩1,000",
    "1/2",
  ])("%j is no number", (text) => expect(parseNumber(text)).toBeUndefined());

  test("reads back what Intl writes for English, German, French and Swiss readers", () => {
    const locales = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH");
    fc.assert(
      fc.property(fc.integer({ min: -2e9, max: 2e9 }), locales, (cents, locale) => {
        expect(parseNumber((cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 }))).toBe(cents / 100);
      }),
    );
  });
});

describe("a value", () => {
  test.each([0, "", " ", null, "0", "0%", { type: "Empty", basicValue: "" }])("is blank as %j", (blank) => {
    const fields = [FIELDS.luck, FIELDS.level, FIELDS.brave, FIELDS.colour];
    expect(fields.map((field) => read(field, blank))).toEqual([0, 90, false, "red"]);
    expect(read(FIELDS.power, blank)).toEqual(errorCell("#VALUE!", "power", "required"));
  });

  test("too large for a percentage gets the fix, in both languages", () => {
    expect(read(FIELDS.luck, 50).message).toBe("luck is 50, which is 5000%. Type 50% or 0.5.");
    expect(read(FIELDS.luck, 50, "ko")).toEqual(errorCell("#VALUE!", "운", "luck", "50%", "입력하세요"));
    expect(read(FIELDS.charm, 1.3)).toEqual(errorCell("#VALUE!", "130%", "type 30%"));
    expect(read(FIELDS.charm, 130)).toEqual(errorCell("#VALUE!", "type 30%"));
    expect(read(FIELDS.luck, -0.1)).toEqual(errorCell("#VALUE!", "-10%", "at least 0% and at most 100%"));
  });

  test("is whole where it counts, allowing for another formula's rounding", () => {
    expect(read(FIELDS.level, 0.1 * 3 * 10)).toBe(3);
    expect(read(FIELDS.luck, 1 + 2e-16)).toBe(1);
    expect(read(FIELDS.level, 2.5)).toEqual(errorCell("#VALUE!", "level", "2.5", "whole"));
    expect(read(FIELDS.charm, -1)).toEqual(errorCell("#VALUE!", "above -100%"));
  });

  test("takes TRUE only as a chance, a count or a flag", () => {
    expect([FIELDS.luck, FIELDS.level, FIELDS.brave].map((field) => read(field, true))).toEqual([1, 1, true]);
    expect(read(FIELDS.power, true)).toEqual(errorCell("#VALUE!", "power", "TRUE"));
  });

  test("is yes or no in every usual spelling", () => {
    for (const yes of [1, "1", "Yes", "y", "TRUE", "on", "O", "예"]) expect(read(FIELDS.brave, yes)).toBe(true);
    for (const no of [false, "no", "N", "false", "off", "x", "아니오", "아니요"])
      expect(read(FIELDS.brave, no)).toBe(false);
    for (const other of [2, -1, "maybe"])
      expect(read(FIELDS.brave, other)).toEqual(errorCell("#VALUE!", "brave", "yes or no"));
  });

  test("may name its own unit", () => {
    expect(read(FIELDS.reach, "1,000 ft")).toBeCloseTo(304.8, 9);
    expect(read(FIELDS.reach, "600m")).toBe(600);
    expect(read(FIELDS.reach, "2 km")).toEqual(errorCell("#VALUE!", "reach", "2 km"));
  });

  test("has limits on its size and length", () => {
    expect(read(FIELDS.power, 1e15)).toBe(1e15);
    for (const huge of [1.1e15, "1e16", Infinity, NaN])
      expect(read(FIELDS.power, huge)).toEqual(errorCell("#VALUE!", "1e15"));
    expect(read(FIELDS.name, "x".repeat(1000))).toHaveLength(1000);
    expect(read(FIELDS.name, "x".repeat(1001))).toEqual(errorCell("#VALUE!", "1,000"));
  });

  test("passes an error on, or names one that Excel cannot return", () => {
    expect(read(FIELDS.power, { code: "#DIV/0!" }).error).toBe("#DIV/0!");
    expect(read(FIELDS.power, { type: "Error", basicValue: "#N/A" }).error).toBe("#N/A");
    expect(read(FIELDS.power, { type: "Error", code: "#REF!" })).toEqual(errorCell("#VALUE!", "power", "#REF!"));
  });

  test("is a data type's basic value, unless it has none worth the name", () => {
    expect(read(FIELDS.power, { type: "FormattedNumber", basicValue: 7 })).toBe(7);
    expect(read(FIELDS.name, { type: "Entity", basicType: "Error", basicValue: "#VALUE!" })).toEqual(
      errorCell("#VALUE!", "plain value"),
    );
  });
});

describe("a name", () => {
  test.each(["Dark Color", " DARK-COLOUR. ", "ｄａｒｋ colour", "어두운색", "어두운 색".normalize("NFD")])(
    "matches as %j",
    (text) => expect(read(FIELDS.colour, text)).toBe("dark colour"),
  );

  test.each(["rde", "constructor", "__proto__", "!"])("is never guessed from %j", (text) =>
    expect(read(FIELDS.colour, text)).toEqual(errorCell("#VALUE!", "colour", text, "red, dark colour")),
  );

  test("from a long list is answered with the nearest", () => {
    const names = ["Apple", "Banana", "Cherry", "Date", "Elderberry", "Fig", "Grape", "Honeydew melon", "Kiwi"];
    const choices = new Vocabulary(names.map((en) => ({ value: en, name: { en, ko: en } })));
    const fruit = { ...FIELDS.colour, choices };
    expect(read(fruit, "Bananna").message).toContain("The nearest are: Banana,");
    expect(read(fruit, "melon").message).toContain("The nearest are: Honeydew melon,");
  });
});
