// The fields of a chunk lie one after another, so the order of the lines that read them matters.

import * as decode from "../decoding";
import { ifReadable } from "../errors";
import type { Entities, Progress, SavedGame, SavedGuest, SavedRide } from "../saved-game";
import { type ChunkStream, openPark } from "./container";

const CHUNKS = { objects: 2, scenario: 3, general: 4, park: 6, research: 8, map: 48, entities: 49, rides: 50 };
const MAP_ELEMENT = { size: 16, ownership: 8 };
const VEHICLE_GROUP = 0;
const SLOT_KINDS = { empty: 0, entry: 1, identifier: 2 };
/** The game has about twenty kinds of object. It numbers each kind, and its entities, in 16 bits. */
const MOST = { groups: 100, slots: 65_536, entities: 65_535 };
const FIRST_VERSION_WITH_ENTITIES = 6;
/** Each group of entities opens with its kind, which shows that nothing was misread on the way there. */
const ENTITY_KINDS = { cars: 0, guests: 1, staff: 2, litter: 3 };
/** The game always writes this after the park's figures, which shows the same. */
const LANDMARK = 16;

export function readPark(bytes: Uint8Array, onProgress: Progress): SavedGame {
  const { version, checksumOk, chunk } = openPark(bytes, onProgress);
  const general = chunk(CHUNKS.general, "date");
  const [scenario, park] = [chunk(CHUNKS.scenario, "scenario"), chunk(CHUNKS.park, "park")];
  const ticks = general.skip(4).u32();
  const vehicles = readVehicles(chunk(CHUNKS.objects, "objects"));
  const game: SavedGame = {
    source: { format: "park", fileVersion: version },
    checksumOk,
    monthProgress: general.u32(),
    monthsElapsed: general.u32(),
    guestCash: general.skip(12).money(),
    scenarioName: readScenarioName(scenario),
    objective: { type: scenario.u32(), year: scenario.u32(), guests: scenario.u32(), amount: scenario.money() },
    parkName: park.text(),
    parkCash: park.i64(),
    flags: decode.parkFlagsOf(park.skip(20).u32()),
    entranceFee: park.skip(4).money(),
    campaigns: skipFinanceHistory(park).list(() => {
      return { type: park.u32(), weeksLeft: park.u32(), firstWeek: decode.hasBit(park.u32(), 0), target: park.u32() };
    }),
    awards: park.list(() => ({ monthsLeft: park.u32(), type: park.u32() })),
    guestsInPark: park.skip(20).u32(),
    guestsHeading: park.u32(),
    rating: park.u32(),
    casualtyPenalty: park.i32(),
    rides: readRides(chunk(CHUNKS.rides, "rides"), vehicles),
    entities: ifReadable(() => readEntities(chunk(CHUNKS.entities, "park"), ticks)),
    buildableTypes: ifReadable(() => readBuildableTypes(chunk(CHUNKS.research, "park"), vehicles)),
    pathTiles: ifReadable(() => readPathTiles(chunk(CHUNKS.map, "park"))),
  };
  if (park.skip(version < 17 ? 64 : 68).u32() !== LANDMARK) throw park.fault();
  return game;
}

function readScenarioName(chunk: ChunkStream): string {
  const names = chunk.skip(4).list(() => ({ language: chunk.text(), text: chunk.text() }));
  // The park's name and the description, in each language.
  for (let lists = 0; lists < 2; lists++) chunk.list(() => chunk.skipText().skipText());
  return (names.find(({ language }) => language === "en-GB") ?? names[0])?.text ?? "";
}

function skipFinanceHistory(chunk: ChunkStream): ChunkStream {
  const [rows, columns] = [chunk.skip(20).u32(), chunk.u32()];
  return chunk.skip(8 * rows * columns + 8);
}

function readPathTiles(chunk: ChunkStream): number {
  const elements = chunk.skip(8).u32();
  return decode.countPathTiles(chunk.take(elements * MAP_ELEMENT.size), MAP_ELEMENT.size, MAP_ELEMENT.ownership);
}

function readVehicles(chunk: ChunkStream): decode.Vehicles {
  for (let groups = chunk.count(MOST.groups); groups > 0; groups--) {
    const type = chunk.u32();
    const names = Array.from({ length: chunk.count(MOST.slots) }, () => readObjectName(chunk));
    if (type === VEHICLE_GROUP) return names;
  }
  return [];
}

function readObjectName(chunk: ChunkStream): string | undefined {
  const kind = chunk.u32();
  if (kind === SLOT_KINDS.empty) return undefined;
  if (kind === SLOT_KINDS.entry) return decode.objectNameOf(chunk.take(decode.OBJECT_ENTRY_SIZE));
  if (kind !== SLOT_KINDS.identifier) throw chunk.fault();
  const identifier = chunk.text();
  // Its version.
  chunk.skipText();
  return identifier;
}

