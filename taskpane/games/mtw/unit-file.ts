import { checkLimit, showNumber } from "../../../src/cells";
import { wordingOf } from "../../../src/mtw/formulas/soldier";
import { unitsInFile } from "../../../src/mtw/formulas/unit-file";
import type { FormRecord, Inputs, Notice } from "../../contract";
import { textOf } from "../../state/inputs";
import { UNITS_TABLE } from "./fields";
import { figuresOf, switchedTo, unitListIn, unitOf } from "./units";

/** The units in a unit file's bytes. Throws a Failure or a CellError that says what is wrong with it. */
export async function readUnitFile(file: Blob): Promise<FormRecord[]> {
  const { checkBytes, readDelimited } = await import("../../../src/text-files");
  checkBytes(file.size);
  const { fields } = await readDelimited(new Uint8Array(await file.arrayBuffer()));
  const units = unitsInFile(fields);
  checkLimit(units.length, UNITS_TABLE.most, { en: "units for the pane", ko: "작업창의 유닛" });
  return units.map((unit) => ({ name: spaced(wordingOf(unit.name).en), ...figuresOf(unit) }));
}

/** "XLCatapultCrew" reads better as "XL Catapult Crew", and formulas take either. */
function spaced(identifier: string): string {
  return identifier
    .replace(/_+/g, " ")
    .replace(/[a-z](?=[A-Z])|[A-Z](?=[A-Z][a-z])/g, "$& ")
    .trim();
}

export function noticeOfUnits(inputs: Inputs, units: readonly FormRecord[], fileName: string): Notice {
  const list = unitListIn(units);
  const tables = { ...switchedTo(inputs, units).tables, [UNITS_TABLE.key]: [] };
  const records = Object.values(tables).flat();
  const lacking = records.filter((record) => !list.own.includes(unitOf(record, list)!));
  const names = new Set(lacking.flatMap((record) => textOf(record, "unit") || textOf(record, "name") || []));
  const [count, listed] = [showNumber(units.length), [...names].join(", ")];
  const text = {
    en: `Read ${count} ${units.length === 1 ? "unit" : "units"} from ${fileName}. The lists now offer them.`,
    ko: `${fileName}에서 유닛 ${count}개를 읽었습니다. 이제 목록에 이 유닛이 나옵니다.`,
  };
  const kept = {
    en: `These are not units of this file, and keep the figures that they had: ${listed}.`,
    ko: `다음은 이 파일의 유닛이 아니어서 이전 수치를 그대로 씁니다: ${listed}.`,
  };
  return listed ? { intent: "warning", text, details: [kept] } : { intent: "success", text };
}
