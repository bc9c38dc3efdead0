import { badInput, CellError, orThrow } from "../../../src/cells";
import { USUAL_MIN_RATING } from "../../../src/rct/fields";
import { adviceFor, type AdviceRow } from "../../../src/rct/formulas/advice";
import { forecastOf, type Outlook, outlookBy } from "../../../src/rct/formulas/forecasts";
import { planFor, type PlanOutcome } from "../../../src/rct/formulas/plan";
import { type RidesTable, ridesTableOf } from "../../../src/rct/formulas/rides-table";
import { type Action, dearestRidePrice, type Park } from "../../../src/rct/formulas/scenario";
import { type Bill, billOf, isRunning } from "../../../src/rct/formulas/steps";
import type { FilledForm, FormRecord, FormTable, Inputs } from "../../contract";
import { readRecord } from "../../forms/filled-form";
import { nameOf, shortNames } from "../../forms/names";
import { typedOf } from "../../forms/typed";
import { changed, recordsIn, withRecords } from "../../state/inputs";
import { APPRAISAL, isFilled, PARK, PARKS_TABLE, RIDE, RIDES_TABLE, SETTINGS, STEPS_TABLE } from "./fields";
import { OWNED_TABLES, ownerOf, recordsOfPlan } from "./ownership";

/** The form, for one plan with the rides and steps that it has. What is slow to work out is kept once it has been. */
export interface Situation extends FilledForm {
  plan: Park;
  rides: RidesTable | undefined;
  steps: Action[];
  /** The campaigns that a saved game has running are listed as steps too, but are none of the player's. */
  hasOwnSteps: boolean;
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

  const [plans, allRides] = [recordsIn(inputs, PARKS_TABLE.key), recordsIn(inputs, RIDES_TABLE.key)];
  const listed = ridesTableOf(read(RIDES_TABLE), new Set(allRides.flatMap((ride) => Object.keys(ride))));
  const plan = orThrow(readRecord(PARKS_TABLE, plans[place]!, shortNames(PARKS_TABLE, plans, language)[place]));
  const rides = allRides.length > 0 ? { ...listed, lacksValues: listed.lacksValues && UNKNOWN_VALUES } : undefined;
  const steps = read(STEPS_TABLE);
  const forecast = once(() => forecastOf(plan, rides, steps));
  function cheapest(): PlanOutcome {
    const goal = { target: setting(SETTINGS.target), months: setting(SETTINGS.months) };
    const options = { ...goal, confidence: setting(SETTINGS.confidence), mostOfType: setting(SETTINGS.mostOfType) };
    return planFor(plan, rides, options, steps, forecast());
  }
  return {
    ...form,
    plan,
    rides,
    steps,
    hasOwnSteps: steps.some((step) => !isRunning(plan, step)),
    bill: (billed = steps) => billOf(plan, rides, billed, setting(SETTINGS.months)),
    outlook: once(() => outlookBy(forecast(), setting(SETTINGS.months), setting(SETTINGS.target))),
    cheapest: once(cheapest),
    advice: once(() => adviceFor(plan, rides)),
  };
}

function once<T>(work: () => T): () => T {
  let result: T;
  return () => (result ??= work());
}

/** What a plan's boxes hold until the player types into them. */
export function assumedFor(inputs: Inputs, plan: number): FormRecord {
  const priced = recordsOfPlan(inputs, RIDES_TABLE, plan).filter((record) => isFilled(record, RIDE.price));
  const rides = priced.map((record) => readRecord(RIDES_TABLE, record));
  const price = dearestRidePrice(rides.flatMap((ride) => (ride instanceof CellError ? [] : ride)));
  const unlimited = recordsIn(inputs, RIDES_TABLE.key).length > 0 ? undefined : typedOf(PARK.capacity.field, Infinity);
  const assumed = { ridePrice: price > 0 ? String(price) : undefined, capacity: unlimited, feeLimit: unlimited };
  return changed({ minRating: String(USUAL_MIN_RATING) }, assumed);
}

/** What the pane assumes is filled in here, once, for its own answers and a sheet's. */
export function withDefaults(inputs: Inputs): Inputs {
  const plans = recordsIn(inputs, PARKS_TABLE.key).map((plan, place) => ({ ...assumedFor(inputs, place), ...plan }));
  const rides = recordsIn(inputs, RIDES_TABLE.key);
  // Labels with no rating under them would make every ride worth $0, where its worth is unknown.
  const unlabelled = Object.fromEntries([...APPRAISAL, RIDE.value].map(({ key }) => [key, undefined]));
  const rated = rides.some(isValued) ? rides : rides.map((ride) => changed(ride, unlabelled));
  return withRecords(withRecords(inputs, PARKS_TABLE.key, plans), RIDES_TABLE.key, rated);
}

const isValued = (ride: FormRecord): boolean => isFilled(ride, RIDE.excitement) || isFilled(ride, RIDE.value);

/** Whether a ride would add to the fee limit, if only its ratings were given. */
export function lacksRatings(record: FormRecord): boolean {
  if (isValued(record)) return false;
  const ride = readRecord(RIDES_TABLE, record);
  return !(ride instanceof CellError) && ride.status === "open" && ride.type.category !== "shop";
}

/** Not after an empty start. A formula takes a blank rating for 0, but a park that nobody has described has no answers. */
export function hasPark(inputs: Inputs): boolean {
  return PARK.rating.key in (recordsIn(inputs, PARKS_TABLE.key)[inputs.selected] ?? {});
}

/** The chosen plan without its rides, unless one of its boxes is bad. */
export function chosenPlan(inputs: Inputs): Park | undefined {
  const plan = readRecord(PARKS_TABLE, recordsIn(inputs, PARKS_TABLE.key)[inputs.selected] ?? {});
  return plan instanceof CellError ? undefined : plan;
}
