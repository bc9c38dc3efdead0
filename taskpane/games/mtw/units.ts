import { UNITS } from "../../../src/mtw/formulas/units";
import { recordsFrom } from "../../forms/tables";
import { type FormRecord, textOf } from "../../state/inputs";
import { SOLDIERS_TABLE } from "./fields";

const BUILT_IN = recordsFrom(SOLDIERS_TABLE, UNITS().cells);

/** A built-in unit's figures, as if they had been typed. */
export function unitRecord(englishName: string): FormRecord | undefined {
  return BUILT_IN.find((unit) => textOf(unit, "name") === englishName);
}
