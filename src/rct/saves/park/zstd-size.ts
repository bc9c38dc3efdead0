// fzstd neither bounds its work nor says how much it wrote: a block of a dozen bytes can keep it copying for minutes.
// So a frame is measured first, without unpacking it. The format is RFC 8878.

import { Cursor } from "../cursor";
import { damaged } from "../errors";
import { checkUnpackedSize } from "../limits";
import { hasBit } from "../saved-game";
import { type CodeTables, matchedLength } from "./zstd-sequences";

const MAGIC = 0xfd2fb528;
const BLOCK_TYPES = { raw: 0, run: 1, compressed: 2 };
const LARGEST_BLOCK = 131_072;
/** The largest payload fills 2,048 blocks. */
const MOST_BLOCKS = 100_000;

/** The size that a single zstd frame unpacks to. */
export function zstdSize(frame: Uint8Array): number {
  const input = new Cursor(frame, () => damaged("packing"));
  if (input.u32() !== MAGIC) throw input.fault();
  const descriptor = input.u8();
  const isSingleSegment = hasBit(descriptor, 5);
  const dictionaryBytes = (1 << (descriptor & 3)) >> 1;
  const sizeBytes = descriptor >> 6 === 0 ? Number(isSingleSegment) : 1 << (descriptor >> 6);
  input.skip(Number(!isSingleSegment) + dictionaryBytes + sizeBytes);

  const tables: CodeTables = [];
  let size = 0;
  for (let blocks = 1, isLast = false; !isLast; blocks++) {
    const header = input.u16() + input.u8() * 2 ** 16;
    isLast = hasBit(header, 0);
    const blockSize = measureBlock(input, (header >> 1) & 3, header >> 3, tables);
    if (blockSize > LARGEST_BLOCK || blocks > MOST_BLOCKS) throw input.fault();
    checkUnpackedSize((size += blockSize));
  }
  const checksumBytes = hasBit(descriptor, 2) ? 4 : 0;
  if (input.remaining !== checksumBytes) throw input.fault();
  return size;
}

function measureBlock(input: Cursor, type: number, length: number, tables: CodeTables): number {
  if (type > BLOCK_TYPES.compressed) throw input.fault();
  const content = input.take(type === BLOCK_TYPES.run ? 1 : length);
  if (type !== BLOCK_TYPES.compressed) return length;
  const block = new Cursor(content, input.fault);
  const literals = skipLiterals(block);
  return literals + matchedLength(block, tables, literals);
}

/** Passes a block's literals, and says how many they are. */
function skipLiterals(block: Cursor): number {
  const first = block.u8();
  const [type, format] = [first & 3, (first >> 2) & 3];
  if (type < BLOCK_TYPES.compressed) {
    const count = format % 2 === 0 ? first >> 3 : (first >> 4) + 16 * (format === 1 ? block.u8() : block.u16());
    block.skip(type === BLOCK_TYPES.run ? 1 : count);
    return count;
  }
  // Two sizes of 10, 14 or 18 bits each: unpacked, then packed.
  const width = 6 + 4 * Math.max(1, format);
  const sizes = (first >> 4) + 16 * block.take((width - 2) / 4).reduceRight((sum, byte) => sum * 256 + byte, 0);
  block.skip(Math.floor(sizes / 2 ** width));
  return sizes % 2 ** width;
}
