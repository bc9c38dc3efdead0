import fc from "fast-check";
import { millsRatio } from "../../src/math/mills-ratio";
import { normalCdf, normalDensity, normalQuantile } from "../../src/math/normal";
import { firstPassing, firstPassingNear } from "../../src/math/search";

describe("the normal distribution", () => {
  // From Python's math.erfc: erfc(-z / sqrt(2)) / 2.
  test.each([
    [-8, 6.220960574271819e-16],
    [-3, 0.0013498980316300957],
    [-0.1, 0.460172162722971],
    [-0.099, 0.4605691350525733],
    [0.03, 0.5119664734141126],
    [1.96, 0.9750021048517795],
  ])("has a chance of at most %d that is right to twelve digits", (z, chance) => {
    expect(normalCdf(z) / chance).toBeCloseTo(1, 12);
  });

  test("has a quantile that undoes it", () => {
    fc.assert(
      fc.property(fc.double({ min: -30, max: 3, noNaN: true }), (z) => {
        expect(normalQuantile(normalCdf(z))).toBeCloseTo(z, 10);
      }),
    );
  });
});

describe("millsRatio", () => {
  test.each([0, 0.5, 2, 7, 30])("is the tail over the density at %d", (z) => {
    expect(millsRatio(z, 0).re / (normalCdf(-z) / normalDensity(z))).toBeCloseTo(1, 11);
  });

  // The ratio at z is the integral of exp(−zu − u²/2) over positive u, taken here by Simpson's rule.
  test.each([
    [0, 1],
    [0, -6],
    [0.01, 25],
    [2, -3],
    [7, 0.2],
  ])("equals its integral at %d + %d i", (re, im) => {
    const [steps, step] = [40_000, 9 / 40_000];
    const sum = { re: 0, im: 0 };
    for (let index = 0; index <= steps; index++) {
      const u = index * step;
      const size = ((index === 0 ? 1 : 2 + 2 * (index % 2)) * step * Math.exp(-re * u - (u * u) / 2)) / 3;
      sum.re += size * Math.cos(im * u);
      sum.im -= size * Math.sin(im * u);
    }
    expect(millsRatio(re, im)).toEqual({ re: expect.closeTo(sum.re, 11), im: expect.closeTo(sum.im, 11) });
  });
});

test("a search finds the first number that passes, whatever the guess", () => {
  fc.assert(
    fc.property(fc.integer({ min: -5, max: 60 }), fc.integer({ min: -99, max: 99 }), (first, guess) => {
      const passes = (candidate) => candidate >= first;
      const expected = Math.min(50, Math.max(1, first));
      expect([firstPassing(1, 50, passes), firstPassingNear(guess, 1, 50, passes)]).toEqual([expected, expected]);
    }),
  );
});
