import { Gunzip } from "fflate";
import { decompress } from "fzstd";
import { damaged, SaveError } from "../errors";
import type { Compression, Progress } from "../saved-game";
import { zstdSize } from "./zstd-size";

/** Deflate expands at most 1,032 times, so a slice never gives more than 17 MB. */
const GZIP_SLICE = 16_384;
/** Room for the gzip header and the longest block that must be whole before it gives anything. */
const LONGEST_SILENCE = 16 * GZIP_SLICE;

/** The payload, which must be of the `size` that the header states. No more memory than that is kept. */
export function unpack(packed: Uint8Array, compression: Compression, size: number, onProgress: Progress): Uint8Array {
  try {
    const payload = { none: () => packed, gzip: gunzip, zstd: unzstd }[compression](packed, size, onProgress);
    if (payload.length !== size) throw damaged("packing");
    onProgress(1);
    return payload;
  } catch (thrown) {
    // The libraries throw errors of several kinds at bad data.
    throw thrown instanceof SaveError ? thrown : damaged("packing");
  }
}

/** In slices, so that it can stop as soon as the stream outgrows its stated size. */
function gunzip(packed: Uint8Array, size: number, onProgress: Progress): Uint8Array {
  const payload = new Uint8Array(size);
  let [filled, at, lastOutputAt] = [0, 0, 0];
  const stream = new Gunzip((piece) => {
    if (filled + piece.length > size) throw damaged("packing");
    payload.set(piece, filled);
    filled += piece.length;
    if (piece.length > 0) lastOutputAt = at;
  });
  stream.onmember = () => {
    throw damaged("packing");
  };
  for (; at < packed.length; at += GZIP_SLICE) {
    if (at - lastOutputAt > LONGEST_SILENCE) throw damaged("packing");
    stream.push(packed.subarray(at, at + GZIP_SLICE), at + GZIP_SLICE >= packed.length);
    onProgress(at / packed.length);
  }
  return payload.subarray(0, filled);
}

function unzstd(packed: Uint8Array, size: number, onProgress: Progress): Uint8Array {
  if (zstdSize(packed) !== size) throw damaged("packing");
  onProgress(0.3);
  // Given a buffer, fzstd allocates neither the window nor the content size that the frame asks for.
  // It also compares the buffer with a number, which would first print all its bytes into one string.
  return decompress(packed, Object.assign(new Uint8Array(size), { valueOf: () => NaN }));
}
