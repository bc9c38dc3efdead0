import { certainly, type Counts, sumOf, trimmed } from "./binomial-counts";

/** A single chance below this is not worth carrying. */
const NEGLIGIBLE = 1e-13;

/** The number of successes in so many independent trials. */
export function binomial(trials: number, chance: number): Counts {
  if (trials === 0 || chance === 0) return certainly(0);
  if (chance === 1) return certainly(trials);
  // Outward from the mode by the ratio of neighbours, which needs no factorial and cannot overflow.
  const odds = chance / (1 - chance);
  const mode = Math.min(trials, Math.floor((trials + 1) * chance));
  const reach = Math.ceil(8 * Math.sqrt(trials * chance * (1 - chance))) + 16;
  const [first, last] = [Math.max(0, mode - reach), Math.min(trials, mode + reach)];
  const chances = new Float64Array(last - first + 1);
  chances[mode - first] = 1;
  for (let count = mode; count < last; count++) {
    chances[count + 1 - first] = (chances[count - first]! * odds * (trials - count)) / (count + 1);
  }
  for (let count = mode; count > first; count--) {
    chances[count - 1 - first] = (chances[count - first]! * count) / (odds * (trials - count + 1));
  }
  return trimmed({ first, chances });
}

/** How many of a random count are left if each stays with `chance`. */
export function survivors(counts: Counts, chance: number): Counts {
  return trimmed(sumOf(binomial(counts.first, chance), extraSurvivors(counts.chances, chance)));
}

/**
 * The survivors of a count whose `chances` start from 0. Splitting a large count into its least value and such a
 * remainder saves working out a wide binomial for each value that it can take.
 */
export function extraSurvivors(chances: Float64Array, chance: number, negligible = NEGLIGIBLE): Counts {
  if (chance === 1) return { first: 0, chances };
  const leaving = 1 - chance;
  const left = new Float64Array(chances.length);
  // One row of Pascal's triangle at a time: the chances that `fewest` to `most` of `count` leave.
  const row = new Float64Array(chances.length + 1);
  let fewest = 0;
  let most = 0;
  row[0] = 1;
  for (let count = 0; count < chances.length; count++) {
    const weight = chances[count]!;
    let before = 0;
    for (let gone = fewest; gone <= most; gone++) {
      const here = row[gone]!;
      left[count - gone]! += weight * here;
      row[gone] = here * chance + before * leaving;
      before = here;
    }
    if (before * leaving > negligible) row[++most] = before * leaving;
    if (row[fewest]! < negligible) fewest++;
  }
  return { first: 0, chances: left.subarray(0, chances.length - Math.max(0, fewest - 1)) };
}
