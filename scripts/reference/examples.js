const { readText } = require("../project");
const { literal } = require("./notation");

/**
 * @typedef {import("../built-functions").Argument} Argument
 * @typedef {import("../built-functions").Constant} Constant
 * @typedef {"en" | "ko"} Language
 * @typedef {Argument | Record<Language, Argument> | { table: string }} ExampleArgument
 * @typedef {object} ExampleFile what src/<game>/examples.json holds
 * @property {Record<string, Record<Language, Constant[][]>>} [tables]
 * @property {Record<string, ExampleArgument[]>} calls
 * @typedef {{ name: string, cells: Constant[][], corner: string, range: string }} PlacedTable
 * @typedef {{ formula: string, args: Argument[], readsTable: boolean }} Example
 */

/** @type {(count: number) => string} */
const columnName = (count) =>
  count === 0 ? "" : columnName(Math.floor((count - 1) / 26)) + String.fromCharCode(65 + ((count - 1) % 26));

/**
 * Lays the tables down a sheet from A1, a blank row apart.
 * @param {ExampleFile} file
 * @param {Language} language
 * @returns {PlacedTable[]}
 */
function placeTables({ tables = {} }, language) {
  let top = 1;
  return Object.entries(tables).map(([name, { [language]: cells }]) => {
    const corner = `A${top}`;
    const range = `${corner}:${columnName(cells[0]?.length ?? 1)}${top + cells.length - 1}`;
    top += cells.length + 1;
    return { name, cells, corner, range };
  });
}

/**
 * A game's input tables, and its example of each function by id.
 * @param {string} game
 * @param {Language} language
 * @returns {{ tables: PlacedTable[], examples: Map<string, Example> }}
 */
function readExamples(game, language) {
  /** @type {ExampleFile} */
  const file = JSON.parse(readText(`src/${game}/examples.json`));
  const tables = placeTables(file, language);

  /** @type {(arg: ExampleArgument) => { text: string, value: Argument, isTable?: boolean }} */
  function resolve(arg) {
    if (arg === null || typeof arg !== "object" || Array.isArray(arg)) return { text: literal(arg), value: arg };
    if (!("table" in arg)) return resolve(arg[language]);
    const table = tables.find(({ name }) => name === arg.table);
    if (!table) throw new Error(`src/${game}/examples.json has no table named ${arg.table}.`);
    return { text: table.range, value: table.cells, isTable: true };
  }

  const examples = new Map(
    Object.entries(file.calls).map(([id, call]) => {
      const resolved = call.map(resolve);
      const formula = `=${id}(${resolved.map(({ text }) => text).join(",")})`;
      const readsTable = resolved.some(({ isTable }) => isTable);
      return [id, { formula, args: resolved.map(({ value }) => value), readsTable }];
    }),
  );
  return { tables, examples };
}

module.exports = { readExamples };
