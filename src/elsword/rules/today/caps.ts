import { ROUNDING } from "../../../math/rounding";
import {
  adaptationOf,
  type Character,
  type CurvedStat,
  debuffLeft,
  ENCOURAGED,
  polarizeOf,
  rawOf,
  unheld,
} from "./power";

/** How far each figure lies past the point where it stops counting, or 0. */
export interface Excesses extends Record<CurvedStat | "polarize" | "adaptation", number> {
  /** Critical while Encouragement is on. */
  encouraged: number;
  /** All the adaptation that counts, beyond the dungeon's debuff. */
  overDebuff: number;
  /** Before the curve, beyond its end. */
  raw: Record<CurvedStat, number>;
}

const past = (figure: number, cap: number): number => (figure - cap > ROUNDING ? figure - cap : 0);

export function excessesOf(character: Character): Excesses {
  const { stats, buffs, encouragement } = character;
  const pastCurve = (stat: CurvedStat): number => past(stats[stat] + buffs[stat].raw, rawOf(stat, 1));
  return {
    critical: past(unheld(character, "critical", encouragement === 1 ? ENCOURAGED : 1), 1),
    encouraged: encouragement > 0 ? past(unheld(character, "critical", ENCOURAGED), 1) : 0,
    maximize: past(unheld(character, "maximize"), 1),
    polarize: past(stats.polarize, polarizeOf(character)),
    adaptation: past(stats.adaptation, adaptationOf(character)),
    overDebuff: past(0, debuffLeft(character)),
    raw: { critical: pastCurve("critical"), maximize: pastCurve("maximize") },
  };
}
