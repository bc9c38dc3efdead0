import { badInput, type CellError, checkLimit, type Entry, inEachLanguage, quote, TableReader } from "../../cells";
import { RIDE_FIELDS, RIDES } from "../fields";
import type { RideType } from "../rules/data/ride-types";
import { isOwnFigure, type Park, withRides } from "../rules/park";
import { Lineup, type Ride } from "../rules/rides";
import { RIDE_TYPE_NAMES } from "../fields/vocabularies";
import { appraisalOf, toHundredths, toSteps } from "./units";

export interface RidesTable {
  /** All of them, whichever plan they belong to. */
  all: Lineup;
  /** Why its values are unknown, if they are. */
  lacksValues: CellError | undefined;
  /** The rides that the plan of this name has. Those of "" are the ones that all share. */
  of(park: string): Lineup;
}

/** The shared rides are added up again for each of these. */
const MOST_PLANS_WITH_OWN_RIDES = 50;
const VALUE_LABELS = ["excitement", "intensity", "nausea", "age"] as const;

export const RIDE_READER = new TableReader(RIDES, rideOf);

/** `labelled` holds the keys of the fields that the rides were given with. */
export function ridesTableOf(rides: readonly Ride[], labelled: ReadonlySet<string>): RidesTable {
  const missing = VALUE_LABELS.filter((key) => !labelled.has(key));
  const valuation = missing.length === 0 ? "computed" : labelled.has("value") ? "stored" : "unknown";
  const all = new Lineup(rides, valuation, labelled.has("excitement"));
  const owners = new Set(rides.flatMap(({ park }) => park || []));
  checkLimit(owners.size, MOST_PLANS_WITH_OWN_RIDES, { en: "parks named in rides", ko: "rides 표에 적힌 공원" });
  const lineupOf = (owner: string): Lineup => all.of(rides.filter(({ park }) => park === "" || park === owner));
  const [shared, own] = [lineupOf(""), new Map([...owners].map((owner) => [owner, lineupOf(owner)]))];
  return {
    all,
    lacksValues: valuation === "unknown" ? unknownValues(missing) : undefined,
    of: (park) => own.get(park) ?? shared,
  };
}

/** The plan with the capacity and fee limit that hold for it. Refuses it if it needs a fee limit that is unknown. */
export function parkOf(plan: Park, rides: RidesTable | undefined, needsFeeLimit = plan.fee > 0): Park {
  if (needsFeeLimit && !knowsFeeLimit(plan, rides)) throw rides!.lacksValues!.within(plan.name);
  return withRides(plan, rides?.of(plan.name));
}

export function knowsFeeLimit(plan: Park, rides: RidesTable | undefined): boolean {
  return !rides?.lacksValues || isOwnFigure(plan.feeLimit);
}

function rideOf({ name, values }: Entry<typeof RIDE_FIELDS>): Ride {
  const { count, status, length, park } = values;
  return {
    name,
    type: values.type ?? typeNamedBy(values.name),
    count,
    status,
    ...appraisalOf(values.excitement, values.intensity, values.nausea, values.age),
    length,
    price: toSteps(values.price),
    downtime: toHundredths(values.downtime),
    value: values.value > 0 ? toSteps(values.value) : undefined,
    bonus: values.bonus || undefined,
    park,
  };
}

/** The game names a new ride after its type and a number: "Giga Coaster 2". */
function typeNamedBy(name: string): RideType {
  if (name === "") {
    throw badInput({
      en: "type is blank, and there is no name to read as one. Give the ride's type, such as Giga Coaster.",
      ko: "종류(type)가 비어 있고 종류로 읽을 이름도 없습니다. 기가 코스터처럼 놀이기구 종류를 입력하세요.",
    }).at("type");
  }
  const stem = name.normalize("NFKC").replace(/(\D)\d+[).]?$/, "$1");
  // A # skips a label, not a ride, so a ride that was "commented out" must not go on counting.
  const term = stem.startsWith("#") ? undefined : RIDE_TYPE_NAMES.find(stem);
  if (term) return term.value;
  throw RIDE_TYPE_NAMES.refuse(stem, {
    en: `The name ${quote(name)} is not a ride type. Correct it, or give the ride's type under the label "type".`,
    ko: `이름 ${quote(name)}은(는) 놀이기구 종류가 아닙니다. 이름을 고치거나 "종류" 항목에 종류를 입력하세요.`,
  }).at("name");
}

function unknownValues(missing: readonly (keyof typeof RIDE_FIELDS)[]): CellError {
  const { en, ko } = inEachLanguage((language) =>
    missing.map((key) => `"${RIDE_FIELDS[key].label[language]}"`).join(", "),
  );
  return badInput({
    en: `The rides' values and the fee limit are unknown, because rides lacks ${en}. Add what is missing, or give each ride's "value".`,
    ko: `rides 표에 ${ko} 항목이 없어 기구값과 입장료 한계를 알 수 없습니다. 빠진 항목을 추가하거나 "기구값"을 입력하세요.`,
  });
}
