import fc from "fast-check";
import { RULES } from "./reference";

/** In thousandths, as players type them. */
export const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);

const sometimes = (fields) => fc.record(fields, { requiredKeys: [] });

export const builds = fc
  .tuple(
    fc.record({
      attack: fc.integer({ min: 10_000, max: 40_000 }),
      "weapon attack": fc.integer({ min: 1, max: 7_000 }),
      skill: between(0.2, 40),
    }),
    sometimes({
      level: fc.integer({ min: 1, max: 200 }),
      "included bonus": between(0, 0.3),
      "added bonus": between(-0.2, 0.2),
      buff: between(-0.5, 2),
      "skill bonus": between(-0.3, 0.5),
      critical: between(0, 1),
      "maximize points": fc.integer({ min: 0, max: 25_000 }),
      additional: between(0, 1),
      "critical buff": between(-0.6, 0.6),
      "maximize buff": between(-0.6, 0.6),
      "additional buff": between(-0.6, 0.6),
      "critical damage": between(1, 3),
      defense: between(-0.5, 0.9),
      modifier: between(0.1, 2),
      "pvp scale": between(0.2, 2),
      sigma: between(0.01, 1),
      rules: fc.constantFrom(...RULES),
    }),
  )
  .map(([required, optional]) => ({ ...required, ...optional }));

export const rotations = fc.array(
  fc.record(
    {
      skill: between(0.2, 40),
      hits: fc.integer({ min: 1, max: 6 }),
      uses: fc.integer({ min: 1, max: 3 }),
      "skill bonus": between(-0.3, 0.5),
      "defense ignore": between(0, 1),
    },
    { requiredKeys: ["skill"] },
  ),
  { minLength: 1, maxLength: 4 },
);

/** Matches a number within a relative distance of `expected`. */
export function near(expected, relative = 1e-9) {
  return {
    asymmetricMatch: (actual) => Math.abs(actual - expected) <= relative * Math.abs(expected) + 1e-12,
    toAsymmetricMatcher: () => `near(${expected})`,
    $$typeof: Symbol.for("jest.asymmetricMatcher"),
  };
}
