import { ROUNDING } from "../../math/rounding";
import type { Equipment, Soldier, Terrain } from "./soldier";

/** How a soldier stands, whatever his enemy carries or rides. */
export interface Stance {
  his: Soldier;
  terrain: Terrain;
  isCharging: boolean;
  /** His enemy strikes his flank or rear. */
  isFlanked: boolean;
}

export interface Pairing {
  his: Soldier;
  enemy: Soldier;
}

export type Column = "attack" | "defense";

/** The points that a rule adds to one column of a soldier. */
interface Effect<Facts> {
  points(facts: Facts): number;
  /** Whether those points rest on a built-in unit's figure that no source confirms. */
  isAssumed?(facts: Facts): boolean;
}

export type Modifier<Facts> = Partial<Record<Column, Effect<Facts>>>;

export type ModifierName = keyof typeof OWN_MODIFIERS | keyof typeof PAIR_MODIFIERS;

const COUNTED_RANKS = { spear: 2, pike: 4, other: 0 };

/** The terms of a soldier's attack and defense that his stance decides, in the order in which they are explained. */
export const OWN_MODIFIERS = {
  base: { attack: { points: ({ his }) => his.attack }, defense: { points: ({ his }) => his.defense } },
  bonus: { attack: { points: ({ his }) => his.attackBonus }, defense: { points: ({ his }) => his.defenseBonus } },
  upgrade: { attack: { points: ({ his }) => his.weaponUpgrade }, defense: { points: ({ his }) => his.armourUpgrade } },
  valour: { attack: { points: ({ his }) => his.valour }, defense: { points: ({ his }) => his.valour } },
  shield: {
    defense: {
      points: ({ his }) => shieldPoints(his) * his.shieldFactor,
      isAssumed: ({ his }) => hasAssumedShieldSize(his),
    },
  },
  wedge: fixed<Stance>(({ his }) => his.formation === "wedge", +3, -3),
  hold: fixed<Stance>(({ his }) => his.formation === "hold", -2, +2),
  quiteTired: fixed<Stance>(({ his }) => his.fatigue === "quite tired", -2, 0),
  veryTired: fixed<Stance>(({ his }) => his.fatigue === "very tired", -3, -1),
  exhausted: fixed<Stance>(({ his }) => his.fatigue === "exhausted", -4, -2),
  totallyExhausted: fixed<Stance>(({ his }) => his.fatigue === "totally exhausted", -6, -3),
  charge: { attack: { points: ({ his, isCharging }) => (isCharging ? his.charge : 0) } },
  flank: fixed<Stance>(({ his }) => his.direction === "flank", +5, 0),
  rear: fixed<Stance>(({ his }) => his.direction === "rear", +7, 0),
  flankingCharge: fixed<Stance>(({ his, isCharging }) => isCharging && his.direction !== "front", +2, 0),
  pushing: fixed<Stance>(({ his }) => his.pushing, +6, 0),
  squeezed: fixed<Stance>(({ his }) => his.squeezed, 0, -5),
  routing: fixed<Stance>(({ his }) => his.routing, 0, -8),
  supportingRanks: {
    attack: { points: (stance) => (stance.isCharging ? countedRanks(stance) : Math.floor(countedRanks(stance) / 2)) },
    defense: { points: countedRanks },
  },
  camelInDesert: fixed<Stance>(({ his, terrain }) => his.mount === "camel" && terrain === "desert", +1, +1),
  mountedInForest: fixed<Stance>(({ his, terrain }) => isMounted(his) && terrain === "forest", -2, -2),
  uphill: { attack: { points: ({ his }) => his.uphill } },
  downhill: { defense: { points: ({ his }) => -his.downhill } },
} satisfies Record<string, Modifier<Stance>>;

/** The terms that depend on his enemy. */
export const PAIR_MODIFIERS = {
  unshieldedRear: {
    attack: {
      points: ({ his, enemy }) => (his.direction !== "rear" ? 0 : isMounted(enemy) ? 1 : shieldPoints(enemy)),
      isAssumed: ({ enemy }) => hasAssumedShieldSize(enemy),
    },
  },
  pursuit: fixed<Pairing>(({ enemy }) => enemy.routing, +4, 0),
  camelAgainstHorse: fixed<Pairing>(({ his, enemy }) => his.mount === "camel" && enemy.mount === "horse", +2, +4),
  againstCavalry: {
    attack: {
      points: ({ his, enemy }) => (isMounted(enemy) ? his.cavalryAttack : 0),
      isAssumed: ({ his }) => assumes(his, "cavalryAttack"),
    },
    defense: {
      points: ({ his, enemy }) => (isMounted(enemy) ? his.cavalryDefense : 0),
      isAssumed: ({ his }) => assumes(his, "cavalryDefense"),
    },
  },
  piercing: {
    attack: {
      points: ({ his, enemy }) => (his.piercing ? piercingPoints(enemy) : 0),
      isAssumed: ({ enemy }) => assumes(enemy, "horseArmour"),
    },
  },
} satisfies Record<string, Modifier<Pairing>>;

/** A rule that is worth the same whenever it applies. */
function fixed<Facts>(applies: (facts: Facts) => boolean, attack: number, defense: number): Modifier<Facts> {
  const effect = (points: number): Effect<Facts> | undefined =>
    points === 0 ? undefined : { points: (facts) => (applies(facts) ? points : 0) };
  return { attack: effect(attack), defense: effect(defense) };
}

export function isMounted(soldier: Soldier): boolean {
  return soldier.mount !== "none";
}

function shieldPoints(soldier: Soldier): number {
  if (soldier.shield === "none") return 0;
  return soldier.shield === "large" && !isMounted(soldier) ? 2 : 1;
}

function countedRanks({ his, terrain, isFlanked }: Stance): number {
  return isFlanked || terrain === "forest" ? 0 : Math.min(his.supportingRanks, mostRanks(his));
}

/** How many supporting ranks can count for him. */
export function mostRanks(soldier: Soldier): number {
  return soldier.maxRanks ?? COUNTED_RANKS[soldier.weapon];
}

/** A point for every two of the man's own armour above 1. */
function piercingPoints(target: Soldier): number {
  const mountsPart = Math.max(target.horseArmour, isMounted(target) ? 1 : 0);
  return Math.max(0, Math.floor((target.armour + target.armourUpgrade - mountsPart - 1) / 2 + ROUNDING));
}

function assumes(soldier: Soldier, figure: keyof Equipment): boolean {
  return soldier.assumed.includes(figure);
}

/** A rider's shield is worth the same whatever its size. */
function hasAssumedShieldSize(soldier: Soldier): boolean {
  return !isMounted(soldier) && assumes(soldier, "shield");
}
