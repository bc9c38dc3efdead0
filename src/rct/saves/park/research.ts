import { type Invention, inventedTypes } from "../research";
import type { ChunkStream } from "./stream";

export function readBuildableTypes(chunk: ChunkStream, vehicles: readonly (string | undefined)[]): number[] {
  const readInvention = (): Invention => {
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
  return inventedTypes({ stage, next, invented }, vehicles);
}
