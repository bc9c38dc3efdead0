import {
  capitalized,
  type Column,
  type Formula,
  inEachLanguage,
  isAbsent,
  report,
  type ReportCell,
  single,
  type Wording,
  YES_OR_NO,
} from "../../cells";
import { LANGUAGE, SOLDIER_FIELDS } from "../fields";
import type { Equipment, Soldier } from "../rules/soldier";
import { rosterOf } from "./roster";
import type { NamedSoldier } from "./soldier";
import { unitsInFile } from "./unit-file";
import { readUnits } from "./unit-list";

type UnitColumn = Column<NamedSoldier> & { header: Wording };

// prettier-ignore
const UNIT_COLUMNS: Column<NamedSoldier>[] = [
  ...columnsOf(
    "attack", "defense", "charge", "armour", "horseArmour", "shield", "shieldFactor", "mount", "weapon", "piercing",
    "cavalryAttack", "cavalryDefense", "cost", "men",
  ),
  // The # keeps it out of the calculation when the table is fed back in.
  { key: "soldier", header: { en: "#assumed", ko: "#추정" }, of: assumedFigures },
  withCapital(columnOf("morale")),
];

// prettier-ignore
const FILE_COLUMNS = columnsOf(
  "attack", "defense", "charge", "armour", "shield", "shieldFactor", "mount", "weapon", "maxRanks", "piercing",
  "cavalryAttack", "cavalryDefense", "cost", "men", "morale",
).map(withCapital);

export const UNITS: Formula = (language, soldiers, units) => {
  const list = readUnits(units);
  const listed: readonly NamedSoldier[] = isAbsent(soldiers, "soldiers")
    ? list.all
    : rosterOf(soldiers, "soldiers", list).members.map(({ name, soldier, unit }) => ({
        name,
        soldier: unit?.soldier ?? soldier,
      }));
  return report(single(LANGUAGE, language), UNIT_COLUMNS, listed);
};

export const UNITFILE: Formula = (file, language) =>
  report(single(LANGUAGE, language), FILE_COLUMNS, unitsInFile(file));

/** The header of one of a unit's figures in MTW.UNITS. */
export function figureHeader(key: keyof Equipment): Wording {
  return (key === "morale" ? withCapital(columnOf(key)) : columnOf(key)).header;
}

/** The names, then these figures, under a soldiers table's labels. */
function columnsOf(...keys: (keyof Equipment)[]): UnitColumn[] {
  return [{ key: "name", header: SOLDIER_FIELDS.name.label }, ...keys.map(columnOf)];
}

function columnOf(key: keyof Equipment): UnitColumn {
  return { key: "soldier", header: SOLDIER_FIELDS[key].label, of: ({ soldier }) => cellOf(soldier, key) };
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
