import { ByteReader } from "../byte-reader";
import { damaged, type Part } from "../errors";

/** The game's longest list is its 1,000 rides. */
const LONGEST_LIST = 10_000;
/** Far more than any name that is kept. */
const DECODED_BYTES = 4_096;
const FIRST_WIDE_MONEY_VERSION = 19;
const UTF8 = new TextDecoder();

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
