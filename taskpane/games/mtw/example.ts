import { type UnitList, unitKey } from "../../../src/mtw/formulas/unit-list";
import { wordingOf } from "../../../src/mtw/formulas/soldier";
import type { FormRecord, Inputs } from "../../contract/inputs";
import { type Changes, textOf, withRecords } from "../../state/inputs";
import { inMode, isArmy, withOtherMode } from "./modes";
import { switchedTo, unitListIn, unitOf } from "./units";

const SOLDIERS: readonly FormRecord[] = [
  { unit: "Feudal Knights", chargeCycles: "1", valour: "2" },
  { unit: "Spearmen", formation: "hold", supportingRanks: "2" },
  ...["Varangian Guard", "Byzantine Infantry", "Kataphraktoi", "Peasants"].map((unit) => ({ unit })),
];

const ENEMIES: readonly FormRecord[] = [
  { unit: "Chivalric Knights", valour: "2" },
  { unit: "Varangian Guard", valour: "1" },
  { unit: "Byzantine Infantry", valour: "2" },
  { unit: "Feudal Sergeants", valour: "1" },
  { unit: "Kataphraktoi" },
];

/** Men. Smaller units are mostly artillery crews, which make a poor example. */
const FULL_UNIT = 40;

const EXAMPLE: Inputs = {
  tables: { soldiers: SOLDIERS, enemies: ENEMIES },
  settings: { armyBudget: "2500" },
  selected: 0,
};

export const EMPTY: Inputs = { tables: { soldiers: [{}, {}] }, settings: {}, selected: 0 };

/** The player's mode, the other mode's inputs and his own units stay through an example and an empty start. */
export function startedFrom(start: Inputs, current: Inputs): Inputs {
  const inputs = inMode(start, isArmy(current));
  return withOtherMode(current.tables.units ? withOwnUnits(inputs, current.tables.units) : inputs, current);
}

export const exampleInputs = (current?: Inputs): Inputs => (current ? startedFrom(EXAMPLE, current) : EXAMPLE);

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
  const list = unitListIn(units);
  let renamed = inputs;
  for (const [table, records] of Object.entries(inputs.tables).filter(([key]) => key !== "units")) {
    const counterparts = records.map((record) => counterpartOf(record, list));
    const spare = units.filter(({ name, men }) => !counterparts.includes(String(name)) && Number(men) >= FULL_UNIT);
    const next = records.map((record, index): FormRecord => {
      const unit = counterparts[index];
      if (unit !== undefined) return unitKey(unit) === unitKey(textOf(record, "unit")) ? record : { ...record, unit };
      const standIn = JSON.stringify(record) === JSON.stringify(EXAMPLE.tables[table]?.[index]) && spare.shift();
      return standIn ? { unit: textOf(standIn, "name") } : record;
    });
    renamed = withRecords(renamed, table, next);
  }
  return switchedTo(renamed, units);
}

function counterpartOf(record: FormRecord, list: UnitList): string | undefined {
  const singular = (name: string): string => unitKey(name).replace(/men$/, "man").replace(/s$/, "");
  const found = unitOf(record, list);
  const wanted = singular(textOf(record, "unit"));
  const own =
    list.own.find((unit) => unit === found) ??
    list.own.find(({ name }) => wanted !== "" && singular(wordingOf(name).en) === wanted);
  return own && wordingOf(own.name).en;
}
