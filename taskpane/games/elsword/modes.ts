import { Vocabulary } from "../../../src/cells";
import type { FormField, Inputs } from "../../contract";
import { changed, recordsIn, textOf } from "../../state/inputs";

export const TODAY = "Today";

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

/** The part of `inputs` that is in use, with the other game's part from `others`. */
export function withOtherMode(inputs: Inputs, others: Inputs): Inputs {
  const [old, today] = isToday(inputs) ? [others, inputs] : [inputs, others];
  const joined = <T>(of2016: Record<string, T>, ofToday: Record<string, T>): Record<string, T> =>
    Object.fromEntries([
      ...Object.entries(of2016).filter(([key]) => !TODAYS_KEYS.includes(key)),
      ...Object.entries(ofToday).filter(([key]) => TODAYS_KEYS.includes(key)),
    ]);
  const settings = changed(joined(old.settings, today.settings), { mode: isToday(inputs) ? TODAY : undefined });
  return { tables: joined(old.tables, today.tables), settings, selected: old.selected };
}
