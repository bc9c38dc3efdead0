import { Failure } from "../../../cells";
import { ByteReader } from "../byte-reader";
import { damaged, foreign, ifReadable, truncated } from "../errors";
import { OBJECT_ENTRY_SIZE, type Progress } from "../saved-game";
import { ChunkReader } from "./chunks";
import { DECODERS } from "./encodings";

interface Header {
  isScenario: boolean;
  /** How much further on an enlarged RCT Classic file keeps everything in its state. */
  shift: number;
  packedObjects: number;
}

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

const SIZES = { header: 32, scenarioInfo: 408, objects: 11_536, date: 16, state: 3_048_816 };
/** No encoding makes a header longer than this. */
const LONGEST_HEADER = 4 * SIZES.header;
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
  const file = new ChunkReader(bytes);
  const { isScenario, shift, packedObjects } = readHeader(file);
  const scenarioInfo = isScenario ? file.chunk("scenario", SIZES.scenarioInfo) : undefined;
  for (let object = 0; object < packedObjects; object++) file.skip(OBJECT_ENTRY_SIZE).nextChunk();
  const objects = file.chunk("objects", SIZES.objects);
  const date = file.chunk("date", SIZES.date);
  const decodeMap = file.nextChunk();
  onProgress(0.2);
  const state = isScenario ? scenarioState(file, shift) : savedState(file, shift);
  onProgress(0.8);
  const entities = state.subarray(ENTITIES.offset, ENTITIES.offset + ENTITIES.size + shift);
  const checksumOk = file.hasRightChecksum();
  // Last, so that a file which is refused costs no time on it.
  const map = ifReadable(decodeMap);
  return { scenarioInfo, objects, date, map, state: state.subarray(shift), entities, checksumOk };
}

/** These files have no signature: one is known by a first chunk that decodes to a header. */
function readHeader(file: ChunkReader): Header {
  if (file.u8() >= DECODERS.length) throw foreign();
  const length = file.u32();
  if (length === 0 || length > LONGEST_HEADER) throw foreign();
  if (length > file.remaining) throw truncated();
  try {
    const header = new ByteReader(file.seek(0).chunk("contents", SIZES.header), foreign);
    if (header.remaining !== SIZES.header) throw foreign();
    const [kind, classicFlag, packedObjects] = [header.u8(), header.u8(), header.u16()];
    if (kind > 1) throw foreign();
    return { isScenario: kind === 1, shift: classicFlag === CLASSIC.flag ? CLASSIC.shift : 0, packedObjects };
  } catch (thrown) {
    throw thrown instanceof Failure ? foreign() : thrown;
  }
}

function savedState(file: ChunkReader, shift: number): Uint8Array {
  const state = file.chunk("park", SIZES.state + shift);
  // At any other size the figures have moved, and would be read from the wrong places.
  if (state.length !== SIZES.state + shift) throw damaged("park");
  return state;
}

function scenarioState(file: ChunkReader, shift: number): Uint8Array {
  const state = new Uint8Array(SIZES.state + shift);
  state.set(file.chunk("park", FIRST_PIECE_SIZE + shift).subarray(0, FIRST_PIECE_SIZE + shift));
  for (const { offset, size } of SCENARIO_PIECES) state.set(file.chunk("park", size).subarray(0, size), offset + shift);
  return state;
}
