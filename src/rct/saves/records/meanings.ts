import type { Plain, Vocabulary, Wording } from "../../../cells";
import type { ACTION_FIELDS, PARK_FIELDS, RIDE_FIELDS } from "../../fields";
import { toDollars } from "../../formulas/units";
import { RIDE_TYPES, type RideType } from "../../rules/data/ride-types";
import { CLASSIC, OPENRCT2, type Ruleset } from "../../rules/rulesets";
import { ridePricesApply, type SavedGame, type SavedRide } from "../saved-game";

/** A field's value in a table's units. A choice is its name in both languages, and a blank is "". */
export type SavedValue = Plain | Wording;

/** By field key. A field that may repeat has a list. */
export type SavedRecord<Fields> = { [Key in keyof Fields]?: SavedValue | SavedValue[] };

export type ParkRecord = SavedRecord<typeof PARK_FIELDS>;
export type RideRecord = SavedRecord<typeof RIDE_FIELDS>;
export type ActionRecord = SavedRecord<typeof ACTION_FIELDS>;

const TYPES_BY_ID = new Map(RIDE_TYPES.map((type) => [type.id, type]));

export function typeOf(ride: SavedRide): RideType | undefined {
  return TYPES_BY_ID.get(ride.type);
}

export function rulesetOf({ source }: SavedGame): Ruleset {
  return source.format === "park" ? OPENRCT2 : CLASSIC;
}

/** What guests pay for a ride, in dollars: nothing where its stored price does not apply. */
export function priceCharged(ride: SavedRide, { flags }: SavedGame): number {
  const applies = typeOf(ride)?.category === "shop" ? !flags.noMoney : ridePricesApply(flags);
  return applies ? toDollars(ride.price) : 0;
}

export function nameOfValue<T>({ terms }: Vocabulary<T>, value: T): Wording {
  return terms.find((term) => term.value === value)!.name;
}
