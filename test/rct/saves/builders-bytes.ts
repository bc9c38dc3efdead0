export const u32 = (...values) => Buffer.from(Uint32Array.from(values).buffer);
export const u64 = (value) => Buffer.from(BigInt64Array.of(BigInt(value)).buffer);
export const join = (...parts) => Buffer.concat(parts.flat(Infinity));

/** Bytes that a reader must pass over. They are not zeros, so that reading them by mistake shows. */
export const filler = (length) => Buffer.alloc(length, 0xa5);

export function objectEntry(name) {
  return join(u32(0x80), Buffer.from(name.padEnd(8), "latin1"), filler(4));
}

/** The vehicles of a park's rides, each once: a ride stores its vehicle's place in this list. */
export function vehiclesOf(park) {
  return [...new Set(park.rides.map((ride) => ride.vehicle))];
}
