import fc from "fast-check";
import { binomial, survivors } from "../../src/math/binomial";
import { certainly, chanceOfAtLeast, heldAt, meanOf, quantile, sumOf } from "../../src/math/binomial-counts";

const chances = fc.oneof(
  fc.double({ min: 0, max: 1, noNaN: true }),
  fc.integer({ min: 0, max: 100 }).map((n) => n / 100),
);
const trials = fc.integer({ min: 0, max: 3_000 });

/** The sum of the differences between two distributions' chances. */
function distanceBetween(one, other) {
  const chanceOf = ({ first, chances }, count) => chances[count - first] ?? 0;
  const counts = new Set([one, other].flatMap(({ first, chances }) => [...chances.keys()].map((at) => first + at)));
  return [...counts].reduce((sum, count) => sum + Math.abs(chanceOf(one, count) - chanceOf(other, count)), 0);
}

test("four fair coins give Pascal's row 1 4 6 4 1", () => {
  const coins = binomial(4, 0.5);
  expect(coins.first).toBe(0);
  expect([...coins.chances].map((chance) => chance * 16)).toEqual(
    [1, 4, 6, 4, 1].map((ways) => expect.closeTo(ways, 12)),
  );
  expect(chanceOfAtLeast(coins, 3)).toBeCloseTo(5 / 16, 12);
  expect([chanceOfAtLeast(coins, 0), chanceOfAtLeast(coins, 5), chanceOfAtLeast(coins, 1e15)]).toEqual([1, 0, 0]);
  expect([0.05, 0.07, 0.5, 0.93, 0.95].map((share) => quantile(coins, share))).toEqual([0, 1, 2, 3, 4]);
});

test("holding a count gathers its upper tail", () => {
  // 0, 1, then 2 for each of the other 11 outcomes of 16.
  expect(meanOf(heldAt(binomial(4, 0.5), 2))).toBeCloseTo((4 + 2 * 11) / 16, 12);
  expect(heldAt(certainly(9), 3)).toEqual(certainly(3));
});

test("a binomial has the mean np and the variance np(1 − p)", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 400_000 }), chances, (n, p) => {
      const counts = binomial(n, p);
      const variance = counts.chances.reduce((sum, chance, i) => sum + chance * (counts.first + i - n * p) ** 2, 0);
      expect(meanOf(counts)).toBeCloseTo(n * p, 5);
      expect(Math.abs(variance - n * p * (1 - p))).toBeLessThan(1e-7 * (1 + variance));
    }),
  );
});

test("binomials of one chance add up to a binomial", () => {
  fc.assert(
    fc.property(trials, trials, chances, (n, m, p) => {
      expect(distanceBetween(sumOf(binomial(n, p), binomial(m, p)), binomial(n + m, p))).toBeLessThan(1e-8);
    }),
  );
});

test("the survivors of a binomial are a binomial of both chances", () => {
  fc.assert(
    fc.property(trials, chances, chances, (n, p, stays) => {
      expect(distanceBetween(survivors(binomial(n, p), stays), binomial(n, p * stays))).toBeLessThan(1e-8);
    }),
  );
});
