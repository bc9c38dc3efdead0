import type { ByteReader } from "../byte-reader";
import { type Invention, inventedTypes } from "../research";
import { todaysType } from "./rides";

const SLOTS = 500;
/** A record that starts with this or more marks the end of a list. */
const FIRST_MARKER = 0xfffffffd;

export function readBuildableTypes(
  stage: number,
  nextItem: ByteReader,
  items: ByteReader,
  vehicles: readonly (string | undefined)[],
): number[] {
  const read = (record: ByteReader): Invention | undefined => {
    const word = record.u32();
    record.skip(1);
    if (word >= FIRST_MARKER) return undefined;
    const vehicleIndex = word & 0xff;
    return { kind: (word >>> 16) & 0xff, type: todaysType((word >>> 8) & 0xff, vehicles[vehicleIndex]), vehicleIndex };
  };
  const invented: Invention[] = [];
  for (let item; invented.length < SLOTS && (item = read(items));) invented.push(item);
  return inventedTypes({ stage, next: read(nextItem), invented }, vehicles);
}
