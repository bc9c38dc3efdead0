import fc from "fast-check";
import { fitCensoredNormal } from "../../src/math/censored-fit";
import { normalCdf } from "../../src/math/normal";

/** Straight from the definition, less a constant. */
function logLikelihood({ inside, low, high }, mean, sigma) {
  const tail = (count, z) => (count === 0 ? 0 : count * Math.log(normalCdf(z)));
  const ends = tail(low.count, (low.at - mean) / sigma) + tail(high.count, (mean - high.at) / sigma);
  return inside.reduce((sum, value) => sum - Math.log(sigma) - ((value - mean) / sigma) ** 2 / 2, ends);
}

test("with nothing censored it gives the textbook figures", () => {
  // Mean 5 and deviation 2; their errors are σ ÷ √n and σ ÷ √(2n).
  const inside = [2, 4, 4, 4, 5, 5, 7, 9];
  expect(fitCensoredNormal({ inside, low: { at: 0, count: 0 }, high: { at: 10, count: 0 } })).toEqual({
    mean: { value: expect.closeTo(5, 12), standardError: expect.closeTo(2 / Math.sqrt(8), 12) },
    sigma: { value: expect.closeTo(2, 12), standardError: expect.closeTo(0.5, 12) },
  });
});

test("it finds the likelihood's peak and its curvature, however lopsided the sample", () => {
  const counts = fc.constantFrom(0, 1, 8, 300, 100_000);
  const insides = fc.uniqueArray(fc.integer({ min: 1, max: 999 }), { minLength: 2, maxLength: 12 });
  fc.assert(
    fc.property(insides, counts, counts, (inside, lows, highs) => {
      const sample = { inside, low: { at: 0, count: lows }, high: { at: 1000, count: highs } };
      const { mean, sigma } = fitCensoredNormal(sample);
      // Differences of the likelihood, in units of the standard errors.
      const step = 3e-4;
      const at = (x, y) =>
        logLikelihood(sample, mean.value + x * step * mean.standardError, sigma.value + y * step * sigma.standardError);
      expect(Math.max(at(1, 0), at(-1, 0), at(0, 1), at(0, -1), at(1, 1), at(-1, -1))).toBeLessThan(at(0, 0));
      const xx = (2 * at(0, 0) - at(1, 0) - at(-1, 0)) / step ** 2;
      const yy = (2 * at(0, 0) - at(0, 1) - at(0, -1)) / step ** 2;
      const xy = (at(1, -1) + at(-1, 1) - at(1, 1) - at(-1, -1)) / (4 * step ** 2);
      expect([yy / (xx * yy - xy * xy), xx / (xx * yy - xy * xy)]).toEqual([
        expect.closeTo(1, 2),
        expect.closeTo(1, 2),
      ]);
    }),
  );
});

test("one stray end far from a tight cluster does not overflow it", () => {
  const inside = Array.from({ length: 20_000 }, (_, index) => 500 + (index % 2) * 1e-6);
  const { mean, sigma } = fitCensoredNormal({ inside, low: { at: 0, count: 0 }, high: { at: 1000, count: 1 } });
  // So far out, a censored value pulls like a plain one: the mean by 500 ÷ n, the deviation to 500 ÷ √n.
  expect([mean.value, sigma.value]).toEqual([expect.closeTo(500.025, 3), expect.closeTo(3.5355, 2)]);
});
