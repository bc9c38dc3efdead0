import { checkDeadline } from "../math/deadline";
import { type Cell, isBlank, isOmitted, type Matrix, matrixOf } from "./cell";
import { attempt, badInput, CellError, orThrow } from "./errors";
import { argumentName, type Field, subjectOf, type ValueOf, type ValuesOf } from "./fields";
import { checkResultSize, errorLimiter } from "./limits";
import { type Formula, type NumberFormat, plainResult, type Result } from "./result";
import type { Table } from "./table";
import { defaultValue, readValue } from "./values";
import type { Wording } from "./wording";

/** An argument's cells, and how to turn one into a value. */
interface Operand<T = unknown> extends Matrix {
  subject: Wording;
  read(cell: unknown): T | CellError;
}

/** Stands for a blank record. As an error, it stops its cell before the other arguments can be faulted. */
const NO_RECORD = badInput({ en: "", ko: "" });

function operandOf<F extends Field>(field: F, argument: unknown): Operand<ValueOf<F>> {
  const subject = subjectOf(field, argumentName(field));
  const read = (cell: unknown): ValueOf<F> | CellError =>
    isOmitted(argument) ? defaultValue(field, subject) : readValue(field, cell, subject);
  return { ...matrixOf(argument, subject.en), subject, read };
}

/** An argument that must be one value, as most of a report's are. */
export function single<F extends Field>(field: F, argument: unknown): ValueOf<F> {
  const { cells, rows, columns, subject, read } = operandOf(field, argument);
  if (rows * columns === 1) return orThrow(read(cells[0]?.[0]));
  throw badInput({
    en: `${subject.en} is a range of ${rows} × ${columns} cells, but this function takes one value there. Give a single cell.`,
    ko: `${subject.ko}에 ${rows} × ${columns} 범위가 들어왔지만, 이 함수는 값 하나만 받습니다. 셀 하나를 지정하세요.`,
  });
}

/** An argument that is a row or a column. A bad cell keeps its place, as its error. */
export function sequence<F extends Field>(field: F, argument: unknown): (ValueOf<F> | CellError)[] {
  const operand = operandOf(field, argument);
  const { rows, columns, subject } = operand;
  if (rows === 1 || columns === 1) return spread([operand], (value: Cell) => value).flat() as ValueOf<F>[];
  throw badInput({
    en: `${subject.en} is a range of ${rows} × ${columns} cells. Give one row or one column.`,
    ko: `${subject.ko}에 ${rows} × ${columns} 범위가 들어왔습니다. 한 행이나 한 열을 지정하세요.`,
  });
}

/** The values in a range of any shape, row by row, without its blanks. Throws at the first bad one. */
export function filledValues<F extends Field>(field: F, argument: unknown): ValueOf<F>[] {
  const { cells, read } = operandOf(field, argument);
  return cells.flatMap((row) => {
    checkDeadline();
    return row.filter((cell) => !isBlank(cell)).map((cell) => orThrow(read(cell)));
  });
}

/** Whether an optional table is omitted, or is one blank cell. */
export function isAbsent(argument: unknown, name: string): boolean {
  const { cells, rows, columns } = matrixOf(argument, name);
  return rows * columns === 1 && isBlank(cells[0]?.[0]);
}

/** A formula whose every argument takes a cell or a range. `calculate` gives one cell, and may throw for it alone. */
export function valueFormula<const Fields extends readonly Field[]>(
  fields: Fields,
  calculate: (...values: ValuesOf<Fields>) => Cell,
  format?: NumberFormat,
): Formula {
  return (...args) => plainResult(spread(operandsOf(fields, args), calculate), format);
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
  const subject = { en: argument, ko: argument };
  const records = { ...matrixOf(cells, argument), subject, read: (slot: unknown) => slot ?? NO_RECORD };
  return plainResult(spread([records, ...operandsOf(fields, args)], calculate), format);
}

function operandsOf(fields: readonly Field[], args: readonly unknown[]): Operand[] {
  return fields.map((field, index) => operandOf(field, args[index]));
}

function spread(operands: Operand[], calculate: (...values: never) => Cell): Cell[][] {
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
    return limited(attempt(() => calculate(...(values as never))));
  }
  const line = new Array<Cell>(columns).fill("");
  return Array.from({ length: rows }, (_, row) => line.map((_, column) => cellAt(row, column)));
}

/** Gives an operand's value at each place in the result, row by row. */
function readerOf({ cells, rows, columns, read }: Operand): (row: number, column: number) => unknown {
  // A cell like the one above it is not read again: that is every cell of a row that stretches down.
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
  const [one, two, korean] = [first.subject.en, other.subject.en, direction === "rows" ? "행" : "열"];
  throw badInput({
    en: `${one} has ${first[direction]} ${direction} but ${two} has ${other[direction]}. Make them the same size, or one of them a single cell; a column against a row gives a grid.`,
    ko: `${one}은(는) ${first[direction]}${korean}, ${two}은(는) ${other[direction]}${korean}입니다. 크기를 맞추거나 한쪽을 셀 하나로 지정하세요. 열과 행을 함께 주면 격자가 나옵니다.`,
  });
}
