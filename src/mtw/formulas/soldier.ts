import { badInput, type CellError, clip, type Entry, noAnswer, TableReader, type Wording } from "../../cells";
import { SOLDIER_FIELDS, SOLDIERS } from "../fields";
import { PLAIN_SOLDIER, type Soldier } from "../rules/soldier";

export { mostRanks, PLAIN_SOLDIER, type Soldier } from "../rules/soldier";

export type FieldKey = keyof typeof SOLDIER_FIELDS;

/** What a player has said of a soldier. */
export type Said = Partial<Record<FieldKey, unknown>>;

/** A built-in unit's name is written in the report's language. */
export type Name = string | Wording;

export interface NamedSoldier {
  name: Name;
  soldier: Soldier;
  /** The unit that he builds on, and what the player has said of him besides. */
  unit?: NamedSoldier;
  said?: Said;
}

/** A table's record, before its unit is looked up. */
export interface Recruit {
  /** His own, or "Soldier 2". */
  name: string;
  isNamed: boolean;
  unit: string | undefined;
  said: Said;
}

const FIGURES = Object.keys(PLAIN_SOLDIER) as (keyof Soldier & FieldKey)[];

export const SOLDIER_TABLES = new TableReader(SOLDIERS, recruitOf);

/** A soldier with what the player has said of him in place of his unit's figures. */
export function soldierOf(said: Said, unit: Soldier = PLAIN_SOLDIER): Soldier {
  // Every soldier has the same keys in the same order, which keeps a grid of a million duels fast.
  const soldier: Record<string, unknown> = { ...unit };
  for (const key of FIGURES) soldier[key] = said[key] ?? soldier[key];
  soldier.assumed = unit.assumed.filter((key) => said[key] === undefined);
  return soldier as unknown as Soldier;
}

export function wordingOf(name: Name): Wording {
  return typeof name === "string" ? { en: name, ko: name } : name;
}

/** Why there is no answer, if one of these figures of his unit is unknown. */
export function unknownFigure({ name, soldier }: NamedSoldier, ...keys: ("cost" | "men")[]): CellError | undefined {
  const key = keys.find((each) => soldier[each] === 0);
  if (key === undefined) return undefined;
  const who = wordingOf(name);
  const { ko } = SOLDIER_FIELDS[key].label;
  return noAnswer({
    en: `${clip(who.en, 60)}: ${key} is blank or 0, and this answer needs it. Give the whole unit's ${key}.`,
    ko: `${clip(who.ko, 60)}: ${ko}(${key}) 값이 비어 있거나 0이어서 답을 구할 수 없습니다. 부대 전체의 ${ko}을 입력하세요.`,
  });
}

function recruitOf({ name, values, given, labelled }: Entry<typeof SOLDIER_FIELDS>): Recruit {
  const { unit } = values;
  if (!unit && !(labelled.has("attack") && labelled.has("defense"))) {
    throw badInput({
      en: 'unit is blank. Name a unit, or give the table both the labels "attack" and "defense".',
      ko: '유닛(unit) 값이 비어 있습니다. 유닛을 쓰거나, 표에 "공격"과 "방어" 항목을 모두 넣으세요.',
    }).at("unit");
  }
  const said: Said = {};
  for (const key of given) {
    const value = values[key];
    said[key] = Array.isArray(value) ? value.reduce((sum, bonus) => sum + bonus, 0) : value;
  }
  return { name, isNamed: values.name !== "", unit, said };
}
