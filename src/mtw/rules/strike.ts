import { type Column, type Effect, type Modifier, type ModifierName, MODIFIERS, type Side } from "./modifiers";
import type { Soldier, Terrain } from "./soldier";

const EVEN_CHANCE = 0.019;
const GAIN_PER_POINT = 1.2;
export const EXPONENT_LIMIT = 20;

/** One rule's part in an exponent. The points of the target's defense are negated. */
export interface Term {
  modifier: ModifierName;
  column: Column;
  points: number;
  isAssumed: boolean;
}

const EFFECTS = { attack: effectsOn("attack"), defense: effectsOn("defense") };

export function heldExponent(exponent: number): number {
  return Math.min(EXPONENT_LIMIT, Math.max(-EXPONENT_LIMIT, exponent));
}

/** The chance to kill in one combat cycle. Two on one doubles it. */
export function chanceToKill(exponent: number, isPaired: boolean): number {
  const chance = EVEN_CHANCE * GAIN_PER_POINT ** heldExponent(exponent);
  return isPaired ? Math.min(1, 2 * chance) : chance;
}

/** The striker's attack less the target's defense, not yet held. `terms` collects each part that is not 0. */
export function exponentOf(
  striker: Soldier,
  target: Soldier,
  terrain: Terrain,
  isCharging: boolean,
  terms?: Term[],
): number {
  const striking = { his: striker, enemy: target, terrain, isCharging };
  // A charge adds nothing to defense.
  const struck = { his: target, enemy: striker, terrain, isCharging: false };
  return sumOf("attack", striking, +1, terms) + sumOf("defense", struck, -1, terms);
}

/** The exponent in the first cycle, when a charge has only begun. */
export function firstExponent(striker: Soldier, target: Soldier, terrain: Terrain, terms?: Term[]): number {
  return exponentOf(striker, target, terrain, striker.chargeCycles > 0, terms);
}

function sumOf(column: Column, side: Side, sign: number, terms: Term[] | undefined): number {
  let sum = 0;
  for (const { modifier, effect } of EFFECTS[column]) {
    const points = effect.points(side);
    if (points === 0) continue;
    sum += points;
    terms?.push({ modifier, column, points: sign * points, isAssumed: effect.isAssumed?.(side) ?? false });
  }
  return sign * sum;
}

function effectsOn(column: Column): { modifier: ModifierName; effect: Effect }[] {
  return (Object.entries(MODIFIERS) as [ModifierName, Modifier][]).flatMap(([modifier, { [column]: effect }]) =>
    effect ? { modifier, effect } : [],
  );
}
