import type { Inputs } from "../../contract";
import { Modes, withPartsOf } from "../../forms/modes";

export const MODES = new Modes({ en: "question", ko: "질문" }, [
  { en: "A fight", ko: "부대 전투" },
  { en: "An army", ko: "군대 편성" },
]);

/** The tables and settings that only one mode has. */
const OWN_KEYS = { fight: ["soldiers", "frontage", "budget"], army: ["enemies", "faction", "armyBudget"] };

export const { isSecond: isArmy, inMode } = MODES;
export const isFight = (inputs: Inputs): boolean => !isArmy(inputs);

/** The inputs, with the part of `others` for the mode that is not in use. */
export function withOtherMode(inputs: Inputs, others: Inputs): Inputs {
  return { ...withPartsOf(inputs, others, isArmy(inputs) ? OWN_KEYS.fight : OWN_KEYS.army), selected: 0 };
}
