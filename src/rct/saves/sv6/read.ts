import { CAMPAIGNS } from "../../rules/data/campaigns";
import { ByteReader } from "../byte-reader";
import * as decode from "../decoding";
import { damaged } from "../errors";
import type { Entities, Progress, SavedCampaign, SavedGame, SavedRide } from "../saved-game";
import { openSv6 } from "./container";

const SLOTS = { vehicles: 128, awards: 4, rides: 255, stations: 4, research: 500, strings: 1_024 };
const SIZES = { name: 64, string: 32, ride: 608, entity: 256 };
/** What follows so many tiles is left over from earlier edits of the map. */
const MAP = { elementSize: 8, ownership: 7, tiles: 256 * 256 };
const SCENARIO_NO_MONEY_BIT = 17;
const NONE = { rideType: 255, value: 65_535 };
/** A record of research that starts with this or more marks the end of a list. */
const FIRST_MARKER = 0xfffffffd;
const ENTITY_KINDS = { person: 1, litter: 3 };
const PERSON_KINDS = { guest: 0, staff: 1 };
const CUSTOM_TEXT_IDS = { first: 0x8000, last: 0x8fff };
const FORMATTING_CODES = { first: 123, last: 156 };
const WIDE_CHARACTER = 255;

/** Types that these formats store under another's id, told apart by their stock vehicles. */
const SPLIT_TYPES = [
  { stored: 19, vehicles: ["ARRT2", "ANACONDA"], today: 91 },
  { stored: 51, vehicles: ["BMRB", "GOLTR", "CERBERUS"], today: 92 },
  { stored: 11, vehicles: ["4X4"], today: 93 },
  { stored: 54, vehicles: ["WMSPIN"], today: 94 },
];

export function readSv6(bytes: Uint8Array, onProgress: Progress): SavedGame {
  const { scenarioInfo, objects, date, map, state, entities, checksumOk } = openSv6(bytes, onProgress);
  const at = (offset: number, block = state): ByteReader => new ByteReader(block, () => damaged("park")).seek(offset);
  const strings = at(0x27453c).take(SLOTS.strings * SIZES.string);
  const scenarioName = decodeText((scenarioInfo ? at(0x48, scenarioInfo) : at(0x272e52)).take(SIZES.name));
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
    flags: decode.parkFlagsOf(at(0x27102c).u32(), scenarioInfo && SCENARIO_NO_MONEY_BIT),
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
    rides: readRides(at(0x27c540), strings, vehicles),
    entities: readEntities(at(0, entities), at(4, date).u32()),
    buildableTypes: readBuildableTypes(researchStage, at(0x271d28), at(0x27248c), vehicles),
    pathTiles: map && decode.countPathTiles(map, MAP.elementSize, MAP.ownership, MAP.tiles),
  };
}

function unscrambled(cash: number): number {
  const bits = cash ^ 0xf4ec9621;
  return (bits << 13) | (bits >>> 19);
}

function readVehicles(entries: ByteReader): decode.Vehicles {
  return Array.from({ length: SLOTS.vehicles }, () => decode.objectNameOf(entries.take(decode.OBJECT_ENTRY_SIZE)));
}

function readAwards(slots: ByteReader): SavedGame["awards"] {
  const awards = Array.from({ length: SLOTS.awards }, () => ({ monthsLeft: slots.u16(), type: slots.u16() }));
  return awards.filter(({ monthsLeft }) => monthsLeft > 0);
}

function readCampaigns(weeks: ByteReader, targets: ByteReader): SavedCampaign[] {
  return CAMPAIGNS.flatMap((_, type) => {
    const [bits, target] = [weeks.u8(), targets.u8()];
    return decode.hasBit(bits, 7) ? { type, weeksLeft: bits & 0x3f, firstWeek: decode.hasBit(bits, 6), target } : [];
  });
}

