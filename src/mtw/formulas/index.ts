export { ARMY } from "./army";
export { COST } from "./cost";
export { DUEL, MATCHUP } from "./duel";
export { EXPLAIN } from "./explain";
export { MELEE } from "./melee";
export { UNITFILE, UNITS } from "./units";
export { UPGRADES } from "./upgrades";
export { CTK, CYCLES, DAMAGETAKEN, KILLPROB, MODIFIER, WINPROB } from "./values";
