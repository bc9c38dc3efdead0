import { checkDeadline } from "../math/deadline";
import { isBlank, isOmitted, matrixOf } from "./cell";
import { badInput, type CellError, orThrow } from "./errors";
import { argumentName, type Field, subjectOf, type ValueOf } from "./fields";
import { checkResultSize, errorLimiter } from "./limits";
import { defaultValue, readValue } from "./values";

/** An argument that must be one value, as most of a report's are. */
export function single<F extends Field>(field: F, argument: unknown): ValueOf<F> {
  const name = argumentName(field);
  const subject = subjectOf(field, name);
  if (isOmitted(argument)) return orThrow(defaultValue(field, subject));
  const { cells, rows, columns } = matrixOf(argument, name);
  if (rows * columns === 1) return orThrow(readValue(field, cells[0]?.[0], subject));
  throw badInput({
    en: `${name} is a range of ${rows} × ${columns} cells, but this function takes one value there. Give a single cell.`,
    ko: `${subject.ko}에 ${rows} × ${columns} 범위가 들어왔지만, 이 함수는 값 하나만 받습니다. 셀 하나를 지정하세요.`,
  });
}

/** An argument that is a row or a column. A bad cell keeps its place, as its error. */
export function sequence<F extends Field>(field: F, argument: unknown): (ValueOf<F> | CellError)[] {
  const name = argumentName(field);
  const subject = subjectOf(field, name);
  const { cells, rows, columns } = matrixOf(argument, name);
  if (rows > 1 && columns > 1) {
    throw badInput({
      en: `${name} is a range of ${rows} × ${columns} cells. Give one row or one column.`,
      ko: `${subject.ko}에 ${rows} × ${columns} 범위가 들어왔습니다. 한 행이나 한 열을 지정하세요.`,
    });
  }
  checkResultSize(rows, columns);
  const limited = errorLimiter();
  const at = (index: number): unknown => (rows > 1 ? cells[index]?.[0] : cells[0]?.[index]);
  return Array.from({ length: rows * columns }, (_, index) => limited(readValue(field, at(index), subject)));
}

/** The values in a range of any shape, row by row, without its blanks. Throws at the first bad one. */
export function filledValues<F extends Field>(field: F, argument: unknown): ValueOf<F>[] {
  const subject = subjectOf(field, argumentName(field));
  const values: ValueOf<F>[] = [];
  for (const row of matrixOf(argument, subject.en).cells) {
    checkDeadline();
    for (const cell of row) if (!isBlank(cell)) values.push(orThrow(readValue(field, cell, subject)));
  }
  return values;
}

/** Whether an optional table is omitted, or is one blank cell. */
export function isAbsent(argument: unknown, name: string): boolean {
  const { cells, rows, columns } = matrixOf(argument, name);
  return rows * columns === 1 && isBlank(cells[0]?.[0]);
}
