import { useEffect, useState } from "react";
import { ask } from "../../answers/ask";
import { recordsFrom } from "../../forms/tables";
import { type FormRecord, textOf } from "../../state/inputs";
import { SOLDIERS_TABLE } from "./fields";

let units: Promise<FormRecord[]> | undefined;

/** A built-in unit's figures as MTW.UNITS gives them, once they have arrived. */
export function useUnit(englishName: string): FormRecord | undefined {
  const [all, setAll] = useState<FormRecord[]>([]);
  useEffect(() => {
    units ??= ask({ formula: "MTW.UNITS", args: [], language: "en" }).then((grid) => recordsFrom(SOLDIERS_TABLE, grid));
    void units.then(setAll);
  }, []);
  return all.find((unit) => textOf(unit, "name") === englishName);
}
