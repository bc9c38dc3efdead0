// The units that the form's soldiers may name: those of the player's file, or else the built-in ones.
import { CellError, type Language, type Wording } from "../../../src/cells";
import { SOLDIER_FIELDS, UNIT_NAMES } from "../../../src/mtw/fields";
import {
  type FieldKey,
  mostRanks,
  type NamedSoldier,
  PLAIN_SOLDIER,
  type Soldier,
  wordingOf,
} from "../../../src/mtw/formulas/soldier";
import { isOnSale } from "../../../src/mtw/formulas/melee";
import { BUILT_IN_LIST, UnitList } from "../../../src/mtw/formulas/unit-list";
import type { FormRecord, Inputs } from "../../contract";
import { readRecord } from "../../forms/filled-form";
import { cellOf, typedOf } from "../../forms/typed";
import { changed, fieldsOf, recordsIn, textOf, textsOf, withChanges, withRecords } from "../../state/inputs";
import { ENEMIES_TABLE, FACTION_TABLE, SOLDIERS_TABLE, UNITS_TABLE } from "./fields";
import { isArmy } from "./modes";

const FIGURES = Object.keys(SOLDIER_FIELDS).filter((key) => key in PLAIN_SOLDIER) as (keyof Soldier & FieldKey)[];

/** A unit that cannot be read is left out here, and reported by the answers. */
export function unitListIn(own: readonly FormRecord[] = []): UnitList {
  const units = own.map((record) => soldierIn(record, BUILT_IN_LIST));
  return new UnitList(units.filter((unit) => unit !== undefined));
}

/** The soldier that a record stands for, unless it has a fault. */
export function soldierIn(record: FormRecord, list: UnitList): NamedSoldier | undefined {
  const recruit = readRecord(SOLDIERS_TABLE, record, textOf(record, "name").trim());
  const member = recruit instanceof CellError ? recruit : list.enlist(recruit);
  return member instanceof CellError ? undefined : member;
}

export function unitOf(record: FormRecord, list: UnitList): NamedSoldier | undefined {
  const unit = list.named(textOf(record, "unit"));
  return unit instanceof CellError ? undefined : unit;
}

/** What the pane calls a unit. One of the player's that has a built-in unit's name gets its Korean name too. */
export function shownName({ name }: Pick<NamedSoldier, "name">): Wording {
  const own = wordingOf(name);
  return UNIT_NAMES.find(own.en)?.name ?? own;
}

/** A unit's figures as if they had been typed, less those that a blank gives anyway. */
export function figuresOf({ soldier }: NamedSoldier): FormRecord {
  const keys = FIGURES.filter((key) => soldier[key] && soldier[key] !== PLAIN_SOLDIER[key]);
  const figures = keys.map((key) => {
    const text = typedOf(SOLDIER_FIELDS[key], soldier[key]);
    return [key, "list" in SOLDIER_FIELDS[key] ? [text] : text];
  });
  return { attack: "0", defense: "0", morale: "0", ...Object.fromEntries(figures) };
}

/** The same soldier without a unit: he keeps its name and figures, now as his own. */
export function detached(record: FormRecord, unit: NamedSoldier, language: Language = "en"): FormRecord {
  const isTyped = (key: string): boolean =>
    textsOf(record, key).some((text) => cellOf(SOLDIER_FIELDS[key as FieldKey], text));
  const inherited = Object.entries(figuresOf(unit)).filter(([key]) => !isTyped(key));
  const name = textOf(record, "name") || shownName(unit)[language];
  return changed(record, { ...Object.fromEntries(inherited), name, unit: "" });
}

/** Spears and pikes start out in all the ranks that count. */
export function inRanks(unit: NamedSoldier | undefined): FormRecord {
  const ranks = unit ? mostRanks(unit.soldier) : 0;
  return ranks > 0 ? { supportingRanks: String(ranks) } : {};
}

/** The fields of an enemy that hold the player's own choice of what to buy against him. */
export const SWAP_KEYS = ["facedBy", "facedWith"] as const;

export function hasSwaps(enemies: readonly FormRecord[]): boolean {
  return enemies.some((enemy) => SWAP_KEYS.some((key) => textOf(enemy, key)));
}

export function withoutSwaps(inputs: Inputs): Inputs {
  return inputs.tables.enemies ? withChanges(inputs, ENEMIES_TABLE.key, "all", fieldsOf({}, SWAP_KEYS)) : inputs;
}

/** The inputs with other units. A soldier is detached from his old unit unless he may go on with the new list's. */
function withUnits(
  inputs: Inputs,
  units: readonly FormRecord[],
  goesOn: (old: NamedSoldier, next: NamedSoldier) => boolean,
): Inputs {
  const { units: own, ...others } = inputs.tables;
  const [before, after] = [unitListIn(own), unitListIn(units)];
  function carried(record: FormRecord): FormRecord {
    const [old, next] = [unitOf(record, before), unitOf(record, after)];
    return !old || (next && goesOn(old, next)) ? record : detached(record, old);
  }
  const tables = Object.fromEntries(Object.entries(others).map(([key, records]) => [key, records.map(carried)]));
  return { ...inputs, tables: units.length > 0 ? { ...tables, units } : tables };
}

/** Soldiers take the figures of the new units that have their unit's name, and otherwise keep their own. */
export function switchedTo(inputs: Inputs, units: readonly FormRecord[]): Inputs {
  return withUnits(withoutSwaps(inputs), units, () => true);
}

/** Every soldier keeps his figures, so that a link gives its sender's answers whatever units its reader has. */
export function unchangedAmong(inputs: Inputs, units: readonly FormRecord[]): Inputs {
  const own = recordsIn(inputs, UNITS_TABLE.key);
  const buysFromAll = isArmy(inputs) && recordsIn(inputs, FACTION_TABLE.key).length === 0;
  const onSale = unitListIn(own).all.filter(isOnSale);
  const all = onSale.map((unit) => ({ unit: shownName(unit).en }));
  const listed = buysFromAll && own.length + units.length > 0 ? withRecords(inputs, FACTION_TABLE.key, all) : inputs;
  const figures = (unit: NamedSoldier): string => JSON.stringify(figuresOf(unit));
  return withUnits(listed, units, (old, next) => figures(old) === figures(next));
}
