// Made-up units in the layout of the game's unit file.
const row = (cells) => Array.from({ length: 52 }, (_, column) => cells[column] ?? "");

/** `cells` replaces a plain footman's, by column from 0. */
export function unitRow(name, [attack, defense, charge, armour], cells = {}) {
  const stats = `CHARGE_SPEED( 13 ), CHARGE_BONUS( ${charge} ), MELEE_BONUS( ${attack} ), DEFENCE_BONUS( ${defense} ), ARMOUR_LEVEL( ${armour} ), HONOUR_LEVEL( ${charge} ), AMMO( 0 )`;
  const plain = { 0: name, 1: "INFANTRY", 2: 100, 7: 60, 14: "REBELS(93), ".repeat(100), 21: stats };
  const rest = {
    31: "SKIRMISH(0),\nCOVER(0)",
    34: 0,
    37: "NONE",
    38: "YES",
    39: 1,
    40: "NO",
    41: 0,
    42: 0,
    48: "SWORD",
  };
  return row({ ...plain, ...rest, ...cells });
}

export const fileOf = (...units) => [
  row({ 0: "Name/Identifier", 21: "Stats,\nand more" }),
  row({ 0: "DATA START" }),
  ...units,
];

export const UNIT_FILE = fileOf(
  unitRow("TownPikemen", [0, 1, 4, 2], { 2: 300, 7: 100, 34: 4, 41: 2, 42: 6 }),
  row({ 0: "Spy", 1: "SPY", 2: 100, 7: 1 }),
  unitRow("FeudalKnights", [6, 3, 8, 4], { 1: "CAVALRY", 2: 500, 7: 40, 37: "CAV", 39: 0.5 }),
  unitRow("Spearman", [-1, 0, 5, 1], { 2: 125, 7: 100, 34: 2, 37: "LARGE", 41: 1, 42: 4 }),
  unitRow("CamelRaiders", [2, 0, 6, 2], { 1: "CAVALRY", 2: 150, 7: 40, 25: "CAMEL", 37: "SMALL", 38: "NO", 40: "YES" }),
);

/** As the game has it: tabs, quoted lists, and Windows line ends. */
export function textOf(rows) {
  return rows
    .map((cells) => `${cells.map((cell) => (/[,\n]/.test(cell) ? `"${cell}"` : cell)).join("\t")}\r\n`)
    .join("");
}
