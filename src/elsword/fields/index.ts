export { BUILD_FIELDS, BUILDS } from "./builds";
export { CHARACTER_FIELDS, CHARACTERS } from "./characters";
export { SKILL_FIELDS, SKILLS } from "./skills";
export { IN_POINTS, POINTS_SYMBOL, STAT_ALIASES, STAT_NAMES } from "./stat-fields";
export { POWER_STAT_NAMES, STONE_FIELDS, STONES } from "./stones";
