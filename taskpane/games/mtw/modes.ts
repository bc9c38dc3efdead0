import { Vocabulary } from "../../../src/cells";
import type { FormField, Inputs } from "../../contract";
import { textOf, withSettings } from "../../state/inputs";

/** Inputs without it, such as those of the first releases, are of a fight. */
export const MODE = {
  key: "mode",
  isUnlisted: true,
  field: {
    kind: "choice",
    label: { en: "question", ko: "질문" },
    choices: new Vocabulary([
      { value: false, name: { en: "A fight", ko: "부대 전투" } },
      { value: true, name: { en: "An army", ko: "군대 편성" } },
    ]),
    default: false,
  },
} as const satisfies FormField;

const ARMY = "An army";

/** The tables and settings that only one mode has. */
const OWN_KEYS = { fight: ["soldiers", "frontage", "budget"], army: ["enemies", "faction", "armyBudget"] };

export const isArmy = (inputs: Inputs): boolean => textOf(inputs.settings, MODE.key) === ARMY;
export const isFight = (inputs: Inputs): boolean => !isArmy(inputs);

export function inMode(inputs: Inputs, toArmy: boolean): Inputs {
  return withSettings(inputs, { [MODE.key]: toArmy ? ARMY : undefined });
}

/** The inputs, with the part of `others` for the mode that is not in use. */
export function withOtherMode(inputs: Inputs, others: Inputs): Inputs {
  const idle = isArmy(inputs) ? OWN_KEYS.fight : OWN_KEYS.army;
  function join<T>(used: Readonly<Record<string, T>>, other: Readonly<Record<string, T>>): Record<string, T> {
    // In the order of `used`, whose first table must stay first.
    const entries = Object.keys({ ...used, ...other }).map((key) => [key, (idle.includes(key) ? other : used)[key]]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  return { tables: join(inputs.tables, others.tables), settings: join(inputs.settings, others.settings), selected: 0 };
}
