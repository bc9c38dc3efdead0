import { ROUNDING } from "../../../math/rounding";
import { attackWorth, type Character, POWER_STATS, type PowerStat, windowOf } from "../../rules/today/power";
import { resocketed, type Stone } from "../../rules/today/sockets";

/** The figures of the characters table that change when these slots of each stone are put in. A list's is its sum. */
export function figuresWith(
  character: Character,
  stones: readonly Stone[],
  slots: readonly number[],
): Partial<Record<PowerStat | "maxAttack", number>> {
  const after = resocketed(character, stones, slots).stats;
  const figures: ReturnType<typeof figuresWith> = {};
  for (const stat of POWER_STATS.filter((each) => Math.abs(after[each] - character.stats[each]) > ROUNDING)) {
    const total = after[stat];
    if (stat === "attack") {
      for (const key of ["attack", "maxAttack"] as const)
        figures[key] = Math.round(character[key] * (1 + total * attackWorth(character)));
    } else figures[stat] = stat === "critical" || stat === "maximize" ? windowOf(stat, total) : Math.max(0, total);
  }
  return figures;
}
