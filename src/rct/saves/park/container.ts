import { ByteReader } from "../byte-reader";
import { damaged, type Part, tooNew, truncated } from "../errors";
import { checkUnpackedSize } from "../limits";
import type { Progress } from "../saved-game";
import { payloadHash } from "./hash";
import { ChunkStream } from "./stream";
import { type Compression, unpack } from "./unpack";

interface Container {
  version: number;
  checksumOk: boolean;
  /** `part` names the chunk if it is missing or cannot be read. */
  chunk(id: number, part: Part): ChunkStream;
}

/** The last version whose layout is known. */
export const NEWEST_VERSION = 61;

const SIGNATURE = "PARK";
const HEADER_SIZE = 64;
/** By id. */
const COMPRESSIONS: readonly Compression[] = ["none", "gzip", "zstd"];
/** The game writes about twenty. */
const MOST_CHUNKS = 1_000;

/** Also true of a file that ends within the signature, which is then found to be truncated. */
export function startsLikePark(bytes: Uint8Array): boolean {
  return SIGNATURE.startsWith(String.fromCharCode(...bytes.subarray(0, SIGNATURE.length)));
}

export function openPark(bytes: Uint8Array, onProgress: Progress): Container {
  const file = new ByteReader(bytes, truncated).skip(SIGNATURE.length);
  const [version, oldestReader] = [file.u32(), file.u32()];
  if (oldestReader > NEWEST_VERSION) throw tooNew(oldestReader, NEWEST_VERSION);
  const [chunkCount, size, compression, packedSize] = [file.u32(), file.u64(), COMPRESSIONS[file.u32()], file.u64()];
  const storedHash = [file.u32(), file.u32()];
  checkUnpackedSize(size);
  if (!compression) throw damaged("packing");
  if (chunkCount > MOST_CHUNKS) throw damaged("contents");

  file.seek(HEADER_SIZE);
  const chunks = Array.from({ length: chunkCount }, () => ({ id: file.u32(), offset: file.u64(), length: file.u64() }));
  const payload = unpack(file.take(packedSize), compression, size, (fraction) => onProgress(0.85 * fraction));
  return {
    version,
    // Version 0 may hold a hash of another kind.
    checksumOk: version === 0 || payloadHash(payload).every((half, index) => half === storedHash[index]),
    chunk(id, part) {
      const found = chunks.find((chunk) => chunk.id === id);
      if (!found || found.offset + found.length > size) throw damaged(part);
      return new ChunkStream(payload.subarray(found.offset, found.offset + found.length), version, part);
    },
  };
}
