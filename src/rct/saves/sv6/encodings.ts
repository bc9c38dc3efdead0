import { damaged } from "../errors";

/** Gives the memory for a decoded chunk, or refuses it. Each decoder measures first, so nothing is spent unasked. */
type Allocate = (size: number) => Uint8Array;
type Measure = (code: number) => number;
type Decoder = (bytes: Uint8Array, allocate: Allocate) => Uint8Array;

const FIRST_RUN_CODE = 128;
const LITERAL_CODE = 255;

/** By the encoding's id. */
export const DECODERS: readonly Decoder[] = [
  (bytes) => bytes,
  expandRuns,
  (bytes, allocate) => expandRepeats(expandRuns(bytes, allocate), allocate),
  unrotate,
];

/** The memory for what the codes give. `gives` and `takes` are the bytes that one code writes and reads. */
function outputFor(bytes: Uint8Array, allocate: Allocate, gives: Measure, takes: Measure): Uint8Array {
  let [size, at] = [0, 0];
  for (; at < bytes.length; at += takes(bytes[at]!)) size += gives(bytes[at]!);
  if (at > bytes.length) throw damaged("packing");
  return allocate(size);
}

function expandRuns(bytes: Uint8Array, allocate: Allocate): Uint8Array {
  const gives: Measure = (code) => (code < FIRST_RUN_CODE ? code + 1 : 257 - code);
  const out = outputFor(bytes, allocate, gives, (code) => (code < FIRST_RUN_CODE ? code + 2 : 2));
  for (let from = 0, to = 0; to < out.length;) {
    const code = bytes[from++]!;
    if (code >= FIRST_RUN_CODE) out.fill(bytes[from++]!, to, (to += gives(code)));
    else for (let left = code + 1; left > 0; left--) out[to++] = bytes[from++]!;
  }
  return out;
}

function expandRepeats(bytes: Uint8Array, allocate: Allocate): Uint8Array {
  const gives: Measure = (code) => (code === LITERAL_CODE ? 1 : (code & 7) + 1);
  const out = outputFor(bytes, allocate, gives, (code) => (code === LITERAL_CODE ? 2 : 1));
  for (let from = 0, to = 0; to < out.length;) {
    const code = bytes[from++]!;
    if (code === LITERAL_CODE) {
      out[to++] = bytes[from++]!;
      continue;
    }
    const distance = 32 - (code >> 3);
    if (distance > to) throw damaged("packing");
    for (const end = to + gives(code); to < end; to++) out[to] = out[to - distance]!;
  }
  return out;
}

function unrotate(bytes: Uint8Array, allocate: Allocate): Uint8Array {
  const out = allocate(bytes.length);
  bytes.forEach((byte, at) => {
    const places = (2 * at + 1) % 8;
    out[at] = (byte >> places) | (byte << (8 - places));
  });
  return out;
}
