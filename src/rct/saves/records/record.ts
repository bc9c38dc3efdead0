// What the records of a saved game are made of.

import { clip, type FieldSet, isBlank, type Language, type Plain, type Wording } from "../../../cells";
import type { ACTION_FIELDS, PARK_FIELDS, RIDE_FIELDS } from "../../fields";
import { toDollars } from "../../formulas/units";
import { RIDE_TYPES, type RideType } from "../../rules/data/ride-types";
import { chargesRides, type Pricing } from "../../rules/park";
import { CLASSIC, OPENRCT2, type Ruleset } from "../../rules/rulesets";
import type { SavedGame, SavedRide } from "../saved-game";

/** A field's value in a table's units. A choice is its name in both languages, and a blank is "". */
export type SavedValue = Plain | Wording;

/** By field key. A field that may repeat has a list. */
export type SavedRecord<Fields> = { [Key in keyof Fields]?: SavedValue | SavedValue[] };

export type ParkRecord = SavedRecord<typeof PARK_FIELDS>;
export type RideRecord = SavedRecord<typeof RIDE_FIELDS>;
export type ActionRecord = SavedRecord<typeof ACTION_FIELDS>;

const LONGEST_NAME = 100;
/** A doubled brace is the game's way to write a plain one. */
const TOKEN = /\{\{|\}\}|\{[A-Z][A-Z0-9_]*\}/g;

/** A record's cells in order, with one for each entry of a list. */
export function cellsOf(record: SavedRecord<unknown>, language: Language): { key: string; cell: Plain }[] {
  return Object.entries(record as ParkRecord).flatMap(([key, values]) =>
    [values].flat().map((value) => ({ key, cell: typeof value === "object" ? value[language] : value })),
  );
}

/** The labels, and then a row for each record. Undefined if there are no records. */
export function tableOf(fields: FieldSet, records: SavedRecord<unknown>[], language: Language): Plain[][] | undefined {
  const rows = records.map((record) => cellsOf(record, language));
  const labels = rows[0]?.map(({ key }) => fields[key]!.label[language]);
  return labels && [labels, ...rows.map((row) => row.map(({ cell }) => cell))];
}

/** A name as a cell can hold it, or "" if nothing that a table could tell from a blank is left. */
export function cleanName(stored: string): string {
  const name = stored
    .replace(TOKEN, (token) => (token.length === 2 ? token.slice(1) : token.startsWith("{NEWLINE") ? " " : ""))
    // Neither a workbook's XML nor a link can hold these.
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff\s]+/gu, " ")
    .trim();
  return isBlank(name) ? "" : clip(name, LONGEST_NAME);
}

export function typeOf(ride: SavedRide): RideType | undefined {
  return RIDE_TYPES.find(({ id }) => id === ride.type);
}

export function rulesetOf({ source }: SavedGame): Ruleset {
  return source.format === "park" ? OPENRCT2 : CLASSIC;
}

export function pricingOf({ flags }: SavedGame): Pricing {
  return flags.noMoney ? "none" : flags.unlockAllPrices ? "both" : flags.freeEntry ? "rides" : "entry";
}

/** What guests pay for a ride, in dollars. Shops charge wherever there is money. */
export function priceCharged(ride: SavedRide, game: SavedGame): number {
  const applies = typeOf(ride)?.category === "shop" ? !game.flags.noMoney : chargesRides({ pricing: pricingOf(game) });
  return applies ? toDollars(ride.price) : 0;
}
