/** @type {<T>(length: number, make: (index: number) => T) => T[]} */
export const listOf = (length, make) => Array.from({ length }, (_, index) => make(index));

/** @type {(rows: number, columns: number, make: (row: number, column: number) => unknown) => unknown[][]} */
export const gridOf = (rows, columns, make) => listOf(rows, (row) => listOf(columns, (column) => make(row, column)));

/**
 * A worst call that is one call of one function.
 * @type {(name: string, what: string, args: () => unknown[]) => import("./kinds.mjs").WorstCall}
 */
export const worst = (name, what, args) => ({
  name: `${name}, ${what}`,
  input: args,
  run: (call, input) => call(name, ...input),
});
