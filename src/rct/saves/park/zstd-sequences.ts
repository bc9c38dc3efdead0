import type { Cursor } from "../cursor";

/** A state of a finite-state-entropy decoder: its symbol, and the next state's base and number of bits to add. */
interface State {
  symbol: number;
  bits: number;
  base: number;
}

/** For literal lengths, offsets and match lengths. A block may reuse those of the one before. */
export type CodeTables = State[][];

const repeat = (value: number, times: number): number[] => new Array<number>(times).fill(value);
const basesOf = (extraBits: number[], least: number): number[] =>
  extraBits.map((_, code) => extraBits.slice(0, code).reduce((sum, bits) => sum + 2 ** bits, least));

// RFC 8878, 3.1.1.3.2: each code's extra bits, and each table's default distribution, in which -1 is "less than one".
const LITERAL_BITS = [...repeat(0, 16), 1, 1, 1, 1, 2, 2, 3, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
const MATCH_BITS = [...repeat(0, 32), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
const LITERAL_BASES = basesOf(LITERAL_BITS, 0);
const MATCH_BASES = basesOf(MATCH_BITS, 3);
const KINDS = [
  { symbols: 36, shares: [4, 3, ...repeat(2, 11), 1, 1, 1, ...repeat(2, 9), 3, 2, ...repeat(1, 5), ...repeat(-1, 4)] },
  { symbols: 32, shares: [...repeat(1, 6), 2, 2, 2, ...repeat(1, 15), ...repeat(-1, 5)] },
  { symbols: 53, shares: [1, 4, 3, ...repeat(2, 6), ...repeat(1, 37), ...repeat(-1, 7)] },
];
const MODES = { default: 0, single: 1, described: 2 };
const FINEST_ACCURACY = 9;

/** The total length of the matches in a zstd block's sequences, which start at the cursor and share out `literals`. */
export function matchedLength(block: Cursor, tables: CodeTables, literals: number): number {
  const first = block.u8();
  const count = first < 128 ? first : first < 255 ? (first - 128) * 256 + block.u8() : block.u16() + 0x7f00;
  if (count === 0) return 0;
  const modes = block.u8();
  KINDS.forEach(({ symbols, shares }, kind) => {
    const mode = (modes >> (6 - 2 * kind)) & 3;
    if (mode === MODES.default) tables[kind] = statesOf(shares);
    if (mode === MODES.single) tables[kind] = [{ symbol: block.u8(), bits: 0, base: 0 }];
    if (mode === MODES.described) tables[kind] = statesOf(readShares(block, symbols));
  });

  // The bits are read from the end, after a marking 1.
  const bytes = block.take(block.remaining);
  let position = 8 * (bytes.length - 1) + 31 - Math.clz32(bytes.at(-1) ?? 0);
  const read = (bits: number): number => bitsAt(bytes, (position -= bits), bits);
  const enter = (kind: number, { base, bits }: Omit<State, "symbol">): State => {
    const state = tables[kind]?.[base + read(bits)];
    if (!state || position < 0) throw block.fault();
    return state;
  };
  const start = (kind: number): State => enter(kind, { base: 0, bits: Math.log2(tables[kind]?.length ?? 1) });

  let [literal, offset, match] = [start(0), start(1), start(2)];
  let [matched, literalsLeft] = [0, literals];
  for (let left = count - 1; ; left--) {
    position -= offset.symbol;
    matched += (MATCH_BASES[match.symbol] ?? Infinity) + read(MATCH_BITS[match.symbol] ?? 0);
    literalsLeft -= (LITERAL_BASES[literal.symbol] ?? Infinity) + read(LITERAL_BITS[literal.symbol] ?? 0);
    if (left === 0) break;
    literal = enter(0, literal);
    match = enter(2, match);
    offset = enter(1, offset);
  }
  if (position !== 0 || literalsLeft < 0) throw block.fault();
  return matched;
}

/** Up to 16 bits, lowest first. */
function bitsAt(bytes: Uint8Array, position: number, bits: number): number {
  const at = position >> 3;
  const word = (bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8) | ((bytes[at + 2] ?? 0) << 16);
  return (word >> (position & 7)) & ((1 << bits) - 1);
}

/** A described distribution: how many states each symbol has. */
function readShares(block: Cursor, symbols: number): number[] {
  const start = block.position;
  const bytes = block.take(block.remaining);
  let position = 0;
  const read = (bits: number): number => bitsAt(bytes, (position += bits) - bits, bits);
  const accuracy = read(4) + 5;
  if (accuracy > FINEST_ACCURACY) throw block.fault();

  const shares: number[] = [];
  for (let left = 1 << accuracy; left > 0;) {
    // A number from 0 to left + 1, of which the lowest take one bit less.
    const bits = 31 - Math.clz32(left + 1);
    const shortCodes = 2 ** (bits + 1) - (left + 2);
    let code = read(bits);
    if (code >= shortCodes && read(1) === 1) code += 2 ** bits - shortCodes;
    shares.push(code - 1);
    left -= Math.abs(code - 1);
    for (let zeros = code === 1 ? 3 : 0; zeros === 3 && shares.length <= symbols;) {
      shares.push(...repeat(0, (zeros = read(2))));
    }
    if (shares.length > symbols) throw block.fault();
  }
  block.seek(start + Math.ceil(position / 8));
  return shares;
}

function statesOf(shares: number[]): State[] {
  const size = shares.reduce((sum, share) => sum + Math.abs(share), 0);
  const symbols = repeat(0, size);
  let [rareFrom, slot] = [size, 0];
  shares.forEach((share, symbol) => {
    if (share < 0) symbols[--rareFrom] = symbol;
  });
  shares.forEach((share, symbol) => {
    for (let placed = 0; placed < share; placed++) {
      symbols[slot] = symbol;
      do slot = (slot + (size >> 1) + (size >> 3) + 3) % size;
      while (slot >= rareFrom);
    }
  });
  const ranks = shares.map(Math.abs);
  return symbols.map((symbol) => {
    const rank = ranks[symbol] ?? 0;
    ranks[symbol] = rank + 1;
    const bits = Math.clz32(rank) - Math.clz32(size);
    return { symbol, bits, base: (rank << bits) - size };
  });
}
