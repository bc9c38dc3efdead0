import { MODEL as ELSWORD } from "../../../taskpane/games/elsword/model";
import { switched } from "../../../taskpane/games/elsword/starts";
import { inputsOf } from "../support";

export const USUAL_STONES = switched(ELSWORD.example("en"), true).tables.stones;

export const todays = (characters, stones = USUAL_STONES, settings = {}) =>
  inputsOf({ builds: [{}], characters, stones }, { mode: "Today", ...settings });

// prettier-ignore
const common = {
  attack: "152340", maxAttack: "208000", criticalDamage: "212", strengthSkillDamage: ["80"], braverySkillDamage: ["110"],
  strengthShare: "0", polarize: ["55"], continualDamage: ["40"], adaptation: ["55"], debuff: "90", criticalResistance: "10",
  criticalStones: ["10"], maximizeStones: ["8"], bossDamageStones: ["4"],
};

/** A is the stronger as they are, and B at their best stones. */
export const TWO_SETS = todays([
  { name: "A", ...common, critical: "96", maximize: "93", bossDamage: ["148"], allSkillDamage: ["105"] },
  { name: "B", ...common, critical: "100", maximize: "100", bossDamage: ["128"], allSkillDamage: ["112"] },
]);

/** Now and at the best stones, from a separate calculation in SciPy. */
export const THEIR_POWERS = { A: [6_034_115, 6_258_603], B: [5_979_848, 6_303_996] };

/** One slot each, of a stone that adds 20% or of one that adds 10%: 1,200 against 1,100. */
export const SAME_GEAR = todays(
  [
    { name: "A", attack: "1000", maxAttack: "1400", allSkillDamage: ["20"], allSkillDamageStones: ["1"] },
    { name: "B", attack: "1000", maxAttack: "1400", bossDamage: ["10"], bossDamageStones: ["1"] },
  ],
  [
    { stat: "Boss damage", value: "10" },
    { stat: "All skill damage", value: "20" },
  ],
);
export const SAME_GEAR_VERDICT = "At their best stones, A and B tie, at 1,200 in power. As they are, A leads by 9.09%.";
