import { ifReadable } from "../errors";
import { countPathTiles } from "../paths";
import { hasBit, OBJECT_ENTRY_SIZE, objectNameOf, parkFlagsOf, type Progress, type SavedGame } from "../saved-game";
import { openPark } from "./container";
import { readEntities } from "./entities";
import { readBuildableTypes } from "./research";
import { readRides } from "./rides";
import type { ChunkStream } from "./stream";

type Figures = Pick<
  SavedGame,
  | "parkName"
  | "parkCash"
  | "flags"
  | "entranceFee"
  | "campaigns"
  | "awards"
  | "guestsInPark"
  | "guestsHeading"
  | "rating"
  | "casualtyPenalty"
  | "stored"
>;

const CHUNKS = {
  objects: 0x02,
  scenario: 0x03,
  general: 0x04,
  park: 0x06,
  research: 0x08,
  map: 0x30,
  entities: 0x31,
  rides: 0x32,
};
const MAP_ELEMENT = { size: 16, ownership: 8 };
const VEHICLE_GROUP = 0;
const SLOT_KINDS = { empty: 0, entry: 1, identifier: 2 };
/** The game has about twenty kinds of object, and numbers each kind in 16 bits. */
const MOST = { groups: 100, slots: 65_536 };
const FREE_FOOD_CAMPAIGN = 3;
/** The game always writes this after the capacity, so it shows that nothing was misread on the way there. */
const LANDMARK = 16;

export function readPark(bytes: Uint8Array, onProgress: Progress): SavedGame {
  const { version, checksumOk, chunk } = openPark(bytes, onProgress);
  const general = chunk(CHUNKS.general, "date").skip(4);
  const ticks = general.u32();
  const vehicles = readVehicles(chunk(CHUNKS.objects, "objects"));
  return {
    source: { format: "park", fileVersion: version },
    checksumOk,
    monthProgress: general.u32(),
    monthsElapsed: general.u32(),
    guestCash: general.skip(12).money(),
    ...readScenario(chunk(CHUNKS.scenario, "scenario")),
    ...readFigures(chunk(CHUNKS.park, "park")),
    rides: readRides(chunk(CHUNKS.rides, "rides"), vehicles),
    entities: ifReadable(() => readEntities(chunk(CHUNKS.entities, "park"), ticks)),
    buildableTypes: ifReadable(() => readBuildableTypes(chunk(CHUNKS.research, "park"), vehicles)),
    pathTiles: ifReadable(() => readPathTiles(chunk(CHUNKS.map, "park"))),
  };
}

function readPathTiles(chunk: ChunkStream): number {
  const elements = chunk.skip(8).u32();
  return countPathTiles(chunk.take(elements * MAP_ELEMENT.size), MAP_ELEMENT);
}

function readVehicles(chunk: ChunkStream): (string | undefined)[] {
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
  if (kind === SLOT_KINDS.entry) return objectNameOf(chunk.take(OBJECT_ENTRY_SIZE));
  if (kind !== SLOT_KINDS.identifier) throw chunk.fault();
  const identifier = chunk.text();
  // Its version.
  chunk.skipText();
  return identifier;
}

function readScenario(chunk: ChunkStream): Pick<SavedGame, "scenarioName" | "objective"> {
  const names = chunk.skip(4).list(() => ({ language: chunk.text(), text: chunk.text() }));
  // The park's name and the description, in each language.
  for (let lists = 0; lists < 2; lists++) chunk.list(() => chunk.skipText().skipText());
  return {
    scenarioName: (names.find(({ language }) => language === "en-GB") ?? names[0])?.text ?? "",
    objective: { type: chunk.u32(), year: chunk.u32(), guests: chunk.u32(), amount: chunk.money() },
  };
}

function readFigures(chunk: ChunkStream): Figures {
  const [parkName, parkCash] = [chunk.text(), chunk.i64()];
  const flags = parkFlagsOf(chunk.skip(20).u32());
  const entranceFee = chunk.skip(4).money();
  // The finance history.
  const [rows, columns] = [chunk.skip(20).u32(), chunk.u32()];
  chunk.skip(8 * rows * columns + 8);
  const campaigns = chunk.list(() => {
    const [type, weeksLeft, firstWeek, target] = [chunk.u32(), chunk.u32(), hasBit(chunk.u32(), 0), chunk.u32()];
    return { type, weeksLeft, firstWeek, target: type === FREE_FOOD_CAMPAIGN ? target & 0xff : target };
  });
  const awards = chunk.list(() => ({ monthsLeft: chunk.u32(), type: chunk.u32() }));
  const counts = { guestsInPark: chunk.skip(20).u32(), guestsHeading: chunk.u32() };
  const [rating, casualtyPenalty] = [chunk.u32(), chunk.i32()];
  // This sum was widened two versions before the other money.
  const feeLimit = chunk.version < 17 ? chunk.skip(44).i32() : chunk.skip(44).i64();
  const stored = { feeLimit, threshold: chunk.skip(8).i32(), capacity: chunk.u32() };
  if (chunk.u32() !== LANDMARK) throw chunk.fault();
  return { parkName, parkCash, flags, entranceFee, campaigns, awards, ...counts, rating, casualtyPenalty, stored };
}
