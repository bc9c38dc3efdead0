import { tokenize } from "@borgar/fx";
import {
  ArrayValueObject,
  type BaseValueObject,
  BooleanValueObject,
  type ErrorType,
  ErrorValueObject,
  NumberValueObject,
  StringValueObject,
  ValueObjectFactory,
} from "@univerjs/engine-formula";
import { span } from "../grid/ranges";
import { FunctionError } from "./runtime";

/** An argument's cells as Excel hands them over. */
export function matrixFrom(value: BaseValueObject): unknown[][] {
  if (!value.isArray()) return [[cellFrom(value)]];
  const array = value as ArrayValueObject;
  const columns = span(0, array.getColumnCount() - 1);
  return span(0, array.getRowCount() - 1).map((row) => columns.map((column) => cellFrom(array.get(row, column))));
}

function cellFrom(value: BaseValueObject | null | undefined | void): unknown {
  if (!value || value.isNull()) return "";
  return value.isError() ? new FunctionError(String(value.getValue())) : value.getValue();
}

/** Univer cuts an array constant at every comma, even inside quotes, as in {"Spearmen, hold"}. */
export function arrayConstant(token: string): unknown[][] | undefined {
  if (!token.trimStart().startsWith("{") || !token.includes('"')) return undefined;
  const rows = [[""]];
  for (const { value } of tokenize(token.trim().slice(1, -1))) {
    const row = rows.at(-1)!;
    if (value === ";") rows.push([""]);
    else if (value === ",") row.push("");
    else row[row.length - 1] += value;
  }
  return rows.map((row) => row.map((item) => constantFrom(item.trim())));
}

function constantFrom(item: string): unknown {
  if (item.startsWith('"')) return item.slice(1, -1).replaceAll('""', '"');
  return cellFrom(ValueObjectFactory.createNumberLiteral(item) ?? ValueObjectFactory.create(item));
}

/** A function's result for Univer. Its own conversion would turn the text "1-2" into a date. */
export function valueFrom(result: unknown): BaseValueObject {
  if (typeof result === "number") return NumberValueObject.create(result);
  if (typeof result === "boolean") return BooleanValueObject.create(result);
  if (typeof result !== "object" || result === null) return StringValueObject.create(String(result));
  if (!Array.isArray(result)) {
    const { code, message } = result as FunctionError;
    // A fresh object, because Univer shares those that `create` makes. Its custom data travels into the cell.
    return new ErrorValueObject(code as ErrorType).withCustomData({ message });
  }
  const cells = (result as unknown[][]).map((row) => row.map(valueFrom));
  const size = { rowCount: cells.length, columnCount: cells[0]?.length ?? 0 };
  return ArrayValueObject.create({ calculateValueList: cells, ...size, unitId: "", sheetId: "", row: -1, column: -1 });
}
