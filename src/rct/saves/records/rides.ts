import { isTotalName, type Language, orThrow, type Plain } from "../../../cells";
import { RIDE_FIELDS } from "../../fields";
import { nameOfValue, STATUS_NAMES } from "../../fields/vocabularies";
import { RIDE_READER } from "../../formulas/rides-table";
import { toDollars } from "../../formulas/units";
import { Lineup } from "../../rules/rides";
import type { RideStatus } from "../../rules/rulesets";
import type { SavedGame, SavedRide } from "../saved-game";
import { cellsOf, cleanName, priceCharged, type RideRecord, rulesetOf, typeOf } from "./record";
import type { Warnings } from "./warnings";

type Rating = "excitement" | "intensity" | "nausea";

/** A value of 0 would ask for a computed one. This is not 0 in a cell, but rounds to it in the game's steps. */
const WORTHLESS = 0.01;

const UNKNOWN_TYPE = {
  en: "Rides of an unknown type are left out, so the capacity and fee limit may be below the game's",
  ko: "종류를 알 수 없는 놀이기구는 뺐으므로 수용량과 입장료 한계가 게임보다 낮을 수 있습니다",
};
const UNKNOWN_STATUS = {
  en: "Rides with an unknown status count as closed",
  ko: "상태를 알 수 없는 놀이기구는 닫힘으로 봅니다",
};
const NO_VALUE = {
  en: `Rated rides that the game values at nothing have the value ${WORTHLESS}, which counts as $0 (clear it to compute one)`,
  ko: `평가는 있지만 게임에서 기구값이 없는 놀이기구는 $0으로 계산되도록 기구값을 ${WORTHLESS}로 적었습니다(지우면 새로 계산합니다)`,
};

/** A record for each ride of a known type, and the same as the formulas read them. */
export function rideRecords(game: SavedGame, language: Language, warnings: Warnings): [RideRecord[], Lineup] {
  const known = game.rides.flatMap((ride) => {
    const type = typeOf(ride);
    const name = nameOf(ride, (type?.name ?? { en: "Ride", ko: "놀이기구" })[language]);
    if (type) return { ride, name, record: { name, type: type.name, ...figuresOf(ride, name, game, warnings) } };
    warnings.add(UNKNOWN_TYPE, name);
    return [];
  });
  const read = known.map(({ record }) => orThrow(RIDE_READER.readRecord("", cellsOf(record, "en"))));
  const lineup = new Lineup(read, "computed", true);
  const { worths } = lineup.totals(rulesetOf(game));
  const records = known.map(({ ride, name, record }, index) => {
    return { ...record, value: valueOf(ride, name, worths[index]!.value, warnings) };
  });
  return [records, lineup];
}

function figuresOf(ride: SavedRide, name: string, game: SavedGame, warnings: Warnings): RideRecord {
  const held = (key: Rating | "length" | "price" | "downtime", value: number): number =>
    warnings.held(value, RIDE_FIELDS[key], name);
  const rating = (key: Rating): Plain => (ride.ratings ? held(key, ride.ratings[key] / 100) : "");
  if (!ride.status) warnings.add(UNKNOWN_STATUS, name);
  return {
    status: nameOfValue(STATUS_NAMES, statusOf(ride, game)),
    excitement: rating("excitement"),
    intensity: rating("intensity"),
    nausea: rating("nausea"),
    // An untested ride earns no difficult bonus, whatever length is left in its record. Rounding up could earn one too.
    length: (ride.tested && Math.floor(held("length", ride.segmentMetres[0] ?? 0) * 100) / 100) || "",
    age: Math.max(0, game.monthsElapsed - ride.buildDate),
    price: held("price", priceCharged(ride, game)),
    value: "",
    downtime: held("downtime", ride.downtime / 100),
  };
}

function nameOf({ customName, defaultNumber }: SavedRide, typeName: string): string {
  // The number is a leftover if the ride has a custom name, even one that cannot be shown.
  const name = customName === "" ? `${typeName} ${defaultNumber}` : cleanName(customName) || typeName;
  // A table refuses a last ride that is named like a line of sums.
  return isTotalName(name) ? `${name} (${typeName})` : name;
}

/** A table has one status where the game has a state and two faults, so it gets the one that counts the same. */
function statusOf(ride: SavedRide, game: SavedGame): RideStatus {
  const state = ride.status === "simulating" ? "testing" : (ride.status ?? "closed");
  const fault = ride.crashed ? "crashed" : ride.brokenDown ? "broken" : undefined;
  // On a ride that is not open, a fault matters only where that ride could earn the difficult bonus.
  return fault && rulesetOf(game).earnsDifficultBonus.includes(state) ? fault : state;
}

/** Blank where the computed value will do, so that it follows when a rating or the age is edited. */
function valueOf(ride: SavedRide, name: string, computed: number, warnings: Warnings): Plain {
  // The game values a ride only once it has been open.
  const stored = ride.value ?? (ride.status === "open" ? 0 : computed);
  const value = warnings.held(toDollars(stored), RIDE_FIELDS.value, name);
  if (value === toDollars(computed)) return "";
  if (value > 0) return value;
  warnings.add(NO_VALUE, name);
  return WORTHLESS;
}