function readBuildableTypes(chunk: ChunkStream, vehicles: decode.Vehicles): number[] {
  const readInvention = (): decode.Invention => {
    const invention = { kind: chunk.u32(), type: chunk.u32(), vehicleIndex: chunk.u32() };
    chunk.skip(8);
    return invention;
  };
  const stage = chunk.skip(8).u32();
  // The last thing invented.
  if (chunk.skip(12).u8()) readInvention();
  const next = chunk.u8() ? readInvention() : undefined;
  // What is still to come.
  const invented = chunk.skipList().list(readInvention);
  if (chunk.remaining > 0) throw chunk.fault();
  return decode.typesOf(invented, next, stage, vehicles);
}

function readRides(chunk: ChunkStream, vehicles: decode.Vehicles): SavedRide[] {
  const rides = chunk.list(() => readRide(chunk, vehicles));
  if (chunk.remaining > 0) throw chunk.fault();
  return rides;
}

function readRide(chunk: ChunkStream, vehicles: decode.Vehicles): SavedRide {
  const { version } = chunk;
  const kind = { id: chunk.u32(), type: chunk.u32(), vehicleObject: vehicles[chunk.u32()] };
  const state = decode.rideStateOf(chunk.skip(4).u32(), chunk.skip(4).u32());
  const name = { customName: chunk.text(), defaultNumber: chunk.u32() };
  const [price = 0] = chunk.list(() => chunk.money());
  // Colours of the track and the vehicles.
  chunk.skip(8).skipList().skipList().skip(4);
  const segmentMetres = chunk.list(() => {
    const length = chunk.skip(56).i32();
    chunk.skip(16);
    return length / decode.METRE;
  });
  // The trains and the test results.
  chunk.skip(version < 5 ? 40 : 44).skipList();
  const hasGraph = chunk.skip(88).u32();
  if (hasGraph > 1) throw chunk.fault();
  if (hasGraph) chunk.skip(16 * chunk.skip(8).u32() + 12);
  chunk.skip(version < 6 ? 108 : version < 55 ? 116 : 124);
  const ratings = decode.ratingsOf(chunk.i32(), chunk.i32(), chunk.i32());
  const [stored, buildDate] = [chunk.money(), chunk.skip(4).i32()];
  const value = stored === (version < 20 ? 65_535 : -(2 ** 63)) ? undefined : stored;
  // The running cost. The lists are the histories of customers and of downtime.
  chunk.money();
  const downtime = chunk.skip(8).skipList().skip(104).i32();
  chunk.skip(8).skipList().skip(40);
  return { ...kind, ...name, ...state, price, segmentMetres, ratings, value, buildDate, downtime };
}

/** `now` is the game's tick. */
function readEntities(chunk: ChunkStream, now: number): Entities {
  const { version } = chunk;
  function group<T>(kind: number, read: () => T): T[] {
    if (chunk.u32() !== kind) throw chunk.fault();
    return Array.from({ length: chunk.count(MOST.entities) }, read);
  }
  if (version < FIRST_VERSION_WITH_ENTITIES) throw chunk.fault();
  group(ENTITY_KINDS.cars, () => chunk.skip(version < 18 ? 533 : version < 27 ? 532 : 536));
  return {
    guests: group(ENTITY_KINDS.guests, () => readGuest(chunk, now)).filter((guest) => guest !== undefined),
    staff: group(ENTITY_KINDS.staff, () => readStaffType(chunk)),
    litterAges: group(ENTITY_KINDS.litter, () => (now - chunk.skip(40).u32()) >>> 0),
  };
}

/** What guests and staff both start with. The text is a name. */
function readPerson(chunk: ChunkStream): { energy: number; flags: number } {
  chunk.skip(36).skipText();
  return { energy: chunk.skip(chunk.version < 49 ? 52 : 56).u32(), flags: chunk.skip(72).u32() };
}

/** Undefined for one outside the park. */
function readGuest(chunk: ChunkStream, now: number): SavedGuest | undefined {
  const { energy, flags } = readPerson(chunk);
  const [ticksInPark, lostCountdown] = [(now - chunk.skip(92).i32()) | 0, chunk.skip(4).i32()];
  const [outside, happiness] = [chunk.skip(chunk.version < 19 ? 24 : 44).u8(), chunk.u32()];
  // The rides and the types that he has ridden.
  chunk.skip(40).skipList().skipList();
  const cash = chunk.money();
  // What he has spent, and his thoughts.
  chunk.money();
  chunk.skip(28).skipList().skip(76);
  if (outside) return undefined;
  return { energy, happiness, cash, ticksInPark, isLeaving: decode.hasBit(flags, decode.LEAVING_BIT), lostCountdown };
}

function readStaffType(chunk: ChunkStream): number {
  readPerson(chunk);
  // The list is his patrol area.
  const type = chunk.skip(84).skipList().i32();
  chunk.skip(32);
  return type;
}
