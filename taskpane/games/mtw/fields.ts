import { MEASURE, SOLDIER_FIELDS, TERRAIN } from "../../../src/mtw/fields";
import { SOLDIER_TABLES } from "../../../src/mtw/formulas/roster";
import type { NamedSoldier } from "../../../src/mtw/formulas/soldier";
import { type FormField, formFields, type FormTable } from "../../forms/form-field";

export const TITLE = { en: "Medieval: Total War", ko: "미디블: 토탈 워" };

/** The first fights the second. The others are in the heat map only. */
export const SOLDIERS_TABLE: FormTable<NamedSoldier> = {
  key: "soldiers",
  reader: SOLDIER_TABLES,
  title: { en: "Soldiers", ko: "병사" },
  noun: { en: "Soldier", ko: "병사" },
  namedBy: "unit",
  least: 2,
  most: 40,
  labelsRun: "down",
};

const FIELDS = formFields(SOLDIER_FIELDS, SOLDIERS_TABLE);
const pick = (...keys: (keyof typeof FIELDS)[]): FormField[] => keys.map((key) => FIELDS[key]);

export const NAME = FIELDS.name;
export const BASICS = pick("attack", "defense");
// prettier-ignore
export const STATES = pick(
  "valour", "formation", "fatigue", "direction", "supportingRanks", "chargeCycles", "uphill", "downhill", "attackBonus",
  "defenseBonus",
);
// prettier-ignore
export const EQUIPMENT = pick(
  "charge", "armour", "horseArmour", "shield", "shieldFactor", "mount", "weapon", "piercing", "cavalryAttack",
  "cavalryDefense", "cost", "men",
);

export const SETTINGS = formFields({ terrain: TERRAIN, measure: MEASURE });
