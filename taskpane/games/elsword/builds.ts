import { type PerStat, type Stat, STATS } from "../../../src/elsword/rules/rulesets";
import { cellOf } from "../../forms/typed";
import { fieldsOf, type FormRecord, type Inputs, recordsIn, textOf, withChanges } from "../../state/inputs";
import { BUFFS, BUILD, BUILDS } from "./fields";

/** The character, as against the skill, the target and the rules that he is measured under. */
const CHARACTER = [
  "attack",
  "weaponAttack",
  ...STATS.flatMap((stat) => [stat, `${stat}Points`]),
  ...BUFFS.map(({ key }) => key),
];

export function isInPoints(build: FormRecord, stat: Stat): boolean {
  const { key, field } = BUILD[`${stat}Points`];
  return key in build && (!(stat in build) || Boolean(cellOf(field, textOf(build, key))));
}

export function withStatsCopied(inputs: Inputs, from: number, to: number): Inputs {
  return withChanges(inputs, BUILDS.key, to, fieldsOf(recordsIn(inputs, BUILDS.key)[from], CHARACTER));
}

/** Gives a build these points in the three stats, in place of what it had. */
export function withSplit(inputs: Inputs, index: number, points: PerStat<number>): Inputs {
  const changes = STATS.flatMap((stat) => [
    [stat, undefined],
    [`${stat}Points`, String(points[stat])],
  ]);
  return withChanges(inputs, BUILDS.key, index, Object.fromEntries(changes));
}
