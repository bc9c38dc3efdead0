const { imul } = Math;

/** The format's 64-bit FNV-1a over 8-byte words, as its low and high halves: BigInt would take seconds. */
export function payloadHash(payload: Uint8Array): [low: number, high: number] {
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
      high = (imul(high, 0x1b3) + carry + (low << 8)) | 0;
      low = imul(low, 0x1b3);
    }
  }
  return [low >>> 0, high >>> 0];
}
