import { type Field, LIMITS } from "../../src/cells";
import type { Game } from "../games/game";
import { isObject } from "../json";
import type { FormRecord, Inputs } from "./inputs";

export const LONGEST_LIST = 100;

/** Inputs from outside (a link, a workbook), if they have exactly the shape that the game's form works on. */
export function checkedInputs(game: Game, value: unknown): Inputs | undefined {
  if (!isObject(value) || !isObject(value.tables)) return undefined;
  const { tables: found, settings, selected } = value;
  if (!Object.keys(found).every((key) => Object.hasOwn(game.tables, key))) return undefined;

  const tables: Record<string, FormRecord[]> = {};
  for (const [key, { kind, least, most }] of Object.entries(game.tables)) {
    const records = found[key];
    if (!Array.isArray(records) || records.length < least || records.length > most) return undefined;
    if (!records.every((record) => isRecord(record, kind.fields))) return undefined;
    tables[key] = records;
  }
  const settingFields = Object.fromEntries(Object.entries(game.settings).map(([key, { field }]) => [key, field]));
  const isSelectable = Number.isInteger(selected) && Object.values(tables)[0]?.[selected as number] !== undefined;
  return isRecord(settings, settingFields) && isSelectable
    ? { tables, settings, selected: selected as number }
    : undefined;
}

function isRecord(value: unknown, fields: Readonly<Record<string, Field>>): value is FormRecord {
  if (!isObject(value)) return false;
  return Object.entries(value).every(([key, typed]) => {
    if (!Object.hasOwn(fields, key)) return false;
    return fields[key]?.list
      ? Array.isArray(typed) && typed.length <= LONGEST_LIST && typed.every(isText)
      : isText(typed);
  });
}

function isText(value: unknown): boolean {
  return typeof value === "string" && value.length <= LIMITS.textLength;
}
