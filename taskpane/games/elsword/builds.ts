import type { Plain } from "../../../src/cells";
import { BUILD_FIELDS } from "../../../src/elsword/fields";
import { cellOf } from "../../forms/typed";
import { fieldsOf, type FormRecord, type Inputs, recordsIn, textOf, withChanges } from "../../state/inputs";
import { ATTACK, BUFFS, STATS } from "./fields";

export type Stat = (typeof STATS)[number];

/** The character, as against the skill, the target and the rules that he is measured under. */
const CHARACTER = [ATTACK, ...STATS.flatMap(({ percent, points }) => [percent, points]), ...BUFFS]
  .map(({ key }) => key)
  .concat("weaponAttack");

export function cellIn(build: FormRecord, key: string): Plain {
  return cellOf(BUILD_FIELDS[key as keyof typeof BUILD_FIELDS], textOf(build, key));
}

export function isInPoints(build: FormRecord, { percent, points }: Stat): boolean {
  return points.key in build && (!(percent.key in build) || Boolean(cellIn(build, points.key)));
}

/** The last arguments of ELS.STAT and ELS.POINTS for a build's stat. */
export function curveArguments(build: FormRecord, stat: Stat): Plain[] {
  return [cellIn(build, "level"), stat.key, cellIn(build, "rules")];
}

export function withStatsCopied(inputs: Inputs, from: number, to: number): Inputs {
  return withChanges(inputs, "builds", to, fieldsOf(recordsIn(inputs, "builds")[from], CHARACTER));
}

/** Gives a build these points in the three stats, in place of what it had. */
export function withSplit(inputs: Inputs, index: number, split: readonly number[]): Inputs {
  const changes = STATS.flatMap(({ percent, points }, stat) => [
    [percent.key, undefined],
    [points.key, String(split[stat])],
  ]);
  return withChanges(inputs, "builds", index, Object.fromEntries(changes));
}
