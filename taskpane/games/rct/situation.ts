import { badInput, orThrow } from "../../../src/cells";
import { adviceFor, type AdviceRow } from "../../../src/rct/formulas/advice";
import { forecastOf, type Outlook, outlookBy } from "../../../src/rct/formulas/forecasts";
import { planFor, type PlanOptions, type PlanOutcome } from "../../../src/rct/formulas/plan";
import { type RidesTable, ridesTableOf } from "../../../src/rct/formulas/rides-table";
import type { Action, Park } from "../../../src/rct/formulas/scenario";
import { type Bill, billOf, isRunning } from "../../../src/rct/formulas/steps";
import type { FilledForm, FormTable, Inputs } from "../../contract";
import { readRecord } from "../../forms/filled-form";
import { nameOf, shortNames } from "../../forms/names";
import { changed, recordsIn } from "../../state/inputs";
import { withDefaults } from "./defaults";
import { PARK, PARKS_TABLE, RIDES_TABLE, SETTINGS, STEPS_TABLE } from "./fields";
import { OWNED_TABLES, ownerOf, recordsOfPlan } from "./ownership";
import { lacksRatings } from "./ratings";

/** One plan, with the rides and steps that it has. What is slow to work out is kept once it has been. */
export interface Situation {
  plan: Park;
  rides: RidesTable | undefined;
  steps: Action[];
  /** How many of its open rides have no ratings. */
  unrated: number;
  /** With its own steps, unless others are given. */
  bill(steps?: readonly Action[]): Bill;
  outlook(): Outlook;
  cheapest(): PlanOutcome;
  advice(): AdviceRow[];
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

function readSituation(form: FilledForm, place: number): Situation {
  const [inputs, { language, setting }] = [withDefaults(form.inputs), form];
  for (const record of OWNED_TABLES.flatMap(({ key }) => recordsIn(inputs, key))) orThrow(ownerOf(inputs, record));
  const read = <T>(table: FormTable<T>): T[] =>
    recordsOfPlan(inputs, table, place).map((record, index) =>
      orThrow(readRecord(table, changed(record, { park: undefined }), nameOf(table, record, index, language))),
    );

  const plans = recordsIn(inputs, PARKS_TABLE.key);
  const allRides = recordsIn(inputs, RIDES_TABLE.key);
  const listed = ridesTableOf(read(RIDES_TABLE), new Set(allRides.flatMap((ride) => Object.keys(ride))));
  const plan = orThrow(readRecord(PARKS_TABLE, plans[place]!, shortNames(PARKS_TABLE, plans, language)[place]));
  const rides = allRides.length > 0 ? { ...listed, lacksValues: listed.lacksValues && UNKNOWN_VALUES } : undefined;
  const steps = read(STEPS_TABLE);
  const options = (): PlanOptions => ({
    target: setting(SETTINGS.target),
    months: setting(SETTINGS.months),
    confidence: setting(SETTINGS.confidence),
    mostOfType: setting(SETTINGS.mostOfType),
  });
  const forecast = once(() => forecastOf(plan, rides, steps));
  return {
    plan,
    rides,
    steps,
    unrated: recordsOfPlan(inputs, RIDES_TABLE, place).filter(lacksRatings).length,
    bill: (billed = steps) => billOf(plan, rides, billed, setting(SETTINGS.months)),
    outlook: once(() => outlookBy(forecast(), setting(SETTINGS.months), setting(SETTINGS.target))),
    cheapest: once(() => planFor(plan, rides, options(), steps, forecast())),
    advice: once(() => adviceFor(plan, rides)),
  };
}

function once<T>(work: () => T): () => T {
  let result: T;
  return () => (result ??= work());
}

/** The campaigns that a saved game has running are listed as steps too, but are none of the player's. */
export function hasOwnSteps({ plan, steps }: Situation): boolean {
  return steps.some((step) => !isRunning(plan, step));
}

/** Not after an empty start. A formula takes a blank rating for 0, but a park that nobody has described has no answers. */
export function hasPark(inputs: Inputs): boolean {
  return PARK.rating.key in (recordsIn(inputs, PARKS_TABLE.key)[inputs.selected] ?? {});
}
