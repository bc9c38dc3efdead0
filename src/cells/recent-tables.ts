import type { Matrix } from "./cell";

const REMEMBERED = 4;
/** A larger range is not worth the memory that a copy of it would hold on to. */
const LARGEST = 400_000;

/** What the last few ranges were read as. Excel sends a fresh copy of a table with every call that uses it. */
export class RecentTables<T> {
  private readonly entries: { cells: Matrix["cells"]; table: T }[] = [];

  has(matrix: Matrix): boolean {
    return this.find(matrix) !== undefined;
  }

  get(matrix: Matrix, read: () => T): T {
    const known = this.find(matrix);
    if (known !== undefined) return known;
    const table = read();
    if (matrix.rows * matrix.columns <= LARGEST) {
      this.entries.unshift({ cells: matrix.cells.map((row) => [...row]), table });
      this.entries.splice(REMEMBERED);
    }
    return table;
  }

  private find({ cells }: Matrix): T | undefined {
    const isSame = (known: Matrix["cells"]): boolean =>
      known.length === cells.length && known.every((row, index) => isSameRow(row, cells[index] ?? []));
    return this.entries.find((entry) => isSame(entry.cells))?.table;
  }
}

function isSameRow(known: readonly unknown[], row: readonly unknown[]): boolean {
  return known.length === row.length && known.every((cell, index) => cell === row[index]);
}
