import { listOf, worst } from "./runner/inputs.mjs";

const STATES = ["wedge, flank, charging", "hold, very tired", "rear, pushing, routing", "쐐기, 완전 탈진, 끼임"];

/**
 * Soldiers with fractional figures to whom many rules apply. Their charges differ, so each duel has three phases.
 * @type {(count: number, random?: () => number) => unknown[][]}
 */
function chargers(count, random = Math.random) {
  const labels = ["unit", "attack", "mount", "piercing", "direction", "charge cycles", "supporting ranks", "uphill"];
  const mount = (index) => ["camel", "horse"][index % 2];
  return [
    labels,
    ...listOf(count, (index) => ["Spearmen", 5 * random(), mount(index), true, "rear", 60 - (index % 7), 2, random()]),
  ];
}

/**
 * Descriptions of nearly 1,000 characters, no two parts alike.
 * @type {(count: number) => string[][]}
 */
function longDescriptions(count) {
  const bonuses = (row) => listOf(28, (index) => `공격보너스${((28 * row + index) / 1e6).toFixed(6)}`);
  return listOf(count, (row) => [["봉건 기사", "돌격 지속 60", ...bonuses(row)].join(",")]);
}

/**
 * Units of one size whose chance to kill is about 8%, at which a melee is slowest.
 * @type {(count: number, men: number, chargeCycles?: number) => unknown[][]}
 */
function regiments(count, men, chargeCycles = 0) {
  const units = listOf(count, () => [7 + 2 * Math.random(), 0, 1, chargeCycles, men, 300]);
  return [["attack", "defense", "charge", "charge cycles", "men", "cost"], ...units];
}

/**
 * Units that range as the game's do, whose costs follow their strength loosely.
 * @type {(count: number, random?: () => number) => unknown[][]}
 */
function unitList(count, random = Math.random) {
  const whole = (least, most) => least + Math.floor(random() * (most - least + 1));
  const units = listOf(count, (index) => {
    const [attack, defense] = [whole(-2, 6), whole(-3, 7)];
    const body = [
      ["horse", "other", 40],
      ["none", "spear", 100],
      ["none", "other", 60],
    ][index % 3];
    const cost = 25 * Math.ceil((8 + attack + defense) * (0.6 + random()));
    return [`Unit ${index}`, attack, defense, whole(1, 8), whole(-2, 8), cost, ...body];
  });
  return [["name", "attack", "defense", "charge", "morale", "cost", "mount", "weapon", "men"], ...units];
}

/** @type {(count: number) => unknown[][]} */
function unitFile(count) {
  const stats = `${"SPEED( 6 ), ".repeat(35)}CHARGE_BONUS( 4 ), MELEE_BONUS( 2 ), DEFENCE_BONUS( 1 ), ARMOUR_LEVEL( 3 )`;
  const cells = {
    1: "INFANTRY",
    2: 300,
    7: 60,
    21: stats,
    34: 2,
    37: "LARGE",
    38: "YES",
    39: 1,
    40: "NO",
    48: "SPEAR",
  };
  const row = (first, rest) => listOf(52, (column) => (column === 0 ? first : (rest[column] ?? "")));
  return [row("DATA START", {}), ...listOf(count, (index) => row(`Unit${index}`, cells))];
}

export const deadlines = [
  {
    name: "MTW.MELEE, 100 men against 100",
    milliseconds: 20,
    input: () => [regiments(1, 100, 1), regiments(1, 100)],
    run: (call, tables) => call("MTW.MELEE", ...tables),
  },
  {
    name: "MTW.ARMY, 16 enemies from 200 units",
    milliseconds: 2_000,
    input: (random) => [unitList(16, random), 10_000, unitList(200, random)],
    run: (call, args) => call("MTW.ARMY", ...args),
  },
  {
    name: "MTW.MATCHUP, 200 by 200",
    milliseconds: 200,
    input: (random) => chargers(200, random),
    run: (call, soldiers) => call("MTW.MATCHUP", soldiers, null, "florins"),
  },
];

export const scalings = [
  {
    name: "MTW.MELEE, units against one",
    size: 30,
    input: (size, random) => [unitList(size, random), "Byzantine Infantry"],
    run: (call, args) => call("MTW.MELEE", ...args),
  },
  {
    name: "MTW.CTK, rows",
    size: 20_000,
    input: (size, random) => listOf(size, () => [10 * random()]),
    run: (call, attacks) => call("MTW.CTK", attacks, 2, "flank, wedge"),
  },
  {
    name: "MTW.DUEL, described soldiers",
    size: 1_000,
    input: (size, random) => listOf(size, () => [`Feudal Knights, charging, uphill ${random().toFixed(4)}`]),
    run: (call, soldiers) => call("MTW.DUEL", soldiers, "Spearmen, hold"),
  },
  {
    name: "MTW.MATCHUP, soldiers against 30 enemies",
    size: 300,
    input: (size, random) => [chargers(size, random), chargers(30, random)],
    run: (call, tables) => call("MTW.MATCHUP", ...tables),
  },
];

export const worstCalls = [
  worst("MTW.MATCHUP", "999 × 999 soldiers who charge for up to 60 cycles", () => [chargers(999), null, "value"]),
  worst("MTW.MATCHUP", "10,000 long descriptions against 98", () => [longDescriptions(10_000), chargers(98)]),
  worst("MTW.COST", "10,000 descriptions of 29 shorthands", () => [
    listOf(10_000, () => [`Spearmen${",w1a1w1".repeat(29)}`]),
  ]),
  worst("MTW.UPGRADES", "against 10,000 long descriptions", () => ["Spearmen", longDescriptions(10_000)]),
  worst("MTW.MELEE", "400 against 400, all fighting, in a charge of 60 cycles", () => [
    regiments(1, 400, 60),
    regiments(1, 400, 60),
    null,
    400,
  ]),
  worst("MTW.MELEE", "300 pairs of 100 men", () => [regiments(30, 100), regiments(10, 100)]),
  worst("MTW.MELEE", "1,000 units against one", () => [unitList(1_000), unitList(1)]),
  worst("MTW.ARMY", "16 enemies, from 1,000 units", () => [unitList(16), 10_000, unitList(1_000)]),
  worst("MTW.UNITFILE", "10,000 units", () => [unitFile(10_000)]),
  worst("MTW.DUEL", "90,000 pairs", () => [chargers(10_000), chargers(9), "desert"]),
  worst("MTW.MODIFIER", "1,000,000 pairs of word lists", () =>
    [0, 1].map((shift) => listOf(1_000_000, (index) => [STATES[(index + shift) % STATES.length]])),
  ),
];
