import {
  badInput,
  CellError,
  type Field,
  type Language,
  orThrow,
  readValue,
  type Say,
  sayIn,
  type ValueOf,
} from "../../src/cells";
import { type FormRecord, type Inputs, recordsIn, textOf, textsOf } from "../state/inputs";
import type { FormField, FormTable } from "./form-field";
import { shortNames } from "./names";
import { cellOf, faultOf, typedOf } from "./typed";

/** A form's record, read by the formulas' own reader. A fault is blamed on its field. */
export function readRecord<T>({ reader }: FormTable<T>, record: FormRecord, name = ""): T | CellError {
  const required = reader.kind.needs.flat();
  const cells = Object.entries(reader.kind.fields).flatMap(([key, field]) => {
    const texts = key in record || !required.includes(key) ? textsOf(record, key) : [""];
    return texts.map((text) => ({ key, cell: cellOf(field, text) }));
  });
  return reader.readRecord(name, cells);
}

/** One state of a game's form, as typed records and values. What cannot be read is thrown as a CellError. */
export class FilledForm {
  readonly say: Say;
  private readonly read = new Map<FormTable, unknown[]>();

  constructor(
    readonly inputs: Inputs,
    readonly language: Language,
  ) {
    this.say = sayIn(language);
  }

  /** The table's records as they were typed. */
  typed(table: FormTable): readonly FormRecord[] {
    return recordsIn(this.inputs, table.key);
  }

  /** Each is named as the pane shows it. */
  records<T>(table: FormTable<T>): T[] {
    if (!this.read.has(table)) {
      const names = shortNames(table, this.typed(table), this.language);
      const records = this.typed(table).map((record, index) => {
        const outcome = readRecord(table, record, names[index]);
        return orThrow(outcome instanceof CellError ? outcome.within(names[index] ?? "") : outcome);
      });
      this.read.set(table, records);
    }
    return this.read.get(table) as T[];
  }

  /** Whether a setting holds a good value, or a blank that it allows. */
  has({ key, field }: FormField): boolean {
    return faultOf(field, textOf(this.inputs.settings, key)) === undefined;
  }

  /** A blank one is its default. */
  setting<F extends Field>(setting: FormField<F>): ValueOf<F> {
    const { key, field } = setting;
    const text = textOf(this.inputs.settings, key).trim() || typedOf(field, "default" in field ? field.default : "");
    if (this.has(setting)) return orThrow(readValue(field, cellOf(field, text)));
    const { en, ko } = field.label;
    throw badInput(`Give a valid "${en}" to see the answer.`, `"${ko}" 값을 올바르게 입력하면 답이 나옵니다.`).at(key);
  }
}
