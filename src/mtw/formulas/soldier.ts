import type { Wording } from "../../cells";
import { PLAIN_SOLDIER, type Soldier } from "../rules/soldier";
import { BUILT_IN_UNITS, type Unit } from "../rules/units";
import type { FieldKey } from "./words";

export interface NamedSoldier {
  /** A built-in unit's name is written in the report's language. */
  name: string | Wording;
  soldier: Soldier;
}

const FIGURES = Object.keys(PLAIN_SOLDIER) as (keyof Soldier & FieldKey)[];

export function unitNamed(englishName: string | undefined): Unit | undefined {
  return BUILT_IN_UNITS.find(({ name }) => name.en === englishName);
}

/** A soldier of a unit, or of none, with what the player has said of him in place of the unit's figures. */
export function soldierOf(unit: Unit | undefined, said: Partial<Record<FieldKey, unknown>> = {}): Soldier {
  // Every soldier has the same keys in the same order, which keeps a grid of a million duels fast.
  const soldier: Record<string, unknown> = { ...PLAIN_SOLDIER, ...unit?.equipment };
  for (const key of FIGURES) soldier[key] = said[key] ?? soldier[key];
  soldier.assumed = unit?.assumed.filter((key) => said[key] === undefined) ?? [];
  return soldier as unknown as Soldier;
}
