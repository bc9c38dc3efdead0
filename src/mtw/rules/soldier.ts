export type Terrain = "open" | "forest" | "desert";

/** What a unit list says of a soldier. Attack, defense and armour leave out the shield. */
export interface Equipment {
  attack: number;
  defense: number;
  charge: number;
  armour: number;
  /** The horse's part of `armour`. */
  horseArmour: number;
  shield: "none" | "small" | "large";
  shieldFactor: number;
  mount: "none" | "horse" | "camel";
  weapon: "spear" | "pike" | "other";
  /** How many supporting ranks count, where the weapon does not decide it. */
  maxRanks: number | undefined;
  piercing: boolean;
  cavalryAttack: number;
  cavalryDefense: number;
  /** Of the whole unit. 0 is unknown, as it is for `men`. */
  cost: number;
  men: number;
  morale: number;
}

/** What can be said of a soldier without knowing his equipment. */
export interface State {
  formation: "normal" | "wedge" | "hold";
  fatigue: "fresh" | "quite tired" | "very tired" | "exhausted" | "totally exhausted";
  /** Where he strikes his enemy. */
  direction: "front" | "flank" | "rear";
  chargeCycles: number;
  pushing: boolean;
  squeezed: boolean;
  routing: boolean;
}

/** What a player can buy for a unit. */
export interface Upgrades {
  valour: number;
  weaponUpgrade: number;
  armourUpgrade: number;
}

export interface Soldier extends Equipment, State, Upgrades {
  /** The share of its men whose loss breaks his unit, or 0 where morale decides. */
  routAt: number;
  supportingRanks: number;
  paired: boolean;
  uphill: number;
  downhill: number;
  attackBonus: number;
  defenseBonus: number;
  moraleBonus: number;
  /** The figures that come from a built-in unit and that no source confirms. */
  assumed: readonly (keyof Equipment)[];
}

/** A soldier to whom no modifier applies. */
export const PLAIN_SOLDIER: Soldier = {
  attack: 0,
  defense: 0,
  charge: 0,
  armour: 0,
  horseArmour: 0,
  shield: "none",
  shieldFactor: 1,
  mount: "none",
  weapon: "other",
  maxRanks: undefined,
  piercing: false,
  cavalryAttack: 0,
  cavalryDefense: 0,
  cost: 0,
  men: 0,
  morale: 0,
  formation: "normal",
  fatigue: "fresh",
  direction: "front",
  chargeCycles: 0,
  pushing: false,
  squeezed: false,
  routing: false,
  valour: 0,
  weaponUpgrade: 0,
  armourUpgrade: 0,
  routAt: 0,
  supportingRanks: 0,
  paired: false,
  uphill: 0,
  downhill: 0,
  attackBonus: 0,
  defenseBonus: 0,
  moraleBonus: 0,
  assumed: [],
};
