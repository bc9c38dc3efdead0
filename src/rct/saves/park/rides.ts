import { metresOf, ratingsOf, rideStateOf, type SavedRide } from "../saved-game";
import type { ChunkStream } from "./stream";

export function readRides(chunk: ChunkStream, vehicles: (string | undefined)[]): SavedRide[] {
  const rides = chunk.list(() => readRide(chunk, vehicles));
  if (chunk.remaining > 0) throw chunk.fault();
  return rides;
}

function readRide(chunk: ChunkStream, vehicles: (string | undefined)[]): SavedRide {
  const { version } = chunk;
  const [id, type, vehicleObject] = [chunk.u32(), chunk.u32(), vehicles[chunk.u32()]];
  const state = rideStateOf(chunk.skip(4).u32(), chunk.skip(4).u32());
  const [customName, defaultNumber] = [chunk.text(), chunk.u32()];
  const [price = 0] = chunk.list(() => chunk.money());
  // Colours of the track and the vehicles.
  chunk.skip(8).skipList().skipList().skip(4);
  const segmentMetres = chunk.list(() => metresOf(readSegmentLength(chunk)));
  skipTrainsAndTestResults(chunk);
  const ratings = ratingsOf(chunk.i32(), chunk.i32(), chunk.i32());
  const value = chunk.money();
  const buildDate = chunk.skip(4).i32();
  // The running cost. The lists are the histories of customers and of downtime.
  chunk.money();
  const downtime = chunk.skip(8).skipList().skip(104).i32();
  chunk.skip(8).skipList().skip(40);
  return {
    id,
    customName,
    defaultNumber,
    type,
    vehicleObject,
    ...state,
    segmentMetres,
    downtime,
    ratings,
    buildDate,
    price,
    value: value === (version < 20 ? 65_535 : -(2 ** 63)) ? undefined : value,
  };
}

function readSegmentLength(chunk: ChunkStream): number {
  const length = chunk.skip(56).i32();
  chunk.skip(16);
  return length;
}

function skipTrainsAndTestResults(chunk: ChunkStream): void {
  const { version } = chunk;
  chunk.skip(version < 5 ? 40 : 44).skipList();
  const hasGraph = chunk.skip(88).u32();
  if (hasGraph > 1) throw chunk.fault();
  if (hasGraph) chunk.skip(16 * chunk.skip(8).u32() + 12);
  chunk.skip(version < 6 ? 108 : version < 55 ? 116 : 124);
}
