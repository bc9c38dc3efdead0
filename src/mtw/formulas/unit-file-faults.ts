// What can be wrong with a unit file.
import { badInput, CellError } from "../../cells";

export function inRow(fault: CellError, number: number, name: string): CellError {
  const { en, ko } = (name ? fault.within(name) : fault).text;
  return new CellError(fault.code, { en: `Row ${number}, ${en}`, ko: `${number}행, ${ko}` }, fault.suggest);
}

export const NOT_A_UNIT_FILE = badInput({
    en: "The file has no row that starts \"DATA START\", so it is not a whole unit file. Use CRUSADERS_UNIT_PROD11.TXT or VIKINGS_UNIT_PROD.TXT from the game's folder, or your mod's.",
    ko: '"DATA START"로 시작하는 행이 없어 온전한 유닛 파일이 아닙니다. 게임 폴더의 CRUSADERS_UNIT_PROD11.TXT나 VIKINGS_UNIT_PROD.TXT, 또는 모드의 유닛 파일을 쓰세요.',
  });

export const NO_UNITS = badInput({
    en: 'The file has no unit after "DATA START": column 22 (V) should hold each one\'s MELEE_BONUS. Use the whole UNIT_PROD file, split at its tabs into 52 columns (A to AZ).',
    ko: '"DATA START" 뒤에 유닛이 없습니다. 22열(V)에 유닛의 MELEE_BONUS가 있어야 합니다. UNIT_PROD 파일 전체를 탭으로 나눈 52개 열(A~AZ)을 쓰세요.',
  });

export function tooFewColumns(count: number): CellError {
  return badInput({
    en: `the row ends after ${count} of a unit's 52 columns (A to AZ). Select them all, or use a copy of the file that is not cut short.`,
    ko: `유닛의 52개 열(A~AZ) 중 ${count}개만 있습니다. 열을 모두 선택하거나, 잘리지 않은 파일을 쓰세요.`,
  });
}

export function noStat(key: string): CellError {
  return badInput({
    en: `column 22 (V) has no ${key}( … ) with a number. Put it back, and check that the row has no tab too many or too few.`,
    ko: `22열(V)에 숫자가 든 ${key}( … )가 없습니다. 다시 넣고, 그 행의 탭이 많거나 모자라지 않은지 확인하세요.`,
  });
}

export const NO_NAME = badInput({
    en: "the unit has no name in column 1. Give it one.",
    ko: "1열에 유닛 이름이 없습니다. 이름을 넣으세요.",
  });

export const SHIFTED = badInput({
    en: "the row has a tab too many or too few, since its kind of weapon is not in column 49 (AW). Line it up with the other rows.",
    ko: "무기 종류가 49열(AW)에 없으므로 이 행은 탭이 많거나 모자랍니다. 다른 행과 열을 맞추세요.",
  });

export const RUN_TOGETHER = badInput({
    en: "the row holds two units. Put a line break after the first one's 52 columns (A to AZ).",
    ko: "한 행에 유닛이 둘 있습니다. 첫 유닛의 52개 열(A~AZ) 뒤에서 줄을 바꾸세요.",
  });
