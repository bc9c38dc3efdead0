import {
  badInput,
  checkLimit,
  type Entry,
  type Field,
  filledValues,
  isBlank,
  type Language,
  LIMITS,
  matrixOf,
  recordsOf,
  subjectOf,
  TableReader,
} from "../../cells";
import { type SOLDIER_FIELDS, SOLDIERS } from "../fields";
import { BUILT_IN_UNITS } from "../rules/units";
import { describedSoldier } from "./descriptions";
import { type NamedSoldier, soldierOf, unitNamed } from "./soldier";

/** The soldiers in one argument. */
export interface Roster {
  members: readonly NamedSoldier[];
  /** That of a table's labels. Descriptions are names, and a report's headers never depend on names. */
  language: Language;
}

const KOREAN_NAMES = { soldiers: "병사", enemies: "적", soldier: "병사", enemy: "적" };

export const SOLDIER_TABLES = new TableReader(SOLDIERS, tabledSoldier);

export const BUILT_IN_SOLDIERS: readonly NamedSoldier[] = BUILT_IN_UNITS.map((unit) => ({
  name: unit.name,
  soldier: soldierOf(unit),
}));

/** Reads a labelled table, or cells that each describe a built-in unit. */
export function rosterOf(argument: unknown, name: keyof typeof KOREAN_NAMES): Roster {
  if (SOLDIER_TABLES.recognizes(argument, name)) {
    const table = SOLDIER_TABLES.read(argument, name);
    return { members: recordsOf(table), language: table.language };
  }
  const field = { kind: "text", label: { en: name, ko: KOREAN_NAMES[name] } } as const satisfies Field;
  const subject = subjectOf(field);
  let count = 0;
  for (const row of matrixOf(argument, name).cells) for (const cell of row) if (!isBlank(cell)) count++;
  checkLimit(count, LIMITS.records, { en: `records in ${name}`, ko: `${name}의 레코드` });
  if (count > 0) {
    return { members: filledValues(field, argument).map((text) => describedSoldier(text, subject)), language: "en" };
  }
  throw badInput(
    `${name} is blank. Give a table of soldiers, or a built-in unit such as "Spearmen, hold".`,
    `${subject.ko} 값이 비어 있습니다. 병사 표를 지정하거나 "창병, 진형 유지"처럼 내장 유닛을 쓰세요.`,
  );
}

function tabledSoldier({ name, values, given, labelled }: Entry<typeof SOLDIER_FIELDS>): NamedSoldier {
  const unit = unitNamed(values.unit);
  if (!unit && !(labelled.has("attack") && labelled.has("defense"))) {
    throw badInput(
      'unit is blank. Name a built-in unit, or give the table both the labels "attack" and "defense".',
      '유닛(unit) 값이 비어 있습니다. 내장 유닛을 쓰거나, 표에 "공격"과 "방어" 항목을 모두 넣으세요.',
    ).at("unit");
  }
  const said: Record<string, unknown> = {};
  for (const key of given) {
    const value = values[key];
    said[key] = Array.isArray(value) ? value.reduce((sum, bonus) => sum + bonus, 0) : value;
  }
  return { name: values.name || (unit?.name ?? name), soldier: soldierOf(unit, said) };
}
