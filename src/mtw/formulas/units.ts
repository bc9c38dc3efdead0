import {
  type Column,
  type Field,
  type Formula,
  inEachLanguage,
  type Language,
  report,
  type ReportCell,
  single,
  Vocabulary,
  type Wording,
  YES_OR_NO,
} from "../../cells";
import { SOLDIER_FIELDS } from "../fields";
import type { Equipment, Soldier } from "../rules/soldier";
import { BUILT_IN_SOLDIERS } from "./roster";
import type { NamedSoldier } from "./soldier";

const LANGUAGE = {
  kind: "choice",
  label: { en: "language", ko: "언어" },
  choices: new Vocabulary<Language>([
    { value: "en", name: { en: "en", ko: "en" }, aliases: ["English", "영어", "en-US", "en-GB"] },
    { value: "ko", name: { en: "ko", ko: "ko" }, aliases: ["Korean", "한국어", "한글", "ko-KR", "kr"] },
  ]),
  default: "en",
} as const satisfies Field;

// prettier-ignore
const EQUIPMENT: readonly (keyof Equipment)[] = [
  "attack", "defense", "charge", "armour", "horseArmour", "shield", "shieldFactor", "mount", "weapon", "piercing",
  "cavalryAttack", "cavalryDefense", "cost", "men",
];

/** The # keeps it out of the calculation when the table is fed back in. */
const ASSUMED: Wording = { en: "#assumed", ko: "#추정" };

const COLUMNS: Column<NamedSoldier>[] = [
  { key: "name", header: SOLDIER_FIELDS.name.label },
  ...EQUIPMENT.map((key): Column<NamedSoldier> => ({
    key: "soldier",
    header: SOLDIER_FIELDS[key].label,
    of: ({ soldier }) => cellOf(soldier, key),
  })),
  {
    key: "soldier",
    header: ASSUMED,
    of: ({ soldier }) =>
      inEachLanguage((each) => soldier.assumed.map((key) => SOLDIER_FIELDS[key].label[each]).join(", ")),
  },
];

export const UNITS: Formula = (language) => report(single(LANGUAGE, language), COLUMNS, BUILT_IN_SOLDIERS);

function cellOf(soldier: Soldier, key: keyof Equipment): ReportCell {
  const [field, value] = [SOLDIER_FIELDS[key], soldier[key]];
  if (typeof value === "number") return value === 0 && (key === "cost" || key === "men") ? "" : value;
  const { terms } = field.kind === "choice" ? field.choices : YES_OR_NO;
  return terms.find((term) => term.value === value)?.name ?? value;
}
