import type { Wording } from "../../cells";
import { PLAIN_SOLDIER, type Soldier, type Terrain } from "../rules/soldier";
import { type Fighter, fighterOf } from "../rules/strike";
import { BUILT_IN_UNITS, type Unit } from "../rules/units";
import type { FieldKey } from "./words";

export interface NamedSoldier {
  /** A built-in unit's name is written in the report's language. */
  name: string | Wording;
  soldier: Soldier;
}

interface FieldedSoldier extends NamedSoldier {
  terrain: Terrain;
  fighter: Fighter;
}

const FIGURES = Object.keys(PLAIN_SOLDIER) as (keyof Soldier & FieldKey)[];

/** Calls that read the same table share its records, and so these too. */
const FIELDED = new WeakMap<NamedSoldier, FieldedSoldier>();

export function fielded(members: readonly NamedSoldier[], terrain: Terrain): FieldedSoldier[] {
  return members.map((member) => {
    const known = FIELDED.get(member);
    if (known?.terrain === terrain) return known;
    const { name, soldier } = member;
    const made = { name, soldier, terrain, fighter: fighterOf(soldier, terrain) };
    FIELDED.set(member, made);
    return made;
  });
}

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
