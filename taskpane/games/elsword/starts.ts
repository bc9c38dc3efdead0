import { type Language, sayIn } from "../../../src/cells";
import { STONE_FIELDS } from "../../../src/elsword/fields";
import { usualStones } from "../../../src/elsword/formulas/today/sockets";
import type { FormRecord, Inputs } from "../../contract/inputs";
import { typedOf } from "../../forms/typed";
import { recordsIn } from "../../state/inputs";
import { isToday, joined } from "./modes";

// An example sets only boxes that are in sight, so that none of it stays behind in a player's own answers.

/** They have no names, so they go by their stats in either language. */
const STONES: FormRecord[] = usualStones("en").map(({ stat, value }) => ({
  stat: typedOf(STONE_FIELDS.stat, stat),
  value: typedOf(STONE_FIELDS.value, value),
}));

export const EMPTY_2016: Inputs = { tables: { builds: [{}] }, settings: {}, selected: 0 };
const EMPTY_TODAY: Inputs = { tables: { characters: [{}], stones: STONES }, settings: {}, selected: 0 };

function exampleOf2016(language: Language): Inputs {
  const say = sayIn(language);
  const common = { attack: "17373", weaponAttack: "12000", skill: "1452", targetDefense: "40" };
  const builds = [
    { name: say("Crit build", "크리 빌드"), ...common, critical: "80", maximize: "40", additional: "10" },
    { name: say("Add build", "추뎀 빌드"), ...common, critical: "20", maximize: "30", additional: "80" },
  ];
  return { tables: { builds }, settings: { hp: "5000000", hits: "20", observed: "200000" }, selected: 0 };
}

const TODAYS_CHARACTER: FormRecord = {
  attack: "150000",
  maxAttack: "205000",
  weaponAttack: "50000",
  critical: "88",
  criticalDamage: "190",
  maximize: "82",
  bossDamage: ["180"],
  allSkillDamage: ["110"],
  strengthSkillDamage: ["95"],
  braverySkillDamage: ["125"],
  polarize: ["63"],
  continualDamage: ["90"],
  damageAboveHalfHp: ["40"],
  damageBelowHalfHp: ["40"],
  damageAtAnyHp: ["45"],
  adaptation: ["58"],
  superAdaptation: ["15"],
  debuff: "90",
  criticalResistance: "10",
};

const EXAMPLE_OF_TODAY: Inputs = {
  tables: { characters: [TODAYS_CHARACTER], stones: STONES },
  settings: {},
  selected: 0,
};

/** Starts the game that is in use afresh, and keeps the other. */
function restarted(current: Inputs, of2016: Inputs, ofToday: Inputs): Inputs {
  return isToday(current) ? joined(current, ofToday, true) : joined(of2016, current, false);
}

export function example(language: Language, current: Inputs = EMPTY_2016): Inputs {
  return restarted(current, exampleOf2016(language), EXAMPLE_OF_TODAY);
}

export function empty(_: Language, current: Inputs): Inputs {
  return restarted(current, EMPTY_2016, EMPTY_TODAY);
}

/** The first visit to today's game opens on its example. */
export function switched(inputs: Inputs, toToday: boolean): Inputs {
  if (!toToday) return joined(inputs, inputs, false);
  const start = recordsIn(inputs, "characters").length === 0 ? EXAMPLE_OF_TODAY : EMPTY_TODAY;
  const today = { ...inputs, tables: { ...start.tables, ...inputs.tables } };
  return joined(inputs, today, true);
}
