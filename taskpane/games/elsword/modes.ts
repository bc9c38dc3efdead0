import { Vocabulary } from "../../../src/cells";
import type { FormField, Inputs } from "../../contract";
import { recordsIn, textOf } from "../../state/inputs";

const TODAY = "Today";

/** Inputs without it, such as the first release's, are of 2016. */
export const MODE = {
  key: "mode",
  isUnlisted: true,
  field: {
    kind: "choice",
    label: { en: "game version", ko: "게임 버전" },
    choices: new Vocabulary([
      { value: "2016", name: { en: "2016", ko: "2016년" } },
      { value: TODAY, name: { en: TODAY, ko: "현재" } },
    ]),
    default: "2016",
  },
} as const satisfies FormField;

/** The tables and settings of today's game. All others are of 2016. */
const TODAYS_KEYS = ["characters", "stones", "shownCharacter", "dungeon", "amount", "slots"];

export const isToday = (inputs: Inputs): boolean => textOf(inputs.settings, MODE.key) === TODAY;
export const is2016 = (inputs: Inputs): boolean => !isToday(inputs);
export const hasRotation = (inputs: Inputs): boolean => is2016(inputs) && recordsIn(inputs, "skills").length > 0;
export const hasOneSkill = (inputs: Inputs): boolean => is2016(inputs) && !hasRotation(inputs);

/** The 2016 part of some inputs with today's part of others. */
export function joined(of2016: Inputs, ofToday: Inputs, showsToday: boolean): Inputs {
  function join<T>(old: Readonly<Record<string, T>>, today: Readonly<Record<string, T>>): Record<string, T> {
    return Object.fromEntries([
      ...Object.entries(old).filter(([key]) => key !== MODE.key && !TODAYS_KEYS.includes(key)),
      ...Object.entries(today).filter(([key]) => TODAYS_KEYS.includes(key)),
    ]);
  }
  return {
    tables: join(of2016.tables, ofToday.tables),
    settings: { ...join(of2016.settings, ofToday.settings), ...(showsToday && { [MODE.key]: TODAY }) },
    selected: of2016.selected,
  };
}

/** The part of `inputs` that is in use, with the other game's part from `others`. */
export function withOtherMode(inputs: Inputs, others: Inputs): Inputs {
  return isToday(inputs) ? joined(others, inputs, true) : joined(inputs, others, false);
}
