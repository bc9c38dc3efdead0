import { badInput, orThrow } from "../../../src/cells";
import { type RidesTable, ridesTableOf } from "../../../src/rct/formulas/rides-table";
import type { Action, Park } from "../../../src/rct/formulas/scenario";
import type { FilledForm, FormTable } from "../../contract/form";
import type { Inputs } from "../../contract/inputs";
import { readRecord } from "../../forms/filled-form";
import { nameOf, shortNames } from "../../forms/names";
import { changed, recordsIn } from "../../state/inputs";
import { withDefaults } from "./defaults";
import { PARK, PARKS_TABLE, RIDES_TABLE, STEPS_TABLE } from "./fields";
import { OWNED_TABLES, ownerOf, recordsOfPlan } from "./ownership";
import { lacksRatings } from "./ratings";

/** One plan, with the rides and steps that it has. */
export interface Situation {
  plan: Park;
  rides: RidesTable | undefined;
  steps: Action[];
  /** How many of its open rides have no ratings. */
  unrated: number;
}

const UNKNOWN_VALUES = badInput({
  en: "The rides' values and the fee limit are unknown until the rides have their ratings. Type those in, or type the fee limit itself.",
  ko: "놀이기구의 평가를 입력하기 전에는 기구값과 입장료 한계를 알 수 없습니다. 평가를 입력하거나 입장료 한계를 직접 입력하세요.",
});

/** The views of one form share its situations, and so their forecasts. */
const situations = new WeakMap<FilledForm, Situation[]>();

export function situationOf(form: FilledForm, place = form.inputs.selected): Situation {
  const known = situations.get(form) ?? [];
  situations.set(form, known);
  return (known[place] ??= readSituation(form, place));
}

function readSituation({ inputs: typed, language }: FilledForm, place: number): Situation {
  const inputs = withDefaults(typed);
  for (const record of OWNED_TABLES.flatMap(({ key }) => recordsIn(inputs, key))) orThrow(ownerOf(inputs, record));
  const read = <T>(table: FormTable<T>): T[] =>
    recordsOfPlan(inputs, table, place).map((record, index) =>
      orThrow(readRecord(table, changed(record, { park: undefined }), nameOf(table, record, index, language))),
    );

  const plans = recordsIn(inputs, PARKS_TABLE.key);
  const allRides = recordsIn(inputs, RIDES_TABLE.key);
  const rides = ridesTableOf(read(RIDES_TABLE), new Set(allRides.flatMap((ride) => Object.keys(ride))));
  return {
    plan: orThrow(readRecord(PARKS_TABLE, plans[place]!, shortNames(PARKS_TABLE, plans, language)[place])),
    rides: allRides.length > 0 ? { ...rides, lacksValues: rides.lacksValues && UNKNOWN_VALUES } : undefined,
    steps: read(STEPS_TABLE),
    unrated: recordsOfPlan(inputs, RIDES_TABLE, place).filter(lacksRatings).length,
  };
}

/** Not after an empty start. A formula takes a blank rating for 0, but a park that nobody has described has no answers. */
export function hasPark(inputs: Inputs): boolean {
  return PARK.rating.key in (recordsIn(inputs, PARKS_TABLE.key)[inputs.selected] ?? {});
}
