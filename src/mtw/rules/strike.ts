import { ROUNDING } from "../../math/rounding";
import { isMounted, mostRanks, type Soldier, type Terrain } from "./soldier";

export const EVEN_CHANCE = 0.019;
export const GAIN_PER_POINT = 1.2;
export const EXPONENT_LIMIT = 20;

const DIRECTIONS = { front: 0, flank: 5, rear: 7 };
const FORMATIONS = {
  normal: { attack: 0, defense: 0 },
  wedge: { attack: 3, defense: -3 },
  hold: { attack: -2, defense: 2 },
};
const FATIGUES = {
  fresh: { attack: 0, defense: 0 },
  "quite tired": { attack: -2, defense: 0 },
  "very tired": { attack: -3, defense: -1 },
  exhausted: { attack: -4, defense: -2 },
  "totally exhausted": { attack: -6, defense: -3 },
};

type MountTerm = "camelInDesert" | "mountedInForest" | "camelAgainstHorse";
export type Term = Exclude<keyof Soldier, "assumed"> | MountTerm | "flankingCharge" | "unshieldedRear" | "pursuit";

/** The points that add up to an attack or a defense, in the order in which they are explained. */
export type Points = Partial<Record<Term, number>>;

export function attackOf(his: Soldier, enemy: Soldier, terrain: Terrain, isCharging: boolean): Points {
  const ranks = countedRanks(his, enemy, terrain);
  return {
    attack: his.attack,
    attackBonus: his.attackBonus,
    weaponUpgrade: his.weaponUpgrade,
    valour: his.valour,
    formation: FORMATIONS[his.formation].attack,
    fatigue: FATIGUES[his.fatigue].attack,
    charge: isCharging ? his.charge : 0,
    direction: DIRECTIONS[his.direction],
    flankingCharge: isCharging && his.direction !== "front" ? 2 : 0,
    pushing: his.pushing ? 6 : 0,
    supportingRanks: isCharging ? ranks : Math.floor(ranks / 2),
    camelInDesert: his.mount === "camel" && terrain === "desert" ? 1 : 0,
    mountedInForest: isMounted(his) && terrain === "forest" ? -2 : 0,
    uphill: his.uphill,
    unshieldedRear: his.direction !== "rear" ? 0 : isMounted(enemy) ? 1 : shieldPoints(enemy),
    pursuit: enemy.routing ? 4 : 0,
    camelAgainstHorse: his.mount === "camel" && enemy.mount === "horse" ? 2 : 0,
    cavalryAttack: isMounted(enemy) ? his.cavalryAttack : 0,
    piercing: his.piercing ? piercingPoints(enemy) : 0,
  };
}

export function defenseOf(his: Soldier, enemy: Soldier, terrain: Terrain): Points {
  return {
    defense: his.defense,
    defenseBonus: his.defenseBonus,
    armourUpgrade: his.armourUpgrade,
    valour: his.valour,
    shield: shieldPoints(his) * his.shieldFactor,
    formation: FORMATIONS[his.formation].defense,
    fatigue: FATIGUES[his.fatigue].defense,
    squeezed: his.squeezed ? -5 : 0,
    routing: his.routing ? -8 : 0,
    supportingRanks: countedRanks(his, enemy, terrain),
    camelInDesert: his.mount === "camel" && terrain === "desert" ? 1 : 0,
    mountedInForest: isMounted(his) && terrain === "forest" ? -2 : 0,
    downhill: -his.downhill,
    camelAgainstHorse: his.mount === "camel" && enemy.mount === "horse" ? 4 : 0,
    cavalryDefense: isMounted(enemy) ? his.cavalryDefense : 0,
  };
}

/** The striker's attack less the target's defense, not yet held. The first cycle is 0. */
export function exponentOf(striker: Soldier, target: Soldier, terrain: Terrain, cycle: number = 0): number {
  const attack = attackOf(striker, target, terrain, cycle < striker.chargeCycles);
  return totalOf(attack) - totalOf(defenseOf(target, striker, terrain));
}

export function heldExponent(exponent: number): number {
  return Math.min(EXPONENT_LIMIT, Math.max(-EXPONENT_LIMIT, exponent));
}

/** The chance to kill in one combat cycle. Two on one doubles it. */
export function chanceToKill(exponent: number, isPaired: boolean): number {
  const chance = EVEN_CHANCE * GAIN_PER_POINT ** heldExponent(exponent);
  return isPaired ? Math.min(1, 2 * chance) : chance;
}

/** Whether a term of a strike rests on a built-in unit's figure that no source confirms. */
export function isAssumed(term: Term, striker: Soldier, target: Soldier): boolean {
  // A rider's shield is worth the same whatever its size.
  if (term === "shield" || term === "unshieldedRear") return !isMounted(target) && target.assumed.includes("shield");
  if (term === "piercing") return target.assumed.includes("horseArmour");
  if (term === "cavalryAttack") return striker.assumed.includes(term);
  return term === "cavalryDefense" && target.assumed.includes(term);
}

function totalOf(points: Points): number {
  let total = 0;
  for (const term in points) total += points[term as Term]!;
  return total;
}

function shieldPoints(soldier: Soldier): number {
  if (soldier.shield === "none") return 0;
  return soldier.shield === "large" && !isMounted(soldier) ? 2 : 1;
}

function countedRanks(his: Soldier, enemy: Soldier, terrain: Terrain): number {
  return enemy.direction !== "front" || terrain === "forest" ? 0 : Math.min(his.supportingRanks, mostRanks(his));
}

/** A point for every two of the man's own armour above 1. */
function piercingPoints(target: Soldier): number {
  const mountsPart = Math.max(target.horseArmour, isMounted(target) ? 1 : 0);
  return Math.max(0, Math.floor((target.armour + target.armourUpgrade - mountsPart - 1) / 2 + ROUNDING));
}
