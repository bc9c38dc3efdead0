import {
  capitalized,
  type Column,
  type Formula,
  inEachLanguage,
  report,
  type ReportCell,
  single,
  type Wording,
  YES_OR_NO,
} from "../../cells";
import { LANGUAGE, SOLDIER_FIELDS } from "../fields";
import type { Equipment, Soldier } from "../rules/soldier";
import { BUILT_IN_SOLDIERS, type NamedSoldier } from "./soldier";
import { unitsInFile } from "./unit-file";

type UnitColumn = Column<NamedSoldier> & { header: Wording };

// prettier-ignore
const BUILT_IN_COLUMNS: Column<NamedSoldier>[] = [
  ...columnsOf(
    "attack", "defense", "charge", "armour", "horseArmour", "shield", "shieldFactor", "mount", "weapon", "piercing",
    "cavalryAttack", "cavalryDefense", "cost", "men",
  ),
  // The # keeps it out of the calculation when the table is fed back in.
  { key: "soldier", header: { en: "#assumed", ko: "#추정" }, of: assumedFigures },
];

// prettier-ignore
const FILE_COLUMNS = columnsOf(
  "attack", "defense", "charge", "armour", "shield", "shieldFactor", "mount", "weapon", "maxRanks", "piercing",
  "cavalryAttack", "cavalryDefense", "cost", "men",
).map(withCapital);

export const UNITS: Formula = (language) => report(single(LANGUAGE, language), BUILT_IN_COLUMNS, BUILT_IN_SOLDIERS);

export const UNITFILE: Formula = (file, language) =>
  report(single(LANGUAGE, language), FILE_COLUMNS, unitsInFile(file));

/** The names, then these figures, under a soldiers table's labels. */
function columnsOf(...keys: (keyof Equipment)[]): UnitColumn[] {
  return [
    { key: "name", header: SOLDIER_FIELDS.name.label },
    ...keys.map((key): UnitColumn => ({
      key: "soldier",
      header: SOLDIER_FIELDS[key].label,
      of: ({ soldier }) => cellOf(soldier, key),
    })),
  ];
}

function withCapital(column: UnitColumn): UnitColumn {
  const { en, ko } = column.header;
  return { ...column, header: { en: capitalized(en), ko } };
}

function assumedFigures({ soldier }: NamedSoldier): Wording {
  return inEachLanguage((language) => soldier.assumed.map((key) => SOLDIER_FIELDS[key].label[language]).join(", "));
}

function cellOf(soldier: Soldier, key: keyof Equipment): ReportCell {
  const [field, value = 0] = [SOLDIER_FIELDS[key], soldier[key]];
  if (typeof value === "number") return value === 0 && (key === "cost" || key === "men") ? "" : value;
  const { terms } = field.kind === "choice" ? field.choices : YES_OR_NO;
  return terms.find((term) => term.value === value)?.name ?? value;
}
