import fc from "fast-check";
import { CellError, loadFunctions } from "../../scripts/built-functions";
import { DIST, GAMES } from "../../scripts/project";
import { readExamples } from "../../scripts/reference/examples";
import { TABLE_KINDS } from "../../scripts/reference/labels";

// Every function in functions.json is covered, without being listed here. Each run starts from the function's own
// example, so that one bad value gets past the other arguments' checks and into the calculation.

const [{ declared, call }, inKorean] = [loadFunctions(DIST), loadFunctions(DIST, "ko-KR")];
const examples = new Map(GAMES.flatMap((game) => [...readExamples(game, "en").examples]));
const RUNS = Number(process.env.FUZZ_RUNS ?? 50);

// prettier-ignore
const junk = fc.oneof(
  fc.constantFrom(0, -0, 1, -1, 2, 0.5, 1 - 1e-12, 0.999, 1e-7, 1e-200, 5e-324, 60, 999, 1000, 65535, 1e9, 1e15, -1e15, 1e16, 1e308, NaN, Infinity),
  fc.constantFrom("", " ", null, true, false, "constructor", "__proto__", "toString", "=1+1", "1e999", "50%", "never", "yes", "#", ",", "\ud800", "가", "x".repeat(1000), "9".repeat(1001)),
  fc.constantFrom(
    new CellError("#DIV/0!"), new CellError("#REF!"), { type: "Error", basicValue: "#SPILL!" }, { type: "Error", code: "#N/A" }, {},
    { type: "FormattedNumber", basicValue: 3 }, { type: "Entity", basicType: "Error", basicValue: "#VALUE!" }, { basicValue: {} },
  ),
  fc.double({ min: -2, max: 2, noNaN: true }),
  fc.integer({ min: -5, max: 300 }),
  fc.string({ unit: "grapheme", maxLength: 8 }),
);

const range = fc
  .tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 3 }))
  .chain(([rows, columns]) =>
    fc.array(fc.array(junk, { minLength: columns, maxLength: columns }), { minLength: rows, maxLength: rows }),
  );

const labelsByArgument = new Map(
  TABLE_KINDS.map(({ argument, fields }) => [argument, Object.values(fields).map(({ label }) => label.en)]),
);

/** Ways to spoil one argument: another value or range, one cell of it, or one more labelled line. */
function spoilings(name) {
  const labels = labelsByArgument.get(name) ?? [...labelsByArgument.values()].flat();
  return fc.oneof(
    junk.map((cell) => () => [[cell]]),
    range.map((cells) => () => cells),
    fc.tuple(junk, fc.nat(), fc.nat()).map(
      ([cell, down, across]) =>
        (cells) =>
          cells.map((row, r) =>
            row.map((own, c) => (r === down % cells.length && c === across % row.length ? cell : own)),
          ),
    ),
    fc.tuple(fc.constantFrom(...labels), junk).map(([label, cell]) => (cells) => {
      if (cells.length < 2 || cells[0].length < 2) return [[cell]];
      const isAcross = labels.includes(String(cells[0][1]).toLowerCase());
      return isAcross
        ? cells.map((row, r) => [...row, r ? cell : label])
        : [...cells, cells[0].map((_, c) => (c ? cell : label))];
    }),
  );
}

/** Each way in which a result breaks the promise, as text. */
function faultsOf(english, korean) {
  if (!english[0]?.length || english.some((row) => row.length !== english[0].length)) return ["not a rectangle"];
  return english.flatMap((row, r) =>
    Array.from(row).flatMap((cell, c) => {
      const other = korean[r]?.[c];
      if (!(cell instanceof CellError)) {
        const isShowable =
          Number.isFinite(cell) || typeof cell === "boolean" || (typeof cell === "string" && cell.length < 32_767);
        return isShowable && cell === other ? [] : `cell ${cell}, in Korean ${other}`;
      }
      // Other codes carry no message in Excel, and only ever pass through.
      if (cell.code === "#DIV/0!") return [];
      const isUseful = (message) =>
        message.length >= 15 && message.length <= 500 && !/undefined|\[object|no fault of your input/.test(message);
      const isOurs = ["#VALUE!", "#N/A"].includes(cell.code) && cell.code === other.code;
      return isOurs && isUseful(cell.message) && isUseful(other.message) && /[가-힣]{2}/.test(other.message)
        ? []
        : `${cell.code} ${cell.message} / ${other.message}`;
    }),
  );
}

test.each(declared.map((help) => [help.id, help]))(
  "%s answers or refuses clearly, whatever it is given",
  (id, { parameters }) => {
    const edit = fc
      .nat(parameters.length - 1)
      .chain((index) => fc.tuple(fc.constant(index), spoilings(parameters[index].name)));
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
        const args = parameters.map((_, index) => examples.get(id).args[index] ?? null);
        for (const [index, spoil] of edits)
          args[index] = spoil(Array.isArray(args[index]) ? args[index] : [[args[index]]]);
        const english = call(id, args);
        const hasMessage = english.flat().some((cell) => cell instanceof CellError);
        const faults = faultsOf(english, hasMessage ? inKorean.call(id, args) : english);
        if (faults.length > 0) throw new Error(`${faults[0]}\nfrom ${JSON.stringify(args).slice(0, 1500)}`);
      }),
      { numRuns: RUNS },
    );
    const example = call(id, examples.get(id).args);
    expect(example[0][0]).not.toBeInstanceOf(CellError);
    expect(inKorean.call(id, examples.get(id).args)).toEqual(
      example.map((row) => row.map((cell) => (cell instanceof CellError ? expect.any(CellError) : cell))),
    );
  },
);
