import { ByteReader } from "../byte-reader";
import { OBJECT_ENTRY_SIZE } from "../decoding";
import { checkUnpackedSize, damaged, foreign, ifReadable, type Part, truncated } from "../errors";
import type { Progress } from "../saved-game";
import { DECODERS } from "./encodings";

/** The decoded parts of a .sv6 or .sc6 file. */
interface Container {
  /** Only a scenario has it. */
  scenarioInfo: Uint8Array | undefined;
  objects: Uint8Array;
  date: Uint8Array;
  /** Undefined if it cannot be unpacked. */
  map: Uint8Array | undefined;
  /** Laid out as an ordinary saved game's, whatever the file. */
  state: Uint8Array;
  /** The records of guests, staff, cars and litter, of which an enlarged file has more. */
  entities: Uint8Array;
  checksumOk: boolean;
}

const SIZES = { header: 32, scenarioInfo: 408, objects: 11_536, date: 16, state: 3_048_816, checksum: 4 };
/** No encoding makes a header longer than this. */
const LONGEST_HEADER = 4 * SIZES.header;
/** An enlarged RCT Classic file keeps all of its state but the entities this much further on. */
const CLASSIC = { flag: 15, shift: 1_280_000 };

/** A scenario's state comes in pieces. These follow the first, which starts at 0. */
const SCENARIO_PIECES = [
  { offset: 0x27148c, size: 4 },
  { offset: 0x271810, size: 8 },
  { offset: 0x2718f8, size: 2 },
  { offset: 0x27193a, size: 1082 },
  { offset: 0x271f74, size: 16 },
  { offset: 0x272184, size: 4 },
  { offset: 0x272388, size: 483_816 },
];
const FIRST_PIECE_SIZE = 2_560_076;
const ENTITIES = { offset: 4, size: 2_560_000 };

export function openSv6(bytes: Uint8Array, onProgress: Progress): Container {
  const file = new ChunkReader(bytes, truncated);
  const header = readHeader(file);
  const [isScenario, shift] = [header.u8() === 1, header.u8() === CLASSIC.flag ? CLASSIC.shift : 0];
  const scenarioInfo = isScenario ? file.chunk("scenario", SIZES.scenarioInfo) : undefined;
  for (let packed = header.u16(); packed > 0; packed--) file.skip(OBJECT_ENTRY_SIZE).nextChunk();
  const objects = file.chunk("objects", SIZES.objects);
  const date = file.chunk("date", SIZES.date);
  const decodeMap = file.nextChunk();
  onProgress(0.2);
  const state = isScenario ? scenarioState(file, shift) : file.chunk("park", SIZES.state);
  // At any other size the figures have moved, and would be read from the wrong places.
  if (state.length !== SIZES.state + shift) throw damaged("park");
  onProgress(0.8);
  const entities = state.subarray(ENTITIES.offset, ENTITIES.offset + ENTITIES.size + shift);
  const checksumOk = file.hasRightChecksum();
  // Last, so that a file which is refused costs no time on it.
  const map = ifReadable(decodeMap);
  return { scenarioInfo, objects, date, map, state: state.subarray(shift), entities, checksumOk };
}

/** These files have no signature: one is known by a first chunk that decodes to a header. */
function readHeader(file: ChunkReader): ByteReader {
  if (file.u8() >= DECODERS.length) throw foreign();
  const length = file.u32();
  if (length === 0 || length > LONGEST_HEADER) throw foreign();
  const header = ifReadable(file.seek(0).nextChunk());
  if (header?.length !== SIZES.header || header[0]! > 1) throw foreign();
  return new ByteReader(header, foreign);
}

function scenarioState(file: ChunkReader, shift: number): Uint8Array {
  const state = new Uint8Array(SIZES.state + shift);
  state.set(file.chunk("park", FIRST_PIECE_SIZE + shift).subarray(0, FIRST_PIECE_SIZE + shift));
  for (const { offset, size } of SCENARIO_PIECES) state.set(file.chunk("park", size).subarray(0, size), offset + shift);
  return state;
}

/** The chunks of a .sv6 or .sc6 file, in order. All that it decodes counts toward one limit. */
class ChunkReader extends ByteReader {
  private unpacked = 0;

  /** The next chunk, decoded. `part` names it if it is shorter than `leastSize`. */
  chunk(part: Part, leastSize: number): Uint8Array {
    const decoded = this.nextChunk()();
    if (decoded.length < leastSize) throw damaged(part);
    return decoded;
  }

  /** To be asked after the last chunk. */
  hasRightChecksum(): boolean {
    this.skip(SIZES.checksum);
    const end = this.bytes.length - SIZES.checksum;
    let sum = 0;
    for (let at = 0; at < end; at++) sum += this.bytes[at]!;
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
