import {
  attempt,
  CellError,
  type Field,
  inEachLanguage,
  type Language,
  recordsOf,
  type Wording,
} from "../../src/cells";
import type { Game, GameTable } from "../games/game";
import { type FormRecord, type Inputs, recordsIn, textsOf } from "../state/inputs";
import type { FormField } from "./form-field";
import { shortNames, tableOf } from "./tables";
import { faultOf } from "./typed";

interface Fault {
  field: Field;
  /** Only for a value that is good in itself, but not beside the record's others. */
  conflict?: Wording;
}

/** Names the first box of a game's tables that holds a bad value. */
export function firstFault(game: Game, inputs: Inputs, language: Language): string | undefined {
  for (const [tableKey, table] of Object.entries(game.tables)) {
    const records = recordsIn(inputs, tableKey);
    for (const [index, record] of records.entries()) {
      const field = faultyField(table, record);
      if (field) return `${shortNames(table, records, language)[index]}: ${field.label[language]}`;
    }
  }
  return undefined;
}

export function faultyField(table: GameTable, record: FormRecord): Field | undefined {
  return faultIn(table, record)?.field;
}

/** Why a field's value does not go with the record's others, such as a weapon attack above the attack. */
export function conflictAt({ table, field }: FormField, record: FormRecord): Wording | undefined {
  const fault = table && faultIn(table, record);
  return fault?.field === field ? fault.conflict : undefined;
}

/** A park may have a thousand rides, of which a keystroke changes one. */
const checked = new WeakMap<FormRecord, Fault | undefined>();

function faultIn(table: GameTable, record: FormRecord): Fault | undefined {
  if (!checked.has(record)) {
    const fields = Object.entries(table.kind.fields);
    const bad = fields.find(([key, field]) => textsOf(record, key).some((text) => faultOf(field, text)));
    checked.set(record, bad ? { field: bad[1] } : conflictIn(table, record));
  }
  return checked.get(record);
}

/** The formulas' own reader is the judge. The blame goes to the last field without which it takes the record. */
function conflictIn(table: GameTable, record: FormRecord): Fault | undefined {
  const conflict = refusalOf(table, record);
  if (!conflict) return undefined;
  const fields = Object.entries(table.kind.fields).reverse();
  const blamed = fields.find(([key]) => key in record && !refusalOf(table, { ...record, [key]: "" }));
  return blamed && { field: blamed[1], conflict };
}

function refusalOf(table: GameTable, record: FormRecord): Wording | undefined {
  const { read } = table;
  const outcome = read && attempt(() => recordsOf(read(tableOf(table, [{ ...record, name: "it" }], "en"))));
  if (!(outcome instanceof CellError)) return undefined;
  // Beside its box, a message need not start with the record's name.
  return inEachLanguage((language) => outcome.text[language].replace(/^it: /, ""));
}
