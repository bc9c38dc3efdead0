import { CAMPAIGNS } from "../../rules/data/campaigns";
import { ByteReader } from "../byte-reader";
import { damaged } from "../errors";
import { countPathTiles } from "../paths";
import {
  hasBit,
  OBJECT_ENTRY_SIZE,
  objectNameOf,
  parkFlagsOf,
  type Progress,
  type SavedCampaign,
  type SavedGame,
} from "../saved-game";
import { openSv6 } from "./container";
import { readEntities } from "./entities";
import { readBuildableTypes } from "./research";
import { readRides } from "./rides";
import { customText, decodeText, STRINGS_SIZE } from "./text";

const MAP_ELEMENT = { size: 8, ownership: 7 };
/** What follows these is left over from earlier edits of the map. */
const MAP_TILES = 256 * 256;
const VEHICLE_SLOTS = 128;
const AWARD_SLOTS = 4;
const NAME_SIZE = 64;
const SCENARIO_NO_MONEY_BIT = 17;

export function readSv6(bytes: Uint8Array, onProgress: Progress): SavedGame {
  const { scenarioInfo, objects, date, map, state, entities, checksumOk } = openSv6(bytes, onProgress);
  const at = (offset: number, block = state): ByteReader => new ByteReader(block, () => damaged("park")).seek(offset);
  const strings = at(0x27453c).take(STRINGS_SIZE);
  const scenarioName = decodeText((scenarioInfo ? at(0x48, scenarioInfo) : at(0x272e52)).take(NAME_SIZE));
  const vehicles = readVehicles(at(0, objects));
  // A scenario starts its research and its finances afresh.
  const researchStage = scenarioInfo ? 0 : at(0x27193b).u8();
  return {
    source: { format: scenarioInfo ? "sc6" : "sv6" },
    checksumOk,
    parkName: customText(strings, at(0x27101c).u16()) || scenarioName,
    scenarioName,
    rating: at(0x2718f8).u16(),
    guestsInPark: at(0x27148c).u16(),
    guestsHeading: at(0x27148e).u16(),
    casualtyPenalty: at(0x272476).u16(),
    entranceFee: at(0x271030).i16(),
    parkCash: scenarioInfo ? at(0x271024).i32() : unscrambled(at(0x272440).u32()),
    guestCash: at(0x271d3c).i16(),
    flags: parkFlagsOf(at(0x27102c).u32(), scenarioInfo && SCENARIO_NO_MONEY_BIT),
    monthsElapsed: at(0, date).u16(),
    monthProgress: at(2, date).u16(),
    awards: readAwards(at(0x2723a8)),
    campaigns: readCampaigns(at(0x271d4a), at(0x271d5e)),
    objective: {
      type: at(0x271d40).u8(),
      guests: at(0x271d48).u16(),
      year: at(0x271d41).u8(),
      amount: at(0x271d44).i32(),
    },
    stored: { capacity: at(0x272484).u16(), feeLimit: at(0x271d36).u16(), threshold: at(0x271d34).u16() },
    rides: readRides(at(0x27c540), strings, vehicles),
    entities: readEntities(at(0, entities), at(4, date).u32()),
    buildableTypes: readBuildableTypes(researchStage, at(0x271d28), at(0x27248c), vehicles),
    pathTiles: map && countPathTiles(map, MAP_ELEMENT, MAP_TILES),
  };
}

function unscrambled(cash: number): number {
  const bits = cash ^ 0xf4ec9621;
  return (bits << 13) | (bits >>> 19);
}

function readVehicles(entries: ByteReader): (string | undefined)[] {
  return Array.from({ length: VEHICLE_SLOTS }, () => objectNameOf(entries.take(OBJECT_ENTRY_SIZE)));
}

function readAwards(slots: ByteReader): SavedGame["awards"] {
  const awards = Array.from({ length: AWARD_SLOTS }, () => ({ monthsLeft: slots.u16(), type: slots.u16() }));
  return awards.filter(({ monthsLeft }) => monthsLeft > 0);
}

function readCampaigns(weeks: ByteReader, targets: ByteReader): SavedCampaign[] {
  return CAMPAIGNS.flatMap((_, type) => {
    const [bits, target] = [weeks.u8(), targets.u8()];
    return hasBit(bits, 7) ? [{ type, weeksLeft: bits & 0x3f, firstWeek: hasBit(bits, 6), target }] : [];
  });
}
