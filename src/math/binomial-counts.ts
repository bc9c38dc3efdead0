/** The distribution of a count: `chances[i]` is the chance of `first + i`. Negligible tails are left out. */
export interface Counts {
  readonly first: number;
  readonly chances: Float64Array;
}

/** The chance that `trimmed` drops from each tail. A hundred thousand trims lose at most 2e-5. */
const TAIL = 1e-10;

export function certainly(count: number): Counts {
  return { first: count, chances: Float64Array.of(1) };
}

export function lastOf({ first, chances }: Counts): number {
  return first + chances.length - 1;
}

export function meanOf({ first, chances }: Counts): number {
  return chances.reduce((sum, chance, index) => sum + chance * (first + index), 0);
}

export function deviationOf(counts: Counts): number {
  const middle = meanOf(counts) - counts.first;
  return Math.sqrt(counts.chances.reduce((sum, chance, index) => sum + chance * (index - middle) ** 2, 0));
}

export function totalOf(chances: Float64Array): number {
  let total = 0;
  for (let index = 0; index < chances.length; index++) total += chances[index]!;
  return total;
}

export function chanceOfAtLeast({ first, chances }: Counts, count: number): number {
  return count <= first ? 1 : Math.min(1, totalOf(chances.subarray(count - first)));
}

/** The least count that is not exceeded with at least the chance `share`. */
export function quantile({ first, chances }: Counts, share: number): number {
  let index = 0;
  for (let below = chances[0]!; below < share && index < chances.length - 1;) below += chances[++index]!;
  return first + index;
}

/** Whether two distributions start at one count, and their chances differ by less than `tolerance` in all. */
export function areAlike(one: Counts, other: Counts, tolerance: number): boolean {
  if (one.first !== other.first) return false;
  return (
    one.chances.reduce((sum, chance, index) => sum + Math.abs(chance - (other.chances[index] ?? 0)), 0) < tolerance
  );
}

/** The part from `low` to `high`, which shares its memory with the whole. */
export function between({ first, chances }: Counts, low: number, high: number): Counts {
  return { first: low, chances: chances.subarray(low - first, high - first + 1) };
}

/** Parts of a distribution, put together. */
export function merged(parts: readonly Counts[]): Counts {
  if (parts.length === 1) return parts[0]!;
  const first = Math.min(...parts.map((part) => part.first));
  const whole = new Float64Array(Math.max(...parts.map(lastOf)) - first + 1);
  for (const { first: start, chances } of parts) {
    for (let index = 0; index < chances.length; index++) whole[start - first + index]! += chances[index]!;
  }
  return { first, chances: whole };
}

/** The distribution of the lesser of the count and `most`. */
export function heldAt(counts: Counts, most: number): Counts {
  if (lastOf(counts) <= most) return counts;
  if (most <= counts.first) return certainly(most);
  const chances = counts.chances.slice(0, most - counts.first + 1);
  chances[chances.length - 1] = chanceOfAtLeast(counts, most);
  return { first: counts.first, chances };
}

/** Without its negligible tails, and scaled to sum to 1. It takes over the memory of `counts`. */
export function trimmed({ first, chances }: Counts, negligible = TAIL): Counts {
  let [low, high] = [0, chances.length - 1];
  for (let tail = chances[low]!; tail < negligible;) tail += chances[++low]!;
  for (let tail = chances[high]!; tail < negligible;) tail += chances[--high]!;
  const kept = chances.subarray(low, high + 1);
  const scale = 1 / totalOf(kept);
  for (let index = 0; index < kept.length; index++) kept[index]! *= scale;
  return { first: first + low, chances: kept };
}

/** The distribution of the sum of two independent counts. */
export function sumOf(one: Counts, other: Counts): Counts {
  const [long, short] = one.chances.length >= other.chances.length ? [one, other] : [other, one];
  return { first: one.first + other.first, chances: convolve(long.chances, short.chances) };
}

/** Takes four of `short` in each pass over `long`, which halves the wait for a park's plan. */
function convolve(long: Float64Array, short: Float64Array): Float64Array {
  const size = long.length + short.length - 1;
  const sums = new Float64Array(size + 6);
  for (let start = 0; start < short.length; start += 4) {
    const left = short.length - start;
    const a = short[start]!;
    const b = left > 1 ? short[start + 1]! : 0;
    const c = left > 2 ? short[start + 2]! : 0;
    const d = left > 3 ? short[start + 3]! : 0;
    let back1 = 0;
    let back2 = 0;
    let back3 = 0;
    for (let index = 0; index < long.length; index++) {
      const here = long[index]!;
      sums[start + index]! += a * here + b * back1 + (c * back2 + d * back3);
      back3 = back2;
      back2 = back1;
      back1 = here;
    }
    const end = start + long.length;
    sums[end]! += b * back1 + c * back2 + d * back3;
    sums[end + 1]! += c * back1 + d * back2;
    sums[end + 2]! += d * back1;
  }
  return sums.subarray(0, size);
}
