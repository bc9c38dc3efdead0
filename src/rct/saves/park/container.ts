import { ByteReader } from "../byte-reader";
import { checkUnpackedSize, damaged, type Part, tooNew, truncated } from "../errors";
import type { Progress } from "../saved-game";
import { COMPRESSIONS, unpack } from "./unpack";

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
/** The game writes about twenty. */
const MOST_CHUNKS = 1_000;
/** The game's longest list is its 1,000 rides. */
const LONGEST_LIST = 10_000;
/** Far more than any name that is kept. */
const DECODED_BYTES = 4_096;
const FIRST_WIDE_MONEY_VERSION = 19;
const UTF8 = new TextDecoder();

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

/** The format's 64-bit FNV-1a over 8-byte words, as its low and high halves: BigInt would take seconds. */
function payloadHash(payload: Uint8Array): [low: number, high: number] {
  const tail = new Uint8Array(payload.length % 8 === 0 ? 0 : 8);
  const wholeLength = payload.length - (payload.length % 8);
  tail.set(payload.subarray(wholeLength));

  let [low, high] = [0x84222325, 0xcbf29ce4];
  for (const words of [new DataView(payload.buffer, payload.byteOffset, wholeLength), new DataView(tail.buffer)]) {
    for (let at = 0, end = words.byteLength; at < end; at += 8) {
      low ^= words.getInt32(at, true);
      high ^= words.getInt32(at + 4, true);
      // The prime is 2⁴⁰ + 0x1b3.
      const carry = ((low >>> 16) * 0x1b3 + (((low & 0xffff) * 0x1b3) >>> 16)) >>> 16;
      high = (Math.imul(high, 0x1b3) + carry + (low << 8)) | 0;
      low = Math.imul(low, 0x1b3);
    }
  }
  return [low >>> 0, high >>> 0];
}

/** One chunk of a .park file, read in order. */
export class ChunkStream extends ByteReader {
  constructor(
    bytes: Uint8Array,
    readonly version: number,
    part: Part,
  ) {
    super(bytes, () => damaged(part));
  }

  text(): string {
    const start = this.position;
    const length = this.skipText().position - start - 1;
    return UTF8.decode(this.bytes.subarray(start, start + Math.min(length, DECODED_BYTES)));
  }

  skipText(): this {
    const end = this.bytes.indexOf(0, this.position);
    if (end < 0) throw this.fault();
    return this.seek(end + 1);
  }

  money(): number {
    return this.version < FIRST_WIDE_MONEY_VERSION ? this.i32() : this.i64();
  }

  /** A count of things that are then read one by one. */
  count(most = LONGEST_LIST): number {
    const count = this.u32();
    if (count > most) throw this.fault();
    return count;
  }

  list<T>(readElement: () => T): T[] {
    const [count, stride] = [this.count(), this.u32()];
    const elements: T[] = [];
    while (elements.length < count) {
      const next = this.position + stride;
      elements.push(readElement());
      if (stride === 0) continue;
      // Overlapping elements would let a small file be read over and over.
      if (this.position > next) throw this.fault();
      this.seek(next);
    }
    return elements;
  }

  skipList(): this {
    const [count, stride] = [this.u32(), this.u32()];
    return this.skip(count * stride);
  }
}
