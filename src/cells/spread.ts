import { type Cell, checkTextCells, type Grid, isOmitted, type Matrix, matrixOf } from "./cell";
import { asCellError, badInput, CellError } from "./errors";
import { argumentName, type Field, isNumberField, subjectOf, type ValuesOf } from "./fields";
import { checkLimit, checkResultSize, LIMITS } from "./limits";
import { type Formula, type NumberFormat, plainResult, type Result } from "./result";
import type { Table } from "./table";
import { defaultValue, readValue } from "./values";

/** One argument of a spread, and how to turn its cells into values. */
interface Operand extends Matrix {
  name: string;
  read(cell: unknown): unknown;
  /** A number strictly between these is its own value, which saves reading most cells. */
  above: number;
  below: number;
}

/** An operand that differs from cell to cell, with its place among the arguments. */
type Varying = Omit<Operand, "name"> & { index: number };

type Calculation = (...values: never[]) => Cell;

const REMEMBERED_TEXTS = 1_000;

const AS_THEY_ARE = { read: (cell: unknown): unknown => cell, above: -Infinity, below: Infinity };

/** Stands for a blank record, which stops its cell's calculation as an error does. */
const GAP = badInput({ en: "", ko: "" });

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
  table: Table<T>,
  fields: Fields,
  args: { readonly [K in keyof Fields]: unknown },
  calculate: (record: T, ...values: ValuesOf<Fields>) => Cell,
  { format, maxResults }: { format?: NumberFormat; maxResults?: number } = {},
): Result {
  const slots = table.slots.map((slot) => slot ?? GAP);
  const cells = table.recordsLie === "across" ? [slots] : slots.map((slot) => [slot]);
  const records = { ...matrixOf(cells, table.argument), name: table.argument, ...AS_THEY_ARE };
  const grid = spread([records, ...operandsOf(fields, args)], calculate as unknown as Calculation, maxResults);
  return plainResult(
    grid.map((row) => row.map((cell) => (cell === GAP ? "" : cell))),
    format,
  );
}

function operandsOf(fields: readonly Field[], args: readonly unknown[]): Operand[] {
  let hasCountedTexts = false;
  // Only once a text is met, so that a range of numbers is not walked twice.
  function countTexts(): void {
    if (!hasCountedTexts) checkTextCells(operands, LIMITS.textCells.spread, REMEMBERED_TEXTS);
    hasCountedTexts = true;
  }
  const operands = fields.map((field, index): Operand => {
    const name = argumentName(field);
    const subject = subjectOf(field, name);
    const argument = args[index];
    const read = isOmitted(argument)
      ? () => defaultValue(field, subject)
      : rememberingTexts((cell) => readValue(field, cell, subject), countTexts);
    const { cells, rows, columns } = matrixOf(argument, name);
    return { cells, rows, columns, name, read, ...plainNumbers(field) };
  });
  return operands;
}

/** A long column of text mostly repeats its first few, and reading text is slow. */
function rememberingTexts(read: Operand["read"], onText: () => void): Operand["read"] {
  const known = new Map<string, unknown>();
  return (cell) => {
    if (typeof cell !== "string") return read(cell);
    onText();
    const value = known.get(cell) ?? read(cell);
    if (known.size < REMEMBERED_TEXTS) known.set(cell, value);
    return value;
  };
}

function plainNumbers(field: Field): Pick<Operand, "above" | "below"> {
  if (!isNumberField(field) || field.kind === "count" || field.check) return { above: Infinity, below: -Infinity };
  const lowest = field.min ?? field.above ?? -LIMITS.numberSize;
  return {
    above: field.blank ? Math.max(0, lowest) : lowest,
    below: Math.min(field.max ?? field.below ?? Infinity, LIMITS.numberSize),
  };
}

function spread(given: Operand[], calculate: Calculation, maxResults: number = LIMITS.resultCells): Grid {
  const rows = commonSize(given, "rows");
  const columns = commonSize(given, "columns");
  checkResultSize(rows, columns);
  checkLimit(rows * columns, maxResults, { en: "results in one call", ko: "한 번에 계산할 결과" });

  const operands = given.map((operand) =>
    operand.rows * operand.columns < rows * columns ? readOnce(operand) : operand,
  );
  // An argument that is the same for every cell is put in place once.
  const values = operands.map((operand) => (operand.read === AS_THEY_ARE.read ? operand.cells[0]?.[0] : undefined));
  const varying = operands.flatMap(({ cells, rows, columns, read, above, below }, index): Varying[] => {
    const isSettled = read === AS_THEY_ARE.read && rows * columns === 1 && !(values[index] instanceof CellError);
    return isSettled ? [] : [{ cells, rows, columns, read, above, below, index }];
  });
  const grid: Grid = new Array(rows);
  for (let row = 0; row < rows; row++) {
    const line = [cellAt(row, 0, varying, values, calculate)];
    for (let column = 1; column < columns; column++) line.push(cellAt(row, column, varying, values, calculate));
    grid[row] = line;
  }
  return grid;
}

/** Puts the varying operands' values in `values`, beside the settled ones, and calculates. */
function cellAt(row: number, column: number, varying: Varying[], values: unknown[], calculate: Calculation): Cell {
  for (let place = 0; place < varying.length; place++) {
    const { cells, rows, columns, read, above, below, index } = varying[place]!;
    const cell = cells[rows > 1 ? row : 0]![columns > 1 ? column : 0];
    const value = typeof cell === "number" && cell > above && cell < below ? cell : read(cell);
    if (value instanceof CellError) return value;
    values[index] = value;
  }
  try {
    return calculate(...(values as never[]));
  } catch (thrown) {
    return asCellError(thrown);
  }
}

/** An operand that stretches would otherwise have each of its cells read many times. */
function readOnce(operand: Operand): Operand {
  const cells = operand.cells.map((row) =>
    Array.from({ length: operand.columns }, (_, column) => operand.read(row[column])),
  );
  return { ...operand, cells, ...AS_THEY_ARE };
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
