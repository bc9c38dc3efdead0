// The game's unit file, CRUSADERS_UNIT_PROD11.TXT or VIKINGS_UNIT_PROD.TXT, as rows of cells.
import {
  attempt,
  CellError,
  checkLimit,
  type Field,
  isBlank,
  LIMITS,
  matrixOf,
  orThrow,
  readValue,
  subjectOf,
  type ValueOf,
  Vocabulary,
} from "../../cells";
import { SOLDIER_FIELDS as FIELDS } from "../fields";
import type { Soldier } from "../rules/soldier";
import { type NamedSoldier, soldierOf } from "./soldier";
import * as faults from "./unit-file-faults";
import { unitKey } from "./unit-list";

type Row = readonly unknown[];

/** Counted from 0. */
// prettier-ignore
const COLUMN = {
  name: 0, type: 1, cost: 2, men: 7, stats: 21, mount: 25, ranks: 34, shield: 37, usesShield: 38, shieldFactor: 39,
  piercing: 40, cavalryAttack: 41, cavalryDefense: 42, weapon: 48,
};
const COLUMNS_READ = COLUMN.cavalryDefense + 1;

/** A pavise is set down before a melee. */
const SHIELD_TYPES: Record<string, Soldier["shield"]> = {
  NONE: "none",
  SMALL: "small",
  LARGE: "large",
  CAV: "small",
  PAVISE: "none",
};
const SHIELD = {
  ...FIELDS.shield,
  choices: new Vocabulary(Object.entries(SHIELD_TYPES).map(([en, value]) => ({ value, name: { en, ko: en } }))),
} as const satisfies Field;
const USES_SHIELD = { kind: "flag", label: { en: "MeleeWithShield", ko: "근접전 방패 사용" } } as const satisfies Field;
const SHIELD_FACTOR = { ...FIELDS.shieldFactor, blank: undefined } as const satisfies Field;

/** Every unit that fights on land, in the file's order. */
export function unitsInFile(file: unknown): NamedSoldier[] {
  const { cells } = matrixOf(file, "file");
  const start = cells.findIndex((row) => /^\W*DATA START/i.test(textOf(row.find((cell) => !isBlank(cell)))));
  if (start < 0) throw faults.NOT_A_UNIT_FILE;
  const margin = cells[start]!.findIndex((cell) => !isBlank(cell));
  const found: { row: Row; number: number }[] = [];
  for (let index = start + 1; index < cells.length; index++) {
    const number = index + 1;
    let row = cells[index]!.slice(margin);
    while (isBrokenOff(row) && index + 1 < cells.length)
      row = [...filledPart(row), ...cells[++index]!.slice(margin + 1)];
    if (isUnit(row)) found.push({ row, number });
  }
  checkLimit(found.length, LIMITS.records, { en: "units in the file", ko: "파일의 유닛" });
  if (found.length === 0) throw faults.NO_UNITS;

  const copies = new Map<string, number>();
  return found.map(({ row, number }) => {
    const name = orThrow(readValue(FIELDS.name, row[COLUMN.name]));
    const soldier = attempt(() => soldierIn(row, name));
    if (soldier instanceof CellError) throw faults.inRow(soldier, number, name);
    // The game wants each name once, but a mod that repeats one should still open.
    const copy = (copies.get(unitKey(name)) ?? 0) + 1;
    copies.set(unitKey(name), copy);
    return { name: copy > 1 ? `${name} (${copy})` : name, soldier };
  });
}

function textOf(cell: unknown): string {
  return typeof cell === "string" ? cell : "";
}

function filledPart(row: Row): Row {
  let length = row.length;
  while (length > 0 && isBlank(row[length - 1])) length--;
  return row.slice(0, length);
}

/** Every unit has a line break in one quoted list, at which Excel's import wizard may start a new row. */
function isBrokenOff(row: Row): boolean {
  const filled = filledPart(row);
  return filled.length > COLUMN.stats && filled.length < COLUMNS_READ && /,\s*$/.test(textOf(filled.at(-1)));
}

/** Ships, agents and mounts have no stats. A damaged unit counts, so that it is refused rather than left out. */
function isUnit(row: Row): boolean {
  if (!isBlank(row[COLUMN.stats])) return true;
  const isCutShort = row.length <= COLUMN.stats && /INFANTRY|CAVALRY/.test(textOf(row[COLUMN.type]));
  return isCutShort || row.some(holdsStats);
}

function holdsStats(cell: unknown): boolean {
  return /MELEE_BONUS\s*\(/i.test(textOf(cell));
}

/** The kind of weapon comes after every figure that is read, so it moves with any tab too many or too few. */
function isShifted(row: Row): boolean {
  const isWeapon = (cell: unknown): boolean => /^\W*(SWORD|SPEAR|AXE|POLEARM|PIKE|MACE|CLUB)\W*$/i.test(textOf(cell));
  return !isWeapon(row[COLUMN.weapon]) && row.slice(COLUMNS_READ).some(isWeapon);
}

function soldierIn(row: Row, name: string): Soldier {
  if (row.length < COLUMNS_READ) throw faults.tooFewColumns(row.length);
  if (name === "") throw faults.NO_NAME;
  const read = <F extends Field>(field: F, column: number): ValueOf<F> => orThrow(readValue(field, row[column]));
  const stat = (field: Field, key: string): unknown => {
    const [, text = ""] = new RegExp(`\\b${key}\\s*\\(([^()]*)\\)`, "i").exec(textOf(row[COLUMN.stats])) ?? [];
    if (text.trim() === "") throw faults.noStat(key);
    return orThrow(readValue(field, text, subjectOf(field, key)));
  };
  const stats = {
    attack: stat(FIELDS.attack, "MELEE_BONUS"),
    defense: stat(FIELDS.defense, "DEFENCE_BONUS"),
    charge: stat(FIELDS.charge, "CHARGE_BONUS"),
    armour: stat(FIELDS.armour, "ARMOUR_LEVEL"),
    morale: /HONOUR_LEVEL/i.test(textOf(row[COLUMN.stats])) ? stat(FIELDS.morale, "HONOUR_LEVEL") : 0,
  };
  if (row.filter(holdsStats).length > 1) throw faults.RUN_TOGETHER;
  if (isShifted(row)) throw faults.SHIFTED;
  const ranks = read(FIELDS.maxRanks, COLUMN.ranks);
  const shield = read(SHIELD, COLUMN.shield);
  const shieldFactor = read(SHIELD_FACTOR, COLUMN.shieldFactor);
  const hasShield = read(USES_SHIELD, COLUMN.usesShield) && shield !== "none" && shieldFactor > 0;
  const isCavalry = /CAVALRY/i.test(textOf(row[COLUMN.type]));
  return soldierOf({
    ...stats,
    ...(hasShield && { shield, shieldFactor }),
    mount: isCavalry && isBlank(row[COLUMN.mount]) ? "horse" : read(FIELDS.mount, COLUMN.mount),
    weapon: ranks === 0 ? "other" : ranks <= 2 ? "spear" : "pike",
    maxRanks: ranks,
    piercing: read(FIELDS.piercing, COLUMN.piercing),
    cavalryAttack: read(FIELDS.cavalryAttack, COLUMN.cavalryAttack),
    cavalryDefense: read(FIELDS.cavalryDefense, COLUMN.cavalryDefense),
    cost: read(FIELDS.cost, COLUMN.cost),
    men: read(FIELDS.men, COLUMN.men),
  });
}
