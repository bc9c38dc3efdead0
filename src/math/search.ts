type Test = (candidate: number) => boolean;

/** The least whole number from `low` to `high` that passes, where all after it pass too. `high` is taken to pass. */
export function firstPassing(low: number, high: number, passes: Test): number {
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** As firstPassing, in fewer tries if the guess is near. */
export function firstPassingNear(guess: number, low: number, high: number, passes: Test): number {
  let candidate = Math.max(low, Math.min(high - 1, guess));
  for (let stride = 1; candidate >= low && candidate < high; stride *= 2) {
    if (passes(candidate)) [high, candidate] = [candidate, candidate - stride];
    else [low, candidate] = [candidate + 1, candidate + stride];
  }
  return firstPassing(low, high, passes);
}

/** The first item with the highest score. */
export function bestOf<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  let [found, highest] = [items[0], -Infinity];
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest) [found, highest] = [item, score];
  }
  return found;
}