/** The rides whose records start where the reader stands. */
function readRides(state: ByteReader, strings: Uint8Array, vehicles: decode.Vehicles): SavedRide[] {
  const start = state.position;
  const rides: SavedRide[] = [];
  for (let id = 0; id < SLOTS.rides; id++) {
    const at = (offset: number): ByteReader => state.seek(start + id * SIZES.ride + offset);
    const [type, vehicleObject, value] = [at(0x000).u8(), vehicles[at(0x001).u8()], at(0x146).u16()];
    if (type === NONE.rideType) continue;
    rides.push({
      id,
      segmentMetres: Array.from({ length: SLOTS.stations }, (_, index) => at(0x0e4 + 4 * index).i32() / decode.METRE),
      customName: customText(strings, at(0x04a).u16()),
      defaultNumber: at(0x04e).u16(),
      type: todaysType(type, vehicleObject),
      vehicleObject,
      ...decode.rideStateOf(at(0x049).u8(), at(0x1d0).u32()),
      downtime: at(0x199).u8(),
      ratings: decode.ratingsOf(at(0x140).i16(), at(0x142).i16(), at(0x144).i16()),
      buildDate: at(0x180).i16(),
      price: at(0x138).i16(),
      value: value === NONE.value ? undefined : value,
    });
  }
  return rides;
}

function todaysType(type: number, vehicle = ""): number {
  return SPLIT_TYPES.find(({ stored, vehicles }) => stored === type && vehicles.includes(vehicle))?.today ?? type;
}

function readBuildableTypes(stage: number, next: ByteReader, items: ByteReader, vehicles: decode.Vehicles): number[] {
  function read(record: ByteReader): decode.Invention | undefined {
    const word = record.u32();
    record.skip(1);
    if (word >= FIRST_MARKER) return undefined;
    const vehicleIndex = word & 0xff;
    return { kind: (word >>> 16) & 0xff, type: todaysType((word >>> 8) & 0xff, vehicles[vehicleIndex]), vehicleIndex };
  }
  const invented: decode.Invention[] = [];
  for (let item; invented.length < SLOTS.research && (item = read(items));) invented.push(item);
  return decode.typesOf(invented, read(next), stage, vehicles);
}

/** `now` is the scenario's tick. */
function readEntities(records: ByteReader, now: number): Entities {
  const entities: Entities = { guests: [], staff: [], litterAges: [] };
  for (let start = 0, end = records.remaining; start < end; start += SIZES.entity) {
    const at = (offset: number): ByteReader => records.seek(start + offset);
    const kind = at(0x00).u8();
    const personKind = kind === ENTITY_KINDS.person ? at(0x2e).u8() : undefined;
    if (kind === ENTITY_KINDS.litter) entities.litterAges.push((now - at(0x24).u32()) >>> 0);
    if (personKind === PERSON_KINDS.staff) entities.staff.push(at(0x2f).u8());
    const isOutside = at(0x2a).u8() !== 0;
    if (personKind !== PERSON_KINDS.guest || isOutside) continue;
    entities.guests.push({
      energy: at(0x38).u8(),
      happiness: at(0x3a).u8(),
      cash: at(0xa0).i32(),
      ticksInPark: (now - at(0xa8).i32()) | 0,
      isLeaving: decode.hasBit(at(0xc8).u32(), decode.LEAVING_BIT),
      lostCountdown: at(0xc6).u8(),
    });
  }
  return entities;
}

/** The game's text, read as Latin-1 with escapes for wider characters. */
function decodeText(field: Uint8Array): string {
  const codes: number[] = [];
  for (let at = 0; at < field.length && field[at] !== 0; at++) {
    let code = field[at]!;
    if (code === WIDE_CHARACTER) {
      if (at + 2 >= field.length) break;
      code = (field[++at]! << 8) | field[++at]!;
      // Some versions wrote a Latin-1 letter as a negative 16-bit number.
      if (code >= 0xff80) code &= 0xff;
    }
    if (code < FORMATTING_CODES.first || code > FORMATTING_CODES.last) codes.push(code);
  }
  return String.fromCharCode(...codes);
}

/** The name that a string id stands for, or "" if it is one of the game's own texts. */
function customText(strings: Uint8Array, id: number): string {
  if (id < CUSTOM_TEXT_IDS.first || id > CUSTOM_TEXT_IDS.last) return "";
  const start = (id % SLOTS.strings) * SIZES.string;
  return decodeText(strings.subarray(start, start + SIZES.string));
}
