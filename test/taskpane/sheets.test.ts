import { exampleLayout, insertAtSelection } from "../../taskpane/finder/examples";
import { withChanges } from "../../taskpane/state/inputs";
import { addressOf } from "../../taskpane/workbook/areas";
import { layOutSheets } from "../../taskpane/workbook/layout";
import { ELSWORD, ROLLERCOASTER } from "./games";
import { cellsOf, formOf, sheetOf } from "./support";

/** A workbook that records what it is asked to write. */
function recorder({ isFree = true } = {}) {
  return {
    selection: async () => ({ sheetId: "s", row: 2, column: 1, rows: 1, columns: 1 }),
    isFree: jest.fn(async () => isFree),
    write: jest.fn(),
  };
}

const exampleAt = (name) => exampleLayout(ELSWORD, name, "en");

test("addresses count columns in letters", () => {
  expect(addressOf({ row: 0, column: 25, rows: 3, columns: 2 })).toBe("Z1:AA3");
  expect(addressOf({ row: 9, column: 16383, rows: 1, columns: 1 })).toBe("XFD10");
  const options = { sheetName: "It's mine", isAbsolute: true };
  expect(addressOf({ row: 0, column: 0, rows: 1, columns: 2 }, options)).toBe("'It''s mine'!$A$1:$B$1");
});

test("sheets take the first number at which all their names are free, whatever the case", () => {
  const namesBeside = (taken) =>
    layOutSheets(ELSWORD, formOf(ELSWORD.example("en")), taken).sheets.map(({ name }) => name);
  const [first, second] = namesBeside([]);
  expect(namesBeside([second.toUpperCase(), `${first} 2`]).slice(0, 2)).toEqual([
    `${first} 3`,
    second.replace(first, `${first} 3`),
  ]);
});

test("a blank setting is written as its default", () => {
  const { inputs, sheets } = sheetOf(ROLLERCOASTER, { ...ROLLERCOASTER.example("en"), settings: { target: "900" } });
  const { sheet, area } = inputs.find(({ key }) => key === "months");
  const cell = cellsOf(sheets[sheet].blocks).find(({ row, column }) => row === area.row && column === area.column);
  expect(cell.value).toBe(8);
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
