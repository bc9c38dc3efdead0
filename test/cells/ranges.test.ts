import fc from "fast-check";
import {
  badInput,
  noAnswer,
  perRecord,
  pickColumns,
  plainResult,
  ratio,
  report,
  sequence,
  single,
  sortedBy,
  valueFormula,
} from "../../src/cells";
import { errorCell, run, value } from "../support/formulas";
import { FIELDS, HEROES } from "./sample";

// Expected values are worked by hand from the small formulas here.

const number = (en) => ({ kind: "number", label: { en, ko: en } });
const MINUS = valueFormula([number("left"), { ...number("right"), default: 10 }], (left, right) => left - right);
const column = (...cells) => cells.map((cell) => [cell]);

describe("a value function", () => {
  test("gives an omitted argument its default, and a blank cell 0", () => {
    expect(value(MINUS, 3, null)).toBe(-7);
    for (const blank of [0, "", null]) expect(value(MINUS, 3, [[blank]])).toBe(3);
  });

  test("crosses a column with a row", () => {
    const cells = fc.array(fc.integer(), { minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(cells, cells, (down, across) => {
        expect(run(MINUS, [column(...down), [across]])).toEqual(
          down.map((left) => across.map((right) => left - right)),
        );
      }),
    );
  });

  test("lets no infinity or -0 out", () => {
    const over = valueFormula([number("top"), number("bottom")], (top, bottom) => top / bottom);
    const bottoms = Array(200).fill(-4);
    expect(run(over, [0, column(...bottoms)])).toEqual(Array(200).fill([0]));
    expect(run(over, [2, column(...bottoms, 0, 8)])).toEqual([
      ...Array(200).fill([-0.5]),
      [errorCell("#VALUE!", "too large")],
      [0.25],
    ]);
  });

  test("refuses other shapes, naming both arguments", () => {
    expect(value(MINUS, column(1, 2), column(1, 2, 3))).toEqual(errorCell("#VALUE!", "left has 2 rows", "right has 3"));
  });

  test("lets a bad element, or a refusal, spoil its own cell only", () => {
    expect(run(MINUS, [column(5, "lots", { code: "#DIV/0!" }), 1])).toEqual(
      column(4, errorCell("#VALUE!", "left", "lots"), errorCell("#DIV/0!")),
    );
    const ROOT = valueFormula([number("x")], (x) => {
      if (x < 0) throw noAnswer({ en: "No root.", ko: "근이 없습니다." });
      return Math.sqrt(x);
    });
    expect(run(ROOT, [[[4, -1]]], "ko")).toEqual([[2, { error: "#N/A", message: "근이 없습니다." }]]);
  });

  test("checks its limits before any work", () => {
    const calculate = jest.fn(() => 1);
    const formula = valueFormula([number("left"), number("right")], calculate);
    const row = new Array(1000).fill(1);
    expect(value(formula, column(...row, 1), [row])).toEqual(errorCell("#VALUE!", "1,001,000", "1,000,000"));
    expect(value(formula, new Array(5001).fill(row), 1)).toEqual(errorCell("#VALUE!", "left", "5,000,000"));
    expect(calculate).not.toHaveBeenCalled();
  });

  test("words the first 10,000 errors, and says of the rest where to start", () => {
    const junk = Array.from({ length: 10_001 }, (_, row) => [`junk ${row}`]);
    expect(run(MINUS, [[...junk, [{ code: "#N/A" }], [3]], 1]).slice(-4)).toEqual(
      column(errorCell("#VALUE!", "junk 9999"), errorCell("#VALUE!", "before it"), errorCell("#N/A", "before it"), 2),
    );
  });

  test("offers names for the first 100 unknown ones only", () => {
    const unknown = Array.from({ length: 101 }, (_, index) => `mauve ${index}`);
    const [messages] = run(valueFormula([FIELDS.colour], String), [[unknown]]);
    expect(messages.filter(({ message }) => message.includes("dark colour"))).toHaveLength(100);
    expect(messages[100]).toEqual(errorCell("#VALUE!", "mauve 100"));
  });
});

describe("a per-record function", () => {
  const TIMES = (heroes, factor) =>
    perRecord(HEROES.read(heroes), [number("factor")], [factor], (hero, by) => hero.power * by);

  test("lies as its records lie, keeping the place of a blank or bad one", () => {
    const table = [
      ["name", "A", "", "C", ""],
      ["power", 2, 0, -1, 0],
    ];
    const bad = errorCell("#VALUE!", "C: power is -1");
    expect(run(TIMES, [table, column(1, 10)])).toEqual([
      [2, "", bad],
      [20, "", bad],
    ]);
    expect(run(TIMES, [table, [[1, "junk", 1]]])).toEqual([[2, "", bad]]);
    expect(
      run(TIMES, [
        [
          ["name", "power"],
          ["A", 2],
          ["B", 3],
        ],
        [[1, 10]],
      ]),
    ).toEqual([
      [2, 20],
      [3, 30],
    ]);
  });
});

describe("a report", () => {
  test("takes single values and lines, and refuses other shapes", () => {
    expect(single(FIELDS.level, null)).toBe(90);
    expect(sequence(FIELDS.level, column(1, "2"))).toEqual([1, 2]);
    expect(value(() => single(FIELDS.level, [[1, 2]]))).toEqual(errorCell("#VALUE!", "level", "single cell"));
    expect(
      value(() =>
        sequence(FIELDS.level, [
          [1, 2],
          [3, 4],
        ]),
      ),
    ).toEqual(errorCell("#VALUE!", "level", "one row or one column"));
  });

  test("picks columns by key, in their own order", () => {
    const columns = ["a", "b", "c"].map((key) => ({ key, header: key }));
    expect(pickColumns(columns, ["c", false, "a"])).toEqual([columns[0], columns[2]]);
  });

  test("words its headers in its own language, whatever the reader's", () => {
    expect(
      run(
        () =>
          report(
            "ko",
            [
              { key: "name", header: FIELDS.name.label },
              { key: "figures", header: "A", of: ({ figures }) => figures[0] },
            ],
            [{ name: "x", figures: [1] }],
          ),
        [],
        "en",
      ),
    ).toEqual([
      ["이름", "A"],
      ["x", 1],
    ]);
  });

  test("sorts a ratio over 0 last, and keeps ties in order", () => {
    const offers = [
      ["none", 1, 0],
      ["first", 0.3, 0.1],
      ["second", 3, 1],
      ["cheap", 1, 1],
    ];
    const sorted = sortedBy(offers, ([, cost, gain]) => ratio(cost, gain, FIELDS.power.label));
    expect(sorted.map(([name]) => name)).toEqual(["cheap", "first", "second", "none"]);
  });
});

describe("whatever a formula does", () => {
  test("no cell holds NaN, Infinity, undefined or -0", () => {
    const extreme = errorCell("#VALUE!", "too large or too small");
    expect(run(() => plainResult([[NaN, -Infinity, undefined, -0]]), [])).toEqual([
      [extreme, extreme, errorCell("#VALUE!", "report"), 0],
    ]);
  });

  test("a crash becomes a message, and a message fits in 500 characters", () => {
    expect(value(() => null.cells)).toEqual(errorCell("#VALUE!", "no fault of your input"));
    expect(value(() => plainResult([[badInput({ en: "x".repeat(600), ko: "" })]])).message).toHaveLength(500);
  });
});
