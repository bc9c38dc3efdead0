import { evaluate } from "../../src/cells";

/** A formula's grid as a cell would show it. An error is `{ error, message }`. */
export function run(formula, args, language = "en") {
  return evaluate(formula, args, language, (error, message) => ({ error, message }));
}

/** The only cell of a formula's result. */
export function value(formula, ...args) {
  const grid = run(formula, args);
  expect([grid.length, grid[0].length]).toEqual([1, 1]);
  return grid[0][0];
}

/** A report as one object for each row, keyed by header. */
export function rowsOf(formula, ...args) {
  const [headers, ...rows] = run(formula, args);
  if (headers[0]?.error) throw new Error(headers[0].message);
  return rows.map((row) => Object.fromEntries(headers.map((header, column) => [header, row[column]])));
}

/** Matches an error cell whose message holds every one of `words`. */
export function errorCell(error, ...words) {
  const holdsAll = words.map((word) => `(?=.*${word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")})`).join("");
  return { error, message: expect.stringMatching(new RegExp(`^${holdsAll}`, "s")) };
}

export function transpose(table) {
  return table[0].map((_, column) => table.map((row) => row[column]));
}
