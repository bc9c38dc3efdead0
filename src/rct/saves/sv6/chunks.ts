import { ByteReader } from "../byte-reader";
import { damaged, type Part, truncated } from "../errors";
import { checkUnpackedSize } from "../limits";
import { DECODERS } from "./encodings";

const CHECKSUM_SIZE = 4;

/** The chunks of a .sv6 or .sc6 file, in order. All that it decodes counts toward one limit. */
export class ChunkReader extends ByteReader {
  private unpacked = 0;

  constructor(bytes: Uint8Array) {
    super(bytes, truncated);
  }

  /** The next chunk, decoded. `part` names it if it is shorter than `leastSize`. */
  chunk(part: Part, leastSize: number): Uint8Array {
    const decoded = this.nextChunk()();
    if (decoded.length < leastSize) throw damaged(part);
    return decoded;
  }

  /** To be asked after the last chunk. */
  hasRightChecksum(): boolean {
    this.skip(CHECKSUM_SIZE);
    const end = this.bytes.length - CHECKSUM_SIZE;
    let sum = 0;
    for (let at = 0; at < end; at++) sum += this.bytes[at] ?? 0;
    return sum % 2 ** 32 === this.seek(end).u32();
  }

  /** Moves past the next chunk, and gives the way to decode it. */
  nextChunk(): () => Uint8Array {
    const decode = DECODERS[this.u8()];
    if (!decode) throw damaged("packing");
    const encoded = this.take(this.u32());
    return () => decode(encoded, (size) => this.allocate(size));
  }

  private allocate(size: number): Uint8Array {
    checkUnpackedSize((this.unpacked += size));
    return new Uint8Array(size);
  }
}
