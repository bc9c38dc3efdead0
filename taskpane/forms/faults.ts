import { CellError, type Field, inEachLanguage, type Language, type Wording } from "../../src/cells";
import type { FormField, FormRecord, FormTable, Inputs } from "../contract";
import { inUse, recordsIn } from "../state/inputs";
import { readRecord } from "./filled-form";
import { shortNames } from "./names";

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
