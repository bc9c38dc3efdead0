import type { Equipment, Soldier, Terrain } from "./soldier";

/** A fight as one of its soldiers sees it. */
export interface Side {
  his: Soldier;
  enemy: Soldier;
  terrain: Terrain;
  isCharging: boolean;
}

export type Column = "attack" | "defense";

/** The points that a rule adds to one column of a soldier. */
export interface Effect {
  points(side: Side): number;
  /** Whether those points rest on a built-in unit's figure that no source confirms. */
  isAssumed?(side: Side): boolean;
}

export type Modifier = Partial<Record<Column, Effect>>;

const COUNTED_RANKS = { spear: 2, pike: 4, other: 0 };

/** Every term of a soldier's attack and defense, in the order in which they are explained. */
export const MODIFIERS = {
  base: { attack: { points: ({ his }) => his.attack }, defense: { points: ({ his }) => his.defense } },
  bonus: { attack: { points: ({ his }) => his.attackBonus }, defense: { points: ({ his }) => his.defenseBonus } },
  valour: { attack: { points: ({ his }) => his.valour }, defense: { points: ({ his }) => his.valour } },
  shield: {
    defense: {
      points: ({ his }) => shieldPoints(his) * his.shieldFactor,
      isAssumed: ({ his }) => hasAssumedShieldSize(his),
    },
  },
  wedge: fixed(({ his }) => his.formation === "wedge", +3, -3),
  hold: fixed(({ his }) => his.formation === "hold", -2, +2),
  quiteTired: fixed(({ his }) => his.fatigue === "quite tired", -2, 0),
  veryTired: fixed(({ his }) => his.fatigue === "very tired", -3, -1),
  exhausted: fixed(({ his }) => his.fatigue === "exhausted", -4, -2),
  totallyExhausted: fixed(({ his }) => his.fatigue === "totally exhausted", -6, -3),
  charge: { attack: { points: ({ his, isCharging }) => (isCharging ? his.charge : 0) } },
  flank: fixed(({ his }) => his.direction === "flank", +5, 0),
  rear: fixed(({ his }) => his.direction === "rear", +7, 0),
  flankingCharge: fixed(({ his, isCharging }) => isCharging && his.direction !== "front", +2, 0),
  unshieldedRear: {
    attack: {
      points: ({ his, enemy }) => (his.direction !== "rear" ? 0 : isMounted(enemy) ? 1 : shieldPoints(enemy)),
      isAssumed: ({ enemy }) => hasAssumedShieldSize(enemy),
    },
  },
  pushing: fixed(({ his }) => his.pushing, +6, 0),
  squeezed: fixed(({ his }) => his.squeezed, 0, -5),
  routing: fixed(({ his }) => his.routing, 0, -8),
  pursuit: fixed(({ enemy }) => enemy.routing, +4, 0),
  supportingRanks: {
    attack: { points: (side) => (side.isCharging ? countedRanks(side) : Math.floor(countedRanks(side) / 2)) },
    defense: { points: countedRanks },
  },
  camelInDesert: fixed(({ his, terrain }) => his.mount === "camel" && terrain === "desert", +1, +1),
  mountedInForest: fixed(({ his, terrain }) => isMounted(his) && terrain === "forest", -2, -2),
  camelAgainstHorse: fixed(({ his, enemy }) => his.mount === "camel" && enemy.mount === "horse", +2, +4),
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
      points: ({ his, enemy }) => (his.piercing ? Math.max(0, (enemy.armour - enemy.horseArmour - 1) / 2) : 0),
      isAssumed: ({ enemy }) => assumes(enemy, "horseArmour"),
    },
  },
  uphill: { attack: { points: ({ his }) => his.uphill } },
  downhill: { defense: { points: ({ his }) => -his.downhill } },
} satisfies Record<string, Modifier>;

export type ModifierName = keyof typeof MODIFIERS;

/** A rule that is worth the same whenever it applies. */
function fixed(applies: (side: Side) => boolean, attack: number, defense: number): Modifier {
  const effect = (points: number): Effect | undefined =>
    points === 0 ? undefined : { points: (side) => (applies(side) ? points : 0) };
  return { attack: effect(attack), defense: effect(defense) };
}

function isMounted(soldier: Soldier): boolean {
  return soldier.mount !== "none";
}

function shieldPoints(soldier: Soldier): number {
  if (soldier.shield === "none") return 0;
  return soldier.shield === "large" && !isMounted(soldier) ? 2 : 1;
}

function countedRanks({ his, terrain }: Side): number {
  return terrain === "forest" ? 0 : Math.min(his.supportingRanks, COUNTED_RANKS[his.weapon]);
}

function assumes(soldier: Soldier, figure: keyof Equipment): boolean {
  return soldier.assumed.includes(figure);
}

/** A rider's shield is worth the same whatever its size. */
function hasAssumedShieldSize(soldier: Soldier): boolean {
  return !isMounted(soldier) && assumes(soldier, "shield");
}
