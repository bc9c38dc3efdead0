// A second implementation of docs/mtw.md that shares nothing with src/: sums written out, and a duel cycle by cycle.
const FORMATION = { normal: [0, 0], wedge: [3, -3], hold: [-2, 2] };
const FATIGUE = {
  fresh: [0, 0],
  "quite tired": [-2, 0],
  "very tired": [-3, -1],
  exhausted: [-4, -2],
  "totally exhausted": [-6, -3],
};

function ranks(man, enemy, terrain) {
  if (terrain === "forest" || enemy.direction !== "front") return 0;
  return Math.min(man["supporting ranks"], man["max ranks"] ?? { other: 0, spear: 2, pike: 4 }[man.weapon]);
}

function onBothColumns(man, terrain) {
  const camel = man.mount === "camel" && terrain === "desert" ? 1 : 0;
  return man.valour + camel - (man.mount !== "none" && terrain === "forest" ? 2 : 0);
}

/** The exponent of `a` striking `b` in a cycle, counted from 1. */
function exponent(a, b, terrain, cycle) {
  const charging = cycle <= a["charge cycles"];
  let attack = a.attack + a["attack bonus"] + a["weapon upgrade"] + a.uphill + onBothColumns(a, terrain);
  attack += FORMATION[a.formation][0] + FATIGUE[a.fatigue][0] + { front: 0, flank: 5, rear: 7 }[a.direction];
  attack += charging ? a.charge + ranks(a, b, terrain) + (a.direction === "front" ? 0 : 2) : ranks(a, b, terrain) >> 1;
  if (a.pushing) attack += 6;
  if (b.routing) attack += 4;
  if (a.mount === "camel" && b.mount === "horse") attack += 2;
  if (b.mount !== "none") attack += a["cavalry attack"];
  const ownArmour = b.armour + b["armour upgrade"] - (b["horse armour"] || Number(b.mount !== "none"));
  if (a.piercing) for (let armour = 3; armour <= ownArmour; armour += 2) attack++;
  if (a.direction === "rear") attack += b.mount === "none" ? { none: 0, small: 1, large: 2 }[b.shield] : 1;

  let defense =
    b.defense +
    b["defense bonus"] +
    b["armour upgrade"] -
    b.downhill +
    onBothColumns(b, terrain) +
    ranks(b, a, terrain);
  defense += FORMATION[b.formation][1] + FATIGUE[b.fatigue][1];
  if (b.squeezed) defense -= 5;
  if (b.routing) defense -= 8;
  if (b.shield !== "none") defense += (b.shield === "large" && b.mount === "none" ? 2 : 1) * b["shield factor"];
  if (b.mount === "camel" && a.mount === "horse") defense += 4;
  if (a.mount !== "none") defense += b["cavalry defense"];
  return attack - defense;
}

export function chance(a, b, terrain, cycle) {
  const single = 0.019 * 1.2 ** Math.max(-20, Math.min(20, exponent(a, b, terrain, cycle)));
  return Math.min(1, a.paired ? 2 * single : single);
}

/** Both soldiers' chances in each cycle. No charge outlasts cycle 60, so the 61st stands for all later ones. */
export function chancesByCycle(a, b, terrain) {
  const early = Array.from({ length: 61 }, (_, at) => [chance(a, b, terrain, at + 1), chance(b, a, terrain, at + 1)]);
  return (cycle) => early[Math.min(cycle, 61) - 1];
}

export function duel(a, b, terrain) {
  const chancesIn = chancesByCycle(a, b, terrain);
  const sums = { Win: 0, Lose: 0, "Both die": 0, "Mean cycles": 0 };
  for (let cycle = 1, alive = 1; alive > 1e-14; cycle++) {
    const [p, q] = chancesIn(cycle);
    sums.Win += alive * p * (1 - q);
    sums.Lose += alive * q * (1 - p);
    sums["Both die"] += alive * p * q;
    sums["Mean cycles"] += alive;
    alive *= (1 - p) * (1 - q);
  }
  const [p, q] = chancesIn(61);
  let cycles = 1;
  while (cycles * p < 1 - 1e-9) cycles++;
  return {
    CTK: chancesIn(1)[0],
    "Enemy CTK": chancesIn(1)[1],
    ...sums,
    "Cycles to kill": cycles,
    "Damage taken": Math.min(1, cycles * q),
    "Valour to even": (exponent(b, a, terrain, 61) - exponent(a, b, terrain, 61)) / 2,
  };
}

export function price(man) {
  return man.cost * 1.7 ** man.valour * 1.33 ** man["weapon upgrade"] * 1.35 ** man["armour upgrade"];
}

/** The straight lines through some points, flat past both ends. */
function through(points, x) {
  const next = points.findIndex(([at]) => at >= x);
  if (next <= 0) return points.at(next)[1];
  const [[x0, y0], [x1, y1]] = [points[next - 1], points[next]];
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}

// prettier-ignore
const [LOSSES, ODDS] = [[[0, 0], [0.1, -2], [0.5, -8], [0.8, -12]], [[1, 0], [2, -4], [10, -12]]];

/** Whether `a` breaks at the end of a cycle, with so many men left on each side. */
function breaks(a, b, left, enemiesLeft, cycle) {
  const [lost, killed] = [a.men - left, b.men - enemiesLeft];
  if (left === 0) return true;
  if (a["rout at"]) return 100 * lost >= Math.round(100 * a["rout at"]) * a.men;
  const footAgainstRiders = a.mount === "none" && b.mount !== "none";
  let morale = a.morale + a["morale bonus"] + 2 * a.valour + (a.uphill ? 2 : 0);
  morale -= { "very tired": 3, exhausted: 6, "totally exhausted": 8 }[a.fatigue] ?? 0;
  morale += through(LOSSES, lost / a.men) + through(ODDS, enemiesLeft / left);
  if (killed > lost) morale += (6 * (killed - lost)) / Math.max(killed, 10);
  else morale -= ((footAgainstRiders ? 14 : 8) * (lost - killed)) / Math.max(lost, 10);
  if (b.direction !== "front") morale -= 2;
  if (b.direction !== "front" && cycle <= b["charge cycles"]) morale -= footAgainstRiders ? 6 : 4;
  return morale < -18 + 1e-9;
}

/** One melee, blow by blow. */
export function playMelee(a, b, chancesIn, frontage, random) {
  function kills(men, enemies, chance) {
    let count = 0;
    for (let man = 0; man < men && man < frontage && man < 2 * enemies; man++) if (random() < chance) count++;
    return count > enemies ? enemies : count;
  }
  let [ours, theirs, cycle, broken, enemyBroken] = [a.men, b.men, 0, false, false];
  while (!broken && !enemyBroken) {
    const [p, q] = chancesIn(++cycle);
    [ours, theirs] = [ours - kills(theirs, ours, q), theirs - kills(ours, theirs, p)];
    [broken, enemyBroken] = [breaks(a, b, ours, theirs, cycle), breaks(b, a, theirs, ours, cycle)];
  }
  return {
    Win: Number(!broken),
    Lose: Number(!enemyBroken),
    "Both break": Number(broken && enemyBroken),
    Losses: a.men - ours,
    "Enemy losses": b.men - theirs,
    "Mean cycles": cycle,
  };
}
