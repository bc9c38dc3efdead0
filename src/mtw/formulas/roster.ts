import {
  badInput,
  checkLimit,
  filledValues,
  isBlank,
  type Language,
  LIMITS,
  matrixOf,
  orThrow,
  recordsOf,
  showNumber,
  subjectOf,
  type TextField,
} from "../../cells";
import { describedSoldier } from "./descriptions";
import { type NamedSoldier, SOLDIER_TABLES } from "./soldier";
import type { UnitList } from "./unit-list";

/** The soldiers in one argument. */
interface Roster {
  members: readonly NamedSoldier[];
  /** That of a table's labels. Descriptions are names, and a report's headers never depend on names. */
  language: Language;
}

const KOREAN_NAMES = { soldiers: "병사", enemies: "적", soldier: "병사", enemy: "적" };

type ArgumentName = keyof typeof KOREAN_NAMES;

/** Reads a labelled table, or cells that each describe a unit. */
export function rosterOf(argument: unknown, name: ArgumentName, units: UnitList): Roster {
  const table = SOLDIER_TABLES.readIfTable(argument, name);
  if (table) {
    return { members: recordsOf(table).map((recruit) => orThrow(units.enlist(recruit))), language: table.language };
  }
  const field = descriptionsField(argument, name);
  const members = filledValues(field, argument).map((text) => describedSoldier(text, subjectOf(field), units));
  return { members, language: "en" };
}

/** The field of an argument's descriptions. Throws if there are none, or too many. */
export function descriptionsField(argument: unknown, name: ArgumentName): TextField {
  const field: TextField = { kind: "text", label: { en: name, ko: KOREAN_NAMES[name] } };
  const count = matrixOf(argument, name).cells.flatMap((row) => row.filter((cell) => !isBlank(cell))).length;
  checkLimit(count, LIMITS.records, { en: `records in ${name}`, ko: `${name}의 레코드` });
  if (count > 0) return field;
  throw badInput({
    en: `${name} is blank. Give a table of soldiers, or a built-in unit such as "Spearmen, hold".`,
    ko: `${subjectOf(field).ko} 값이 비어 있습니다. 병사 표를 지정하거나 "창병, 진형 유지"처럼 내장 유닛을 쓰세요.`,
  });
}

/** For an argument that takes one soldier. */
export function onlyMember({ members }: Roster, name: ArgumentName, formula: string): NamedSoldier {
  const [only] = members;
  if (only && members.length === 1) return only;
  const count = showNumber(members.length);
  throw badInput({
    en: `${name} holds ${count} soldiers, but ${formula} takes one. Select one, or compare several with MTW.DUEL.`,
    ko: `${name}에 병사가 ${count}명 있지만 ${formula}에는 한 명만 넣을 수 있습니다. 한 명만 선택하거나, 여러 명은 MTW.DUEL로 비교하세요.`,
  });
}
