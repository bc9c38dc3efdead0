import { PARK_FIELDS } from "../../fields";
import type { SavedGame } from "../saved-game";
import type { ParkRecord } from "./meanings";
import type { Warnings } from "./warnings";

const STAFF_TYPES = { handyman: 0, mechanic: 1 };
const HAPPY_ABOVE = 128;
const LOST_BELOW = 90;
/** OpenRCT2 counts a piece of litter from this age in ticks. Earlier games count every piece. */
const OLD_LITTER = 7_680;

/** The staff, the paths and what the rating is made of. `ratingWith` gives the rating that such a record adds up to. */
export function upkeepOf(game: SavedGame, ratingWith: (upkeep: ParkRecord) => number, warnings: Warnings): ParkRecord {
  const { entities, pathTiles } = game;
  if (pathTiles === undefined) {
    warnings.add({
      en: "The map could not be read, so a plan does not check the paths",
      ko: "지도를 읽지 못해 계획에서 보도는 확인하지 않습니다",
    });
  }
  const paths = { pathTiles: pathTiles ?? 0 };
  if (!entities) {
    warnings.add({
      en: "The guests and staff could not be read, so the stay is a usual park's and the forecast is rough",
      ko: "손님과 직원 정보를 읽지 못해 보통 공원의 체류 기간을 씁니다. 예측이 많이 빗나갈 수 있습니다",
    });
    return paths;
  }
  const { guests, staff, litterAges } = entities;
  const upkeep = {
    handymen: staff.filter((type) => type === STAFF_TYPES.handyman).length,
    mechanics: staff.filter((type) => type === STAFF_TYPES.mechanic).length,
    ...paths,
    // In an edited park the stored count of guests may be below that of their records.
    happyGuests: Math.min(game.guestsInPark, guests.filter(({ happiness }) => happiness > HAPPY_ABOVE).length),
    lostGuests: guests.filter(({ isLeaving, lostCountdown }) => isLeaving && lostCountdown < LOST_BELOW).length,
    casualtyPenalty: warnings.held(game.casualtyPenalty, PARK_FIELDS.casualtyPenalty),
    harderRating: game.flags.harderRating,
  };
  const withOld = { ...upkeep, litter: litterAges.filter((age) => age >= OLD_LITTER).length };
  if (game.source.format === "park") return withOld;
  // An .sv6 may be from either kind of game.
  const withAll = { ...upkeep, litter: litterAges.length };
  const errorOf = (record: ParkRecord): number => Math.abs(ratingWith(record) - game.rating);
  return errorOf(withOld) < errorOf(withAll) ? withOld : withAll;
}
