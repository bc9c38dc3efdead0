import { CellError, type Field, inEachLanguage, type Language, type Wording } from "../../src/cells";
import { type FormRecord, type Inputs, recordsIn } from "../state/inputs";
import { readRecord } from "./filled-form";
import type { FormField, FormTable } from "./form-field";
import { shortNames } from "./names";

/** Names the first box of the tables in use that holds a bad value. */
export function firstFault(tables: readonly FormTable[], inputs: Inputs, language: Language): string | undefined {
  for (const table of tables.filter(({ when }) => when?.(inputs) ?? true)) {
    const records = recordsIn(inputs, table.key);
    for (const [index, record] of records.entries()) {
      const field = faultyField(table, record);
      if (field) return `${shortNames(table, records, language)[index]}: ${field.label[language]}`;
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
