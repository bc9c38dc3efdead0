import { plainOf } from "./cell";
import { attempt, badInput, CellError, orThrow } from "./errors";
import { type Field, subjectOf, type ValueOf } from "./fields";
import type { FieldSet } from "./labels";
import { parseNumber } from "./numbers";
import { defaultValue, isZero, readValue } from "./values";

type RecordValues<Fields> = {
  -readonly [K in keyof Fields]: Fields[K] extends { list: true } ? ValueOf<Fields[K]>[] : ValueOf<Fields[K]>;
};

/** One record as a table or a form gives it. */
export interface Entry<Fields> {
  /** What it is shown by: its own name, or "Build 2". `values.name` is "" for the latter. */
  name: string;
  /** Every field, with its default where there is none. */
  values: RecordValues<Fields>;
  /** The fields whose cell is neither blank nor 0. */
  given: ReadonlySet<keyof Fields>;
  /** The fields that the table has a label for, or the form's record a text. */
  labelled: ReadonlySet<keyof Fields>;
}

/** One of a record's cells. A list's field may have several. `scale` is the size of the unit that its label names. */
export interface FieldCell {
  key: string;
  cell: unknown;
  scale?: number;
  /** Whether its label has (%). */
  saysPercent?: boolean;
}

/** Makes records of cells for the fields in `labelled`. A fault in a cell is blamed on its field. */
export function recordReader<Fields extends FieldSet, T>(
  fields: Fields,
  labelled: ReadonlySet<string>,
  build: (entry: Entry<Fields>) => T,
): (name: string, cells: readonly FieldCell[]) => T | CellError {
  const lists = Object.keys(fields).filter((key) => fields[key]!.list);
  const absent = Object.entries(fields).filter(([key, { list }]) => !list && !labelled.has(key));
  const defaults = Object.fromEntries(absent.map(([key, field]) => [key, orThrow(defaultValue(field))]));

  return (name, cells) => {
    const [values, given]: [Record<string, unknown>, Set<string>] = [{ ...defaults }, new Set()];
    for (const key of lists) values[key] = [];
    for (const { key, cell: raw, scale, saysPercent } of cells) {
      const field = fields[key]!;
      const subject = subjectOf(field);
      const cell = plainOf(raw, subject);
      if (cell instanceof CellError) return cell.at(key);
      if (!isZero(cell)) given.add(key);
      else if (field.list && !field.keepsBlanks) continue;
      const value: unknown = slipIn(raw, field, saysPercent) ?? readValue(field, cell, subject, scale);
      if (value instanceof CellError) return value.at(key);
      if (field.list) (values[key] as unknown[]).push(value);
      else values[key] = value;
    }
    return attempt(() => build({ name, values: values as RecordValues<Fields>, given, labelled }));
  };
}

/** Refuses a figure that the field allows, but that was probably meant otherwise. */
function slipIn(cell: unknown, field: Field, saysPercent = false): CellError | undefined {
  if (!saysPercent && !("refusesZero" in field)) return undefined;
  const typed = typeof cell === "object" && cell !== null && "basicValue" in cell ? cell.basicValue : cell;
  const value = typeof typed === "string" ? parseNumber(typed) : typed;
  const { en, ko } = subjectOf(field);
  if ("refusesZero" in field && value === 0) {
    return badInput({
      en: `${en} is 0. Type at least 1, or delete the record. If the cell is empty, Excel sent it as 0: type 1 there.`,
      ko: `${ko} 값이 0입니다. 1 이상을 입력하거나 이 레코드를 지우세요. 빈 셀이라면 Excel이 0으로 보낸 것이니 1을 입력하세요.`,
    });
  }
  const isBare = typeof value === "number" && Number.isInteger(value) && value >= 2 && !/[%％]/.test(String(typed));
  if (!saysPercent || !isBare) return undefined;
  return badInput({
    en: `${en} is ${value}, which is ${value}00%, under a label with (%). Type ${value}%, or take (%) off the label.`,
    ko: `${ko} 값 ${value}은(는) ${value}00%인데 항목 이름에 (%)가 있습니다. ${value}%로 입력하거나 항목 이름에서 (%)를 빼세요.`,
  });
}
