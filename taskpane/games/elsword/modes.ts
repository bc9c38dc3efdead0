import type { Inputs } from "../../contract";
import { Modes, withPartsOf } from "../../forms/modes";
import { recordsIn } from "../../state/inputs";

export const TODAY = "Today";

export const MODES = new Modes({ en: "game version", ko: "게임 버전" }, [
  { en: "2016", ko: "2016년" },
  { en: TODAY, ko: "현재" },
]);

/** The tables and settings of today's game. All others are of 2016. */
const TODAYS_KEYS = ["characters", "stones", "shownCharacter", "dungeon", "amount", "slots"];

export const isToday = MODES.isSecond;
export const is2016 = (inputs: Inputs): boolean => !isToday(inputs);
export const hasRotation = (inputs: Inputs): boolean => is2016(inputs) && recordsIn(inputs, "skills").length > 0;
export const hasOneSkill = (inputs: Inputs): boolean => is2016(inputs) && !hasRotation(inputs);

/** The part of `inputs` that is in use, with the other game's part from `others`. */
export function withOtherMode(inputs: Inputs, others: Inputs): Inputs {
  const [old, today] = isToday(inputs) ? [others, inputs] : [inputs, others];
  return MODES.inMode(withPartsOf(old, today, TODAYS_KEYS), isToday(inputs));
}
