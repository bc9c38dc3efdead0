export { type PerStat, type Stat, STATS } from "../rules/rulesets";
export { ARGUMENTS, MOST_HITS } from "./arguments";
export { BUILD_FIELDS, BUILDS } from "./builds";
export { CHARACTER_FIELDS, CHARACTERS } from "./characters";
export { SKILL_FIELDS, SKILLS } from "./skills";
export { STAT_NAMES } from "./stat-fields";
export { POWER_STAT_NAMES, STONE_FIELDS, STONES } from "./stones";
