import type { Wording } from "../../../cells";
import { ROUNDING } from "../../../math/rounding";
import { POWER_STAT_NAMES as NAMES } from "../../fields";
import {
  adaptationOf,
  type Character,
  criticalChance,
  criticalMultiplier,
  damageKept,
  debuffLeft,
  ENCOURAGED,
  maximizeOf,
  polarizeOf,
  rawOf,
  unheld,
  windowOf,
} from "../../rules/today/power";
import { DAMAGE_KEPT } from "./power";

/** A stat in the window and in a fight, and how far it lies past the point where it stops counting. */
type StatLine = [name: Wording, window: number | undefined, fight: number, excess?: number];

interface Caps {
  lines: StatLine[];
  wasted: [what: Wording, amount: number][];
  isCappedOnlyWhenEncouraged: boolean;
}

const past = (figure: number, cap: number): number => (figure - cap > ROUNDING ? figure - cap : 0);

export function capsOf(character: Character): Caps {
  const { stats, buffs, encouragement } = character;
  const [polarize, adaptation] = [polarizeOf(character), adaptationOf(character)];
  const criticalPast = (boost: number): number => past(unheld(character, "critical", boost), 1);
  const critical = criticalPast(encouragement === 1 ? ENCOURAGED : 1);
  const overDebuff = past(0, debuffLeft(character));
  const own: StatLine[] = [
    [NAMES.critical, windowOf("critical", stats.critical), criticalChance(character), critical],
    [NAMES.criticalDamage, stats.criticalDamage, criticalMultiplier(character)],
    [
      NAMES.maximize,
      windowOf("maximize", stats.maximize),
      maximizeOf(character),
      past(unheld(character, "maximize"), 1),
    ],
    [NAMES.polarize, stats.polarize, polarize, past(stats.polarize, polarize)],
    [NAMES.adaptation, stats.adaptation, adaptation, past(stats.adaptation, adaptation)],
  ];
  const withSuper = { en: "With super adaptation", ko: "초적응력 포함" };
  const excesses: Caps["wasted"] = [
    ...own.map(([name, , , excess = 0]): [Wording, number] => [name, excess]),
    [{ en: "adaptation beyond the debuff", ko: "디버프를 넘는 적응력" }, overDebuff],
    ...(["critical", "maximize"] as const).map((stat): [Wording, number] => [
      { en: `raw ${NAMES[stat].en} past the curve's end`, ko: `점감 곡선의 끝을 넘는 ${NAMES[stat].ko}` },
      past(stats[stat] + buffs[stat].raw, rawOf(stat, 1)),
    ]),
  ];
  return {
    lines: [
      ...own,
      [withSuper, stats.adaptation + stats.superAdaptation, adaptation + stats.superAdaptation, overDebuff],
      [DAMAGE_KEPT, undefined, damageKept(character)],
    ],
    wasted: excesses.filter(([, amount]) => amount > 0),
    isCappedOnlyWhenEncouraged: encouragement > 0 && critical === 0 && criticalPast(ENCOURAGED) > 0,
  };
}
