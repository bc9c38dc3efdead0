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
  const bonuses = (row) => listOf(66, (index) => `공격보너스${((66 * row + index) / 1e6).toFixed(6)}`);
  return listOf(count, (row) => [["봉건 기사", "돌격 지속 60", ...bonuses(row)].join(",")]);
}

/** @type {(index: number) => string[]} */
const punctuation = (index) => Array.from(String(index), (digit) => ".!?-_'*/+~"[digit]);

export const scalings = [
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
  worst("MTW.DUEL", "90,000 pairs", () => [chargers(10_000), chargers(9), "desert"]),
  worst("MTW.MODIFIER", "1,000,000 pairs of word lists", () =>
    [0, 1].map((shift) => listOf(1_000_000, (index) => [STATES[(index + shift) % STATES.length]])),
  ),
  worst("MTW.MODIFIER", "1,000,000 pairs of word lists, no two spelt alike", () =>
    listOf(2, () => listOf(1_000_000, (index) => [["wedge, flank", ...punctuation(index), ", routing"].join("")])),
  ),
];
