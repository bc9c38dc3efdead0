export { DUEL } from "./duel";
export { EXPLAIN } from "./explain";
export { MATCHUP } from "./matchup";
export { UNITS } from "./units";
export { CTK, CYCLES, DAMAGETAKEN, KILLPROB, MODIFIER, WINPROB } from "./values";
