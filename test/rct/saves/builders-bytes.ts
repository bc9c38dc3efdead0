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

/** Byte 0 of each kind of map element, and a ground element's ownership. Land outside the park may be for sale. */
const ELEMENTS = { owned: [0, 0x20], rights: [0, 0x10], outside: [0, 0x80], path: [4], queue: [5], track: [8] };

export function mapOf(tiles, size, ownershipAt) {
  const elementOf = (kind, isLast) => {
    const [first, ownership = 0xff] = ELEMENTS[kind];
    const element = filler(size);
    element.set([first, isLast ? 0x8f : 0x0f]);
    return element.fill(ownership, ownershipAt, ownershipAt + 1);
  };
  return join(tiles.map((tile) => tile.map((kind, place) => elementOf(kind, place === tile.length - 1))));
}
