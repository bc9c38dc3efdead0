// The game's unit file, CRUSADERS_UNIT_PROD11.TXT or VIKINGS_UNIT_PROD.TXT, as rows of cells.
import {
  attempt,
  badInput,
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
const SHIELD_TYPES = { NONE: "none", SMALL: "small", LARGE: "large", CAV: "small", PAVISE: "none" };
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
  if (start < 0) {
    throw badInput({
      en: "The file has no row that starts \"DATA START\", so it is not a whole unit file. Use CRUSADERS_UNIT_PROD11.TXT or VIKINGS_UNIT_PROD.TXT from the game's folder, or your mod's.",
      ko: '"DATA START"로 시작하는 행이 없어 온전한 유닛 파일이 아닙니다. 게임 폴더의 CRUSADERS_UNIT_PROD11.TXT나 VIKINGS_UNIT_PROD.TXT, 또는 모드의 유닛 파일을 쓰세요.',
    });
  }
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
  if (found.length === 0) {
    throw badInput({
      en: 'The file has no unit after "DATA START": column 22 (V) should hold each one\'s MELEE_BONUS. Use the whole UNIT_PROD file, split at its tabs into 52 columns (A to AZ).',
      ko: '"DATA START" 뒤에 유닛이 없습니다. 22열(V)에 유닛의 MELEE_BONUS가 있어야 합니다. UNIT_PROD 파일 전체를 탭으로 나눈 52개 열(A~AZ)을 쓰세요.',
    });
  }

  const copies = new Map<string, number>();
  return found.map(({ row, number }) => {
    const name = orThrow(readValue(FIELDS.name, row[COLUMN.name]));
    const soldier = attempt(() => soldierIn(row, name));
    if (soldier instanceof CellError) {
      const { en, ko } = (name ? soldier.within(name) : soldier).text;
      throw new CellError(soldier.code, { en: `Row ${number}, ${en}`, ko: `${number}행, ${ko}` }, soldier.suggest);
    }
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
  return row.slice(0, row.map(isBlank).lastIndexOf(false) + 1);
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
  if (row.length < COLUMNS_READ) {
    throw badInput({
      en: `the row ends after ${row.length} of a unit's 52 columns (A to AZ). Select them all, or use a copy of the file that is not cut short.`,
      ko: `유닛의 52개 열(A~AZ) 중 ${row.length}개만 있습니다. 열을 모두 선택하거나, 잘리지 않은 파일을 쓰세요.`,
    });
  }
  if (name === "") {
    throw badInput({
      en: "the unit has no name in column 1. Give it one.",
      ko: "1열에 유닛 이름이 없습니다. 이름을 넣으세요.",
    });
  }
  const read = <F extends Field>(field: F, column: number): ValueOf<F> => orThrow(readValue(field, row[column]));
  const stat = (field: Field, key: string): unknown => {
    const [, text = ""] = new RegExp(`\\b${key}\\s*\\(([^()]*)\\)`, "i").exec(textOf(row[COLUMN.stats])) ?? [];
    if (text.trim() !== "") return orThrow(readValue(field, text, subjectOf(field, key)));
    throw badInput({
      en: `column 22 (V) has no ${key}( … ) with a number. Put it back, and check that the row has no tab too many or too few.`,
      ko: `22열(V)에 숫자가 든 ${key}( … )가 없습니다. 다시 넣고, 그 행의 탭이 많거나 모자라지 않은지 확인하세요.`,
    });
  };
  const stats = {
    attack: stat(FIELDS.attack, "MELEE_BONUS"),
    defense: stat(FIELDS.defense, "DEFENCE_BONUS"),
    charge: stat(FIELDS.charge, "CHARGE_BONUS"),
    armour: stat(FIELDS.armour, "ARMOUR_LEVEL"),
    morale: /HONOUR_LEVEL/i.test(textOf(row[COLUMN.stats])) ? stat(FIELDS.morale, "HONOUR_LEVEL") : 0,
  };
  if (row.filter(holdsStats).length > 1) {
    throw badInput({
      en: "the row holds two units. Put a line break after the first one's 52 columns (A to AZ).",
      ko: "한 행에 유닛이 둘 있습니다. 첫 유닛의 52개 열(A~AZ) 뒤에서 줄을 바꾸세요.",
    });
  }
  if (isShifted(row)) {
    throw badInput({
      en: "the row has a tab too many or too few, since its kind of weapon is not in column 49 (AW). Line it up with the other rows.",
      ko: "무기 종류가 49열(AW)에 없으므로 이 행은 탭이 많거나 모자랍니다. 다른 행과 열을 맞추세요.",
    });
  }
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
