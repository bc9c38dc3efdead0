// Looked up once: under jest each look-up of a global is slow.
const { imul } = Math;

/** Uniform numbers in [0, 1) from a seed, for simulations: a counter through MurmurHash3's finalizer. */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
