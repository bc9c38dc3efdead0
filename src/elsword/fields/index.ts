export { type PerStat, type Stat, STATS } from "../rules/rulesets";
export { ARGUMENTS, MOST_HITS } from "./arguments";
export { BUILD_FIELDS, BUILDS } from "./builds";
export { CHARACTER_FIELDS, CHARACTERS } from "./characters";
export { DUNGEONS } from "./dungeons";
export { HELD_FIELDS, STAT_TITLES, USUAL_STONES } from "./held-stones";
export { SKILL_FIELDS, SKILLS } from "./skills";
export { STAT_NAMES } from "./parts";
export { STONE_FIELDS, STONES } from "./stones";
