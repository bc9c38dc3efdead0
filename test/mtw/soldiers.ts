import fc from "fast-check";

/** A table with a row for each object, whose keys are labels. Attack and defense are always labelled. */
export function tableOf(...soldiers) {
  const labels = [...new Set(["name", "attack", "defense", ...soldiers.flatMap(Object.keys)])];
  const named = soldiers.map((soldier, index) => ({ name: `Man ${index + 1}`, ...soldier }));
  return [
    labels,
    ...named.map((soldier) =>
      labels.map((label) => soldier[label] ?? (label === "attack" && !("attack" in soldier) ? 0 : "")),
    ),
  ];
}

const whole = (min, max) => fc.integer({ min, max });
const tenths = (min, max) => whole(10 * min, 10 * max).map((count) => count / 10);

const anyWithMaxRanks = fc.record({
  attack: tenths(-8, 20),
  defense: tenths(-8, 20),
  charge: whole(0, 9),
  armour: whole(0, 9),
  "horse armour": whole(0, 3),
  shield: fc.constantFrom("none", "small", "large"),
  "shield factor": fc.constantFrom(0.5, 1, 1.5),
  mount: fc.constantFrom("none", "horse", "camel"),
  weapon: fc.constantFrom("spear", "pike", "other"),
  piercing: fc.boolean(),
  "cavalry attack": whole(0, 3),
  "cavalry defense": whole(0, 4),
  cost: whole(1, 900),
  men: whole(1, 120),
  "max ranks": whole(1, 5),
  "weapon upgrade": whole(0, 3),
  "armour upgrade": whole(0, 3),
  "rout at": fc.constantFrom(0, 0, 0, 0, 0.3, 1),
  morale: whole(-10, 8),
  "morale bonus": whole(-4, 2),
  valour: whole(0, 5),
  "supporting ranks": whole(0, 6),
  formation: fc.constantFrom("normal", "wedge", "hold"),
  fatigue: fc.constantFrom("fresh", "quite tired", "very tired", "exhausted", "totally exhausted"),
  direction: fc.constantFrom("front", "flank", "rear"),
  "charge cycles": fc.oneof(whole(0, 3), whole(0, 60)),
  pushing: fc.boolean(),
  squeezed: fc.boolean(),
  routing: fc.boolean(),
  paired: fc.boolean(),
  uphill: tenths(0, 3),
  downhill: tenths(0, 3),
  "attack bonus": whole(-2, 3),
  "defense bonus": whole(-2, 3),
});

export const anySoldier = fc
  .tuple(anyWithMaxRanks, fc.boolean())
  .map(([{ "max ranks": most, ...soldier }, hasMost]) => (hasMost ? { ...soldier, "max ranks": most } : soldier));

export const anyTerrain = fc.constantFrom("open", "forest", "desert");
