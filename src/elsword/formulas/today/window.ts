import { ROUNDING } from "../../../math/rounding";
import { attackWorth, type Character, POWER_STATS, rawOf, windowOf } from "../../rules/today/power";
import { resocketed, type Stone } from "../../rules/today/sockets";
import { stonesOf } from "./stones";

/** What to enter for the character once he holds these slots of each stone, by field. A list's figure is its sum. */
export function figuresWith(
  character: Character,
  stones: readonly Stone[],
  slots: readonly number[],
): Record<string, number> {
  const after = resocketed(character, stonesOf(character, stones), slots).stats;
  // The new stones could tip the usual share the other way.
  const figures: Record<string, number> = { strengthShare: character.strengthShare };
  for (const stat of POWER_STATS.filter((each) => Math.abs(after[each] - character.stats[each]) > ROUNDING)) {
    const total = after[stat];
    if (stat === "attack") {
      const factor = 1 + total * attackWorth(character);
      for (const key of ["attack", "maxAttack"] as const) figures[key] = Math.round(character[key] * factor);
    } else if (stat === "critical" || stat === "maximize") {
      figures[stat] = windowOf(stat, total);
      // The window stops at 0 and 100%. What it hides still counts where a raw buff pulls the other way.
      const [hidden, { raw }] = [total - rawOf(stat, figures[stat]), character.buffs[stat]];
      if (hidden * raw < -ROUNDING) figures[`${stat}RawBuff`] = raw + hidden;
    } else figures[stat] = Math.max(0, total);
  }
  return figures;
}
