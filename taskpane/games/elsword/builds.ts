import { isTotalName } from "../../../src/cells";
import { type PerStat, type Stat, STATS } from "../../../src/elsword/fields";
import type { Build } from "../../../src/elsword/formulas/builds";
import { requireWeaponsToCompare } from "../../../src/elsword/formulas/weapon";
import type { FilledForm, FormRecord, Inputs } from "../../contract";
import { cellOf } from "../../forms/typed";
import { changed, fieldsOf, recordsIn, textOf, withChanges } from "../../state/inputs";
import { BUFFS, BUILD, BUILDS, LOCKED } from "./fields";

const STAT_KEYS = [...STATS.flatMap((stat) => [stat, `${stat}Points`]), ...LOCKED.map(({ key }) => key)];

/** The character, as against the skill, the target and the rules that he is measured under. */
const CHARACTER = ["attack", "weaponAttack", "level", ...STAT_KEYS, ...BUFFS.map(({ key }) => key)];

/** The builds, for an answer that sets one against another. It is refused where ELS.COMPARE is. */
export function comparedBuilds(form: FilledForm): Build[] {
  requireWeaponsToCompare(form.records(BUILDS));
  return form.records(BUILDS);
}

/** What an answer assumes where a build has no weapon attack. */
export function weaponNote(form: FilledForm): string | undefined {
  if (form.records(BUILDS).every(({ weaponAttack }) => weaponAttack > 0)) return undefined;
  return form.say(
    "With no weapon attack, all of the attack is taken to roll, which overstates Maximize.",
    "무기 공격력이 없으면 공격력 전체가 변동한다고 보므로 극대화가 과대평가됩니다.",
  );
}

/** What a new build starts from: all but the three stats, so that it ties once it is given the same ones. */
export function withoutStats(build: FormRecord): FormRecord {
  return changed(build, fieldsOf({}, STAT_KEYS));
}

export function isInPoints(build: FormRecord, stat: Stat): boolean {
  const { key, field } = BUILD[`${stat}Points`];
  return key in build && (!(stat in build) || Boolean(cellOf(field, textOf(build, key))));
}

export function withStatsCopied(inputs: Inputs, from: number, to: number): Inputs {
  const character = fieldsOf(recordsIn(inputs, BUILDS.key)[from], CHARACTER);
  return { ...withChanges(inputs, BUILDS.key, to, character), selected: to };
}

/** Gives a build these points in these stats, in place of what it had, and shows it. */
export function withSplit(inputs: Inputs, index: number, points: PerStat<number>, stats: readonly Stat[]): Inputs {
  const changes = stats.flatMap((stat) => [
    [stat, undefined],
    [`${stat}Points`, String(points[stat])],
  ]);
  return { ...withChanges(inputs, BUILDS.key, index, Object.fromEntries(changes)), selected: index };
}

/** A formula refuses a last record that is named like a total, so in a sheet such a name says what it is. */
export function notTotals(records: readonly FormRecord[], noun: string): FormRecord[] {
  return records.map((record) => {
    const name = textOf(record, "name");
    return isTotalName(name) ? { ...record, name: `${name} (${noun})` } : record;
  });
}
