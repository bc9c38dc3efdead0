import type { Field } from "../../../src/cells";
import { BUDGET, FRONTAGE, MEASURE, SOLDIER_FIELDS, TERRAIN } from "../../../src/mtw/fields";
import { MOST_ENEMIES } from "../../../src/mtw/formulas/army";
import { type Recruit, SOLDIER_TABLES } from "../../../src/mtw/formulas/soldier";
import type { FormField, FormTable } from "../../contract";
import { formFields } from "../../forms/typed";
import { isArmy, isFight, MODES } from "./modes";

/** The first fights the second. The others are in the heat map only. */
export const SOLDIERS_TABLE: FormTable<Recruit> = {
  key: "soldiers",
  reader: SOLDIER_TABLES,
  title: { en: "Soldiers", ko: "병사" },
  noun: { en: "Soldier", ko: "병사" },
  namedBy: "unit",
  least: 2,
  most: 40,
  labelsRun: "down",
  when: isFight,
};

/** From the player's unit file. */
export const UNITS_TABLE: FormTable<Recruit> = {
  key: "units",
  reader: SOLDIER_TABLES,
  title: { en: "Your units", ko: "내 유닛" },
  noun: { en: "Unit", ko: "유닛" },
  namedBy: "unit",
  least: 0,
  most: 1_000,
  labelsRun: "across",
};

export const FACTION_TABLE: FormTable<Recruit> = {
  ...UNITS_TABLE,
  key: "faction",
  title: { en: "Your faction's units", ko: "내 세력의 유닛" },
  when: isArmy,
};

export const ENEMIES_TABLE: FormTable<Recruit> = {
  ...FACTION_TABLE,
  key: "enemies",
  title: { en: "The enemy's army", ko: "적의 군대" },
  noun: { en: "Enemy", ko: "적" },
  most: MOST_ENEMIES,
};

const FIELDS = formFields(SOLDIER_FIELDS, SOLDIERS_TABLE);
const pick = (...keys: (keyof typeof FIELDS)[]): FormField[] => keys.map((key) => FIELDS[key]);

export const { name: NAME, men: MEN } = FIELDS;
export const BASICS = pick("attack", "defense", "morale");
export const FLAGS = pick("pushing", "squeezed", "routing", "paired");
export const PURCHASES = pick("valour", "weaponUpgrade", "armourUpgrade");
// prettier-ignore
export const STATES = pick(
  "formation", "fatigue", "direction", "supportingRanks", "chargeCycles", "routAt", "uphill", "downhill", "attackBonus",
  "defenseBonus", "moraleBonus",
);
// prettier-ignore
export const EQUIPMENT = pick(
  "charge", "armour", "horseArmour", "shield", "shieldFactor", "mount", "weapon", "maxRanks", "piercing",
  "cavalryAttack", "cavalryDefense", "cost",
);

/** What belongs to a unit, and so goes when another is chosen. */
export const OF_THE_UNIT = [NAME, MEN, FIELDS.supportingRanks, ...BASICS, ...EQUIPMENT].map(({ key }) => key);

const UNIT_BUDGET = {
  kind: "number",
  label: { en: "budget", ko: "예산" },
  hint: { en: "The most that one unit may cost", ko: "한 부대에 쓸 수 있는 최대 금액" },
  symbol: SOLDIER_FIELDS.cost.symbol,
  blankMeans: { en: "any", ko: "무제한" },
  min: 0,
  blank: "default",
} as const satisfies Field;

export const SETTINGS = {
  ...formFields({
    terrain: TERRAIN,
    frontage: FRONTAGE,
    budget: UNIT_BUDGET,
    armyBudget: { ...BUDGET, blankMeans: { en: "", ko: "" } },
  }),
  // No answer uses it, but the first releases' links and sheets hold it.
  measure: { key: "measure", field: MEASURE, isUnlisted: true },
  mode: MODES.setting,
};
