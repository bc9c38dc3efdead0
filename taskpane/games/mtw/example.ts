import { unitKey } from "../../../src/mtw/formulas/unit-list";
import type { FormRecord, Inputs } from "../../contract/inputs";
import { type Changes, recordsIn, textOf, withRecords } from "../../state/inputs";
import { switchedTo } from "./units";

const SOLDIERS: readonly FormRecord[] = [
  { unit: "Feudal Knights", chargeCycles: "1", valour: "2" },
  { unit: "Spearmen", formation: "hold", supportingRanks: "2" },
  ...["Varangian Guard", "Byzantine Infantry", "Kataphraktoi", "Peasants"].map((unit) => ({ unit })),
];

/** Men. Smaller units are mostly artillery crews, which make a poor example. */
const FULL_UNIT = 40;

/** The player's own units stay through an example and an empty start. */
function inputsOf(soldiers: readonly FormRecord[], current?: Inputs): Inputs {
  const inputs = { tables: { soldiers }, settings: { measure: "florins" }, selected: 0 };
  return current?.tables.units ? withOwnUnits(inputs, current.tables.units) : inputs;
}

export const exampleInputs = (current?: Inputs): Inputs => inputsOf(SOLDIERS, current);

export const emptyInputs = (current: Inputs): Inputs => inputsOf([{}, {}], current);

/** Clears what the example said of a soldier, which is no choice of the player's, when he picks another unit. */
export function withoutExampleState(record: FormRecord): Changes {
  const example = SOLDIERS.find(({ unit }) => unit === record.unit);
  const state = Object.entries(example ?? {});
  return Object.fromEntries(state.filter(([key, text]) => record[key] === text).map(([key]) => [key, undefined]));
}

/**
 * The inputs with the player's units. The game's files name many in the singular, so "Spearmen" becomes his
 * "Spearman". An example's soldier whose unit he lacks gives way to one that he has.
 */
export function withOwnUnits(inputs: Inputs, units: readonly FormRecord[]): Inputs {
  const names = units.map((unit) => textOf(unit, "name"));
  const soldiers = recordsIn(inputs, "soldiers");
  const counterparts = soldiers.map((record) => counterpartOf(textOf(record, "unit"), names));
  const spare = names.filter((name, index) => !counterparts.includes(name) && Number(units[index]?.men) >= FULL_UNIT);
  const renamed = soldiers.map((record, index): FormRecord => {
    const counterpart = counterparts[index];
    if (counterpart !== undefined)
      return unitKey(counterpart) === unitKey(textOf(record, "unit")) ? record : { ...record, unit: counterpart };
    const unit = JSON.stringify(record) === JSON.stringify(SOLDIERS[index]) && spare.shift();
    return unit ? { unit } : record;
  });
  return switchedTo(withRecords(inputs, "soldiers", renamed), units);
}

function counterpartOf(unit: string, names: readonly string[]): string | undefined {
  if (unit === "") return undefined;
  const singular = (name: string): string => unitKey(name).replace(/men$/, "man").replace(/s$/, "");
  return (
    names.find((name) => unitKey(name) === unitKey(unit)) ?? names.find((name) => singular(name) === singular(unit))
  );
}
