export { BUILD_FIELDS, BUILDS } from "./tables/builds";
export { CHARACTER_FIELDS, CHARACTERS } from "./tables/characters";
export { SKILL_FIELDS, SKILLS } from "./tables/skills";
export { IN_POINTS, POINTS_SYMBOL, STAT_ALIASES, STAT_NAMES } from "./tables/stat-fields";
export { POWER_STAT_NAMES, STONE_FIELDS, STONES } from "./tables/stones";
