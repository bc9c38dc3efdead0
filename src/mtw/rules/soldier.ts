export type Terrain = "open" | "forest" | "desert";

/** What a unit list says of a soldier. Attack, defense and armour leave out the shield. */
const PLAIN_EQUIPMENT = {
  attack: 0,
  defense: 0,
  charge: 0,
  armour: 0,
  /** The horse's part of `armour`. */
  horseArmour: 0,
  shield: "none" as "none" | "small" | "large",
  shieldFactor: 1,
  mount: "none" as "none" | "horse" | "camel",
  weapon: "other" as "spear" | "pike" | "other",
  /** How many supporting ranks count, where the weapon does not decide it. */
  maxRanks: undefined as number | undefined,
  piercing: false,
  cavalryAttack: 0,
  cavalryDefense: 0,
  /** Of the whole unit. 0 is unknown, as it is for `men`. */
  cost: 0,
  men: 0,
  morale: 0,
};

/** A soldier to whom no modifier applies. */
export const PLAIN_SOLDIER = {
  ...PLAIN_EQUIPMENT,
  formation: "normal" as "normal" | "wedge" | "hold",
  fatigue: "fresh" as "fresh" | "quite tired" | "very tired" | "exhausted" | "totally exhausted",
  /** Where he strikes his enemy. */
  direction: "front" as "front" | "flank" | "rear",
  chargeCycles: 0,
  pushing: false,
  squeezed: false,
  routing: false,
  valour: 0,
  weaponUpgrade: 0,
  armourUpgrade: 0,
  /** The share of its men whose loss breaks his unit, or 0 where morale decides. */
  routAt: 0,
  supportingRanks: 0,
  paired: false,
  uphill: 0,
  downhill: 0,
  attackBonus: 0,
  defenseBonus: 0,
  moraleBonus: 0,
  /** The figures that come from a built-in unit and that no source confirms. */
  assumed: [] as readonly (keyof Equipment)[],
};

export type Equipment = typeof PLAIN_EQUIPMENT;
export type Soldier = typeof PLAIN_SOLDIER;

const COUNTED_RANKS = { spear: 2, pike: 4, other: 0 };

/** How many supporting ranks can count for him. */
export function mostRanks(soldier: Soldier): number {
  return soldier.maxRanks ?? COUNTED_RANKS[soldier.weapon];
}

export function isMounted(soldier: Soldier): boolean {
  return soldier.mount !== "none";
}
