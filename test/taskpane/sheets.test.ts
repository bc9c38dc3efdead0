import { readFileSync } from "node:fs";
import { DIST } from "../../scripts/project";
import { SERVICE } from "../../taskpane/shell/worker/service";
import { exampleSections } from "../../taskpane/finder/examples";
import { withChanges } from "../../taskpane/state/inputs";
import { addressOf } from "../../taskpane/workbook/addresses";
import { calculate } from "../../taskpane/workbook/calculate";
import { createSheet, insertAtSelection } from "../../taskpane/workbook/place";
import { ELSWORD, GAMES, ROLLERCOASTER } from "./games";
import { cellsOf, sheetOf } from "./support";

/** A workbook that records what it is asked to write. */
function recorder({ names = [], isFree = true } = {}) {
  return {
    selection: async () => ({ sheetId: "s", row: 2, column: 1, rows: 1, columns: 1 }),
    sheetNames: async () => names,
    isFree: jest.fn(async () => isFree),
    write: jest.fn(),
    addSheet: jest.fn(),
  };
}

const exampleAt = (name) => (corner) =>
  SERVICE.example({ game: "elsword", inputs: ELSWORD.example("en"), language: "en" }, name, corner);

test("addresses count columns in letters", () => {
  expect(addressOf({ row: 0, column: 25, rows: 3, columns: 2 })).toBe("Z1:AA3");
  expect(addressOf({ row: 9, column: 16383, rows: 1, columns: 1 })).toBe("XFD10");
});

describe.each(GAMES.flatMap((game) => ["en", "ko"].map((language) => [game.id, language, game])))(
  "the sheet for %s in %s",
  (_, language, game) => {
    test("is whole, and gives every cell, spill and chart a place of its own", async () => {
      const { blocks, charts, leftOut } = sheetOf(game, game.example(language), language);
      expect(leftOut).toEqual([]);
      expect(charts.length).toBeGreaterThan(0);
      const covered = charts.map(({ place }) => ({
        ...place,
        cells: new Array(place.rows).fill(new Array(place.columns).fill({})),
      }));
      const places = cellsOf([...blocks, ...covered]).map(({ row, column }) => `${row},${column}`);
      expect(new Set(places).size).toBe(places.length);
    });
  },
);

test("a sheet takes the first free name, whatever the case", async () => {
  const { name } = await createSheet(recorder({ names: ["sheet", "SHEET 2"] }), "Sheet", sheetOf(ELSWORD));
  expect(name).toBe("Sheet 3");
});

test("names are written as values, and never into a formula", async () => {
  const inputs = withChanges(withChanges(ROLLERCOASTER.example("en"), "rides", 0, { name: "=1+1" }), "parks", 0, {
    name: "3-4",
  });
  const cells = cellsOf(sheetOf(ROLLERCOASTER, inputs).blocks);
  expect(cells.map(({ value }) => value)).toEqual(expect.arrayContaining(["=1+1", "3-4"]));
  expect(cells.filter(({ formula = "" }) => /1\+1|3-4/.test(formula))).toEqual([]);
  expect(cells.find(({ value }) => value === "broken").choices).toEqual([
    "open",
    "closed",
    "testing",
    "broken",
    "crashed",
  ]);
});

test("a sheet keeps a long name whole", async () => {
  const name = "Rune Slayer with the full Elrianode set";
  const { blocks } = sheetOf(ELSWORD, withChanges(ELSWORD.example("en"), "builds", "all", { name }));
  expect(cellsOf(blocks).filter(({ value }) => value === name)).toHaveLength(2);
});

describe("an example", () => {
  const { functions } = JSON.parse(readFileSync(`${DIST}/functions.json`, "utf8"));

  test.each(functions.map(({ name }) => name))("of %s has an answer in both languages", async (name) => {
    const game = GAMES.find(({ prefix }) => name.startsWith(prefix));
    for (const language of ["en", "ko"]) {
      const [{ results }] = calculate(exampleSections(game, name, language), language);
      expect(results[0].cells.flat().filter((cell) => typeof cell === "object")).toEqual([]);
    }
  });

  test("goes to the selection, with its table below the spill", async () => {
    const workbook = recorder();
    await insertAtSelection(workbook, exampleAt("ELS.CROSSOVER"));
    const cells = cellsOf(workbook.write.mock.calls[0][1]);
    expect(cells[0]).toMatchObject({
      row: 2,
      column: 1,
      formula: expect.stringMatching(/^=ELS\.CROSSOVER\(B5:[A-Z]\d+/),
    });
    expect(cells[1]).toMatchObject({ row: 4, column: 1, value: "Name" });
    expect(workbook.isFree.mock.calls[0][0]).toMatchObject({
      row: 2,
      column: 1,
      rows: cells.at(-1).row - 1,
      columns: cells.at(-1).column,
    });
  });

  test("is not written over anything", async () => {
    const workbook = recorder({ isFree: false });
    const refusal = await insertAtSelection(workbook, exampleAt("ELS.MAXPROB")).catch((thrown) => thrown);
    expect(refusal.text.en).toContain("B3");
    expect(workbook.write).not.toHaveBeenCalled();
  });
});
