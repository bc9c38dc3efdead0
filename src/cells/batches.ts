import type { Grid } from "./cell";
import { attempt, CellError } from "./errors";

/** An argument whose value differs from cell to cell, as the inner loops want it. */
export interface Cursor {
  /** Its place among the arguments. */
  index: number;
  cells: readonly (readonly unknown[])[];
  read(cell: unknown): unknown;
  /** A number strictly between these is its own value, which saves reading most cells. */
  above: number;
  below: number;
  /** 0 in a direction in which it stretches, else 1. */
  rowStep: number;
  columnStep: number;
}

type Batched<Values> = { [K in keyof Values]: Values[K] extends number ? Float64Array : Values[K] };

/**
 * A formula's calculation, in a loop that fills `results`. Each number argument comes as a column of that length.
 * A loop of the formula's own lets the engine inline the calculation, where the shared one must box every number.
 */
export type BatchLoop<Values extends readonly unknown[]> = (results: Float64Array, ...values: Batched<Values>) => void;

/** Below the least, setting up costs more than it saves. Up to the most, the columns stay in the processor's cache. */
const BATCH_ROWS = { least: 100, most: 4_096 };

/**
 * Fills a one-column grid with finite numbers, a batch at a time, and says whether that was all of it. A batch with any
 * text or fault is left to be done cell by cell. `values` has the arguments that are the same throughout.
 */
export function fillBatches(grid: Grid, varying: Cursor[], values: unknown[], loop: BatchLoop<never[]>): boolean {
  if (grid.length < BATCH_ROWS.least) return false;
  const size = Math.min(grid.length, BATCH_ROWS.most);
  const columnOf = (value: number): Float64Array => new Float64Array(size).fill(value);
  const batch = values.map((value) => (typeof value === "number" ? columnOf(value) : value));
  const sources = varying.map((cursor) => ({ cursor, numbers: (batch[cursor.index] = columnOf(0)) }));
  const results = columnOf(0);
  let isFull = true;
  for (let start = 0; start < grid.length; start += size) {
    // The last batch overlaps the one before, so that all are of one length.
    const top = Math.min(start, grid.length - size);
    const isFilled =
      sources.every(({ cursor, numbers }) => readNumbers(cursor, top, numbers)) &&
      !(attempt(() => loop(results, ...(batch as never[]))) instanceof CellError) &&
      writeNumbers(results, top, grid);
    isFull &&= isFilled;
  }
  return isFull;
}

/** Stops at a result that no cell can show. */
function writeNumbers(results: Float64Array, top: number, grid: Grid): boolean {
  for (let row = 0; row < results.length; row++) {
    // Adding 0 turns -0 into 0.
    const result = results[row]! + 0;
    if (!Number.isFinite(result)) return false;
    grid[top + row] = [result];
  }
  return true;
}

/** Whether the cells from `top` down were all numbers. Text is left unread, since it is too slow to read twice. */
function readNumbers({ cells, read, above, below, rowStep }: Cursor, top: number, numbers: Float64Array): boolean {
  for (let row = 0; row < numbers.length; row++) {
    // Not [], for the reason given in spread.ts.
    const cell = cells[(top + row) * rowStep]!.at(0);
    if (typeof cell === "number" && cell > above && cell < below) {
      numbers[row] = cell;
      continue;
    }
    const value = typeof cell === "string" && cell !== "" ? undefined : read(cell);
    if (typeof value !== "number") return false;
    numbers[row] = value;
  }
  return true;
}
