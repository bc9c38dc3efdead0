const { loadSource, readText } = require("../project");
const { literal } = require("./notation");

/** @type {typeof import("../../taskpane/finder/example-calls")} */
const { exampleArguments } = loadSource("taskpane/finder/example-calls.ts");
/** @type {typeof import("../../taskpane/workbook/areas")} */
const { addressOf } = loadSource("taskpane/workbook/areas.ts");

/**
 * @typedef {import("../../src/cells").Language} Language
 * @typedef {import("../../taskpane/finder/example-calls").ExampleFile} ExampleFile
 * @typedef {{ name: string, cells: import("../built-functions").Constant[][], corner: string, range: string }} PlacedTable
 * @typedef {{ formula: string, args: import("../built-functions").Argument[], readsTable: boolean }} Example
 */

/**
 * A game's input tables, laid down a sheet from A1 and a blank row apart, and its example of each function by id.
 * @type {(game: string, language: Language) => { tables: PlacedTable[], examples: Map<string, Example> }}
 */
function readExamples(game, language) {
  /** @type {ExampleFile} */
  const file = JSON.parse(readText(`src/${game}/examples.json`));
  let next = 0;
  const tables = Object.entries(file.tables).map(([name, { [language]: cells }]) => {
    const area = { row: next, column: 0, rows: cells.length, columns: cells[0]?.length ?? 1 };
    next += cells.length + 1;
    return { name, cells, corner: `A${area.row + 1}`, range: addressOf(area) };
  });
  const examples = new Map(
    Object.keys(file.calls).map((id) => {
      const given = exampleArguments(file, id, language);
      const texts = given.map(({ value, table }) => tables.find(({ name }) => name === table)?.range ?? literal(value));
      const readsTable = given.some(({ table }) => table);
      return [id, { formula: `=${id}(${texts.join(",")})`, args: given.map(({ value }) => value), readsTable }];
    }),
  );
  return { tables, examples };
}

module.exports = { readExamples };
