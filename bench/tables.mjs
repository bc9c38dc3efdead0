// The shared layer (src/cells) at its limits, through whichever function calculates least.
import { gridOf, listOf, worst } from "./runner/inputs.mjs";

const ENEMY = "Peasants";
const EXCEL_ROWS = 1_048_576;

/** @type {(count: number, random?: () => number) => unknown[][]} */
const soldiersDown = (count, random = Math.random) => [
  ["name", "attack", "defense", "shield", "piercing", "cost"],
  ...listOf(count, (index) => [`Unit ${index}`, 5 * random(), "2", "large", "yes", "1,200"]),
];

/**
 * Records across, with 497 list rows. 10,000 of them are 4,990,499 cells.
 * @type {(records: number, bonus: (row: number, column: number) => unknown) => unknown[][]}
 */
const longLists = (records, bonus) =>
  gridOf(499, records + 1, (row, column) =>
    column > 0 ? bonus(row, column) : (["attack", "defense"][row] ?? "attack bonus"),
  );

/** @type {(make: (index: number) => unknown) => unknown[][]} */
const million = (make) => listOf(1_000_000, (index) => [make(index)]);

/** @type {(table: unknown[][], blank: unknown) => unknown[][]} */
const wholeColumns = (table, blank) => gridOf(EXCEL_ROWS, 4, (row, column) => table[row]?.[column] ?? blank);

export const scalings = [
  {
    name: "numbers typed as text",
    size: 5_000,
    input: (size, random) => listOf(size, () => [`${(100 * random()).toFixed(6)}%`]),
    run: (call, chances) => call("MTW.CYCLES", chances),
  },
  {
    name: "junk text",
    size: 2_000,
    input: (size, random) => listOf(size, () => [`junk ${random()}`]),
    run: (call, chances) => call("MTW.CYCLES", chances),
  },
  {
    name: "records in a table",
    size: 1_000,
    input: soldiersDown,
    run: (call, soldiers) => call("MTW.MATCHUP", soldiers, ENEMY, "ctk"),
  },
  {
    name: "blank rows after a table",
    size: 50_000,
    input: (size, random) => [...soldiersDown(3, random), ...gridOf(size, 6, () => "")],
    run: (call, soldiers) => call("MTW.MATCHUP", soldiers, ENEMY, "ctk"),
  },
];

export const worstCalls = [
  worst("ELS.DAMAGE", "5,000,000 numbers typed as text", () =>
    listOf(5, () => gridOf(1_000, 1_000, (row, column) => `12,${1e6 + 1_000 * row + column} %`)),
  ),
  worst("MTW.CYCLES", "1,000,000 different junk texts", () => [million((index) => `junk ${index}`)]),
  worst("MTW.CYCLES", "one 1,000-character text 1,000,000 times", () => {
    const text = "1 ".repeat(500);
    return [million(() => text)];
  }),
  worst("MTW.DUEL", "10,000 records with 497 list rows", () => [longLists(10_000, Math.random), ENEMY]),
  worst("MTW.DUEL", "two tables of nearly 1,000,000 numbers typed as text", () => [
    longLists(2_000, (row, column) => `${row},${column}5`),
    gridOf(60_000, 16, (row, column) =>
      column > 0 ? `${row},${column}5` : (["attack", "defense"][row] ?? "attack bonus"),
    ),
  ]),
  worst("MTW.DUEL", "2,000 records with 497 list rows of junk", () => [
    longLists(2_000, (row, column) => `junk ${row} ${column}`),
    ENEMY,
  ]),
  worst("MTW.DUEL", "two tables in whole columns", () => [
    wholeColumns(soldiersDown(3), ""),
    wholeColumns(soldiersDown(3), 0),
  ]),
  worst("MTW.DUEL", "whole blank columns", () => [wholeColumns([], null), ENEMY]),
  worst("MTW.DUEL", "one record with 100,000 list rows, each labelled differently", () => [
    listOf(100_000, (row) => [["attack", "defense"][row] ?? `attack bonus (ring ${row})`, 1e-6]),
    ENEMY,
  ]),
  worst("MTW.DUEL", "5,000,000 cells of words that are no table", () => [
    gridOf(1_000_000, 5, (row, column) => `word ${5 * row + column}`),
    ENEMY,
  ]),
  worst("MTW.DUEL", "a table with 1,000,000 lines of notes", () => [
    gridOf(1_000_000, 5, (row, column) => (column > 0 ? column : (["attack", "defense"][row] ?? `# ${row}`))),
    ENEMY,
  ]),
];

const SHARED_TABLE = soldiersDown(1_000);

export const deadlines = [
  {
    name: "a table of 1,000 records that an earlier call has read",
    milliseconds: 10,
    // Excel sends a fresh copy with every call.
    input: () => SHARED_TABLE.map((row) => [...row]),
    run: (call, table) => call("MTW.MATCHUP", table, ENEMY, "ctk"),
  },
];
