import { Gunzip } from "fflate";
import { Decompress } from "fzstd";
import { ByteReader } from "../byte-reader";
import { hasBit } from "../decoding";
import { damaged } from "../errors";
import type { Progress } from "../saved-game";

/** By id. */
export const COMPRESSIONS = ["none", "gzip", "zstd"] as const;
type Compression = (typeof COMPRESSIONS)[number];

type OnPiece = (piece: Uint8Array) => void;

/** Deflate expands at most 1,032 times. Where a slice gives over 512 kB, fflate loses time in growing its buffer. */
const SLICE = 512;
/** Room for a header and the longest block that must be whole before it gives anything. */
const LONGEST_SILENCE = 2 ** 18;
const PROGRESS_EVERY = 2 ** 16;
/** fzstd allocates a frame's window and moves all of it at each block. The game's is 2 MB, for 2,048 blocks at most. */
const ZSTD_MOST = { window: 32 * 2 ** 20, blocks: 10_000 };

/** The payload, which must be of the `size` that the header states. */
export function unpack(packed: Uint8Array, compression: Compression, size: number, onProgress: Progress): Uint8Array {
  try {
    const payload = compression === "none" ? packed : streamed(packed, compression, size, onProgress);
    onProgress(1);
    if (payload.length === size) return payload;
  } catch {
    // The libraries throw errors of several kinds at bad data.
  }
  throw damaged("packing");
}

/** In slices, so that it stops as soon as the stream outgrows its stated size. */
function streamed(packed: Uint8Array, compression: "gzip" | "zstd", size: number, onProgress: Progress): Uint8Array {
  const payload = new Uint8Array(size);
  let [filled, at, lastOutputAt] = [0, 0, 0];
  const stream = { gzip, zstd }[compression]((piece) => {
    if (filled + piece.length > size) throw damaged("packing");
    payload.set(piece, filled);
    filled += piece.length;
    if (piece.length > 0) lastOutputAt = at;
  }, packed);
  for (; at < packed.length; at += SLICE) {
    if (at - lastOutputAt > LONGEST_SILENCE) throw damaged("packing");
    stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
    if (at % PROGRESS_EVERY === 0) onProgress(at / packed.length);
  }
  return payload.subarray(0, filled);
}

function gzip(onPiece: OnPiece): Gunzip {
  const stream = new Gunzip(onPiece);
  stream.onmember = () => {
    throw damaged("packing");
  };
  return stream;
}

function zstd(onPiece: OnPiece, frame: Uint8Array): Decompress {
  if (windowOf(frame) > ZSTD_MOST.window) throw damaged("packing");
  let blocks = 0;
  return new Decompress((block) => {
    if (++blocks > ZSTD_MOST.blocks) throw damaged("packing");
    onPiece(block);
  });
}

/** Roughly, from the frame's header (RFC 8878). A frame of a single segment takes its content's size. */
function windowOf(frame: Uint8Array): number {
  const header = new ByteReader(frame, () => damaged("packing")).skip(4);
  const descriptor = header.u8();
  if (!hasBit(descriptor, 5)) return 2 ** (10 + (header.u8() >> 3));
  return hasBit(descriptor, 7) ? header.u32() : 2 ** 17;
}
