import type { FormRecord, Inputs } from "../../contract";
import { type Changes, recordsIn } from "../../state/inputs";
import { UNITS_TABLE } from "./fields";
import { inMode, isArmy, withOtherMode } from "./modes";
import { switchedTo } from "./units";

const SOLDIERS: readonly FormRecord[] = [
  { unit: "Feudal Knights", chargeCycles: "1", valour: "3" },
  { unit: "Spearmen", formation: "hold", supportingRanks: "2" },
];

const ENEMIES: readonly FormRecord[] = [
  { unit: "Chivalric Knights", valour: "2" },
  { unit: "Varangian Guard", valour: "1" },
  { unit: "Byzantine Infantry", valour: "2" },
  { unit: "Feudal Sergeants", valour: "1" },
  { unit: "Kataphraktoi" },
];

export const EXAMPLE: Inputs = {
  tables: { soldiers: SOLDIERS, enemies: ENEMIES },
  settings: { armyBudget: "2500" },
  selected: 0,
};

export const EMPTY: Inputs = { tables: { soldiers: [{}, {}] }, settings: {}, selected: 0 };

/** The player's mode, the other mode's inputs and his own units stay through an example and an empty start. */
export function startedFrom(start: Inputs, current: Inputs = EMPTY): Inputs {
  return withOtherMode(switchedTo(inMode(start, isArmy(current)), recordsIn(current, UNITS_TABLE.key)), current);
}

/** Clears what the example said of a soldier, which is no choice of the player's, when he picks another unit. */
export function withoutExampleState(record: FormRecord): Changes {
  const example = SOLDIERS.find(({ unit }) => unit === record.unit);
  const state = Object.entries(example ?? {});
  return Object.fromEntries(state.filter(([key, text]) => record[key] === text).map(([key]) => [key, undefined]));
}
