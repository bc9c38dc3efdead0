import { checkDeadline } from "../math/deadline";
import { type Cell, type Grid, isOmitted, type Matrix, matrixOf } from "./cell";
import { attempt, badInput, CellError } from "./errors";
import { argumentName, type Field, subjectOf, type ValuesOf } from "./fields";
import { checkResultSize, errorLimiter } from "./limits";
import { type Formula, type NumberFormat, plainResult, type Result } from "./result";
import type { Table } from "./table";
import { defaultValue, readValue } from "./values";

/** One argument of a spread, and how to turn its cells into values. */
interface Operand extends Matrix {
  name: string;
  read(cell: unknown): unknown;
}

type Calculation = (...values: unknown[]) => Cell;

/** Stands for a blank record. As an error, it stops its cell before the other arguments can be faulted. */
const NO_RECORD = badInput({ en: "", ko: "" });

/** A formula whose every argument takes a cell or a range. `calculate` gives one cell, and may throw for it alone. */
export function valueFormula<const Fields extends readonly Field[]>(
  fields: Fields,
  calculate: (...values: ValuesOf<Fields>) => Cell,
  format?: NumberFormat,
): Formula {
  return (...args) => plainResult(spread(operandsOf(fields, args), calculate as unknown as Calculation), format);
}

/** One value for each record. The table acts as an array lying as its records lie, and `args` spread against it. */
export function perRecord<T, const Fields extends readonly Field[]>(
  { slots, recordsLie, argument }: Table<T>,
  fields: Fields,
  args: { readonly [K in keyof Fields]: unknown },
  calculate: (record: T, ...values: ValuesOf<Fields>) => Cell,
  { format }: { format?: NumberFormat } = {},
): Result {
  const cells = recordsLie === "across" ? [slots] : slots.map((slot) => [slot]);
  const records = { ...matrixOf(cells, argument), name: argument, read: (slot: unknown) => slot ?? NO_RECORD };
  return plainResult(spread([records, ...operandsOf(fields, args)], calculate as unknown as Calculation), format);
}

function operandsOf(fields: readonly Field[], args: readonly unknown[]): Operand[] {
  return fields.map((field, index) => {
    const [name, argument] = [argumentName(field), args[index]];
    const subject = subjectOf(field, name);
    const read = (cell: unknown): unknown =>
      isOmitted(argument) ? defaultValue(field, subject) : readValue(field, cell, subject);
    return { ...matrixOf(argument, name), name, read };
  });
}

function spread(operands: Operand[], calculate: Calculation): Grid {
  const [rows, columns] = [commonSize(operands, "rows"), commonSize(operands, "columns")];
  checkResultSize(rows, columns);
  const limited = errorLimiter();
  const readers = operands.map(readerOf);
  const values = new Array<unknown>(readers.length);
  function cellAt(row: number, column: number): Cell {
    checkDeadline();
    for (let index = 0; index < readers.length; index++) {
      const value = (values[index] = readers[index]!(row, column));
      if (value instanceof CellError) return value === NO_RECORD ? "" : limited(value);
    }
    return limited(attempt(() => calculate(...values)));
  }
  const line = new Array<Cell>(columns).fill("");
  return Array.from({ length: rows }, (_, row) => line.map((_, column) => cellAt(row, column)));
}

/** Gives an operand's value at each place in the result, row by row. */
function readerOf({ cells, rows, columns, read }: Operand): (row: number, column: number) => unknown {
  // A cell like the one above it is not read again: that is every cell of a row that stretches down, and the million
  // blanks of a whole-column reference.
  const [above, values]: [unknown[], unknown[]] = [new Array(columns).fill(NaN), []];
  return (row, column) => {
    const across = columns > 1 ? column : 0;
    const cell = cells[rows > 1 ? row : 0]![across];
    if (cell !== above[across]) values[across] = read(cell);
    above[across] = cell;
    return values[across];
  };
}

function commonSize(operands: Operand[], direction: "rows" | "columns"): number {
  const first = operands.find((operand) => operand[direction] > 1);
  if (!first) return 1;
  const other = operands.find((operand) => operand[direction] > 1 && operand[direction] !== first[direction]);
  if (!other) return first[direction];
  const korean = direction === "rows" ? "행" : "열";
  throw badInput({
    en: `${first.name} has ${first[direction]} ${direction} but ${other.name} has ${other[direction]}. Make them the same size, or one of them a single cell; a column against a row gives a grid.`,
    ko: `${first.name}은(는) ${first[direction]}${korean}, ${other.name}은(는) ${other[direction]}${korean}입니다. 크기를 맞추거나 한쪽을 셀 하나로 지정하세요. 열과 행을 함께 주면 격자가 나옵니다.`,
  });
}
