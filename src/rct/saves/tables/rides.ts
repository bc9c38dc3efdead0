import { type Language, orThrow, type Plain } from "../../../cells";
import { RIDE_FIELDS } from "../../fields";
import { RIDE_READER, ridesTableOf } from "../../formulas/rides-table";
import { toDollars } from "../../formulas/units";
import type { RideType } from "../../rules/data/ride-types";
import type { RideStatus } from "../../rules/rulesets";
import { STATUS_NAMES } from "../../fields/vocabularies";
import type { SavedGame, SavedRide } from "../saved-game";
import { nameOfValue, priceCharged, rulesetOf, typeOf } from "./meanings";
import { cleanName } from "./names";
import type { Warnings } from "./warnings";

const FIGURES = ["status", "excitement", "intensity", "nausea", "length", "age", "price", "value"] as const;
type Row = Record<"name" | "type" | (typeof FIGURES)[number], Plain>;

/** A value of 0 would ask for a computed one. This is not 0 in a cell, but rounds to it in the game's steps. */
const WORTHLESS = 0.01;

/** A row for each ride of a known type, under a row of labels; undefined if there is no such ride. */
export function ridesTable(game: SavedGame, language: Language, warnings: Warnings): Plain[][] | undefined {
  const known = game.rides.flatMap((ride) => {
    const type = typeOf(ride);
    if (type) return { ride, row: rowOf(ride, type, game, language, warnings) };
    warnings.add(
      {
        en: "Rides of an unknown type are left out, so the capacity and fee limit may be below the game's",
        ko: "종류를 알 수 없는 놀이기구는 뺐으므로 수용량과 입장료 한계가 게임보다 낮을 수 있습니다",
      },
      nameOf(ride, { en: "Ride", ko: "놀이기구" }[language]),
    );
    return [];
  });
  if (known.length === 0) return undefined;
  const rides = known.map(({ row }) =>
    orThrow(
      RIDE_READER.readRecord(
        "",
        Object.entries(row).map(([key, cell]) => ({ key, cell })),
      ),
    ),
  );
  const { worths } = ridesTableOf(rides, new Set(FIGURES)).all.totals(rulesetOf(game));
  const rows = known.map(({ ride, row }, index) => ({
    ...row,
    value: valueOf(ride, String(row.name), worths[index]!.value, warnings),
  }));
  return tableOf(rows, language);
}

function tableOf(rows: readonly Row[], language: Language): Plain[][] {
  // An early column of rides named "Name" and "Type" could be taken for the labels, and turn the table over.
  const namesMayLead = !rows.some(({ name }) => RIDE_READER.likeness(name) > 0);
  const keys: (keyof Row)[] = namesMayLead ? ["name", "type", ...FIGURES] : ["type", ...FIGURES, "name"];
  return [keys.map((key) => RIDE_FIELDS[key].label[language]), ...rows.map((row) => keys.map((key) => row[key]))];
}

function rowOf(ride: SavedRide, type: RideType, game: SavedGame, language: Language, warnings: Warnings): Row {
  const name = nameOf(ride, type.name[language]);
  const held = (key: Exclude<keyof Row, "name" | "type" | "status">, value: number): number =>
    warnings.held(value, RIDE_FIELDS[key], name);
  const rating = (key: "excitement" | "intensity" | "nausea"): Plain =>
    ride.ratings ? held(key, ride.ratings[key] / 100) : "";
  return {
    name,
    type: type.name[language],
    status: nameOfValue(STATUS_NAMES, statusOf(ride, name, game, warnings), language),
    excitement: rating("excitement"),
    intensity: rating("intensity"),
    nausea: rating("nausea"),
    // An untested ride earns no difficult bonus, whatever length is left in its record. Rounding up could earn one too.
    length: (ride.tested && Math.floor(held("length", ride.firstSegmentMetres) * 100) / 100) || "",
    age: Math.max(0, game.monthsElapsed - ride.buildDate),
    price: held("price", priceCharged(ride, game)),
    value: "",
  };
}

function nameOf({ customName, defaultNumber }: SavedRide, typeName: string): string {
  // The number is a leftover if the ride has a custom name, even one that cannot be shown.
  return customName === "" ? `${typeName} ${defaultNumber}` : cleanName(customName) || typeName;
}

/** A table has one status where the game has a state and two faults, so it gets the one that counts the same. */
function statusOf(ride: SavedRide, name: string, game: SavedGame, warnings: Warnings): RideStatus {
  if (ride.status === undefined) {
    const text = {
      en: "Rides with an unknown status count as closed",
      ko: "상태를 알 수 없는 놀이기구는 닫힘으로 봅니다",
    };
    warnings.add(text, name);
  }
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
  const text = {
    en: `Rated rides that the game values at nothing have the value ${WORTHLESS}, which counts as $0 (clear it to compute one)`,
    ko: `평가는 있지만 게임에서 기구값이 없는 놀이기구는 $0으로 계산되도록 기구값을 ${WORTHLESS}로 적었습니다(지우면 새로 계산합니다)`,
  };
  warnings.add(text, name);
  return WORTHLESS;
}
