import { damaged } from "../errors";

/** Gives the memory for a decoded chunk, or refuses it. Each decoder measures first, so nothing is spent unasked. */
type Allocate = (size: number) => Uint8Array;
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

function expandRuns(bytes: Uint8Array, allocate: Allocate): Uint8Array {
  let [size, at] = [0, 0];
  while (at < bytes.length) {
    const code = bytes[at] ?? 0;
    size += code < FIRST_RUN_CODE ? code + 1 : 257 - code;
    at += code < FIRST_RUN_CODE ? code + 2 : 2;
  }
  if (at > bytes.length) throw damaged("packing");

  const out = allocate(size);
  for (let from = 0, to = 0; to < size;) {
    const code = bytes[from++] ?? 0;
    if (code >= FIRST_RUN_CODE) out.fill(bytes[from++] ?? 0, to, (to += 257 - code));
    else for (let left = code + 1; left > 0; left--) out[to++] = bytes[from++] ?? 0;
  }
  return out;
}

function expandRepeats(bytes: Uint8Array, allocate: Allocate): Uint8Array {
  let [size, at] = [0, 0];
  while (at < bytes.length) {
    const code = bytes[at] ?? 0;
    size += code === LITERAL_CODE ? 1 : (code & 7) + 1;
    at += code === LITERAL_CODE ? 2 : 1;
  }
  if (at > bytes.length) throw damaged("packing");

  const out = allocate(size);
  for (let from = 0, to = 0; to < size;) {
    const code = bytes[from++] ?? 0;
    if (code === LITERAL_CODE) {
      out[to++] = bytes[from++] ?? 0;
      continue;
    }
    const distance = 32 - (code >> 3);
    if (distance > to) throw damaged("packing");
    for (const end = to + (code & 7) + 1; to < end; to++) out[to] = out[to - distance] ?? 0;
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
