import {
  badInput,
  CellError,
  type Field,
  inEachLanguage,
  type Language,
  orThrow,
  readValue,
  sayIn,
  type ValueOf,
  type Wording,
} from "../../src/cells";
import type { FilledForm, FormField, FormRecord, FormTable, Inputs } from "../contract";
import { inUse, recordsIn, textOf, textsOf } from "../state/inputs";
import { shortNames } from "./names";
import { cellOf, faultOf, isZeroWhenBlank, typedOf } from "./typed";

/** A form's record, read by the formulas' own reader. A fault is blamed on its field. */
export function readRecord<T>({ reader }: FormTable<T>, record: FormRecord, name = ""): T | CellError {
  const required = reader.kind.needs.flat();
  const cells = Object.entries(reader.kind.fields).flatMap(([key, field]) => {
    if (isZeroWhenBlank(field) && textOf(record, key).trim() === "") return [];
    const texts = key in record || !required.includes(key) ? textsOf(record, key) : [""];
    return texts.map((text) => ({ key, cell: cellOf(field, text) }));
  });
  return reader.readRecord(name, cells);
}

export function fillForm(inputs: Inputs, language: Language): FilledForm {
  const read = new Map<FormTable, unknown[]>();
  const typed = (table: FormTable): readonly FormRecord[] => recordsIn(inputs, table.key);
  const has = ({ key, field }: FormField): boolean => faultOf(field, textOf(inputs.settings, key)) === undefined;

  function readAll(table: FormTable): unknown[] {
    return shortNames(table, typed(table), language).map((name, index) => {
      const outcome = readRecord(table, typed(table)[index]!, name);
      return orThrow(outcome instanceof CellError ? outcome.within(name) : outcome);
    });
  }

  function records<T>(table: FormTable<T>): T[] {
    if (!read.has(table)) read.set(table, readAll(table));
    return read.get(table) as T[];
  }

  function setting<F extends Field>({ key, field }: FormField<F>): ValueOf<F> {
    const text = textOf(inputs.settings, key).trim() || typedOf(field, "default" in field ? field.default : "");
    if (has({ key, field })) return orThrow(readValue(field, cellOf(field, text)));
    throw badInput({
      en: `Give a valid "${field.label.en}" to see the answer.`,
      ko: `"${field.label.ko}" 값을 올바르게 입력하면 답이 나옵니다.`,
    }).at(key);
  }

  return { inputs, language, say: sayIn(language), typed, records, has, setting };
}

interface FormFault {
  /** Its record and its label. */
  box: string;
  /** Nothing has been typed there yet, as after an empty start. */
  isBlank: boolean;
}

/** The first box of the tables in use that holds a bad value, or lacks one. */
export function firstFault(tables: readonly FormTable[], inputs: Inputs, language: Language): FormFault | undefined {
  for (const table of inUse(tables, inputs)) {
    const records = recordsIn(inputs, table.key);
    for (const [index, record] of records.entries()) {
      const field = faultyField(table, record);
      if (!field) continue;
      const isBlank = !(faultIn(table, record)!.origin.field! in record);
      return { box: `${shortNames(table, records, language)[index]}: ${field.label[language]}`, isBlank };
    }
  }
  return undefined;
}

export function faultyField(table: FormTable, record: FormRecord): Field | undefined {
  return table.reader.kind.fields[faultIn(table, record)?.origin.field ?? ""];
}

/** Why the reader refuses the record for this field, as it does a weapon attack above the attack. */
export function faultAt({ table, key }: FormField, record: FormRecord): Wording | undefined {
  const fault = table && faultIn(table, record);
  return fault?.origin.field === key ? inEachLanguage((language) => fault.message(language)) : undefined;
}

/** A park may have a thousand rides, of which a keystroke changes one. */
const checked = new WeakMap<FormRecord, unknown>();

function faultIn(table: FormTable, record: FormRecord): CellError | undefined {
  if (!checked.has(record)) checked.set(record, readRecord(table, record));
  const outcome = checked.get(record);
  return outcome instanceof CellError ? outcome : undefined;
}
