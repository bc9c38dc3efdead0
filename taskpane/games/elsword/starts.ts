import { type Language, sayIn } from "../../../src/cells";
import { STONE_FIELDS, USUAL_STONES } from "../../../src/elsword/fields";
import type { FormRecord, Inputs } from "../../contract";
import { typedOf } from "../../forms/typed";
import { recordsIn, withSettings } from "../../state/inputs";
import { isToday, TODAY, withOtherMode } from "./modes";

// An example sets only boxes that are in sight, so that none of it stays behind in a player's own answers.

/** They have no names, so they go by their stats in either language. */
const STONES: FormRecord[] = USUAL_STONES.map(({ stat, value }) => ({
  stat: typedOf(STONE_FIELDS.stat, stat),
  value: typedOf(STONE_FIELDS.value, value),
}));

export const EMPTY_2016: Inputs = { tables: { builds: [{}] }, settings: {}, selected: 0 };
const EMPTY_TODAY: Inputs = { tables: { characters: [{}], stones: STONES }, settings: { mode: TODAY }, selected: 0 };

function exampleOf2016(language: Language): Inputs {
  const say = sayIn(language);
  const common = { attack: "17373", weaponAttack: "12000", skill: "1452", targetDefense: "40" };
  const builds = [
    { name: say("Crit build", "크리 빌드"), ...common, critical: "80", maximize: "40", additional: "10" },
    { name: say("Add build", "추뎀 빌드"), ...common, critical: "20", maximize: "30", additional: "80" },
  ];
  return { tables: { builds }, settings: { hp: "5000000", hits: "20", observed: "200000" }, selected: 0 };
}

function exampleOfToday(language: Language): Inputs {
  const say = sayIn(language);
  // prettier-ignore
  const common = {
    attack: "150000", maxAttack: "205000", weaponAttack: "50000", criticalDamage: "210", strengthSkillDamage: ["80"],
    braverySkillDamage: ["110"], polarize: ["55"], continualDamage: ["40"], adaptation: ["55"], debuff: "90",
    criticalResistance: "10", criticalStones: ["10"], maximizeStones: ["8"], bossDamageStones: ["4"],
  };
  const boss = { critical: "96", maximize: "93", bossDamage: ["148"], allSkillDamage: ["105"] };
  const crit = { critical: "100", maximize: "100", bossDamage: ["128"], allSkillDamage: ["112"] };
  const characters = [
    { name: say("Boss set", "보뎀 세팅"), ...boss, ...common },
    { name: say("Crit set", "크리 세팅"), ...crit, ...common },
  ];
  return { tables: { characters, stones: STONES }, settings: { mode: TODAY, dungeon: "Abyss Raid 1" }, selected: 0 };
}

export function example(language: Language, current: Inputs = EMPTY_2016): Inputs {
  return withOtherMode(isToday(current) ? exampleOfToday(language) : exampleOf2016(language), current);
}

export function empty(_: Language, current: Inputs): Inputs {
  return withOtherMode(isToday(current) ? EMPTY_TODAY : EMPTY_2016, current);
}

/** The first visit to today's game opens on its example. */
export function switched(inputs: Inputs, toToday: boolean, language: Language = "en"): Inputs {
  if (!toToday) return withSettings(inputs, { mode: undefined });
  const start = recordsIn(inputs, "characters").length === 0 ? exampleOfToday(language) : EMPTY_TODAY;
  const settings = { ...start.settings, ...inputs.settings, mode: TODAY };
  return withOtherMode({ ...inputs, tables: { ...start.tables, ...inputs.tables }, settings }, inputs);
}
