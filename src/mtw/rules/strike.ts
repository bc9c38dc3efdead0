import {
  type Column,
  type Modifier,
  type ModifierName,
  OWN_MODIFIERS,
  PAIR_MODIFIERS,
  type Pairing,
  type Stance,
} from "./modifiers";
import type { Soldier, Terrain } from "./soldier";

export const EVEN_CHANCE = 0.019;
export const GAIN_PER_POINT = 1.2;
export const EXPONENT_LIMIT = 20;

/** One rule's part in an exponent. The points of the target's defense are negated. */
export interface Term {
  modifier: ModifierName;
  column: Column;
  points: number;
  isAssumed: boolean;
}

interface Tally {
  points: number;
  terms: readonly Term[];
}

interface Tallies {
  /** In the first cycle, and for as long as he charges. */
  firstAttack: Tally;
  /** Once his charge is over. */
  lateAttack: Tally;
  defense: Tally;
}

/** A soldier on some terrain, with the terms of his stance added up once for all his fights. */
export interface Fighter {
  soldier: Soldier;
  /** Against an enemy at his front. */
  facing: Tallies;
  flanked: Tallies;
}

/** Adds up some rules' part in an exponent. `terms` collects each part that is not 0. */
type Adder<Facts> = (facts: Facts, terms?: Term[]) => number;

const OWN = { attack: adderOf<Stance>(OWN_MODIFIERS, "attack"), defense: adderOf<Stance>(OWN_MODIFIERS, "defense") };
const PAIR = {
  attack: adderOf<Pairing>(PAIR_MODIFIERS, "attack"),
  defense: adderOf<Pairing>(PAIR_MODIFIERS, "defense"),
};

export function heldExponent(exponent: number): number {
  return Math.min(EXPONENT_LIMIT, Math.max(-EXPONENT_LIMIT, exponent));
}

/** The chance to kill in one combat cycle. Two on one doubles it. */
export function chanceToKill(exponent: number, isPaired: boolean): number {
  const chance = EVEN_CHANCE * GAIN_PER_POINT ** heldExponent(exponent);
  return isPaired ? Math.min(1, 2 * chance) : chance;
}

export function fighterOf(soldier: Soldier, terrain: Terrain): Fighter {
  const facing = talliesOf(soldier, terrain, false);
  return { soldier, facing, flanked: soldier.supportingRanks > 0 ? talliesOf(soldier, terrain, true) : facing };
}

/** The striker's attack less the target's defense, not yet held. `terms` collects those of the first cycle. */
export function exponentsOf(striker: Fighter, target: Fighter, terms?: Term[]): { first: number; late: number } {
  const { firstAttack, lateAttack } = target.soldier.direction === "front" ? striker.facing : striker.flanked;
  const { defense } = striker.soldier.direction === "front" ? target.facing : target.flanked;
  terms?.push(...firstAttack.terms);
  let common = PAIR.attack({ his: striker.soldier, enemy: target.soldier }, terms);
  terms?.push(...defense.terms);
  common += defense.points + PAIR.defense({ his: target.soldier, enemy: striker.soldier }, terms);
  return { first: firstAttack.points + common, late: lateAttack.points + common };
}

function talliesOf(his: Soldier, terrain: Terrain, isFlanked: boolean): Tallies {
  const tally = (column: Column, isCharging: boolean): Tally => {
    const terms: Term[] = [];
    return { points: OWN[column]({ his, terrain, isCharging, isFlanked }, terms), terms };
  };
  const lateAttack = tally("attack", false);
  const firstAttack = his.chargeCycles > 0 ? tally("attack", true) : lateAttack;
  // A charge adds nothing to defense.
  return { firstAttack, lateAttack, defense: tally("defense", false) };
}

function adderOf<Facts>(modifiers: Partial<Record<ModifierName, Modifier<Facts>>>, column: Column): Adder<Facts> {
  const sign = column === "attack" ? 1 : -1;
  const effects = Object.entries(modifiers).flatMap(([name, { [column]: effect }]) =>
    effect ? { modifier: name as ModifierName, effect } : [],
  );
  return (facts, terms) => {
    let sum = 0;
    for (const { modifier, effect } of effects) {
      const points = effect.points(facts);
      if (points === 0) continue;
      sum += sign * points;
      terms?.push({ modifier, column, points: sign * points, isAssumed: effect.isAssumed?.(facts) ?? false });
    }
    return sum;
  };
}
